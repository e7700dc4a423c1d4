package tournament

import (
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// A playedHand is what a tournament keeps of a hand, from its start on.
type playedHand struct {
	id    events.HandID
	table *table
	start events.HandStarted
	seats []*seat           // in the order of start.Seats
	end   *events.HandEnded // nil until then, and for good if it is void
	void  string            // why it was given up before its end

	began, ended int64 // seqs
	step         int   // of the clock, when it began
	again        bool  // it makes up for an earlier hand, outside the order of first seats

	disputes []*Dispute
	asides   []events.Event // reveals, uses of a seat and late moves
	moved    map[*entry]int // the coins that rulings on it have really moved
	inside   []events.Fact  // with real cards, to notice the same sheet entered twice
}

// A Verdict is what a hand comes to, once the rulings on it are counted.
type Verdict struct {
	Scores map[events.Seat]int
	Void   bool
	Record string // of a corrected hand
}

// A Case is one hand, with all that has been said of it.
type Case struct {
	ID       events.HandID
	Players  []events.Chair // who is now credited with each seat
	GivenUp  string         // why it was voided before its end
	Disputes []*Dispute
	Asides   []events.Event // reveals, uses of a seat and late moves
	Verdict
}

func (t *Tournament) applyToHand(e events.Event) {
	table := t.tableOf(e.Hand)
	if table.inPlay == nil {
		table.inPlay = make([]events.Event, 0, table.longestHand)
	}
	table.inPlay = append(table.inPlay, e)
	t.reseating = false
	if mover := t.mover(&e); mover != nil && mover.firstMove == 0 {
		mover.firstMove = e.Seq
	}
	switch f := e.Fact.(type) {
	case events.HandStarted:
		table.beginHand(&playedHand{id: e.Hand, table: table, start: f, began: e.Seq, step: t.clockAt(e.Time).Step})
	case events.HandEnded:
		if !t.dealt() {
			table.latest().inside = inside(events.Facts(table.inPlay))
		}
		table.endHand(f, e.Seq)
	}
	t.midHand = table.inPlay != nil && !slices.ContainsFunc(table.seats, (*seat).hasLeft)
}

func (tb *table) beginHand(hand *playedHand) {
	hand.seats = make([]*seat, len(hand.start.Seats))
	for i, sitter := range hand.start.Seats {
		hand.seats[i] = tb.seatAt(sitter.Seat)
	}
	if len(tb.owed) > 0 { // This hand makes up for the oldest that was ruled void.
		hand.again = true
		tb.owed = tb.owed[1:]
	}
	tb.redeal = nil
	tb.begun = append(tb.begun, hand)
	tb.round.dealt = append(tb.round.dealt, hand)
	tb.recount()
}

func (tb *table) endHand(end events.HandEnded, seq int64) {
	hand := tb.latest()
	hand.end = &end
	hand.ended = seq
	for _, seat := range hand.seats {
		seat.score += end.Scores[seat.letter]
		seat.played = true
		seat.last = hand
	}
	tb.longestHand = max(tb.longestHand, len(tb.inPlay))
	tb.inPlay = nil
	tb.hands = append(tb.hands, hand)
	tb.recount()
}

// inside returns a finished hand's facts, less its start and its end.
func inside(facts []events.Fact) []events.Fact { return facts[1 : len(facts)-1] }

// ParseHandID is events.ParseHandID, with a refusal for what is not one.
func ParseHandID(typed string) (events.HandID, error) {
	id, ok := events.ParseHandID(typed)
	if !ok {
		return id, refusal.New(refusal.Invalid, "%s is not a hand's id.", phrase.Quote(typed)).
			Advise("An id is a tournament, round, table and hand, as in week-1/r2t3h7.{ %s shows them.}", remedy.See("hand/list"))
	}
	return id, nil
}

// handAt returns a hand of any round, or nil.
func (t *Tournament) handAt(id events.HandID) *playedHand {
	table, err := t.tableIn(id.Round, id.Table)
	if err != nil {
		return nil
	}
	at, found := slices.BinarySearchFunc(table.begun, id.Number, func(h *playedHand, number int) int { return h.id.Number - number })
	if !found {
		return nil
	}
	return table.begun[at]
}

func (t *Tournament) findHand(id events.HandID) (*playedHand, error) {
	if hand := t.handAt(id); hand != nil {
		return hand, nil
	}
	return nil, refusal.New(refusal.NotFound, "%s has no {hand %s|such hand}.", t.Name, id.Short()).
		Advise("{%s shows those that it has.}", remedy.See("hand/list").With("tournament", t.Name))
}

func (h *playedHand) inPlay() bool { return h.end == nil && h.void == "" }

// startNamed calls the players what they are called now, which may not be what they were at the deal.
func (h *playedHand) startNamed(club *league.Club) events.HandStarted {
	start := h.start
	start.Seats = slices.Clone(start.Seats)
	for i, seat := range h.seats {
		start.Seats[i].Name = club.Name(seat.player)
	}
	return start
}

func (h *playedHand) asPlayed() map[events.Seat]int {
	if h.end == nil {
		return nil
	}
	return h.end.Scores
}

// Case returns a hand of any round.
func (t *Tournament) Case(id events.HandID) (Case, error) {
	hand, err := t.findHand(id)
	if err != nil {
		return Case{}, err
	}
	return hand.describe(), nil
}

// Cases returns every hand that has begun.
func (t *Tournament) Cases() (cases []Case) {
	for _, r := range t.rounds {
		for _, table := range r.tables {
			for _, hand := range table.begun {
				cases = append(cases, hand.describe())
			}
		}
	}
	return cases
}

func (h *playedHand) describe() Case {
	c := Case{ID: h.id, GivenUp: h.void, Disputes: h.disputes, Asides: h.asides, Verdict: h.verdict()}
	for _, seat := range h.seats {
		c.Players = append(c.Players, events.Chair{Seat: seat.letter, Player: seat.player})
	}
	return c
}

// where completes a sentence about a hand: "in hand 9 at table 2".
func (h *playedHand) where() phrase.Worded {
	return phrase.Either("in "+h.id.String(), fmt.Sprintf("in hand %d at table %d", h.id.Number, h.id.Table))
}
