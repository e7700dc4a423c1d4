package stats

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
)

// A meeting is what one player lost to one other in one hand.
type meeting struct {
	from, to person
	SharedHand
}

// A person is who is now credited with a seat, after merges and replacements.
type person struct {
	id   events.PlayerID
	name string
}

// meetings reads the hands that ended at some seqs, less any that has since been voided or undone.
func meetings(tx *projections.Tx, ended []int64) (met []meeting, err error) {
	err = tx.EachCounted(projections.HandFilter{EndedAt: ended}, func(hand projections.StoredHand) {
		met = append(met, meetingsIn(tx, hand)...)
	})
	return met, err
}

func meetingsIn(tx *projections.Tx, hand projections.StoredHand) (met []meeting) {
	calls := slices.DeleteFunc(hand.Analysis().Calls, func(call engine.Call) bool { return madeFor(hand, call.Fact) })
	disputed := hand.AwaitsRuling()
	for _, from := range hand.Players {
		for _, to := range hand.Players {
			if from != to {
				shared := SharedHand{hand.ID, lossesIn(hand, from.Seat, to.Seat, calls), disputed}
				met = append(met, meeting{personOf(tx, from.Player), personOf(tx, to.Player), shared})
			}
		}
	}
	return met
}

func personOf(tx *projections.Tx, id events.PlayerID) person {
	return person{tx.Club().Person(id), tx.Club().Name(id)}
}

// lossesIn goes by the hand's own scores, since an adjustment is the director's doing and not the players'.
func lossesIn(h projections.StoredHand, from, to events.Seat, calls []engine.Call) Losses {
	losses := Losses{Hands: 1}
	for _, call := range calls {
		if call.Caller != from || call.Called != to {
			continue
		}
		losses.Calls++
		if call.Thrown {
			losses.Thrown++
		}
	}
	if h.Game().Rules().Coins == 0 || lastMoveMadeFor(h, from) {
		return losses
	}
	losses.CoinHands = 1
	if result, _ := h.Result(); slices.Contains(result.Winners, to) {
		losses.Coins = max(-result.Scores[from], 0) / len(result.Winners)
	}
	return losses
}

// lastMoveMadeFor reports whether a seat's last choice was not its player's own. A move of
// their own after a timeout makes the hand theirs again, or one timeout would hide a thrown call.
func lastMoveMadeFor(h projections.StoredHand, seat events.Seat) bool {
	for i, fact := range slices.Backward(h.Facts()) {
		mover, ok := fact.(engine.Mover)
		if !ok || mover.Move().Seat != seat {
			continue
		}
		if verb, _ := h.Game().Rules().Verb(mover.Move().Verb); !verb.Report {
			return madeFor(h, i)
		}
	}
	return false
}

// madeFor reports whether a move was a timeout's or the director's, and not its player's own. Only a
// dealt hand can have one, and no dealt hand is corrected, so its facts and its events are in step.
func madeFor(h projections.StoredHand, fact int) bool {
	if start := h.Start(); !start.Dealt() {
		return false
	}
	by := h.Events[fact].By
	return by == events.ByTimeout || by == events.ByDirector
}
