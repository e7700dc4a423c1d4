package projections

import (
	"cmp"
	"context"
	"database/sql"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
)

// A Replay is a hand, move by move, with the rules that decided it.
type Replay struct {
	ID        events.HandID  `json:"id"`
	Title     string         `json:"title"`
	Stake     int            `json:"stake,omitzero"`
	Rehearsal bool           `json:"rehearsal"`
	SeedHash  events.Hash    `json:"seed_hash,omitzero"`
	As        events.Seat    `json:"as,omitzero"`
	Seats     []Seat         `json:"seats"` // with the hand's scores, once it has ended
	Steps     []Step         `json:"steps"`
	Winners   []events.Seat  `json:"winners,omitzero"`
	Receipt   events.Receipt `json:"receipt,omitzero"`
	Void      string         `json:"void,omitzero"`   // why it was given up, if it was
	Prompt    string         `json:"prompt,omitzero"` // while it is in play
}

// A Step is a move, with when and by whom it was entered.
type Step struct {
	engine.Step
	Seq    int64        `json:"seq"`
	Time   time.Time    `json:"time"`
	By     events.Actor `json:"by"`
	Player string       `json:"player,omitzero"`
}

// A Watcher is who a replay is for. The zero Watcher is a spectator.
type Watcher struct {
	As       string // a seat or a player, whose cards are shown
	Director bool   // without As, sees all of a hand that has ended
}

// Replay tells the hand with that id.
func (db *DB) Replay(ctx context.Context, id string, watcher Watcher) (Replay, error) {
	return ask(ctx, db, func(r *rows) (Replay, error) {
		hand, err := r.storedHand(ctx, id)
		if err != nil {
			return Replay{}, err
		}
		_, over := hand.Result()
		viewer := engine.Viewer{All: watcher.Director && over}
		if watcher.As != "" {
			viewer = engine.Viewer{}
			if viewer.Seat, err = league.FindSitter(hand.Start().Seats, watcher.As, "in "+hand.id.String()); err != nil {
				return Replay{}, err
			}
		}
		return hand.replay(viewer), nil
	})
}

// A storedHand is a hand with the events that it was read from.
type storedHand struct {
	*engine.Hand
	id        events.HandID
	events    []events.Event
	rehearsal bool
	void      string // why it was given up, if it was
}

func (r *rows) storedHand(ctx context.Context, typed string) (storedHand, error) {
	id, ok := events.ParseHandID(typed)
	if !ok {
		return storedHand{}, refusal.New(refusal.Invalid, "%s is not a hand's id.", phrase.Quote(typed)).
			Advise("An id is a tournament, round, table and hand, as in week-1/r2t3h7. `cardroom hand list` shows them.")
	}
	tournament, err := r.club.Tournament(id.Tournament)
	if err != nil {
		return storedHand{}, err
	}
	listing, err := only(r.listings(ctx, "WHERE id = ?", tournament))
	if err != nil {
		return storedHand{}, err
	}
	game, err := r.games.Find(listing.Game)
	if err != nil {
		return storedHand{}, err
	}
	stored, err := r.events(ctx, "WHERE "+thisHand, handKey(tournament, id)...)
	if err != nil {
		return storedHand{}, err
	}
	if len(stored) == 0 {
		return storedHand{}, refusal.New(refusal.NotFound, "%s has no hand %s.", listing.Name, id.Short()).
			Advise("`cardroom hand list --tournament %s` shows those that it has.", phrase.Arg(listing.Name))
	}
	facts := events.Facts(stored)
	if facts[0], err = r.withNamesNow(ctx, stored[0]); err != nil {
		return storedHand{}, err
	}
	hand := storedHand{Hand: engine.Resume(game, facts), id: stored[0].Hand, events: stored, rehearsal: listing.Rehearsal}
	err = r.one(ctx, "SELECT void FROM hands WHERE "+thisHand, handKey(tournament, id)...).Scan(&hand.void)
	return hand, err
}

// withNamesNow returns a hand's start with the players who are now credited with it.
func (r *rows) withNamesNow(ctx context.Context, started events.Event) (events.HandStarted, error) {
	start, _ := started.Fact.(events.HandStarted)
	var player events.PlayerID
	var names []string
	err := r.each(ctx, "SELECT player FROM seats WHERE hand = ? ORDER BY seat", []any{started.Seq}, []any{&player}, func() error {
		names = append(names, r.club.Name(player))
		return nil
	})
	if err != nil || len(names) == 0 || len(names) != len(start.Seats) {
		return start, cmp.Or(err, sql.ErrNoRows)
	}
	for i, name := range names {
		start.Seats[i].Name = name
	}
	return start, nil
}

func (h storedHand) replay(viewer engine.Viewer) Replay {
	start := h.Start()
	result, over := h.Result()
	replay := Replay{
		ID: h.id, Title: h.Game().Rules().Describe(start.Variants), Stake: start.Stake, Rehearsal: h.rehearsal,
		SeedHash: start.SeedHash, As: viewer.Seat, Winners: result.Winners, Receipt: result.Receipt,
	}
	if replay.Void = h.void; !over && h.void == "" {
		replay.Prompt = h.View(viewer).Prompt()
	}
	for _, sitter := range start.Seats {
		replay.Seats = append(replay.Seats, Seat{Seat: sitter.Seat, Player: sitter.Name, Score: result.Scores[sitter.Seat]})
	}
	for _, told := range h.Replay(viewer) {
		e := h.events[told.Fact]
		step := Step{Step: told, Seq: e.Seq, Time: e.Time, By: e.By}
		if told.Seat != events.NoSeat {
			step.Player = start.Seats[start.Index(told.Seat)].Name
		}
		replay.Steps = append(replay.Steps, step)
	}
	return replay
}
