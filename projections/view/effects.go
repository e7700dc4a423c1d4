package view

import (
	"cmp"
	"iter"
	"reflect"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// Effects are what one command changes, or would.
type Effects struct {
	Bulletin
	Standings []Shift[Standing]       `json:"standings"`
	Columns   []tournament.Column     `json:"columns,omitzero"` // of those
	Currency  events.Currency         `json:"currency,omitzero"`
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
	effects.Bulletin = now.news
	effects.League = now.standings.Tournament.League
	effects.Currency = tx.Club().Currency()
	effects.Columns = now.standings.Tournament.Outline.Columns
	effects.Standings = nightShifts(was.standings.Rows, now.standings.Rows)
	effects.InLeague = leagueShifts(was.league.Rows, now.league.Rows)
	return effects, err
}

// An outcome is the two sets of standings at a moment, and the news that led there.
type outcome struct {
	news      Bulletin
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

// nightShifts gives a player who has no row an unranked one.
func nightShifts(was, now []Standing) (shifts []Shift[Standing]) {
	for before, after := range paired(was, now, func(s Standing) string { return s.Player }) {
		absent := Standing{Player: cmp.Or(after, before).Player, Unranked: true}
		shift := Shift[Standing]{Was: *cmp.Or(before, &absent), Now: *cmp.Or(after, &absent)}
		if !reflect.DeepEqual(shift.Was, shift.Now) {
			shifts = append(shifts, shift)
		}
	}
	return shifts
}

// leagueShifts gives a player who has no row one with no place and no points.
func leagueShifts(was, now []LeagueStanding) (shifts []Shift[LeagueStanding]) {
	for before, after := range paired(was, now, func(s LeagueStanding) events.PlayerID { return s.id }) {
		absent := LeagueStanding{Player: cmp.Or(after, before).Player}
		shift := Shift[LeagueStanding]{Was: *cmp.Or(before, &absent), Now: *cmp.Or(after, &absent)}
		if moved(shift.Was, shift.Now) {
			shifts = append(shifts, shift)
		}
	}
	return shifts
}

// paired yields each player's row as it was and as it is, with nil where they have none. Those who have gone come last.
func paired[Row any, Key comparable](was, now []Row, who func(Row) Key) iter.Seq2[*Row, *Row] {
	return func(yield func(before, after *Row) bool) {
		before := map[Key]*Row{}
		for i := range was {
			before[who(was[i])] = &was[i]
		}
		stays := map[Key]bool{}
		for i := range now {
			player := who(now[i])
			stays[player] = true
			if !yield(before[player], &now[i]) {
				return
			}
		}
		for i := range was {
			if !stays[who(was[i])] && !yield(&was[i], nil) {
				return
			}
		}
	}
}
