package wording

import (
	"fmt"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/sentence"
)

// ofHands words what befalls a hand apart from its play.
var ofHands = []row{
	worded(func(f events.HandVoided, c Context) words {
		return words{
			news:    voiding(phrase.Either(f.Hand.String(), fmt.Sprintf("%d at table %d", f.Hand.Number, f.Hand.Table)), f.Because(c.helper)),
			hand:    f.Hand,
			undone:  say("the dropping of %s", handAt(f.Hand)),
			follows: true,
		}
	}),
	worded(func(f events.HandRevealed, c Context) words {
		return words{
			news:     say("%s looked at every card of this hand", c.director()),
			signed:   true,
			reason:   f.Reason,
			labelled: true,
			hand:     f.Hand,
		}
	}),
	worded(func(f events.MoveLate, c Context) words {
		return words{
			news: say("%s's %s came too late, and did not count", c.sitter(c.HandSeats(f.Hand), f.Seat), f.Verb),
			hand: f.Hand,
		}
	}),
	worded(func(f events.SeatUsed, c Context) words {
		sitter := c.sitter(c.HandSeats(f.Hand), f.Seat)
		if f.Moved {
			return words{news: say("%s moved for %s", c.director(), sitter), hand: f.Hand}
		}
		return words{news: say("%s looked at %s's cards", c.director(), sitter), hand: f.Hand}
	}),

	// The replay tells these, and undoneMoves words their undoing.
	silent[events.HandStarted](),
	silent[events.HandSeeded](),
	silent[events.HandEnded](),
}

// voiding says that a hand was given up. The cause is in Cardroom's words, and so is no reason.
func voiding(hand any, why string) sentence.Parts {
	return say("Hand %s is void: %s", hand, phrase.Own(why))
}
