package club

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
)

// mostNeedsTold is how many unmet needs one command warns of.
const mostNeedsTold = 10

// mindNeeds warns of each seating need that a command leaves newly unmet. Only the
// director is told, whatever moves anyone else's command sets off.
func mindNeeds(t *turn) func() error {
	before := t.night.UnmetNeeds(t.env.Club)
	return func() error {
		if slices.ContainsFunc(t.events, seatsSomeone) {
			t.warnOfUnmetNeeds(before)
		}
		return nil
	}
}

func (t *turn) warnOfUnmetNeeds(before []string) {
	unmet := t.night.UnmetNeeds(t.env.Club)
	if !slices.ContainsFunc(t.events, beginsRound) {
		unmet = slices.DeleteFunc(unmet, func(need string) bool { return slices.Contains(before, need) })
	}
	for _, need := range unmet[:min(len(unmet), mostNeedsTold)] {
		t.env.Warn("%s", need)
	}
	if more := len(unmet) - mostNeedsTold; more > 0 {
		t.env.Warn("The {desk|director's page} lists %s that %s not met.", phrase.Count(more, "more seating need"), phrase.Agree(more, "is", "are"))
	}
}

func beginsRound(e events.Event) bool {
	_, begins := e.Fact.(events.RoundStarted)
	return begins
}

func seatsSomeone(e events.Event) bool {
	switch e.Fact.(type) {
	case events.TableSeated, events.PlayerMoved, events.PlayerReplaced:
		return true
	}
	return false
}
