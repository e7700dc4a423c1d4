package trick

import (
	"fmt"
	"strings"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/refusal"
)

// show names one of p's unseen bluff cards. Unless the move gives a trick, that is
// the challenged card if there is one, and otherwise the earliest.
func (h *hand) show(p *player, m engine.Move) (events.Fact, error) {
	usual := h.unseen(p)
	if h.phase == challenged {
		usual = h.last()
	}
	meant := usual
	if m.Trick != 0 {
		meant = h.laidBy(p.Seat, m.Trick)
	}
	switch {
	case usual == nil:
		return nil, refusal.ByRule("T11", "%s has no unseen bluff card to show.", p.Called())
	case meant == nil || meant.card != card.Unknown:
		return nil, refusal.ByRule("T11", "%s has no unseen bluff card in trick %d.", p.Called(), m.Trick)
	case h.phase == challenged && meant != usual:
		return nil, refusal.ByRule("T6", "%s's card in trick %d has been challenged, and must be shown first.", p.Called(), usual.trick)
	case h.placed(m.Card):
		return nil, h.oneTooMany(m.Card)
	}
	return Show{Seat: p.Seat, Trick: meant.trick, Card: m.Card, OutOfOrder: meant != usual}, nil
}

// ToName implements engine.Namer. A bluff card is turned over when it is challenged (T6),
// when its trick goes face up, or else at the end of the hand (T11).
func (h *hand) ToName() []engine.Unnamed {
	switch {
	case h.phase == challenged:
		return h.unnamed(func(l *laid) bool { return l == h.last() })
	case h.phase == playing && len(h.current()) == 0:
		return h.unnamed(h.wentFaceUpLast)
	case h.phase == showing:
		others := h.unnamed(func(l *laid) bool { return !h.wentFaceUpLast(l) })
		return append(h.unnamed(h.wentFaceUpLast), others...)
	}
	return nil
}

// wentFaceUpLast reports whether a card is in the last trick to be settled, and that trick went face up.
func (h *hand) wentFaceUpLast(l *laid) bool { return l.trick == h.tricks && !l.doubled }

// unnamed returns those of the wanted cards that the record has not named, in order of play.
func (h *hand) unnamed(wanted func(*laid) bool) (cards []engine.Unnamed) {
	for i := range h.laid {
		l := &h.laid[i]
		if l.card == card.Unknown && wanted(l) {
			cards = append(cards, engine.Unnamed{Seat: l.by.Seat, Trick: l.trick, Declared: l.rank, CanWait: h.phase == playing})
		}
	}
	return cards
}

// askToName is the start of the prompt for a lead, after a trick that turned some bluff cards over.
func (h *hand) askToName() string {
	var cards []string
	for _, c := range h.ToName() {
		cards = append(cards, fmt.Sprintf("%s's from trick %d, declared %s", h.at(c.Seat).Called(), c.Trick, c.Declared))
	}
	if cards == nil {
		return ""
	}
	return fmt.Sprintf("Next, name each bluff card that has been turned over: %s. Then ", strings.Join(cards, "; "))
}
