package api

import (
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// Named is the query for one league, as of a seq, a time or the end of a day, or else now.
type Named struct {
	Name string `schema:"name"`
	AsOf string `schema:"as_of,omitempty"`
	Naming
}

func (n Named) scope() scope { return scope{leagues: true} }

// The routes for leagues.
var (
	Leagues = question("league/list", anyone, read(func(tx *projections.Tx, _ caller, _ None) ([]view.League, error) {
		return view.Leagues(tx)
	}))
	LeagueStandings = question("league/standings", anyone, read(func(tx *projections.Tx, c caller, in Named) (view.LeagueStandings, error) {
		if err := c.mayLookBack(in.AsOf); err != nil {
			return view.LeagueStandings{}, err
		}
		return view.LeagueStandingsAsOf(in.Naming.of(tx), in.Name, in.AsOf)
	}))

	CreateLeague = previewable("league/create", Director, func(tx *projections.Tx, _ caller, in club.CreateLeague, done club.Outcome) (view.League, error) {
		standings, err := standingsAfter(tx, in.Name, done)
		return standings.League, err
	})
	ChangeLeague = previewable("league/set", Director, func(tx *projections.Tx, _ caller, in club.ChangeLeague, done club.Outcome) (view.LeagueStandings, error) {
		return standingsAfter(tx, in.Name, done)
	})
	AdjustLeague = previewable("league/adjust", Director, func(tx *projections.Tx, _ caller, in league.AdjustLeague, done club.Outcome) (view.LeagueStandings, error) {
		return standingsAfter(tx, in.Name, done)
	})
	SetEvent = previewable("league/event", Director, func(tx *projections.Tx, c caller, in league.SetEvent, done club.Outcome) (Rescored, error) {
		return rescored(tx, c, in.Name, done)
	})
	CloseLeague = previewable("league/close", Director, func(tx *projections.Tx, c caller, in league.CloseLeague, done club.Outcome) (Rescored, error) {
		return rescored(tx, c, in.Name, done)
	})
	RenameLeague = previewable("league/rename", Director, func(tx *projections.Tx, c caller, in league.RenameLeague, done club.Outcome) (Rescored, error) {
		return rescored(tx, c, in.To, done)
	})
	RemoveLeague = previewable("league/remove", Director, func(tx *projections.Tx, c caller, _ league.RemoveLeague, done club.Outcome) (Rescored, error) {
		return rescored(tx, c, "", done)
	})
	UndoImport = previewable("league/undo-import", Director, func(tx *projections.Tx, c caller, in league.UndoImport, done club.Outcome) (Rescored, error) {
		return rescored(tx, c, in.Name, done)
	})
	ImportResults = previewable("league/import", Director, func(tx *projections.Tx, c caller, _ club.ImportResults, done club.Outcome) (Understood, error) {
		return understood(tx, c, done)
	})
)

// Rescored is what a change to a league or a player does to the tables, or would.
type Rescored struct {
	DryRun bool               `json:"dry_run"`
	League *view.League       `json:"league,omitzero"` // that was named, as it is left
	Tables []view.TableChange `json:"tables"`
	Gone   []string           `json:"gone,omitzero"` // the players who leave the club with an import
}

func standingsAfter(tx *projections.Tx, name string, done club.Outcome) (view.LeagueStandings, error) {
	if done.WouldLand != nil {
		tx = tx.WithClubAt(tx.Head().Seq, done.WouldLand...)
	}
	return view.LeagueStandingsOf(tx, name)
}

func rescored(tx *projections.Tx, c caller, league string, done club.Outcome) (answer Rescored, err error) {
	answer.DryRun = c.previewing()
	happened, err := eventsOf(tx, done)
	if err != nil {
		return answer, err
	}
	for _, e := range happened {
		if undone, ok := e.Fact.(events.ImportUndone); ok {
			answer.Gone = view.Names(tx, undone.Players)
		}
	}
	if answer.Tables, err = view.TableChanges(tx, happened); err != nil || league == "" {
		return answer, err
	}
	standings, err := standingsAfter(tx, league, done)
	answer.League = &standings.League
	return answer, err
}
