// Package trick is the rules of Trick, a game from gamified.uk. One hand is a
// whole game: a draft and seven tricks. Comments cite the rules by their numbers
// in docs/rules.md.
package trick

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
)

const (
	verbPass      = "pass"
	verbDiscard   = "discard"
	verbPlay      = "play"
	verbBluff     = "bluff"
	verbChallenge = "challenge"
	verbLetStand  = "let-stand"
	verbShow      = engine.Show
	verbScored    = "scored"
)

const (
	maxSeats      = 5  // T1
	dealSize      = 10 // T1
	countersEach  = 2  // T1
	draftLaps     = 3  // T2
	tricksPerHand = dealSize - draftLaps
	counterPoints = 20 // T10

	lowestRank card.Rank = 2
)

var rules = engine.Rules{
	Name: "trick", Title: "Trick",
	Primer: []string{
		"First comes a draft: three times round, you pass a card to the left and discard another.",
		"Then seven tricks. The highest card takes each one. Ace is high, and suits do not matter.",
		"A tied trick goes to the holding pile, which the next trick's winner takes too.",
		"While you have a counter you may bluff: play face down, and declare any rank. A trick won that way counts double.",
		"Others may challenge. Whoever is wrong loses a counter, and is out of the trick.",
		"An ace scores 10, a king 7, a queen 5, a jack 3, any other card 1, and each counter 20.",
	},
	Deck:     standardDeck(),
	MinSeats: 2, MaxSeats: maxSeats, SeatsRule: "T1",
	Verbs: []engine.Verb{
		{Name: engine.Holds, Title: "Holds", Cards: true, Report: true},
		{Name: verbPass, Title: "Pass", Card: true, Where: "to the left"},
		{Name: verbDiscard, Title: "Discard", Card: true},
		{Name: verbPlay, Title: "Play", Card: true},
		{Name: verbBluff, Title: "Bluff", Card: true, As: true},
		{Name: verbChallenge, Title: "Challenge", Race: true},
		{Name: verbLetStand, Title: "Let it go", Unwritten: true},
		{Name: verbShow, Title: "Show", Card: true, Trick: true, Report: true},
		{Name: verbScored, Title: "Scored", Report: true, Gist: engine.GistScore},
		{Name: engine.Summary, Title: "Summary", Table: true, Report: true},
	},
	Defaults: engine.Defaults{TableSize: 4, Hands: 4, Rounds: 3},
	Bounds:   bounds,
	MaxScore: bounds(maxSeats, nil).Most(),

	SuitsOptional: true,
}

func standardDeck() card.Pile {
	var deck card.Pile
	for rank := lowestRank; rank <= card.Ace; rank++ {
		for suit := card.Clubs; suit <= card.Spades; suit++ {
			deck = append(deck, card.Of(rank, suit))
		}
	}
	return deck
}

// points returns what a card scores: what it is, never what was declared (T10).
func points(c card.Card) int {
	switch c.Rank() {
	case card.Ace:
		return 10
	case card.King:
		return 7
	case card.Queen:
		return 5
	case card.Jack:
		return 3
	}
	return 1
}

// bounds lets each player keep both counters (T10), and the table share the best cards that it
// can lay, all doubled (T9). At a full table, one player can so score 40 + 2 × 119 = 278.
//
// Every counter can be lost (T6) and every trick left on the holding pile (T8), so no sum is
// too low to be legal. But it takes nearly that to score less than a point for each card laid.
func bounds(seats int, _ []string) engine.Bounds {
	return engine.Bounds{Own: countersEach * counterPoints, Shared: mostInCards(seats), LowSum: seats * tricksPerHand}
}

// mostInCards is what all the tricks at a table of that size can be worth.
func mostInCards(seats int) int {
	deck := standardDeck()
	slices.SortFunc(deck, func(a, b card.Card) int { return points(b) - points(a) })
	return 2 * worth(deck[:seats*tricksPerHand])
}

// Game is Trick.
type Game struct{}

// Rules implements engine.Game.
func (Game) Rules() *engine.Rules { return &rules }

// HandSize implements engine.Game.
func (Game) HandSize(int) int { return dealSize }

// Begin implements engine.Game. Unless a deal is then recorded, the hand opens
// at the first trick, since nobody records a draft with real cards.
func (Game) Begin(start events.HandStarted) engine.State {
	h := &hand{HandStarted: start, players: make([]player, len(start.Seats)), phase: playing}
	// Every pile is cut from one block of Unknown cards. A hand has room for one that is passed to it.
	block := card.Backs(len(start.Seats) * (dealSize + 1 + draftLaps))
	for i, sitter := range start.Seats {
		p := &h.players[i]
		p.Sitter, p.counters, p.left = sitter, countersEach, &h.players[(i+1)%len(h.players)]
		p.cards, p.discards = block.Cut(tricksPerHand, dealSize+1), block.Cut(0, draftLaps)
	}
	h.turn = h.at(start.First)
	h.laid = make([]laid, 0, tricksPerHand*len(h.players))
	return h
}
