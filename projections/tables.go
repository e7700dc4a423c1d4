package projections

import (
	"context"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

// A Table is one table as a spectator or one of its seats sees it.
type Table struct {
	Tournament string       `json:"tournament"`
	Title      string       `json:"title"`
	Cards      events.Cards `json:"cards"`
	Rehearsal  bool         `json:"rehearsal"`
	Round      int          `json:"round"`
	Table      int          `json:"table"`
	Seats      []Seat       `json:"seats"`
	Played     int          `json:"played"` // hands, out of Hands
	Hands      int          `json:"hands"`
	Closed     bool         `json:"closed"`
	Last       *Hand        `json:"last,omitzero"`

	Hand     *events.HandID `json:"hand"` // nil if none is being played
	Stake    int            `json:"stake,omitzero"`
	First    events.Seat    `json:"first,omitzero"`
	SeedHash events.Hash    `json:"seed_hash,omitzero"`
	As       events.Seat    `json:"as,omitzero"`
	Layout   engine.Layout  `json:"layout,omitzero"`
	Prompt   string         `json:"prompt,omitzero"`
	ToAct    []events.Seat  `json:"to_act"`
	Legal    []string       `json:"legal"`             // the moves of As
	Examples []string       `json:"examples,omitzero"` // the verbs whose cards in Legal are only an example
}

// Table shows a table. If as names a seat or a player, it is through their eyes.
func (db *DB) Table(ctx context.Context, tournament string, number int, as string) (Table, error) {
	return ask(ctx, db, func(r *rows) (Table, error) {
		t, err := r.tournamentNamed(ctx, tournament)
		if err != nil {
			return Table{}, err
		}
		table, err := r.table(ctx, t, number)
		if err == nil && as != "" {
			table.As, err = t.FindSeat(r.club, number, as)
		}
		if err != nil || table.Closed {
			return table, err
		}
		hand, err := t.Hand(league.Desk{Club: r.club, Games: r.games}, number)
		if err == nil {
			table.show(hand)
		}
		return table, err
	})
}

func (r *rows) table(ctx context.Context, t *league.Tournament, number int) (Table, error) {
	state, err := t.Table(number)
	if err != nil {
		return Table{}, err
	}
	game, err := r.games.Find(t.Settings.Game)
	if err != nil {
		return Table{}, err
	}
	table := Table{
		Tournament: t.Name, Title: game.Rules().Describe(t.Settings.Variants), Cards: t.Settings.Cards, Rehearsal: t.Settings.Rehearsal,
		Round: state.Round, Table: number, Seats: r.seats(state), Played: state.Hands, Hands: t.Settings.Hands, Closed: state.Closed,
		ToAct: []events.Seat{}, Legal: []string{},
	}
	if id := state.Last; !id.IsZero() {
		last, err := only(r.hands(ctx, thisHand, handKey(t.ID, id)...))
		table.Last = &last
		return table, err
	}
	return table, nil
}

func (t *Table) show(hand league.Hand) {
	start, view := hand.Start(), hand.View(engine.Viewer{Seat: t.As})
	t.Hand, t.Stake, t.First, t.SeedHash = &hand.ID, start.Stake, start.First, start.SeedHash
	t.Layout, t.Prompt, t.ToAct = view.Layout(), view.Prompt(), orEmpty(view.ToAct())
	for _, move := range view.Legal(t.As) {
		t.Legal = append(t.Legal, move.String())
		if move.Cards != nil && !slices.Contains(t.Examples, move.Verb) {
			t.Examples = append(t.Examples, move.Verb)
		}
	}
}
