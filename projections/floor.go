package projections

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/internal/pages"
)

// A Floor is a whole tournament as the room sees it. It holds no card.
type Floor struct {
	ID           events.TournamentID `json:"-"`
	Tournament   Tournament          `json:"tournament"`
	Clock        Clock               `json:"clock"`
	Tables       []FloorTable        `json:"tables"` // of the round being played
	Byes         []string            `json:"byes"`
	Standings    []Standing          `json:"standings"`
	Teams        []TeamStanding      `json:"teams,omitzero"`
	Bracket      []BracketRound      `json:"bracket,omitzero"`
	AverageStack int                 `json:"average_stack,omitzero"`
	Disputes     []Dispute           `json:"disputes"`
	News         []Headline          `json:"news"`               // the latest first
	Misseated    string              `json:"misseated,omitzero"` // who should be in this round since a correction, and is not

	everyDispute []Dispute // with those that only the director may know of
}

// Unsealed returns the floor as the director sees it, with every dispute and its claim.
func (f Floor) Unsealed() Floor {
	f.Disputes = make([]Dispute, len(f.everyDispute))
	for i, dispute := range f.everyDispute {
		f.Disputes[i] = dispute.Unsealed()
	}
	return f
}

// A FloorTable is how far one table has got.
type FloorTable struct {
	SeatedTable
	Played     int           `json:"played"`
	Hands      int           `json:"hands"`
	Closed     bool          `json:"closed"`
	Latest     events.HandID `json:"latest,omitzero"`     // the last hand to begin
	Unfinished bool          `json:"unfinished,omitzero"` // with real cards, that hand is part recorded
	HoldsUp    bool          `json:"holds_up,omitzero"`   // and the seating waits for it
	PausedBy   string        `json:"paused_by,omitzero"`
	Keeper     string        `json:"keeper,omitzero"` // the player who has its sheet
	Coins      int           `json:"coins,omitzero"`  // that a count there must add up to, if that is known
	Pending
}

// Floor returns a tournament as the room sees it.
func (db *DB) Floor(ctx context.Context, name string) (Floor, error) {
	return ask(ctx, db, func(r *rows) (f Floor, err error) {
		t, err := r.tournamentNamed(ctx, name)
		if err != nil {
			return f, err
		}
		standings, err := r.standings(ctx, t)
		if err != nil {
			return f, err
		}
		tables, byes, _ := t.Seating(t.Round()) // before the start there are none
		f = Floor{
			ID: t.ID, Tournament: standings.Tournament, Clock: r.clock(t), Tables: []FloorTable{}, Byes: r.names(byes),
			Standings: standings.Rows, Teams: standings.Teams, Bracket: standings.Bracket, AverageStack: t.AverageStack(),
			Misseated: t.Misseated(r.club),
			Disputes:  orEmpty(r.disputes(t, t.Disputes, anyone)), everyDispute: r.disputes(t, t.Disputes, Watcher{Director: true}),
		}
		for _, table := range tables {
			seated := r.seatedTable(table)
			unfinished, holdsUp := t.Unfinished(r.club, table.Number)
			f.Tables = append(f.Tables, FloorTable{seated, table.Played, table.Hands, table.Closed, table.Latest, unfinished, holdsUp, pausedBy(t, table), r.keeper(table.Keeper), t.CountShouldReach(table.Number), r.pending(t, table.Number)})
		}
		f.News, err = r.headlines(ctx, t, tables)
		return f, err
	})
}

// outsideHands reports whether an event is outside a tournament's hands, and no aside.
func outsideHands(e events.Event) bool {
	return e.Hand.IsZero() && (e.Fact != nil || e.Decode() == nil) && !e.Fact.Kind().Aside
}

// TournamentChanged returns the last time that a tournament's standings may have changed.
func (db *DB) TournamentChanged(ctx context.Context, name string) (time.Time, error) {
	return ask(ctx, db, func(r *rows) (time.Time, error) {
		id, err := r.club.Tournament(name)
		if err != nil {
			return time.Time{}, err
		}
		return r.lastTime(ctx, pages.Tournament(id), func(e events.Event) bool {
			return e.Kind == (events.HandEnded{}).Kind().Name || e.Kind != (events.ClockSet{}).Kind().Name && outsideHands(e)
		})
	})
}

// TournamentSeq returns how far a copy of the log must reach to hold a tournament's results as they stand.
func (db *DB) TournamentSeq(ctx context.Context, name string) (int64, error) {
	return ask(ctx, db, func(r *rows) (seq int64, _ error) {
		id, err := r.club.Tournament(name)
		if err == nil {
			err = r.one(ctx, "SELECT changed FROM tournaments WHERE id = ?", []any{id}, &seq)
		}
		return seq, err
	})
}

// LeagueChanged returns the last time that a league's standings may have changed.
func (db *DB) LeagueChanged(ctx context.Context, name string) (time.Time, error) {
	return ask(ctx, db, func(r *rows) (time.Time, error) {
		id, err := r.club.League(name)
		if err != nil {
			return time.Time{}, err
		}
		changed, err := only(r.pages.Latest(ctx, pages.Club, 1, func(e events.Event) bool {
			var of struct{ League events.LeagueID }
			if !strings.HasPrefix(e.Kind, "league.") || json.Unmarshal(e.Data, &of) != nil {
				return false
			}
			return of.League == id || slices.Contains(r.club.Season(id).Of, of.League)
		}))
		if err != nil {
			return time.Time{}, err
		}
		seq, err := r.lastResult(ctx, id)
		if err == nil && seq > changed.Seq {
			changed, err = r.event(ctx, seq)
		}
		return changed.Time, err
	})
}

// lastResult returns the seq of the last change to a night that is over, and that is a league's own
// or counts in its table. A table over other leagues has no nights of its own.
func (r *rows) lastResult(ctx context.Context, id events.LeagueID) (seq int64, _ error) {
	table, err := r.league(ctx, id)
	if err != nil {
		return 0, err
	}
	var counted []events.TournamentID
	for _, event := range table.Events {
		counted = append(counted, event.fixture.Tournament)
	}
	list, err := json.Marshal(counted)
	if err != nil {
		return 0, err
	}
	const query = `SELECT coalesce(max(changed), 0) FROM tournaments
		WHERE state IN (?, ?) AND (league = ? OR id IN (SELECT value FROM json_each(?)))`
	err = r.one(ctx, query, []any{tournament.Finished, tournament.Cancelled, id, string(list)}, &seq)
	return seq, err
}

func (r *rows) lastTime(ctx context.Context, list pages.List, wanted func(events.Event) bool) (time.Time, error) {
	e, err := only(r.pages.Latest(ctx, list, 1, wanted))
	return e.Time, err
}
