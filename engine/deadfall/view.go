package deadfall

import (
	"fmt"
	"iter"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/phrase"
)

// AppendToAct implements engine.View.
func (h *hand) AppendToAct(seats []events.Seat) []events.Seat {
	for i := range h.players {
		if p := &h.players[i]; h.acts(p) {
			seats = append(seats, p.Seat)
		}
	}
	return seats
}

func (h *hand) acts(p *player) bool {
	switch {
	case h.phase == playing:
		return p == &h.players[h.turn]
	case h.phase == showing && h.summary:
		return p == h.called // for the whole table
	}
	return h.phase != over && !p.done
}

// AppendLegal implements engine.View.
func (h *hand) AppendLegal(moves []engine.Move, seat events.Seat) []engine.Move {
	if h.Index(seat) < 0 || !h.acts(h.at(seat)) {
		return moves
	}
	p := h.at(seat)
	if h.summary {
		return h.appendSummaryMoves(moves, p)
	}
	switch h.phase {
	case dealing:
		return append(moves, Holds{seat, h.sample(len(p.cards))}.Move())
	case passing:
		return h.appendLays(moves, p, verbPass)
	case choosingDoors:
		return h.appendLays(moves, p, verbDoor)
	case showing:
		if h.known {
			return append(moves, p.show().Move())
		}
		return append(moves, Show{seat, h.sample(len(p.cards))}.Move())
	}
	moves = h.appendLays(moves, p, verbPlay)
	for target := range h.targets(p, h.callable) {
		moves = append(moves, Call{Seat: seat, Target: target.Seat}.Move())
	}
	for target := range h.targets(p, h.coldCallable) {
		moves = append(moves, ColdCall{Seat: seat, Target: target.Seat, Cards: slices.Repeat(card.Pile{plain(topRank)}, len(target.cards))}.Move())
	}
	return moves
}

// appendLays appends a move for each rank that p may have.
func (h *hand) appendLays(moves []engine.Move, p *player, verb string) []engine.Move {
	var held [topRank + 1]bool
	for _, c := range p.cards {
		held[c.Rank()] = true
	}
	for rank := card.Rank(1); rank <= topRank && len(p.cards) > 0; rank++ {
		if held[rank] || !h.known && h.spare(rank) > 0 {
			moves = append(moves, engine.Move{Seat: p.Seat, Verb: verb, Card: plain(rank)})
		}
	}
	return moves
}

// sample returns n cards that the deck can still supply.
func (h *hand) sample(n int) card.Pile {
	var cards card.Pile
	for rank := topRank; rank > 0; rank-- {
		cards = append(cards, slices.Repeat(card.Pile{plain(rank)}, min(h.spare(rank), n-len(cards)))...)
	}
	return cards.Sorted()
}

func (h *hand) coldCallable(caller, target *player) bool {
	return h.with(coldCall) && target != caller && len(target.cards) > 0
}

func (h *hand) targets(caller *player, allowed func(caller, target *player) bool) iter.Seq[*player] {
	return func(yield func(*player) bool) {
		for i := range h.players {
			if target := &h.players[i]; allowed(caller, target) && !yield(target) {
				return
			}
		}
	}
}

// Timeout implements engine.State.
func (h *hand) Timeout(seat events.Seat, dice *engine.Dice) engine.Move {
	p := h.at(seat)
	if len(p.cards) == 0 {
		// The seat on the right has had as many turns, less one at most, so it has a top card.
		return Call{Seat: seat, Target: h.beside(p, -1).Seat}.Move()
	}
	move := h.AppendLegal(nil, seat)[0]
	move.Card = engine.Pick(dice, p.cards)
	return move
}

// Prompt implements engine.View.
func (h *hand) Prompt() string {
	if h.summary && h.phase <= showing {
		return h.summaryPrompt()
	}
	who := h.names(h.AppendToAct(nil))
	switch h.phase {
	case dealing:
		return fmt.Sprintf("The deal is still to be given for %s.", who)
	case passing:
		return who + " may pass a card to the left."
	case choosingDoors:
		return who + " may pick a door card."
	case playing:
		return h.turnPrompt(&h.players[h.turn])
	case showing:
		return who + " must show their cards."
	}
	return "The hand is over."
}

func (h *hand) turnPrompt(p *player) string {
	verb, choices := "must", ""
	offer := func(choice string) {
		if choices != "" {
			verb, choices = "may", choices+", or "
		}
		choices += choice
	}
	if len(p.cards) > 0 {
		offer("play a card")
	}
	if targets := slices.Collect(h.targets(p, h.callable)); targets != nil {
		offer("call " + lettered(targets))
	}
	if targets := slices.Collect(h.targets(p, h.coldCallable)); targets != nil {
		offer("cold-call " + lettered(targets) + " by naming all their cards")
	}
	return fmt.Sprintf("%s %s %s.", p.Called(), verb, choices)
}

// lettered lists players with the letters by which a move names them.
func lettered(players []*player) string {
	names := make([]string, len(players))
	for i, p := range players {
		if names[i] = p.Called(); p.Name != "" {
			names[i] += " (" + p.Seat.String() + ")"
		}
	}
	return phrase.Or(names)
}

func (h *hand) names(seats []events.Seat) string { return phrase.And(h.Names(seats)) }

// Layout implements engine.View.
func (h *hand) Layout() engine.Layout {
	layout := engine.Layout{Places: make([]engine.Place, len(h.players)), Tallies: []engine.Tally{{Name: "pot", Count: h.pot}}}
	for i, p := range h.players {
		place := engine.Place{
			Seat: p.Seat,
			Hand: slices.Clone(p.cards),
			Stacks: []engine.Stack{
				{Name: "pile", Cards: append(card.Pile(nil), p.pile...)},
				{Name: "face down", Cards: append(card.Pile(nil), p.chosen...)},
			},
		}
		if p.Coins > 0 {
			place.Tallies = []engine.Tally{{Name: "coins", Count: p.Coins + p.net}}
		}
		layout.Places[i] = place
	}
	return layout
}
