package stats

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// highlights are the hands that a report picks out.
type highlights struct{ biggest, longest, bluff highlight }

// A highlight is the best of its kind so far. Of equals, the earliest stays.
type highlight struct {
	best       contender
	undisputed []contender // each hand with no dispute that was the best of those so far
}

// A contender is a hand that a report picks, or would if rulings took away the better ones.
type contender struct {
	hand  events.HandID
	ended int64 // its seq
	merit float64
}

// highlightsOf picks from the digests of a tournament's hands, and reads none of the hands themselves.
func highlightsOf(tx *projections.Tx, t *tournament.Tournament) (h highlights, _ error) {
	hands, err := tx.HandDigests(t.ID)
	for _, hand := range hands {
		id := hand.ID(t.Name)
		h.biggest.offer(t, contender{id, hand.Ended, float64(hand.Merit.Moved)})
		h.longest.offer(t, contender{id, hand.Ended, hand.Merit.Odds})
		h.bluff.offer(t, contender{id, hand.Ended, float64(hand.Merit.Bluff)})
	}
	return h, err
}

func (h *highlight) offer(t *tournament.Tournament, next contender) {
	if next.merit > h.best.merit {
		h.best = next
	}
	if next.merit > h.undisputedAt(math.MaxInt64).merit && !view.OpenlyDisputed(t, next.hand) {
		h.undisputed = append(h.undisputed, next)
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

// A BestHand is one that a night is to be remembered by.
type BestHand struct {
	ReportLine
	For  string    // "call", "bluff" or "hand"
	Rank card.Rank // that was called
}

// bestHands are a night's highlights in words. Each is nil if no hand has a claim to it.
type bestHands struct{ biggest, longest, bluff *BestHand }

// BestHandOf returns the longest odds that came off, or else the best bluff, or else the hand that moved the most, or else nil.
func BestHandOf(tx *projections.Tx, id events.TournamentID) (*BestHand, error) {
	t, err := tx.Tournament(id)
	if err != nil {
		return nil, err
	}
	best, err := bestHandsOf(tx, t)
	return cmp.Or(best.longest, best.bluff, best.biggest), err
}

func bestHandsOf(tx *projections.Tx, t *tournament.Tournament) (best bestHands, _ error) {
	h, err := highlightsOf(tx, t)
	if err != nil {
		return best, err
	}
	biggest, longest, bluff := h.biggest.best, h.longest.best, h.bluff.best
	picked := projections.HandFilter{EndedAt: []int64{biggest.ended, longest.ended, bluff.ended}}
	err = tx.EachCounted(picked, func(hand projections.StoredHand) {
		if hand.ID == biggest.hand {
			best.biggest = tellBiggest(hand, int(biggest.merit))
		}
		if hand.ID == longest.hand {
			best.longest = tellLongest(hand)
		}
		if hand.ID == bluff.hand {
			best.bluff = &BestHand{ReportLine: ReportLine{Says: hand.BestBluff(hand.Analysis()).Says, Hand: hand.ID}, For: "bluff"}
		}
	})
	return best, err
}

// lines returns the hand's one line in a report, or none for a nil hand.
func (b *BestHand) lines() []ReportLine {
	if b == nil {
		return nil
	}
	return []ReportLine{b.ReportLine}
}

func tellLongest(hand projections.StoredHand) *BestHand {
	start, call := hand.Start(), hand.LongestCall(hand.Analysis())
	caller := start.Seats[start.Index(call.Caller)].Called()
	says := fmt.Sprintf("%s, and was right. By the cards that %s could see, that happens %s.", call.Says, caller, engine.HowOften(*call.Chance))
	return &BestHand{ReportLine{Says: says, Hand: hand.ID}, "call", call.Rank}
}

func tellBiggest(hand projections.StoredHand, moved int) *BestHand {
	seats := view.ScoredSeats(hand.Start(), hand.Scores)
	slices.SortStableFunc(seats, func(a, b view.Seat) int { return b.Score - a.Score })
	says := tellMargin(seats, moved)
	if hand.Start().Stake > 0 {
		says = tellCoins(seats, moved)
	}
	return &BestHand{ReportLine: ReportLine{Says: says, Hand: hand.ID}, For: "hand"}
}

// tellCoins is for a hand that was played for coins. Seats have the best score first.
func tellCoins(seats []view.Seat, coins int) string {
	var changes []string
	for _, seat := range seats {
		if seat.Score != 0 {
			changes = append(changes, seat.Player+" "+phrase.Signed(seat.Score))
		}
	}
	return fmt.Sprintf("%s changed hands: %s.", phrase.Count(coins, "coin"), strings.Join(changes, ", "))
}

// tellMargin is for a hand that was played for points, which pass from nobody.
func tellMargin(seats []view.Seat, points int) string {
	first, last := seats[0], seats[len(seats)-1]
	return phrase.Stop(fmt.Sprintf("%s scored %d, which was %s more than %s", first.Player, first.Score, phrase.Count(points, "point"), last.Player))
}
