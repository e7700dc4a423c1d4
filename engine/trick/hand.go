package trick

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
)

type phase uint8

const (
	dealing phase = iota
	passing
	discarding
	playing
	bluffOpen  // the last card is a bluff that may still be challenged
	challenged // and now it has been
	showing    // the tricks are played, and some bluff cards are still face down
	scoring    // in a summary, which has no other phase
	over
)

// hand is the fold of one hand's facts.
type hand struct {
	events.HandStarted
	players []player

	phase      phase
	turn       *player
	known      bool                    // the deal is on record
	named      [card.Ace + 1]suitSet   // the cards that the record has placed
	suitless   [card.Ace + 1]int       // and how many more it has, of each rank, with no suit
	summary    bool                    // only the scores are on record
	drafted    int                     // turns of the draft that are over
	laid       []laid                  // every card played, in order
	faceDown   int                     // how many of them are
	tricks     int                     // how many are over
	drawn      [tricksPerHand + 1]bool // by trick, from 1
	challenger *player                 // of the last card played
}

type suitSet [card.Spades + 1]bool

type player struct {
	events.Sitter
	left     *player
	cards    card.Pile // in hand, sorted
	discards card.Pile
	counters int
	out      bool // of this trick (T7)
	done     bool // has been dealt, has let the open bluff stand, or has a score in a summary
	scored   int  // in a summary
}

// laid is a card that has been played.
type laid struct {
	by       *player
	card     card.Card
	rank     card.Rank // what it competes as (T4)
	trick    int       // from 1
	bluff    bool
	faceDown bool

	taker   *player // nil while it is in the trick or on the holding pile
	doubled bool
}

// Apply implements engine.State.
func (h *hand) Apply(fact events.Fact) {
	switch f := fact.(type) {
	case Holds:
		h.deal(h.at(f.Seat), f.Cards)
	case Pass:
		h.at(f.Seat).cards.Take(f.Card)
		// In a hand that cannot be seen the card is lost from sight, since it may be passed on.
		to := h.at(f.To)
		to.cards.Add(f.Card.If(!to.cards.Has(card.Unknown)))
		h.phase = discarding
	case Discard:
		h.discard(h.at(f.Seat), f.Card)
	case Play:
		h.lay(laid{by: h.at(f.Seat), card: f.Card, rank: f.Card.Rank()})
	case Bluff:
		h.lay(laid{by: h.at(f.Seat), card: f.Card, rank: f.As, bluff: true, faceDown: true})
		h.phase, h.faceDown = bluffOpen, h.faceDown+1
		for i := range h.players {
			p := &h.players[i]
			p.done = p.out // T7
		}
		h.letStand(h.at(f.Seat))
	case LetStand:
		h.letStand(h.at(f.Seat))
	case Challenge:
		h.phase, h.challenger = challenged, h.at(f.Seat)
	case Show:
		h.turnOver(f.turned())
	case Turned:
		h.turnOver(f)
	case Judged:
		loser := h.at(f.Loser)
		loser.counters, loser.out = f.Counters, true
		h.phase = playing
	case Taken:
		h.take(f)
	case Summary:
		h.phase, h.summary = scoring, true
	case Scored:
		p := h.at(f.Seat)
		p.scored, p.done = f.Points, true
	case events.HandEnded:
		h.phase = over
	}
}

func (h *hand) deal(p *player, cards card.Pile) {
	for _, c := range cards {
		h.place(c)
	}
	p.cards, p.done = append(p.cards[:0], cards...), true
	h.phase, h.known = dealing, true
	if h.awaited() == nil {
		h.phase = passing
	}
}

func (h *hand) discard(p *player, c card.Card) {
	p.cards.Take(c)
	p.discards = append(p.discards, c)
	h.phase, h.turn = passing, p.left
	if h.drafted++; h.drafted == draftLaps*len(h.players) {
		h.phase = playing
	}
}

func (h *hand) lay(l laid) {
	l.trick = h.tricks + 1
	h.place(l.card)
	l.by.cards.Take(l.card)
	h.laid, h.turn, h.challenger = append(h.laid, l), l.by.left, nil
}

func (h *hand) letStand(p *player) {
	if p.done = true; h.awaited() == nil {
		h.phase = playing
	}
}

func (h *hand) turnOver(f Turned) {
	l := h.laidBy(f.Seat, f.Trick)
	if l.card == card.Unknown {
		h.place(f.Card)
	}
	l.card, l.faceDown = f.Card, false
	h.faceDown--
}

func (h *hand) take(f Taken) {
	if h.drawn[f.Trick] = f.Winner == events.NoSeat; !h.drawn[f.Trick] {
		for i := range h.laid {
			if l := &h.laid[i]; l.taker == nil { // the holding pile too (T8)
				l.taker, l.doubled = h.at(f.Winner), f.Doubled
			}
		}
	}
	for i := range h.players {
		h.players[i].out = false
	}
	h.turn = h.at(f.Leader)
	if h.tricks++; h.tricks == tricksPerHand {
		h.phase = showing
	}
}

func (h *hand) place(c card.Card) {
	if c.Suit() == card.NoSuit {
		h.suitless[c.Rank()]++
		return
	}
	h.named[c.Rank()][c.Suit()] = true
}

// placed reports whether the record has named a card already, or all four of its rank (T1).
func (h *hand) placed(c card.Card) bool {
	ofRank := h.suitless[c.Rank()]
	for _, named := range h.named[c.Rank()] {
		if named {
			ofRank++
		}
	}
	return ofRank == int(card.Spades) || h.named[c.Rank()][c.Suit()]
}

func (h *hand) at(seat events.Seat) *player { return &h.players[h.Index(seat)] }

// awaited returns the first player who is not done, or nil.
func (h *hand) awaited() *player {
	for i := range h.players {
		if !h.players[i].done {
			return &h.players[i]
		}
	}
	return nil
}

// trick returns the cards played so far in a trick, counting from 1.
func (h *hand) trick(number int) []laid {
	n := len(h.players)
	return h.laid[min((number-1)*n, len(h.laid)):min(number*n, len(h.laid))]
}

func (h *hand) current() []laid { return h.trick(h.tricks + 1) }

func (h *hand) last() *laid { return &h.laid[len(h.laid)-1] }

func (h *hand) laidBy(seat events.Seat, trick int) *laid {
	return h.firstLaid(func(l *laid) bool { return l.trick == trick && l.by.Seat == seat })
}

// unseen returns p's earliest bluff card that the record has not named, or nil.
func (h *hand) unseen(p *player) *laid {
	return h.firstLaid(func(l *laid) bool { return l.by == p && l.card == card.Unknown })
}

func (h *hand) firstLaid(wanted func(*laid) bool) *laid {
	for i := range h.laid {
		if wanted(&h.laid[i]) {
			return &h.laid[i]
		}
	}
	return nil
}
