package projections

import (
	"context"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/internal/pages"
	"cardroom.example/cardroom.git/projections/internal/wording"
)

// A League is one season.
type League struct {
	Name string `json:"name"`
	events.Scoring
	Events    []Event `json:"events"` // oldest first
	Rehearsal bool    `json:"rehearsal"`
	Rule      string  `json:"rule"` // its scoring, in words

	events.Terms
	Of        []string   `json:"of,omitzero"`   // the leagues whose events it is a table over
	Game      string     `json:"game,omitzero"` // whose tournaments alone count, if so
	Closed    bool       `json:"closed,omitzero"`
	Champions []string   `json:"champions,omitzero"` // once it is closed; several if they are level
	ToCome    []Event    `json:"to_come,omitzero"`   // its tournaments that have not finished
	Removed   []Event    `json:"removed,omitzero"`
	Imports   int        `json:"imports,omitzero"` // that can be taken back
	Pot       league.Pot `json:"pot,omitzero"`
}

// An Event is a finished tournament, or imported results.
type Event struct {
	Name     string `json:"name"`
	Date     string `json:"date,omitzero"`
	Players  int    `json:"players"`
	Imported bool   `json:"imported,omitzero"`

	Tournament   string   `json:"tournament,omitzero"` // its own name, since Name is the league's for it
	Weight       *float64 `json:"weight,omitzero"`     // unless it is 1
	AlwaysCounts bool     `json:"always_counts,omitzero"`
	Reason       string   `json:"reason,omitzero"` // that it was removed

	fixture league.Fixture
}

// Leagues lists every league, oldest first.
func (db *DB) Leagues(ctx context.Context) ([]League, error) {
	return ask(ctx, db, func(r *rows) ([]League, error) {
		leagues := []League{}
		for _, id := range r.club.Leagues() {
			l, err := r.league(ctx, id)
			if err == nil && l.Closed {
				var table LeagueStandings
				table, err = r.leagueStandings(ctx, id)
				l = table.League
			}
			if err != nil {
				return nil, err
			}
			leagues = append(leagues, l)
		}
		return leagues, nil
	})
}

// LeagueNames lists every league, and those that a tournament can join, oldest first.
func (db *DB) LeagueNames(ctx context.Context) (all, open []string, err error) {
	all, err = ask(ctx, db, func(r *rows) ([]string, error) {
		names := []string{}
		open = nil
		for _, id := range r.club.Leagues() {
			names = append(names, r.club.LeagueName(id))
			if r.club.MayJoin(id) == nil {
				open = append(open, r.club.LeagueName(id))
			}
		}
		return names, nil
	})
	return all, open, err
}

// league leaves the champions to leagueStandings.
func (r *rows) league(ctx context.Context, id events.LeagueID) (League, error) {
	s := r.club.Season(id)
	l := League{
		Name: s.Name, Scoring: s.Scoring, Terms: s.Terms, Rule: wording.Scoring(s.Scoring) + wording.Attendance(s.Terms), Events: []Event{},
		Game: s.Game, Closed: s.ClosedAt != 0, Imports: s.ImportsToUndo(),
	}
	for _, source := range s.Of {
		l.Of = append(l.Of, r.club.LeagueName(source))
	}
	for _, fixture := range r.club.Fixtures(id) {
		event, held, err := r.leagueEvent(ctx, fixture)
		if err == nil && held && l.Closed && s.Of != nil {
			held, err = r.heldBy(ctx, event, s.ClosedAt)
		}
		switch {
		case err != nil:
			return l, err
		case fixture.Removed != "":
			l.Removed = append(l.Removed, event)
		case held:
			l.Events = append(l.Events, event)
		case !l.Closed:
			l.ToCome = append(l.ToCome, event)
		}
		l.Rehearsal = l.Rehearsal || fixture.Rehearsal
	}
	var err error
	l.Pot, err = r.pot(ctx, id)
	return l, err
}

func (r *rows) leagueEvent(ctx context.Context, f league.Fixture) (event Event, held bool, err error) {
	event = Event{Name: f.Name, Date: f.Date, AlwaysCounts: f.AlwaysCounts, Reason: f.Removed, fixture: f}
	if f.Weight != 1 {
		event.Weight = &f.Weight
	}
	if f.Tournament == 0 {
		event.Imported, event.Players = true, len(f.Results.Results)
		return event, true, nil
	}
	listing, err := r.listing(ctx, f.Tournament)
	event.Tournament, event.Players = listing.Name, listing.Players
	return event, listing.State == tournament.Finished, err
}

// heldBy keeps what other leagues go on to play out of a closed table over them.
func (r *rows) heldBy(ctx context.Context, event Event, closed int64) (bool, error) {
	if event.Imported || event.fixture.Joined > closed {
		return event.fixture.Joined < closed, nil
	}
	finish, err := r.lastFinish(ctx, event.fixture.Tournament, closed)
	return finish != 0, err
}

// lastFinish returns the seq at which a tournament last finished, no later than until, or 0.
func (r *rows) lastFinish(ctx context.Context, id events.TournamentID, until int64) (int64, error) {
	finishes, err := r.pages.Latest(ctx, pages.Tournament(id), 1, func(e events.Event) bool {
		return e.Seq <= until && e.Kind == (events.TournamentFinished{}).Kind().Name
	})
	if len(finishes) == 0 {
		return 0, err
	}
	return finishes[0].Seq, err
}

// Finished reports whether a tournament has. One that the rows have yet to hear of has not.
func (db *DB) Finished(ctx context.Context, id events.TournamentID) (bool, error) {
	return ask(ctx, db, func(r *rows) (bool, error) {
		found, err := r.listings(ctx, "WHERE id = ? AND state = ?", id, tournament.Finished)
		return len(found) > 0, err
	})
}
