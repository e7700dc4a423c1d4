package wording

import (
	"fmt"

	"cardroom.example/cardroom.git/events"
)

// Aside returns what is noted beside a hand for an event, or "".
func Aside(e events.Event, c Context) string {
	says, _ := aside(e, c)
	return says
}

func aside(e events.Event, c Context) (says string, known bool) {
	switch f := e.Fact.(type) {
	case events.HandRevealed:
		says = "The director looked at every card of this hand. Reason: " + f.Reason
	case events.MoveLate:
		says = fmt.Sprintf("%s's %s came too late, and did not count.", c.sitter(f.Seat), f.Verb)
	case events.SeatUsed:
		says = fmt.Sprintf("The director looked at %s's cards.", c.sitter(f.Seat))
		if f.Moved {
			says = fmt.Sprintf("The director moved for %s.", c.sitter(f.Seat))
		}

	// Silent, since they are about no one hand.
	case events.LinkOpened, events.LinkReplaced, events.PlayerAway, events.ClockIdled, events.SheetKept, events.TableAgreed,
		events.DisputeRaised, events.ClaimConfided, events.DisputeWithdrawn, events.LinkGranted, events.PlayerPaid:
	default:
		return "", !f.Kind().Aside // a kind declares for itself that it is none
	}
	return says, true
}
