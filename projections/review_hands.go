package projections

import (
	"context"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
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
func (r *rows) meetings(ctx context.Context, ended []int64) (met []meeting, err error) {
	err = r.eachAsCorrected(ctx, "NOT void AND ended IN (SELECT value FROM json_each(?))", []any{jsonArray(ended)}, func(hand storedHand) {
		met = append(met, r.meetingsIn(hand)...)
	})
	return met, err
}

func (r *rows) meetingsIn(hand storedHand) (met []meeting) {
	calls := slices.DeleteFunc(hand.Analysis().Calls, func(call engine.Call) bool { return hand.madeFor(call.Fact) })
	disputed := hand.awaitsRuling()
	for _, from := range hand.Players {
		for _, to := range hand.Players {
			if from != to {
				shared := SharedHand{hand.ID, hand.losses(from.Seat, to.Seat, calls), disputed}
				met = append(met, meeting{r.person(from.Player), r.person(to.Player), shared})
			}
		}
	}
	return met
}

func (h storedHand) awaitsRuling() bool {
	return slices.ContainsFunc(h.Disputes, func(d *tournament.Dispute) bool { return d.Rulings == nil })
}

func (r *rows) person(id events.PlayerID) person { return person{r.club.Person(id), r.club.Name(id)} }

// losses goes by the hand's own scores, since an adjustment is the director's doing and not the players'.
func (h storedHand) losses(from, to events.Seat, calls []engine.Call) Losses {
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
	if h.Game().Rules().Coins == 0 || h.lastMoveMadeFor(from) {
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
func (h storedHand) lastMoveMadeFor(seat events.Seat) bool {
	for i, fact := range slices.Backward(h.Facts()) {
		mover, ok := fact.(engine.Mover)
		if !ok || mover.Move().Seat != seat {
			continue
		}
		if verb, _ := h.Game().Rules().Verb(mover.Move().Verb); !verb.Report {
			return h.madeFor(i)
		}
	}
	return false
}
