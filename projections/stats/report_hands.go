package stats

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// highlights are the hands that a report picks out.
type highlights struct{ biggest, longest, bluff highlight }

// A highlight is the best of its kind so far. Of equals, the earliest stays.
type highlight struct {
	merit float64
	lines []ReportLine // one, or none
	rank  card.Rank    // that was called, if it is a call

	undisputed []contender // each hand with no dispute that was the best of those so far
}

// A contender is a hand that a report would pick, if rulings took away the better ones.
type contender struct {
	hand  events.HandID
	ended int64 // its seq
	merit float64
}

func (h *highlight) offer(merit float64, hand projections.StoredHand, says string, rank card.Rank) {
	if merit > h.merit {
		h.merit, h.lines, h.rank = merit, []ReportLine{{Says: says, Hand: hand.ID}}, rank
	}
	if merit > h.undisputedAt(math.MaxInt64).merit && !view.OpenlyDisputed(hand) {
		h.undisputed = append(h.undisputed, contender{hand.ID, hand.Events[len(hand.Events)-1].Seq, merit})
	}
}

// undisputedAt returns the best of the hands with no dispute that had ended by a seq, or the zero contender.
func (h *highlight) undisputedAt(seq int64) contender {
	for _, c := range slices.Backward(h.undisputed) {
		if c.ended <= seq {
			return c
		}
	}
	return contender{}
}

// A BestHand is the one that a night is to be remembered by.
type BestHand struct {
	ReportLine
	For  string    // "call", "bluff" or "hand"
	Rank card.Rank // that was called
}

// Best returns the longest odds that came off, or else the best bluff, or else the hand that moved the most.
func (d *Digest) Best() (_ BestHand, found bool) {
	switch best := d.best; {
	case best.longest.lines != nil:
		return BestHand{best.longest.lines[0], "call", best.longest.rank}, true
	case best.bluff.lines != nil:
		return BestHand{ReportLine: best.bluff.lines[0], For: "bluff"}, true
	case best.biggest.lines != nil:
		return BestHand{ReportLine: best.biggest.lines[0], For: "hand"}, true
	}
	return BestHand{}, false
}

func (h *highlights) consider(hand projections.StoredHand) {
	start := hand.Start()
	seats := view.ScoredSeats(start, hand.Scores)
	slices.SortStableFunc(seats, func(a, b view.Seat) int { return b.Score - a.Score })
	moved, says := margin(seats)
	if start.Stake > 0 {
		moved, says = coinsMoved(seats)
	}
	if !timedOutThroughout(hand, seats[0].Seat) {
		h.biggest.offer(float64(moved), hand, says, 0)
	}

	analysis := hand.Analysis()
	for _, call := range analysis.Calls {
		if call.Right && call.Chance != nil && !madeFor(hand, call.Fact) {
			caller := start.Seats[start.Index(call.Caller)].Called()
			says := fmt.Sprintf("%s, and was right. By the cards that %s could see, that happens %s.", call.Says, caller, engine.HowOften(*call.Chance))
			h.longest.offer(1-*call.Chance, hand, says, call.Rank)
		}
	}
	for _, bluff := range analysis.Bluffs {
		if !madeFor(hand, bluff.Fact) {
			h.bluff.offer(float64(bluff.Worth), hand, bluff.Says, 0)
		}
	}
}

// coinsMoved measures a hand that was played for coins. Seats have the best score first.
func coinsMoved(seats []view.Seat) (coins int, says string) {
	var changes []string
	for _, seat := range seats {
		coins += max(seat.Score, 0)
		if seat.Score != 0 {
			changes = append(changes, seat.Player+" "+phrase.Signed(seat.Score))
		}
	}
	return coins, fmt.Sprintf("%s changed hands: %s.", phrase.Count(coins, "coin"), strings.Join(changes, ", "))
}

// margin measures a hand that was played for points, which pass from nobody, by the gap that it opened.
func margin(seats []view.Seat) (points int, says string) {
	first, last := seats[0], seats[len(seats)-1]
	points = first.Score - last.Score
	says = fmt.Sprintf("%s scored %d, which was %s more than %s", first.Player, first.Score, phrase.Count(points, "point"), last.Player)
	return points, phrase.Stop(says)
}

// timedOutThroughout reports whether timeouts made all of a seat's moves, as they do for someone who never came.
func timedOutThroughout(h projections.StoredHand, seat events.Seat) (timedOut bool) {
	for _, e := range h.Events {
		move, chosen := engine.Chosen(e.Fact)
		if !chosen || move.Seat != seat {
			continue
		}
		if e.By != events.ByTimeout {
			return false
		}
		timedOut = true
	}
	return timedOut
}
