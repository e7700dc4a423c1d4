package api

import (
	"context"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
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
}

// The routes for players.
var (
	Players = question("player/list", Director, read(func(tx *projections.Tx, c caller, _ None) ([]view.Player, error) {
		return view.Players(tx)
	}))
	Profile = question("player/show", Director, read(func(tx *projections.Tx, c caller, in RecordOf) (stats.Profile, error) {
		profile, err := stats.ProfileOf(tx, in.Name, in.Rehearsals)
		return unseal(c, profile), err
	}))
	Ratings = question("player/ratings", Director, read(func(tx *projections.Tx, c caller, in RecordOf) ([]stats.Rating, error) {
		return stats.Ratings(tx, in.Name, in.Rehearsals)
	}))
	Review = question("player/review", Director, review)

	AddPlayers = action("player/add", Director, func(tx *projections.Tx, c caller, _ league.AddPlayers, done club.Outcome) ([]view.Player, error) {
		added, err := factsOf[events.PlayerAdded](tx, done)
		players := make([]view.Player, len(added))
		for i, f := range added {
			players[i] = view.Player{ID: f.Player, Name: f.Name}
		}
		return players, err
	})
	ImportPlayers = previewable("player/import", Director, func(tx *projections.Tx, c caller, in club.ImportPlayers, done club.Outcome) (Understood, error) {
		return understood(tx, c, done)
	})
	Rename = action("player/rename", Director, func(tx *projections.Tx, c caller, in league.Rename, _ club.Outcome) (view.Player, error) {
		return view.PlayerOf(tx, in.Name)
	})
	Merge = action("player/merge", Director, func(tx *projections.Tx, c caller, in league.Merge, _ club.Outcome) (view.Player, error) {
		return view.PlayerOf(tx, in.Into)
	})
	Unmerge = action("player/unmerge", Director, func(tx *projections.Tx, c caller, in league.Unmerge, _ club.Outcome) (view.Player, error) {
		return view.PlayerOf(tx, in.Player)
	})
	SetPlayer = previewable("player/set", Director, func(tx *projections.Tx, c caller, in league.SetPlayer, done club.Outcome) (Rescored, error) {
		return rescored(tx, c, "", done)
	})
	Retire = action("player/retire", Director, func(tx *projections.Tx, c caller, in league.Retire, _ club.Outcome) (view.Player, error) {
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
	answer := Understood{DryRun: c.previewing(), Notes: append([]string{}, done.Notes...), Reading: done.Reading}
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
