package api

import (
	"context"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/league/tournament"
)

// The routes that each give one screen its whole view.
var (
	_ = question("game/list", anyone, listGames)
	_ = live("screen/phone", Player, showPhone)
	_ = live("screen/sheet", Player|Scorekeeper, read(showSheet))
	_ = live("screen/lobby", anyone, read(showPublicPage))
	_ = live("screen/desk", Assistant|Director, showDesk)
	_ = question("screen/round", Assistant|Director, read(showPastRound))
	_ = live("screen/standings", anyone, showStandings)
	_ = question("screen/scorecard", anyone, read(showScorecard))
)

// A game is what a page needs to offer its moves, so that no page knows any game.
type game struct {
	Name     string                    `json:"name"`
	Title    string                    `json:"title"`
	Primer   []string                  `json:"primer"`
	Cards    card.Pile                 `json:"cards"` // one of each
	Coins    int                       `json:"coins"`
	MinSeats int                       `json:"min_seats"`
	MaxSeats int                       `json:"max_seats"`
	Verbs    []engine.Verb             `json:"verbs"`
	Variants []engine.Variant          `json:"variants,omitzero"`
	Defaults engine.Defaults           `json:"defaults"`
	Formats  []tournament.FormatChoice `json:"formats"`
}

func listGames(_ context.Context, c caller, _ None) (games []game, _ error) {
	for _, g := range c.Games {
		r := g.Rules()
		games = append(games, game{r.Name, r.Title, r.Primer, slices.Compact(r.Deck.Sorted()), r.Coins, r.MinSeats, r.MaxSeats, r.Verbs, r.Variants, r.Defaults, tournament.Formats(r)})
	}
	return games, nil
}
