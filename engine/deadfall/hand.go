package deadfall

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
)

type phase uint8

const (
	anteing phase = iota
	dealing
	passing
	receiving
	choosingDoors
	turningDoors
	playing
	awaitingCall // of a summary
	showing
	settling
	ending
	over
)

// hand is the fold of one hand's facts. Players are indexed in letter order.
type hand struct {
	events.HandStarted
	players []player

	phase   phase
	turn    int  // who plays next; until the lead is settled, the first seat
	moved   bool // somebody has moved, so it is too late to record a deal
	known   bool // the deal is on record
	summary bool // only the ending is
	pot     int
	named   [topRank + 1]int // cards of each rank that the record has placed

	caller, called *player
	cold           *ColdCall // if that is what the call was
	settled        Settled   // once the call has been paid for
}

type player struct {
	events.Sitter
	place  int       // in players
	cards  card.Pile // in hand, sorted
	pile   card.Pile // face up, the top card last
	chosen card.Pile // a pass or a door card, face down until all have chosen
	holds  bool      // is said to hold the called rank, where the cards are not shown
	ante   int       // coins put into the pot
	net    int       // coins won or lost in this hand
	done   bool      // with what this phase asks of every seat
}

// Apply implements engine.State.
func (h *hand) Apply(fact events.Fact) {
	switch f := fact.(type) {
	case Ante:
		p := h.at(f.Seat)
		p.ante = f.Coins
		p.net -= f.Coins
		h.pot += f.Coins
		h.advance(p, h.afterPass())
	case Holds:
		p := h.at(f.Seat)
		h.phase, h.known, h.moved = dealing, true, true
		h.place(f.Cards...)
		p.cards = append(p.cards[:0], f.Cards...)
		h.advance(p, h.afterDeal())
	case Pass:
		h.choose(h.at(f.Seat), f.Card, receiving)
	case Received:
		p := h.at(f.Seat)
		p.cards.Add(f.Card)
		giver := h.beside(p, -1)
		giver.chosen = giver.chosen[:0]
		h.advance(p, h.afterPass())
	case Door:
		h.choose(h.at(f.Seat), f.Card, turningDoors)
	case Turned:
		h.turnDoors(f)
	case Play:
		p := h.at(f.Seat)
		h.place(f.Card)
		p.cards.Take(f.Card)
		p.pile = append(p.pile, f.Card)
		h.turn, h.moved = (h.turn+1)%len(h.players), true
	case Summary:
		h.summarise()
	case Call:
		h.call(f)
	case ColdCall:
		h.coldCall(f)
	case Held:
		for _, seat := range f.Seats {
			h.at(seat).holds = true
		}
		h.phase = settling
	case Show:
		p := h.at(f.Seat)
		h.place(f.Cards...)
		p.cards = append(p.cards[:0], f.Cards...)
		h.advance(p, settling)
	case Settled:
		h.pay(f)
	case events.HandEnded:
		h.phase = over
	}
}

// place counts cards against the deck. Once the deal is on record, every card
// has been counted.
func (h *hand) place(cards ...card.Card) {
	if h.known && h.phase != dealing {
		return
	}
	for _, c := range cards {
		h.named[c.Rank()]++
	}
}

// advance notes that p has done its part, and once all have, goes on to next.
func (h *hand) advance(p *player, next phase) {
	p.done = true
	if h.awaited() != nil {
		return
	}
	h.phase = next
	for i := range h.players {
		h.players[i].done = false
	}
}

func (h *hand) afterDeal() phase {
	if h.with(redDevil) || h.with(doubleDevil) { // D14, D15
		return passing
	}
	return h.afterPass()
}

// afterPass is also where a hand with real cards begins: nobody records its
// deal or its passes.
func (h *hand) afterPass() phase {
	if doorsDown := len(h.players[0].pile) > 0; doorsDown || h.with(blindStart) { // D11
		return playing
	}
	return choosingDoors
}

func (h *hand) choose(p *player, c card.Card, next phase) {
	h.place(c)
	p.cards.Take(c)
	p.chosen = append(p.chosen[:0], c)
	h.moved = true
	h.advance(p, next)
}

func (h *hand) turnDoors(f Turned) {
	for i, c := range f.Cards {
		p := &h.players[i]
		p.pile, p.chosen = append(p.pile, c), p.chosen[:0]
	}
	if f.Leader == events.NoSeat {
		h.phase = choosingDoors
		return
	}
	h.phase, h.turn = playing, h.Index(f.Leader)
	if h.known && h.with(doubleDevil) && len(h.players[0].cards) > 0 { // D15
		h.phase = passing
	}
}

// summarise leaves nobody with any cards, since even how many they have is not recorded.
func (h *hand) summarise() {
	h.phase, h.summary, h.moved = awaitingCall, true, true
	for i := range h.players {
		h.players[i].cards = nil
	}
}

func (h *hand) call(f Call) {
	if h.summary {
		h.place(plain(f.Rank))
		h.at(f.Target).pile = card.Pile{plain(f.Rank)}
	}
	h.showdown(f.Seat, f.Target)
}

func (h *hand) coldCall(f ColdCall) {
	h.cold = &f
	h.showdown(f.Seat, f.Target)
	if h.summary {
		h.phase = settling
	}
}

func (h *hand) showdown(caller, called events.Seat) {
	h.caller, h.called = h.at(caller), h.at(called)
	h.phase, h.moved = showing, true
	for i := range h.players {
		if p := &h.players[i]; len(p.cards) == 0 && !h.summary {
			h.advance(p, settling)
		}
	}
}

func (h *hand) pay(f Settled) {
	winner := h.at(f.Winner)
	winner.net += f.Antes + f.Paid
	h.at(f.Loser).net -= f.Paid
	h.pot -= f.Antes
	for _, cherry := range f.Cherries {
		winner.net -= cherry.Coins
		h.at(cherry.Seat).net += cherry.Coins
	}
	h.phase, h.settled = ending, f
}

func (h *hand) with(variant string) bool { return slices.Contains(h.Variants, variant) }

func (h *hand) at(seat events.Seat) *player { return &h.players[h.Index(seat)] }

// beside returns the player that many seats to p's left, or to the right if negative.
func (h *hand) beside(p *player, seats int) *player {
	at := p.place + seats
	if at < 0 {
		at += len(h.players)
	} else if at >= len(h.players) {
		at -= len(h.players)
	}
	return &h.players[at]
}

// awaited returns the first player who has not done their part, or nil.
func (h *hand) awaited() *player {
	for i := range h.players {
		if !h.players[i].done {
			return &h.players[i]
		}
	}
	return nil
}

// top returns the rank of p's top card, or 0 if p has played none.
func (p *player) top() card.Rank {
	if len(p.pile) == 0 {
		return 0
	}
	return p.pile[len(p.pile)-1].Rank()
}

// has reports whether p is known to hold the called rank.
func (p *player) has(called card.Rank) bool { return p.holds || p.cards.Count(called) > 0 }

// unseen reports whether p holds cards that the record has not named.
func (p *player) unseen() bool { return p.cards.Has(card.Unknown) }
