package projections

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
)

// chosenCalls returns the hand's calls, but for any that a timeout made. A corrected record has none of those.
func (h storedHand) chosenCalls() []engine.Call {
	return slices.DeleteFunc(h.Analysis().Calls, func(call engine.Call) bool {
		return h.Record == "" && h.events[call.Fact].By == events.ByTimeout
	})
}
