package projections

import (
	"context"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/internal/wording"
)

// News returns what the room should be told of one command: who is out, and who moves where.
func (db *DB) News(ctx context.Context, of Span) ([]string, error) {
	return ask(ctx, db, func(r *rows) ([]string, error) {
		landed, err := r.events(ctx, of)
		landed = slices.DeleteFunc(landed, func(e events.Event) bool { return e.Tournament == 0 || !e.Hand.IsZero() })
		if err != nil || len(landed) == 0 {
			return []string{}, err
		}
		t, err := r.tournament(ctx, landed[0].Tournament)
		if err != nil {
			return nil, err
		}
		return r.announce(t, landed), nil
	})
}

func (r *rows) announce(t *tournament.Tournament, happened []events.Event) []string {
	news, c := []string{}, r.wordingOf(t)
	for _, e := range happened {
		if sentence := r.sentence(t, c, e); sentence != "" {
			news = append(news, sentence)
		}
	}
	return news
}

// wordingOf returns what any sentence about a tournament needs.
func (r *rows) wordingOf(t *tournament.Tournament) wording.Context {
	o := t.Outline(r.leagueInputs())
	return wording.Context{Name: r.club.Name, Terms: wording.Terms{Unit: o.Unit, BreaksTables: o.Continuous}, Tournament: t.Name, Round: t.Round()}
}

// sentence returns the news of an event, or "".
func (r *rows) sentence(t *tournament.Tournament, c wording.Context, e events.Event) string {
	switch f := e.Fact.(type) {
	case events.DisputeRuled:
		c.Seats, c.Replaced = seatsOfHand(t, f.Hand), replaced(t, f.Dispute, e.Seq)
	case events.DisputeSettled:
		c.Seats, c.Replaced = r.seatsOfTable(t, f.Round, f.Table), replaced(t, f.Dispute, e.Seq)
	case events.TableTotalled:
		c.Seats = r.seatsOfTable(t, f.Round, f.Table)
	case events.TableClosed:
		c.Seats = r.seatsOfTable(t, f.Round, f.Table)
	case events.PlayerDropped:
		if t.EnteredOtherwise(r.club, f.Player) { // so it would read as news of the one who is playing
			return ""
		}
	case events.NoShowMarked:
		if t.EnteredOtherwise(r.club, f.Player) {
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

func (r *rows) seatsOfTable(t *tournament.Tournament, round, number int) (seats []events.Chair) {
	table, _ := t.Table(r.leagueInputs(), round, number) // likewise
	for _, seat := range table.Seats {
		seats = append(seats, events.Chair{Seat: seat.Seat, Player: seat.Player})
	}
	return seats
}
