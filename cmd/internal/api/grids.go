package api

import (
	"context"
	"slices"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// The routes that give a page a table, laid out from the columns that the exports have.
var (
	_ = question("screen/night", Assistant|Director, read(showNight))
	_ = question("screen/league", Director, read(showLeague))
	_ = question("screen/cash", Assistant|Director, read(showCashSheet))
	_ = question("screen/season", anyone, showSeason)
)

// nightGrids are the tables of a tournament's places.
type nightGrids struct {
	Players export.Grid  `json:"players"`
	Teams   *export.Grid `json:"teams,omitzero"`
}

type nightPlaces struct {
	nightGrids
	Notes []string `json:"notes"`
}

// nightThen is the query for a tournament at some moment, or else now.
type nightThen struct {
	Of
	AsOf string `schema:"as_of,omitempty"`
}

func showNight(tx *projections.Tx, c caller, in nightThen) (nightPlaces, error) {
	if err := c.mayLookBack(in.AsOf); err != nil {
		return nightPlaces{}, err
	}
	standings, err := view.StandingsAsOf(tx, in.Tournament, in.AsOf)
	if err != nil {
		return nightPlaces{}, err
	}
	grids := nightGrids{export.StandingsGrid(standings.Tournament, standings.Rows), export.TeamsGrid(standings.Teams)}
	return nightPlaces{grids, standings.Tournament.PlainNotes}, nil
}

func placesOn(floor *view.Floor) []view.Standing {
	places := make([]view.Standing, len(floor.Standings))
	for i, row := range floor.Standings {
		places[i] = row.Standing
	}
	return places
}

// isRanked reports whether those who are still in are no longer all level.
func isRanked(rows []view.Standing) bool {
	return slices.ContainsFunc(rows, func(s view.Standing) bool { return s.Place > 1 && !s.IsOut() })
}

// deskGrids lists only those who have left play, until somebody is ahead.
func deskGrids(floor *view.Floor) *nightGrids {
	rows := placesOn(floor)
	if !isRanked(rows) {
		rows = slices.DeleteFunc(rows, func(s view.Standing) bool { return !s.IsOut() && !s.Dropped && !s.Disqualified })
	}
	return &nightGrids{export.DeskGrid(floor.Tournament, rows), export.TeamsGrid(floor.Teams)}
}

const podiumSteps = 3

type wallGrids struct {
	nightGrids
	Ranked bool `json:"ranked,omitzero"` // those who are still in are no longer all level
}

// takeWallGrids takes the floor's standings once play has begun, so that the wall is not sent them twice.
// It leaves those of a podium.
func takeWallGrids(floor *view.Floor) *wallGrids {
	if floor.Tournament.State == tournament.Registering {
		return nil
	}
	rows := placesOn(floor)
	floor.Standings = slices.DeleteFunc(floor.Standings, func(row view.FloorRow) bool {
		return floor.Tournament.State != tournament.Finished || row.Place == 0 || row.Place > podiumSteps
	})
	return &wallGrids{
		nightGrids: nightGrids{export.WallGrid(floor.Tournament, rows), export.TeamsGrid(floor.Teams)},
		Ranked:     isRanked(rows),
	}
}

// leagueThen is the query for a league at some moment, or else now.
type leagueThen struct {
	Name  string `schema:"name"`
	AsOf  string `schema:"as_of,omitempty"`
	Trial bool   `schema:"trial,omitempty"` // lay the table out as the preview of a change does
	Teams bool   `schema:"teams,omitempty"` // the table of its teams
}

type leagueTable struct {
	League      view.League       `json:"league"`
	Table       export.Grid       `json:"table"`
	Notes       []string          `json:"notes"`
	Adjustments []view.Adjustment `json:"adjustments"`
	Running     bool              `json:"running,omitzero"` // one of its nights is, so it has a live table
	Closing     view.Closing      `json:"closing"`          // empty in a look back
}

func showLeague(tx *projections.Tx, _ caller, in leagueThen) (leagueTable, error) {
	standings, err := whichTable{teams: in.Teams, asOf: in.AsOf}.settled(tx, in.Name)
	if err != nil {
		return leagueTable{}, err
	}
	shown := leagueTable{League: standings.League, Notes: standings.PlainNotes, Adjustments: standings.Adjustments, Running: standings.Running != nil}
	if in.Trial {
		shown.Table = export.TrialGrid(standings, standings)
	} else {
		shown.Table = export.LeagueGrid(standings)
		shown.Notes = append(shown.Notes, export.NeedsNotes(shown.Table.Columns)...)
	}
	if standings.AsOf == nil {
		shown.Closing, err = view.ClosingOf(tx, standings.League)
	}
	return shown, err
}

type cashSheet struct {
	Table export.Grid `json:"table"`
	Notes []string    `json:"notes"` // the totals, in words
}

func showCashSheet(tx *projections.Tx, c caller, in CashOf) (cashSheet, error) {
	cash, err := showCash(tx, c, in)
	return cashSheet{export.CashGrid(cash), cash.Notes}, err
}

// member is the query for one player's part in a league.
type member struct {
	League string `schema:"league"`
	Player string `schema:"player"`
	Live   bool   `schema:"live,omitempty"`
}

func (m member) scope() scope { return scope{leagues: true, live: m.Live} }

// A seasonCard is what one player's standing in a league is added up from.
type seasonCard struct {
	Place  int           `json:"place"`
	Points float64       `json:"points"`
	Needs  int           `json:"needs,omitzero"` // how many more events, to qualify
	Parts  []export.Part `json:"parts"`
	ToBeat float64       `json:"to_beat,omitzero"` // the points that their next result must pass to count
	Live   bool          `json:"live,omitzero"`
}

func showSeason(ctx context.Context, c caller, of member) (seasonCard, error) {
	table, err := c.pageReader(ctx, whichTable{live: of.Live})
	if err != nil {
		return seasonCard{}, err
	}
	standings, err := projections.ReadWith(ctx, c.DB, table, of.League)
	if err != nil {
		return seasonCard{}, err
	}
	for _, s := range standings.Rows {
		if s.Player == of.Player {
			return seasonCard{s.Place, s.Points, s.Needs, export.Parts(standings.League, s), export.ToBeat(standings.League, s), s.Live}, nil
		}
	}
	return seasonCard{}, errNoRow(of.Player)
}

func errNoRow(player string) error {
	return refusal.New(refusal.NotFound, "%s is not in these standings.", phrase.Quote(player))
}
