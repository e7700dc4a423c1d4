package view

import (
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/wording"
)

// News returns what the room should be told of one command: who is out, and who moves where.
func News(tx *projections.Tx, of projections.Span) ([]string, error) {
	landed, err := tx.Events(of)
	landed = slices.DeleteFunc(landed, func(e events.Event) bool { return e.Tournament == 0 || !e.Hand.IsZero() })
	if err != nil || len(landed) == 0 {
		return []string{}, err
	}
	t, err := tx.Tournament(landed[0].Tournament)
	if err != nil {
		return nil, err
	}
	return announce(tx, t, landed), nil
}

func announce(tx *projections.Tx, t *tournament.Tournament, happened []events.Event) []string {
	news, c := []string{}, wordingOf(tx, t)
	for _, e := range happened {
		if sentence := sentenceOf(tx, t, c, e); sentence != "" {
			news = append(news, sentence)
		}
	}
	return news
}

// wordingOf returns what any sentence about a tournament needs.
func wordingOf(tx *projections.Tx, t *tournament.Tournament) wording.Context {
	o := t.Outline(tx.Env())
	return wording.Context{Name: tx.Club().Name, Terms: wording.Terms{Unit: o.Unit, BreaksTables: o.Continuous}, Tournament: t.Name, Round: t.Round()}
}

// sentenceOf returns the news of an event, or "".
func sentenceOf(tx *projections.Tx, t *tournament.Tournament, c wording.Context, e events.Event) string {
	switch f := e.Fact.(type) {
	case events.DisputeRuled:
		c.Seats, c.Replaced = seatsOfHand(t, f.Hand), replaced(t, f.Dispute, e.Seq)
	case events.DisputeSettled:
		c.Seats, c.Replaced = seatsOfTable(tx, t, f.Round, f.Table), replaced(t, f.Dispute, e.Seq)
	case events.TableTotalled:
		c.Seats = seatsOfTable(tx, t, f.Round, f.Table)
	case events.TableClosed:
		c.Seats = seatsOfTable(tx, t, f.Round, f.Table)
	case events.PlayerDropped:
		if t.EnteredOtherwise(tx.Club(), f.Player) { // so it would read as news of the one who is playing
			return ""
		}
	case events.NoShowMarked:
		if t.EnteredOtherwise(tx.Club(), f.Player) {
			return ""
		}
	}
	return wording.News(e, c)
}

// replaced reports whether a dispute has been ruled on since seq.
func replaced(t *tournament.Tournament, number int, seq int64) bool {
	dispute, err := t.Dispute(number)
	return err == nil && slices.ContainsFunc(dispute.Rulings, func(e events.Event) bool { return e.Seq > seq })
}

func seatsOfHand(t *tournament.Tournament, id events.HandID) []events.Chair {
	hand, _ := t.Case(id) // one that has been undone has no seats
	return hand.Players
}

func seatsOfTable(tx *projections.Tx, t *tournament.Tournament, round, number int) (seats []events.Chair) {
	table, _ := t.Table(tx.Env(), round, number) // likewise
	for _, seat := range table.Seats {
		seats = append(seats, events.Chair{Seat: seat.Seat, Player: seat.Player})
	}
	return seats
}

// A Change is something other than play that has moved a place or a prize, or that may yet.
type Change struct {
	Says   string
	Hand   events.HandID // that it is about, if any
	Reason string        // the director's own words, which may name anyone
}

// Changes returns a tournament's changes that still count, and then its open disputes. It tells no claim.
func Changes(tx *projections.Tx, t *tournament.Tournament) (changes []Change) {
	c := wordingOf(tx, t)
	for _, e := range t.Changes {
		var hand events.HandID
		var dispute int
		switch f := e.Fact.(type) {
		case events.DisputeRuled:
			hand, dispute = f.Hand, f.Dispute
		case events.DisputeSettled:
			dispute = f.Dispute
		}
		if replaced(t, dispute, e.Seq) {
			continue
		}
		if says, reason, known := wording.Apart(e.Fact, sentenceOf(tx, t, c, e)); known {
			changes = append(changes, Change{says, hand, reason})
		}
	}
	for _, d := range anyone.known(t.Disputes) {
		if d.Rulings == nil {
			says := fmt.Sprintf("Dispute d%d, about %s, is still to be ruled on.", d.Dispute, subject(d))
			changes = append(changes, Change{Says: says, Hand: d.Hand})
		}
	}
	return changes
}
