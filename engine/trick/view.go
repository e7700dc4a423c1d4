package trick

import (
	"fmt"
	"slices"
	"strings"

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
	switch h.phase {
	case dealing, bluffOpen, scoring:
		return !p.done
	case challenged:
		return p == h.last().by
	case showing:
		return h.unseen(p) != nil
	case over:
		return false
	}
	return p == h.turn
}

// AppendLegal implements engine.View.
func (h *hand) AppendLegal(moves []engine.Move, seat events.Seat) []engine.Move {
	if h.Index(seat) < 0 || !h.acts(h.at(seat)) {
		return moves
	}
	p := h.at(seat)
	switch h.phase {
	case dealing:
		return append(moves, Holds{seat, h.unplaced()[:dealSize]}.Move())
	case passing:
		return appendEach(moves, engine.Move{Seat: seat, Verb: verbPass}, p.cards)
	case discarding:
		return appendEach(moves, engine.Move{Seat: seat, Verb: verbDiscard}, p.cards)
	case scoring:
		return append(moves, Scored{Seat: seat}.Move())
	case bluffOpen:
		return append(moves, Challenge{Seat: seat}.Move(), LetStand{seat}.Move())
	case challenged, showing:
		return appendEach(moves, engine.Move{Seat: seat, Verb: verbShow}, h.unplaced())
	}
	cards := p.cards
	if !h.known {
		cards = h.unplaced()
	}
	moves = appendEach(moves, engine.Move{Seat: seat, Verb: verbPlay}, cards)
	if !p.canBluff() {
		return moves
	}
	if !h.known {
		cards = append(cards, card.Unknown)
	}
	moves = slices.Grow(moves, len(cards)*int(card.Ace-lowestRank+1))
	for _, c := range cards {
		for rank := lowestRank; rank <= card.Ace; rank++ {
			moves = append(moves, engine.Move{Seat: seat, Verb: verbBluff, Card: c, As: rank})
		}
	}
	return moves
}

// appendEach appends a move once with each card.
func appendEach(moves []engine.Move, move engine.Move, cards card.Pile) []engine.Move {
	moves = slices.Grow(moves, len(cards))
	for _, move.Card = range cards {
		moves = append(moves, move)
	}
	return moves
}

func (p *player) canBluff() bool { return p.counters > 0 && !p.out } // T4, T7

// unplaced returns the cards that the record has not yet named.
func (h *hand) unplaced() card.Pile { return slices.DeleteFunc(slices.Clone(rules.Deck), h.placed) }

// Timeout implements engine.State.
func (h *hand) Timeout(seat events.Seat, dice *engine.Dice) engine.Move {
	if h.phase == bluffOpen {
		return LetStand{seat}.Move()
	}
	move := h.AppendLegal(nil, seat)[0]
	move.Card = engine.Pick(dice, h.at(seat).cards)
	return move
}

// Prompt implements engine.View.
func (h *hand) Prompt() string {
	who := phrase.And(h.Names(h.AppendToAct(nil)))
	switch h.phase {
	case dealing:
		return fmt.Sprintf("The deal is still to be given for %s.", who)
	case passing:
		return fmt.Sprintf("%s may pass a card to %s.", who, h.turn.left.Called())
	case discarding:
		return who + " may discard a card."
	case playing:
		if h.turn.canBluff() {
			return h.askToName() + who + " may play a card, or bluff with one."
		}
		return h.askToName() + who + " may play a card, face up."
	case bluffOpen:
		return fmt.Sprintf("%s may challenge %s's %s, or let it stand.", who, h.last().by.Called(), h.last().rank)
	case scoring:
		return fmt.Sprintf("The score is still to be given for %s, as in \"%s scored 43\".", who, h.awaited().Seat)
	case challenged:
		return who + " must show the challenged card."
	case showing:
		var next []string
		for _, seat := range h.AppendToAct(nil) {
			l := h.unseen(h.at(seat))
			next = append(next, fmt.Sprintf("%s's from trick %d, declared %s", l.by.Called(), l.trick, l.rank))
		}
		return fmt.Sprintf("%s must show their unseen bluff cards, the earliest first: %s.", who, strings.Join(next, "; "))
	}
	return "The hand is over."
}

// Layout implements engine.View.
func (h *hand) Layout() engine.Layout {
	holding, _ := h.taken(nil)
	layout := engine.Layout{Stage: h.stage(), Middle: []engine.Stack{{Name: "holding pile", Cards: holding, Lies: engine.Heaped}}}
	if h.phase == bluffOpen {
		layout.Declaration = engine.Declaration{Seat: h.last().by.Seat, As: h.last().rank}
	}
	for i := range h.players {
		layout.Places = append(layout.Places, h.placeOf(&h.players[i]))
	}
	return layout
}

// stage says which trick is being played, or that the draft is.
func (h *hand) stage() string {
	switch h.phase {
	case passing, discarding:
		return "The draft"
	case playing, bluffOpen, challenged:
		return trickNames[h.tricks]
	}
	return ""
}

// trickNames are written once, since every phone is sent one at every move.
var trickNames = func() (names [tricksPerHand]string) {
	for i := range names {
		names[i] = fmt.Sprintf("Trick %d of %d", i+1, tricksPerHand)
	}
	return names
}()

func (h *hand) placeOf(p *player) engine.Place {
	place := engine.Place{
		Seat:    p.Seat,
		Hand:    slices.Clone(p.cards),
		Tallies: []engine.Tally{{Name: "counters", Count: p.counters}},
	}
	if h.summary { // which says nothing of either
		place.Hand, place.Tallies = nil, []engine.Tally{}
	}
	var played, before card.Pile
	if l := h.laidBy(p.Seat, h.tricks); l != nil {
		before = card.Pile{l.card}
	}
	if l := h.laidBy(p.Seat, h.tricks+1); l != nil {
		played = card.Pile{l.card}
		if l.bluff {
			place.Note = "declared " + l.rank.String()
		}
	}
	if p.out {
		place.Note = "out of this trick"
	}
	faceUp, doubled := h.taken(p)
	place.Stacks = []engine.Stack{
		{Name: "trick", Cards: played},
		{Name: "last trick", Cards: before, Lies: engine.Aside},
		{Name: "won", Cards: faceUp, Lies: engine.Heaped},
		{Name: "won double", Cards: doubled, Lies: engine.Heaped},
		{Name: "discards", Cards: append(card.Pile(nil), p.discards...), Lies: engine.Heaped},
	}
	return place
}
