package club

import (
	"cmp"
	"fmt"

	"cardroom.example/cardroom.git/engine/notation"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// maxFaults is how many bad records a refused import spells out.
const maxFaults = 50

// Result closes a real-card table with its totals, or corrects them.
type Result struct {
	In
	Round   *int           `json:"round,omitzero"`
	Table   int            `json:"table"`
	Totals  []league.Total `json:"totals"`
	Coins   bool           `json:"coins,omitzero"`
	Correct bool           `json:"correct,omitzero" only:"director"`
	Reason  string         `json:"reason,omitzero"`
	DryRun  bool           `json:"dry_run,omitzero"`
}

func (c Result) decide(t *turn) error {
	round := *cmp.Or(c.Round, new(t.night.Round()))
	if err := t.mayRecord(round, c.Table); err != nil {
		return err
	}
	if t.from.Table != 0 && (c.Correct || c.DryRun) {
		return refusal.New(refusal.Forbidden, "Only the director corrects a result.").Advise("Undo your entry, or ask them.")
	}
	if t.dryRun = c.DryRun; c.Correct {
		return t.do(t.night.Correct(t.desk, round, c.Table, c.Totals, c.Coins, c.Reason))
	}
	return t.do(t.night.Result(t.desk, round, c.Table, c.Totals, c.Coins))
}

// ImportHands enters every record in a file at a real-card table, or none.
type ImportHands struct {
	In
	Table int    `json:"table"`
	File  []byte `json:"file"`
}

func (c ImportHands) decide(t *turn) error {
	room, err := t.night.Room(c.Table)
	if err != nil {
		return err
	}
	records, err := notation.Read(t.desk.Games, c.File)
	if err != nil {
		return err
	}
	t.by = events.ByScorekeeper
	var faults []string
	all, bad := 0, 0
	for record := range records {
		fault, line := record.Fault, record.FaultLine
		if all++; fault == nil && all <= room {
			err := t.do(t.night.Enter(t.desk, c.Table, record.Hand))
			if fault, _ = refusal.From(err); fault == nil && err != nil {
				return err
			}
			line = record.Line
		}
		if fault == nil {
			continue
		}
		if bad++; bad <= maxFaults {
			faults = append(faults, fault.AtLine(line))
		}
	}
	if bad > maxFaults {
		faults = append(faults, fmt.Sprintf("… and %d more.", bad-maxFaults))
	}
	switch {
	case bad > 0:
		refused := refusal.New(refusal.Illegal, "%s cannot be entered, so nothing was.", phrase.OutOf(bad, all, "record"))
		refused.Details = faults
		return refused.Advise("Mend the file, and import it again.")
	case all > room:
		return refusal.New(refusal.Conflict, "The file holds %s, and table %d has only %d left to play in this round.", phrase.Count(all, "hand"), c.Table, room).
			Advise("Leave out those that have been entered already{: %s shows them}.", remedy.See("hand/list").With("tournament", t.night.Name))
	}
	return nil
}
