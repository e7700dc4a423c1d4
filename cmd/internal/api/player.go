package api

import (
	"context"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"

	spreadsheet "cardroom.example/cardroom.git/league/sheet"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/stats"
	"cardroom.example/cardroom.git/projections/view"
)

// RecordOf is the query for a player's record, or for a game's ratings.
type RecordOf struct {
	Name       string `schema:"name"`
	Rehearsals bool   `schema:"rehearsals,omitempty"`
}

// ReviewOf is the query for the director's review.
type ReviewOf struct {
	Player     string `schema:"player,omitempty"`
	Other      string `schema:"other,omitempty"`
	League     string `schema:"league,omitempty"`
	Rehearsals bool   `schema:"rehearsals,omitempty"`
	Top        uint   `schema:"top,omitempty"` // only that many pairs
}

// Understood is what came of importing a file, or would.
type Understood struct {
	DryRun  bool                 `json:"dry_run"`
	Added   []string             `json:"added"`           // players who are new to the club
	Events  []view.Event         `json:"events,omitzero"` // that are new or corrected
	Notes   []string             `json:"notes"`
	Reading *spreadsheet.Reading `json:"reading,omitzero"`

	PlainNotes []string `json:"plain_notes"` // the notes as a page shows them
}

// The routes for players.
var (
	Players = question("player/list", Assistant|Director, read(func(tx *projections.Tx, _ caller, _ None) ([]view.Player, error) {
		return view.Players(tx)
	})).offered("See the members")
	Profile = question("player/show", Director, read(func(tx *projections.Tx, c caller, in RecordOf) (stats.Profile, error) {
		profile, err := stats.ProfileOf(tx, in.Name, in.Rehearsals)
		return unseal(c, profile), err
	})).offered("See a player's record", "name")
	Ratings = question("player/ratings", Director, read(func(tx *projections.Tx, _ caller, in RecordOf) ([]stats.Rating, error) {
		return stats.Ratings(tx, in.Name, in.Rehearsals)
	}))
	Review = question("player/review", Director, review)

	AddPlayers = action("player/add", Director, usage.Help{
		Short:   "Add members",
		Example: `cardroom player add "Ann Lee" Bo Cy`,
		Args:    usage.Args{{Word: "NAME", Key: "names", Repeats: true}},
		Label:   "Add a player",
	}, func(tx *projections.Tx, _ caller, _ league.AddPlayers, done club.Outcome) ([]view.Player, error) {
		added, err := factsOf[events.PlayerAdded](tx, done)
		players := make([]view.Player, len(added))
		for i, f := range added {
			players[i] = view.Player{ID: f.Player, Name: f.Name}
		}
		return players, err
	})

	ImportPlayers = previewable("player/import", Director, usage.Help{
		Short: "Add the members in a spreadsheet or a list",
		Long: `Reads CSV, TSV, xlsx or a bare list of names, and adds those whom the club does not
know. Only names are stored. The same file twice changes nothing.`,
		Example: "cardroom player import members.csv",
		Args:    usage.Args{usage.File},
		DryRun:  usage.ShowReading,
	}, func(tx *projections.Tx, c caller, _ club.ImportPlayers, done club.Outcome) (Understood, error) {
		return understood(tx, c, done)
	})

	Rename = action("player/rename", Director, usage.Help{
		Short:   "Change a player's name everywhere",
		Example: `cardroom player rename "Ann Lee" "Ann Li"`,
		Args:    usage.Args{{Word: "OLD", Key: "player", Takes: usage.Members}, {Word: "NEW", Key: "name"}},
		Label:   "Rename a player",
	}, func(tx *projections.Tx, _ caller, in league.Rename, _ club.Outcome) (view.Player, error) {
		return view.PlayerOf(tx, in.Name)
	})

	Merge = action("player/merge", Director, usage.Help{
		Short:   "Join two entries for one person",
		Example: `cardroom player merge "Anne Lee" "Ann Lee"`,
		Args:    usage.Args{{Word: "FROM", Key: "player", Takes: usage.Members}, {Word: "INTO", Key: "into", Takes: usage.Members}},
		Flags:   []usage.Flag{usage.ReasonToAmend},
		Label:   "Merge two players",
	}, func(tx *projections.Tx, _ caller, in league.Merge, _ club.Outcome) (view.Player, error) {
		return view.PlayerOf(tx, in.Into)
	})

	Unmerge = action("player/unmerge", Director, usage.Help{
		Short:   "Give a merged entry its own results back",
		Example: `cardroom player unmerge "Anne Lee"`,
		Args:    usage.Args{{Word: "FROM", Key: "player", Takes: usage.Members}},
		Flags:   []usage.Flag{usage.ReasonToAmend},
		Label:   "Undo the merge",
	}, func(tx *projections.Tx, _ caller, _ league.Unmerge, done club.Outcome) (view.Player, error) {
		facts, err := factsOf[events.PlayerUnmerged](tx, done)
		if err != nil {
			return view.Player{}, err
		}
		// An entry that is parted from an anonymised member gets back its own name, so the one that was given finds nobody.
		return view.PlayerOf(tx, tx.Club().Name(facts[0].Player))
	})

	SetPlayer = previewable("player/set", Director, usage.Help{
		Short: "Give a player a seating need, or make them a guest or a member",
		Long: `A seating need holds in every tournament, and only the director sees it.

A guest plays and wins prizes, has no row in a league, and is left out of register --all.
A league that is closed stays as it is.`,
		Example: `cardroom player set Ann --table 1
cardroom player set Bo --apart Di
cardroom player set Cy --guest
cardroom player set Cy --member --from 2027-02-01`,
		Args:   usage.Args{usage.Member},
		Flags:  []usage.Flag{{Key: "from", Help: "leave events before this `day` as they were, as in 2027-02-01", NonEmpty: true}},
		DryRun: usage.ShowResult,
		Label:  "Change a player",
	}, func(tx *projections.Tx, c caller, _ league.SetPlayer, done club.Outcome) (Rescored, error) {
		return rescored(tx, c, "", done)
	})

	Retire = action("player/retire", Director, usage.Help{
		Short:   "Keep a player's record, and leave them out of --all",
		Example: "cardroom player retire Cy",
		Args:    usage.Args{usage.Member},
		Flags:   []usage.Flag{{Key: "back", Help: "bring them out of retirement"}},
	}, func(tx *projections.Tx, _ caller, in league.Retire, _ club.Outcome) (view.Player, error) {
		return view.PlayerOf(tx, in.Player)
	})
)

func review(ctx context.Context, c caller, in ReviewOf) ([]stats.Pair, error) {
	pairs, err := stats.Review(ctx, c.DB, stats.ReviewQuery{Player: in.Player, Other: in.Other, League: in.League, Rehearsals: in.Rehearsals})
	if in.Top > 0 && in.Top < uint(len(pairs)) {
		pairs = pairs[:in.Top]
	}
	return pairs, err
}

func understood(tx *projections.Tx, c caller, done club.Outcome) (Understood, error) {
	answer := Understood{DryRun: c.previewing(), Reading: done.Reading}
	answer.Notes, answer.PlainNotes = remedy.Split(done.Notes)
	happened, err := eventsOf(tx, done)
	for _, e := range happened {
		switch f := e.Fact.(type) {
		case events.PlayerAdded:
			answer.Added = append(answer.Added, f.Name)
		case events.EventImported:
			answer.Events = append(answer.Events, view.Event{Name: f.Name, Date: f.Date, Players: len(f.Results), Imported: true})
		}
	}
	return answer, err
}
