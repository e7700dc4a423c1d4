package club

import (
	"fmt"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/notation"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// maxFaults is how many bad records a refused import spells out.
const maxFaults = 50

// ImportHands enters every record in a file at a real-card table, or none.
type ImportHands struct {
	In
	Table int    `json:"table"`
	File  []byte `json:"file"`

	// Summaries are a paper sheet's rows, in place of a file: each hand's moves, at the table as it stands.
	Summaries [][]string `json:"summaries,omitzero"`
}

func (c ImportHands) decide(t *turn) error {
	room, err := t.night.Room(c.Table)
	if err != nil {
		return err
	}
	if c.Summaries != nil {
		return c.enterSummaries(t, room)
	}
	records, err := notation.Read(t.desk.Games, c.File)
	if err != nil {
		return err
	}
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

func (c ImportHands) enterSummaries(t *turn, room int) error {
	switch {
	case len(c.File) > 0 || len(c.Summaries) == 0:
		return refusal.New(refusal.Invalid, "Give a file, or else at least one summary.")
	case len(c.Summaries) > room:
		return refusal.New(refusal.Conflict, "That is %s, and table %d has only %d left to play in this round.", phrase.Count(len(c.Summaries), "hand"), c.Table, room).
			Advise("Leave out those that have been entered already.")
	}
	table, err := t.night.Table(t.desk, t.night.Round(), c.Table)
	if err != nil {
		return err
	}
	for i, lines := range c.Summaries {
		hand, err := t.night.Hand(t.desk, c.Table)
		if err != nil {
			return err
		}
		if fault, refused := refusal.From(c.summarise(t, hand.Hand, lines)); refused {
			return refusal.New(fault.Code, "Hand %d cannot be entered, so none was. %s", table.Played+i+1, fault.Cause).Advise("Check that row.")
		}
		if err := t.do(t.night.Enter(t.desk, c.Table, hand.Hand)); err != nil {
			return err
		}
	}
	return nil
}

func (c ImportHands) summarise(t *turn, hand *engine.Hand, lines []string) error {
	findSeat := func(typed string) (events.Seat, error) { return t.night.FindSeat(t.desk.Club, c.Table, typed) }
	for _, line := range append([]string{engine.Summary}, lines...) {
		move, err := notation.ParseMove(hand.Game().Rules(), line, findSeat)
		if err == nil {
			err = hand.Play(move)
		}
		if err != nil {
			return err
		}
	}
	return hand.Close()
}
