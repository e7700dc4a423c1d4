package api

import (
	"context"
	"slices"
	"strings"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// standingsOf is the query for a league's table, or else a tournament's.
type standingsOf struct {
	League     string `schema:"league,omitempty"`
	Tournament string `schema:"tournament,omitempty"`
	Live       bool   `schema:"live,omitempty"`  // for a league
	Teams      bool   `schema:"teams,omitempty"` // likewise
	All        bool   `schema:"all,omitempty"`   // every row, however long the table is
}

func (of standingsOf) scope() scope {
	return scope{leagues: of.League != "", tournament: of.Tournament, live: of.Live}
}

// A datedSheet is some standings, and the last time that they may have changed.
type datedSheet struct {
	export.Sheet
	changed  time.Time
	hasTeams bool // it is of a league that has a table of teams too
}

func (of standingsOf) sheet(tx *projections.Tx, table tableReader) (datedSheet, error) {
	if of.League != "" {
		standings, err := table(tx, of.League)
		if err != nil {
			return datedSheet{}, err
		}
		changed, err := view.LeagueChanged(tx, of.League)
		return datedSheet{export.League(standings, export.Trim{}), changed, standings.League.HasTeams}, err
	}
	if of.Live {
		return datedSheet{}, errOnlySeasonsAreLive()
	}
	standings, err := view.StandingsOf(tx, of.Tournament)
	if err != nil {
		return datedSheet{}, err
	}
	changed, err := view.TournamentChanged(tx, of.Tournament)
	return datedSheet{Sheet: export.Standings(standings, export.Trim{}), changed: changed}, err
}

type standingsPage struct {
	Page    string    `json:"page"` // the html export
	Changed time.Time `json:"changed"`
	Live    bool      `json:"live,omitzero"` // so it changes with the play, and Changed is of the table as it stands

	More     int  `json:"more,omitzero"`      // rows that are left off, unless all are asked for
	HasTeams bool `json:"has_teams,omitzero"` // its league has a table of teams too
}

func showStandings(ctx context.Context, c caller, of standingsOf) (standingsPage, error) {
	table, err := c.pageReader(ctx, whichTable{live: of.Live, teams: of.Teams})
	if err != nil {
		return standingsPage{}, err
	}
	sheet, err := projections.Read(ctx, c.DB, func(tx *projections.Tx) (datedSheet, error) {
		sheet, err := of.sheet(tx, table)
		sheet.Club = export.Linking(view.IdentityOf(tx))
		return sheet, err
	})
	if err != nil {
		return standingsPage{}, err
	}
	shown := standingsPage{Changed: sheet.changed, Live: sheet.Live, HasTeams: sheet.hasTeams}
	if !of.All {
		sheet.Sheet, shown.More = sheet.Head()
	}
	var page strings.Builder
	err = sheet.Write(&page, export.Page)
	shown.Page = page.String()
	return shown, err
}

// entrant is the query for one player's part in a tournament.
type entrant struct {
	Tournament string `schema:"tournament"`
	Player     string `schema:"player"`
}

func (e entrant) scope() scope { return scope{tournament: e.Tournament} }

// A nightCard is one player's standing in a tournament, and what it is added up from.
type nightCard struct {
	Standing view.Standing `json:"standing"`
	view.Scorecard
}

func showScorecard(tx *projections.Tx, _ caller, of entrant) (card nightCard, err error) {
	standings, err := view.StandingsOf(tx, of.Tournament)
	if err != nil {
		return card, err
	}
	at := slices.IndexFunc(standings.Rows, func(s view.Standing) bool { return s.Player == of.Player })
	if at < 0 {
		return card, errNoRow(of.Player)
	}
	card.Standing = standings.Rows[at]
	card.Scorecard, err = view.ScorecardOf(tx, of.Tournament, of.Player)
	return card, err
}
