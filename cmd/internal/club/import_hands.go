package club

import (
	"fmt"
	"iter"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/notation"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
)

// maxFaults is how many bad records a refused import spells out.
const maxFaults = 50

// ImportHands enters every record in a file at a real-card table, or none.
type ImportHands struct {
	tournament.In
	Table    int    `json:"table"`
	File     []byte `json:"file"`
	Encoding string `json:"encoding,omitzero"` // of the file, if it is not UTF-8

	// Summaries are a paper sheet's rows, in place of a file: each hand's moves, at the table as it stands.
	Summaries [][]string `json:"summaries,omitzero"`
	// Stakes has the stake of each of those rows, in a freezeout. With 0 it is the stake that the table is taken to have.
	Stakes []int `json:"stakes,omitzero"`
	league.Amending
}

func (c ImportHands) decide(t *turn) error {
	room, err := t.night.HandsLeft(c.Table)
	if err != nil {
		return err
	}
	if c.Summaries != nil {
		return c.enterSummaries(t, room)
	}
	records, err := notation.ReadIn(c.Encoding, t.env.Games, c.File)
	if err != nil {
		return err
	}
	var faults []string
	all, bad := 0, 0
	for record, more := range withMore(records) {
		fault, line := record.Fault, record.FaultLine
		if all++; fault == nil && all <= room {
			decided, err := t.night.Enter(t.env, c.Table, record.Hand)
			err = t.do(t.playingOn(more, decided), err)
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
	case len(c.Stakes) > 0 && len(c.Stakes) != len(c.Summaries):
		return refusal.New(refusal.Invalid, "Give a stake for each summary, or for none.")
	case len(c.Summaries) > room:
		return refusal.New(refusal.Conflict, "That is %s, and table %d has only %d left to play in this round.", phrase.Count(len(c.Summaries), "hand"), c.Table, room).
			Advise("Leave out those that have been entered already.")
	}
	table, err := t.night.Table(t.env, t.night.Round(), c.Table)
	if err != nil {
		return err
	}
	for i, lines := range c.Summaries {
		hand, err := t.night.Hand(t.env, c.Table)
		if err != nil {
			return err
		}
		if len(c.Stakes) > 0 && c.Stakes[i] != 0 {
			hand, err = t.night.AtStake(t.env, hand, c.Stakes[i])
		}
		if err == nil {
			err = c.summarise(t, hand.Hand, lines)
		}
		if fault, refused := refusal.From(err); refused {
			return refusal.New(fault.Code, "Hand %d cannot be entered, so none was. %s", table.Played+i+1, fault.Cause).Advise("Check that row.")
		}
		decided, err := t.night.EnterAs(t.env, hand, hand.Hand)
		if err := t.do(t.playingOn(i < len(c.Summaries)-1, decided), err); err != nil {
			return err
		}
	}
	return nil
}

// playingOn adds to a hand's events that its table had dealt again by the time that it was entered, if it had.
func (t *turn) playingOn(dealtAgain bool, decided []events.Event) []events.Event {
	if f, ok := t.night.Freezeout(); ok && dealtAgain {
		return f.PlayOn(t.env, decided)
	}
	return decided
}

// withMore yields each item, and whether another comes after it.
func withMore[T any](items iter.Seq[T]) iter.Seq2[T, bool] {
	return func(yield func(T, bool) bool) {
		var held *T
		for item := range items {
			if held != nil && !yield(*held, true) {
				return
			}
			held = &item
		}
		if held != nil {
			yield(*held, false)
		}
	}
}

func (c ImportHands) summarise(t *turn, hand *engine.Hand, lines []string) error {
	findSeat := func(typed string) (events.Seat, error) { return t.night.FindSeat(t.env.Club, c.Table, typed) }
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
