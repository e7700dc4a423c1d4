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
	verbShow     = engine.Show
	verbHeld     = "held"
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
	Primer: []string{
		"The deck has one 1, two 2s, and so on up to ten 10s. Not all of it is dealt.",
		"Everyone antes, and picks a door card to start their pile. The lowest leads.",
		"On your turn, play a card onto your pile, or call someone's top card.",
		"A call says that nobody holds that number any more, you included. It ends the hand.",
		"If you are right you win the antes, and that number of stakes from them. If not, they win it from you.",
	},
	Deck:     pairsDeck(),
	MinSeats: 2, MaxSeats: 8, SeatsRule: "D2",
	Coins: 50, // D3
	Verbs: []engine.Verb{
		{Name: engine.Holds, Title: "Holds", Cards: true, Report: true},
		{Name: verbPass, Title: "Pass", Card: true, Where: "to the left"},
		{Name: verbDoor, Title: "Door card", Card: true},
		{Name: verbPlay, Title: "Play", Card: true},
		{Name: verbCall, Title: "Call", Target: true, Gist: engine.GistRank},
		{Name: verbColdCall, Title: "Cold-call", Target: true, Cards: true, Gist: engine.GistVerdict, Variant: coldCall},
		{Name: verbShow, Title: "Show", Cards: true, Report: true},
		{Name: verbHeld, Title: "Held", Table: true, Seats: true, Report: true},
		{Name: engine.Summary, Title: "Summary", Table: true, Report: true},
	},
	Variants: []engine.Variant{
		{
			Name: blindStart, Title: "Blind Start", Rule: "D11", WinnerFirst: true,
			Help: "There are no door cards. Whoever won the last hand leads.",
		},
		{
			Name: cherry, Title: "Cherry", Rule: "D12",
			Help: "If you are called and win without holding that number yourself, you pay a stake to each player who does hold it.",
		},
		{
			Name: coldCall, Title: "Cold Call", Rule: "D13",
			Help: "Instead of calling a card, you may name all that another player holds. Whoever is wrong pays the sum of those cards, in stakes.",
		},
		{
			Name: redDevil, Title: "Red Devil", Rule: "D14",
			Help: "Before the door cards, everyone passes one card to the left, unseen.",
		},
		{
			Name: doubleDevil, Title: "Double Devil", Rule: "D15", Excludes: []string{blindStart, redDevil},
			Help: "Everyone passes one card to the left before the door cards, and another after them.",
		},
	},
	Defaults: engine.Defaults{TableSize: 5, Hands: 10, Rounds: 3, Variants: []string{cherry}},
	Bounds:   bounds,
}

// bounds lets one player win the others' antes and the greatest penalty, which one other
// pays on top of their ante (D9, D13). A Cherry only gives an ante back (D12).
func bounds(seats int, variants []string) engine.Bounds {
	penalty := int(topRank)
	if slices.Contains(variants, coldCall) {
		penalty *= mostHeld(seats, variants)
	}
	return engine.Bounds{Least: -1 - penalty, Shared: seats - 1 + penalty}
}

// mostHeld returns how many cards a player can hold when they are called.
func mostHeld(seats int, variants []string) int {
	cards := Game{}.HandSize(seats)
	if !slices.Contains(variants, blindStart) {
		cards-- // the door card (D4)
	}
	return cards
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
	// Every pile is cut from one block of Unknown cards. A hand has room for one that is passed to it.
	size := g.HandSize(len(start.Seats))
	block := card.Backs(len(start.Seats) * (2*size + 2))
	for i, sitter := range start.Seats {
		p := &h.players[i]
		p.Sitter, p.place = sitter, i
		p.cards, p.pile, p.chosen = block.Cut(size, size+1), block.Cut(0, size), block.Cut(0, 1)
	}
	return h
}
