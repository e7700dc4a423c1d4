package tournament

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/events"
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

func (t *Tournament) applyToHand(e events.Event) {
	table := t.tableOf(e.Hand)
	if table.inPlay == nil {
		table.inPlay = make([]events.Event, 0, table.longestHand)
	}
	table.inPlay, t.reseating = append(table.inPlay, e), false
	if mover := t.mover(&e); mover != nil && mover.firstMove == 0 {
		mover.firstMove = e.Seq
	}
	switch f := e.Fact.(type) {
	case events.HandStarted:
		hand := &playedHand{id: e.Hand, table: table, start: f, began: e.Seq, step: t.clockAt(e.Time).Step, again: len(table.owed) > 0}
		hand.seats = make([]*seat, len(f.Seats))
		for i, sitter := range f.Seats {
			hand.seats[i] = table.seatAt(sitter.Seat)
		}
		table.begun, table.redeal, table.owed = append(table.begun, hand), nil, table.owed[min(len(table.owed), 1):]
		table.round.dealt = append(table.round.dealt, hand)
		table.recount()
	case events.HandEnded:
		hand := table.latest()
		hand.end, hand.ended = &f, e.Seq
		if !t.dealt() {
			hand.inside = inside(events.Facts(table.inPlay))
		}
		for _, seat := range hand.seats {
			seat.score, seat.played, seat.last = seat.score+f.Scores[seat.letter], true, hand
		}
		table.longestHand = max(table.longestHand, len(table.inPlay))
		table.inPlay, table.hands = nil, append(table.hands, hand)
		table.recount()
	}
	t.midHand = table.inPlay != nil && !slices.ContainsFunc(table.seats, (*seat).hasLeft)
}

// inside returns a finished hand's facts, less its start and its end.
func inside(facts []events.Fact) []events.Fact { return facts[1 : len(facts)-1] }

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

// A Verdict is what a hand comes to, once the rulings on it are counted.
type Verdict struct {
	Scores map[events.Seat]int
	Void   bool
	Record string // of a corrected hand
}

// verdict returns what the hand comes to, by the rulings that count.
func (h *playedHand) verdict() Verdict { return h.verdictBy(h.decisionsExcept(nil)) }

// verdictIf returns what a dispute's hand would come to, were that decision to replace the dispute's ruling.
func (d *Dispute) verdictIf(decision Decision) Verdict {
	return d.hand.verdictBy(append(d.hand.decisionsExcept(d), decision))
}

// decisionsExcept returns the rulings that count on a hand's other disputes, oldest first.
func (h *playedHand) decisionsExcept(except *Dispute) (decisions []Decision) {
	for _, d := range h.disputes {
		if d != except && !d.IsOpen() {
			decisions = append(decisions, d.Decision())
		}
	}
	slices.SortFunc(decisions, func(a, b Decision) int { return cmp.Compare(a.Event.Seq, b.Event.Seq) })
	return decisions
}

// verdictBy takes the hand as played, or as the latest decision voids or corrects it, and then adds every adjustment.
func (h *playedHand) verdictBy(decisions []Decision) Verdict {
	v := Verdict{Scores: map[events.Seat]int{}, Void: h.void != ""}
	base := h.asPlayed()
	for _, decision := range decisions {
		switch decision.Ruling {
		case events.Void, events.Correct:
			base = decision.Scores
			v.Void = decision.Ruling == events.Void
			v.Record = decision.Record
		case events.Adjust:
			tally(v.Scores).add(decision.Scores, 1)
		}
	}
	for _, seat := range h.seats {
		v.Scores[seat.letter] += base[seat.letter]
	}
	return v
}

func (h *playedHand) asPlayed() map[events.Seat]int {
	if h.end == nil {
		return nil
	}
	return h.end.Scores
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
