package view

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/amendment"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/wording"
)

// A League is one season.
type League struct {
	Name string `json:"name"`
	events.Scoring
	Events    []Event `json:"events"` // oldest first
	Rehearsal bool    `json:"rehearsal"`
	Rule      string  `json:"rule"`       // its scoring, in words
	PlainRule string  `json:"plain_rule"` // the same as a page shows it

	events.Terms
	Of        []string   `json:"of,omitzero"`   // the leagues whose events it is a table over
	Game      string     `json:"game,omitzero"` // whose tournaments alone count, if so
	Only      []string   `json:"only,omitzero"` // the members of a division
	Closed    bool       `json:"closed,omitzero"`
	Champions []string   `json:"champions,omitzero"` // once it is closed; several if they are level
	ToCome    []Event    `json:"to_come,omitzero"`   // its tournaments that have not finished
	Removed   []Event    `json:"removed,omitzero"`
	Imports   int        `json:"imports,omitzero"` // that can be taken back
	Pot       league.Pot `json:"pot,omitzero"`

	HasTeams bool `json:"has_teams,omitzero"` // one of its events had teams, so it has a table of those too
	OfTeams  bool `json:"of_teams,omitzero"`  // this is that table, whose events are the team nights alone

	Playoff    string        `json:"playoff,omitzero"`    // the tournament whose winner is the champion
	Leaders    []string      `json:"leaders,omitzero"`    // of its table, if it has a playoff
	Prizes     []SeasonPrize `json:"prizes,omitzero"`     // from its pot
	Settlement []string      `json:"settlement,omitzero"` // what was brought to its pot, won from it and carried on, in words

	Amendments []Amendment `json:"amendments"` // since it was first closed
}

// An Event is a finished tournament, or imported results.
type Event struct {
	Name     string `json:"name"`
	Date     string `json:"date,omitzero"`
	At       string `json:"at,omitzero"` // HH:MM, when its tournament is to start
	Players  int    `json:"players"`
	Imported bool   `json:"imported,omitzero"`

	Tournament   string   `json:"tournament,omitzero"` // its own name, since Name is the league's for it
	Weight       *float64 `json:"weight,omitzero"`     // unless it is 1
	AlwaysCounts bool     `json:"always_counts,omitzero"`
	Reason       string   `json:"reason,omitzero"`  // that it was removed
	Amended      bool     `json:"amended,omitzero"` // since its tournament first finished
	Live         bool     `json:"live,omitzero"`    // it is still running, and a live table counts it as it stands

	fixture  league.Fixture
	hasTeams bool
	changed  int64 // the seq of the last change to its tournament
}

// Leagues lists every league, oldest first.
func Leagues(tx *projections.Tx) ([]League, error) {
	var leagues []League
	for _, id := range tx.Club().Leagues() {
		l, err := describeLeague(tx, id)
		if err == nil && l.Closed {
			var table LeagueStandings
			table, err = scoreLeague(tx, id)
			l = table.League
		}
		if err != nil {
			return nil, err
		}
		leagues = append(leagues, l)
	}
	return leagues, nil
}

// LeagueNames lists every league, and those that a tournament can join, oldest first.
func LeagueNames(tx *projections.Tx) (all, open []string) {
	club := tx.Club()
	for _, id := range club.Leagues() {
		all = append(all, club.LeagueName(id))
		if club.MayJoin(id) == nil {
			open = append(open, club.LeagueName(id))
		}
	}
	return all, open
}

// describeLeague leaves the champions to scoreLeague.
func describeLeague(tx *projections.Tx, id events.LeagueID) (League, error) {
	s := tx.Club().Season(id)
	rule := wording.Scoring(s.Scoring, s.Terms)
	l := League{
		Name: s.Name, Scoring: s.Scoring, Terms: s.Terms, Rule: rule.Terminal, PlainRule: rule.Plain,
		Game: s.Game, Closed: s.ClosedAt != 0, Imports: s.ImportsToUndo(),
	}
	if s.IsDivision() {
		l.Only = Names(tx, tx.Club().Division(id))
	}
	if s.Playoff != 0 {
		l.Playoff = tx.Club().TournamentName(s.Playoff)
	}
	for _, source := range s.Of {
		l.Of = append(l.Of, tx.Club().LeagueName(source))
	}
	for _, fixture := range tx.Club().Fixtures(id) {
		event, held, err := leagueEvent(tx, s, fixture)
		switch {
		case err != nil:
			return l, err
		case fixture.Removed != "":
			l.Removed = append(l.Removed, event)
		case held:
			l.Events = append(l.Events, event)
			l.HasTeams = l.HasTeams || event.hasTeams
		case !l.Closed:
			l.ToCome = append(l.ToCome, event)
		}
		l.Rehearsal = l.Rehearsal || fixture.Rehearsal
	}
	var err error
	if l.Amendments, err = amendmentsOf(tx, amendment.Subject{Season: id}); err != nil {
		return l, err
	}
	l.Pot, err = PotOf(tx, id)
	return l, err
}

// leagueEvent also reports whether the event is on the season's table.
func leagueEvent(tx *projections.Tx, season *league.Season, f league.Fixture) (event Event, held bool, err error) {
	event = Event{Name: f.Name, Date: f.Date, AlwaysCounts: f.AlwaysCounts, Reason: f.Removed, fixture: f}
	if f.Weight != 1 {
		event.Weight = &f.Weight
	}
	if f.Tournament == 0 {
		event.Imported, event.Players = true, len(f.Results.Results)
		return event, season.Holds(f, 0), nil
	}
	listing, err := tx.Listing(f.Tournament)
	event.Tournament, event.Players, event.Amended, event.changed = listing.Name, listing.Players, listing.Amended, listing.Changed
	event.At, event.hasTeams = listing.At, listing.HasTeams
	return event, season.Holds(f, listing.FinishedSince), err
}

// lastFinish returns the seq at which a tournament last finished, no later than until, or 0.
func lastFinish(tx *projections.Tx, id events.TournamentID, until int64) (int64, error) {
	finishes, err := tx.Latest(id, 1, func(e events.Event) bool {
		return e.Seq <= until && e.Kind == (events.TournamentFinished{}).Kind().Name
	})
	if len(finishes) == 0 {
		return 0, err
	}
	return finishes[0].Seq, err
}
