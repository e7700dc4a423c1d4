// Package deadfall is the rules of Deadfall, a game by James Ernest and Nora
// Miller. Comments cite the rules by their numbers in docs/rules.md.
package deadfall

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
)

const (
	verbPass     = "pass"
	verbDoor     = "door"
	verbPlay     = "play"
	verbCall     = "call"
	verbColdCall = "cold-call"
	verbShow     = "show"
)

const (
	blindStart  = "blind-start"
	cherry      = "cherry"
	coldCall    = "cold-call"
	redDevil    = "red-devil"
	doubleDevil = "double-devil"
)

const topRank card.Rank = 10

var rules = engine.Rules{
	Name: "deadfall", Title: "Deadfall",
	Deck:     pairsDeck(),
	MinSeats: 2, MaxSeats: 8, SeatsRule: "D2",
	Coins: 50, // D3
	Verbs: []engine.Verb{
		{Name: engine.Holds, Cards: true, Report: true},
		{Name: verbPass, Card: true},
		{Name: verbDoor, Card: true},
		{Name: verbPlay, Card: true},
		{Name: verbCall, Target: true},
		{Name: verbColdCall, Target: true, Cards: true},
		{Name: verbShow, Cards: true, Report: true},
	},
	Variants: []engine.Variant{
		{Name: blindStart, Title: "Blind Start", Rule: "D11", WinnerFirst: true},
		{Name: cherry, Title: "Cherry", Rule: "D12"},
		{Name: coldCall, Title: "Cold Call", Rule: "D13"},
		{Name: redDevil, Title: "Red Devil", Rule: "D14"},
		{Name: doubleDevil, Title: "Double Devil", Rule: "D15", Excludes: []string{blindStart, redDevil}},
	},
	Defaults: engine.Defaults{TableSize: 5, Hands: 10, Rounds: 3, Variants: []string{cherry}},
}

// pairsDeck has one 1, two 2s, and so on up to ten 10s (D1).
func pairsDeck() card.Pile {
	var deck card.Pile
	for rank := card.Rank(1); rank <= topRank; rank++ {
		deck = append(deck, slices.Repeat(card.Pile{plain(rank)}, int(rank))...)
	}
	return deck
}

func plain(rank card.Rank) card.Card { return card.Of(rank, card.NoSuit) }

// Game is Deadfall.
type Game struct{}

// Rules implements engine.Game.
func (Game) Rules() *engine.Rules { return &rules }

// HandSize implements engine.Game (D2).
func (Game) HandSize(seats int) int {
	switch {
	case seats <= 2:
		return 7
	case seats <= 5:
		return 6
	case seats == 6:
		return 5
	default:
		return 4
	}
}

// Begin implements engine.Game.
func (g Game) Begin(start events.HandStarted) engine.State {
	h := &hand{HandStarted: start, players: make([]player, len(start.Seats)), turn: start.Index(start.First)}
	for i, sitter := range start.Seats {
		h.players[i] = player{Sitter: sitter, cards: card.Backs(g.HandSize(len(start.Seats)))}
	}
	return h
}
