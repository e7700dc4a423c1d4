package api

import (
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// Named is the query for one league, as of a seq, a time or the end of a day, or else now.
type Named struct {
	Name  string `schema:"name"`
	AsOf  string `schema:"as_of,omitempty"`
	Live  bool   `schema:"live,omitempty"`  // as it would be if each running night finished now
	Teams bool   `schema:"teams,omitempty"` // the table of its teams
	Naming
}

func (n Named) scope() scope { return scope{leagues: true, live: n.Live} }

// The routes for leagues.
var (
	Leagues = question("league/list", anyone, read(func(tx *projections.Tx, _ caller, _ None) ([]view.League, error) {
		return view.Leagues(tx)
	})).offered("See the leagues")
	LeagueStandings = question("league/standings", anyone, showLeagueStandings)

	CreateLeague = previewable("league/create", Director, usage.Help{
		Short: "Open a season",
		Example: `cardroom league create "Winter 2027" --best 8
cardroom league create Summer --points 9,6,4,3,2,1 --attendance 1 --min-events 4
cardroom league create "Winter 2028" --like "Winter 2027"
cardroom league create "All time" --of "Winter 2027" --of "Winter 2028"
cardroom league create Novices --of "Winter 2027" --only Cy --only Di`,
		Args:   usage.Args{{Word: "NAME", Key: "name"}},
		Flags:  []usage.Flag{{Key: "like", Help: "start from another `league`'s rules", Takes: usage.Leagues, NonEmpty: true}},
		DryRun: usage.ShowResult,
		Label:  "Create a league",
	}, func(tx *projections.Tx, _ caller, in club.CreateLeague, done club.Outcome) (view.League, error) {
		standings, err := standingsAfter(tx, in.Name, done)
		return standings.League, err
	})

	ChangeLeague = previewable("league/set", Director, usage.Help{
		Short: "Change how a season is scored, from its first event on",
		Example: `cardroom league set "Winter 2027" --points "100/r + n" --drop 2
cardroom league set "Winter 2027" --best 6 --dry-run`,
		Args:   usage.Args{usage.League},
		DryRun: "show the table that it would make, and change nothing",
	}, func(tx *projections.Tx, _ caller, in club.ChangeLeague, done club.Outcome) (view.LeagueStandings, error) {
		return standingsAfter(tx, in.Name, done)
	})

	AdjustLeague = previewable("league/adjust", Director, usage.Help{
		Short: "Give a bonus or a penalty, which is never dropped, or withdraw one",
		Example: `cardroom league adjust "Winter 2027" Bo=+5 --reason "hosted the final"
cardroom league adjust "Winter 2027" --withdraw 1 --reason "it was Cy who hosted"`,
		Args: usage.Args{usage.League, {Word: "PLAYER=±N", Key: "amounts", Takes: usage.MemberAmounts, Optional: true, Repeats: true}},
		Flags: []usage.Flag{
			{Key: "withdraw", Help: "take the adjustment with this number in the standings off the table"},
			usage.Reason,
		},
		DryRun:     usage.ShowResult,
		Label:      "Adjust league points",
		RemedyArgs: []string{"name", "amounts"},
	}, func(tx *projections.Tx, _ caller, in league.AdjustLeague, done club.Outcome) (view.LeagueStandings, error) {
		return standingsAfter(tx, in.Name, done)
	})

	SetEvent = previewable("league/event", Director, usage.Help{
		Short: "Weigh, rename, date or remove one of a league's events",
		Long: `EVENT is a tournament, finished or not, or an imported event. Its name and date are changed
in this league alone. Where two share a name, write tournament:NAME or imported:NAME.`,
		Example: `cardroom league event "Winter 2027" final --weight 2 --always-counts
cardroom league event "Winter 2027" winter-1 --rename "Week 1"
cardroom league event "Winter 2027" week-3 --remove --reason "snowed off after one round"`,
		Args: usage.Args{usage.League, {Word: "EVENT", Key: "event", Takes: usage.Events}},
		Flags: []usage.Flag{
			{Key: "rename", Help: "what the league is to call it", NonEmpty: true},
			{Key: "date", Help: "the `day` on which the league is to count it, as in 2027-01-08", NonEmpty: true},
			{Key: "remove", Help: "take it off the table"},
			{Key: "reason", Help: "with --remove, or if this changes a closed table: why, in `words` that everyone will see"},
			{Key: "back", Help: "undo its removal"},
		},
		DryRun: usage.ShowResult,
		Label:  "Change the night",
	}, func(tx *projections.Tx, c caller, in league.SetEvent, done club.Outcome) (Rescored, error) {
		return rescored(tx, c, in.Name, done)
	})

	CloseLeague = previewable("league/close", Director, usage.Help{
		Short: "End a season, and name its champion",
		Long: `No event joins a closed league, and its rule stays as it is. Any other change to its table
needs a --reason, and is shown under the table as an amendment.

A league that is closed already can still be given a playoff, and can pay out or carry its pot.
Reopening it takes all three back.`,
		Example: `cardroom league close "Winter 2027"
cardroom league close "Winter 2027" --playoff winter-final --payout 50,30,20
cardroom league close "Winter 2027" --carry "Spring 2027"`,
		Args: usage.Args{usage.League},
		Flags: []usage.Flag{
			{Key: "playoff", Help: "the `tournament` whose winner is the champion, and which gives no points in this league", Takes: usage.Tournaments, NonEmpty: true},
			{Key: "payout", Help: "pay out the pot, with these `percentages` for the first places, as in 50,30,20", Commas: true},
			{Key: "carry", Help: "move the pot to another `league`", Takes: usage.Leagues, NonEmpty: true},
			{Key: "reopen", Help: "open it again"},
			usage.ReasonToAmend,
		},
		DryRun: usage.ShowResult,
		Label:  "Close the league",
	}, func(tx *projections.Tx, c caller, in league.CloseLeague, done club.Outcome) (Rescored, error) {
		return rescored(tx, c, in.Name, done)
	})

	RenameLeague = previewable("league/rename", Director, usage.Help{
		Short:   "Change a league's name",
		Example: `cardroom league rename Winter "Winter 2027"`,
		Args:    usage.Args{usage.League, {Word: "NEW", Key: "to"}},
		DryRun:  usage.ShowResult,
	}, func(tx *projections.Tx, c caller, in league.RenameLeague, done club.Outcome) (Rescored, error) {
		return rescored(tx, c, in.To, done)
	})

	RemoveLeague = previewable("league/remove", Director, usage.Help{
		Short:   "Remove a league that has no events of its own",
		Example: "cardroom league remove Wniter",
		Args:    usage.Args{usage.League},
		DryRun:  usage.ShowResult,
		Label:   "Remove the league",
	}, func(tx *projections.Tx, c caller, _ league.RemoveLeague, done club.Outcome) (Rescored, error) {
		return rescored(tx, c, "", done)
	})
	UndoImport = previewable("league/undo-import", Director, noCommand, func(tx *projections.Tx, c caller, in league.UndoImport, done club.Outcome) (Rescored, error) {
		return rescored(tx, c, in.Name, done)
	})

	ImportResults = previewable("league/import", Director, usage.Help{
		Short: "Add results from a spreadsheet",
		Long: `Reads CSV, TSV or xlsx, most often in one of two shapes:

  long   a row for each result: Event, Player and Place, and perhaps Date and Entrants
  wide   a row for each player and a column for each event, with --cells

--dry-run shows what each column and row is taken for, and --column and --rows change that.
The roles are player, first-name, last-name, event, results, place, points, date, entrants,
total and skip. "C=event:Week 2" also names the event. Several columns given as event name
each row's event together. A refusal suggests only flags with which the file has been read.

It lands whole or not at all, and the same file twice changes nothing.`,
		Example: `cardroom league import "Winter 2027" results.csv
cardroom league import "Winter 2027" season.xlsx --cells points --dry-run
cardroom league import "Winter 2027" season.xlsx --cells points --column "Raffle=skip" --rows 3-20`,
		Args: usage.Args{usage.League, {Word: "FILE", Takes: usage.Files, Optional: true}},
		Flags: []usage.Flag{
			{Key: "cells", Help: "what the results are: places or points"},
			{Key: "dates", Help: "dmy or mdy, if the dates themselves do not tell"},
			{Key: "decimal", Help: "point or comma, if the numbers themselves do not tell"},
			{Key: "brackets", Help: "dropped or losses, if the sheet does not tell what points in brackets are"},
			{Key: "event", Help: "take the sheet as one event with this `name`"},
			{Key: "as_new", Help: "add an event that looks like one of the league's under another name"},
			{Key: "correct", Help: "replace events that the file changes"},
			usage.ReasonToAmend,
		},
		DryRun: usage.ShowReading,
	}, func(tx *projections.Tx, c caller, _ club.ImportResults, done club.Outcome) (Understood, error) {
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
