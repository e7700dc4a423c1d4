package view

import (
	"reflect"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// Effects are what one command changes, or would.
type Effects struct {
	News      []string                `json:"news"`
	Standings []Shift[Standing]       `json:"standings"`
	Columns   []tournament.Column     `json:"columns,omitzero"` // of those
	League    string                  `json:"league,omitzero"`
	InLeague  []Shift[LeagueStanding] `json:"league_standings"`
}

// A Shift is one player's row, before and after.
type Shift[Row any] struct {
	Was Row `json:"was"`
	Now Row `json:"now"`
}

// EffectsOf compares a tournament and its league just before a command's events
// with just after them. The events need not have landed.
func EffectsOf(tx *projections.Tx, tournament string, of []events.Event) (Effects, error) {
	var effects Effects
	if len(of) == 0 {
		return effects, nil
	}
	was, err := outcomeAt(tx, tournament, of[0].Seq-1, nil)
	if err != nil {
		return effects, err
	}
	now, err := outcomeAt(tx, tournament, of[0].Seq-1, of)
	effects.News, effects.League = now.news, now.standings.Tournament.League
	effects.Columns = now.standings.Tournament.Outline.Columns
	effects.Standings = shifts(was.standings.Rows, now.standings.Rows)
	effects.InLeague = slices.DeleteFunc(shifts(was.league.Rows, now.league.Rows),
		func(s Shift[LeagueStanding]) bool { return s.Was.Place == s.Now.Place && s.Was.Points == s.Now.Points })
	return effects, err
}

// An outcome is the two sets of standings at a moment, and the news that led there.
type outcome struct {
	news      []string
	standings Standings
	league    LeagueStandings
}

func outcomeAt(tx *projections.Tx, tournament string, until int64, then []events.Event) (o outcome, err error) {
	tx = tx.At(until, then...)
	t, err := tx.TournamentNamed(tournament)
	if err != nil {
		return o, err
	}
	o.news = announce(tx, t, then)
	o.standings, err = rankPlayers(tx, t)
	if err == nil && t.Settings.League != 0 {
		o.league, err = scoreLeague(tx, t.Settings.League)
	}
	return o, err
}

// A playersRow is a row of standings of either sort.
type playersRow[Row any] interface {
	who() string
	// absent returns a row for the same player, in standings that do not have them.
	absent() Row
}

func (s Standing) who() string                  { return s.Player }
func (s Standing) absent() Standing             { return Standing{Player: s.Player, Unranked: true} }
func (s LeagueStanding) who() string            { return s.Player }
func (s LeagueStanding) absent() LeagueStanding { return LeagueStanding{Player: s.Player} }

// shifts returns the rows that have changed or come, and then those that have gone.
func shifts[Row playersRow[Row]](was, now []Row) []Shift[Row] {
	before := map[string]Row{}
	for _, row := range was {
		before[row.who()] = row
	}
	var changed []Shift[Row]
	stays := map[string]bool{}
	for _, row := range now {
		stays[row.who()] = true
		old, had := before[row.who()]
		if !had {
			old = row.absent()
		}
		if !reflect.DeepEqual(old, row) {
			changed = append(changed, Shift[Row]{old, row})
		}
	}
	for _, row := range was {
		if !stays[row.who()] {
			changed = append(changed, Shift[Row]{row, row.absent()})
		}
	}
	return changed
}
