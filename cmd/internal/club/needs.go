package club

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league"
)

// mostNeedsTold is how many unmet needs one command warns of.
const mostNeedsTold = 10

// decideMindingNeeds warns the director of each seating need that a command of theirs
// leaves newly unmet. Nobody else is told, whatever moves their command sets off.
func (t *turn) decideMindingNeeds(command Command) error {
	if t.night == nil || t.from != (league.Link{}) {
		return t.decideMindingLeagues(command)
	}
	before := t.night.UnmetNeeds(t.desk.Club)
	if err := t.decideMindingLeagues(command); err != nil || !slices.ContainsFunc(t.events, seatsSomeone) {
		return err
	}
	unmet := t.night.UnmetNeeds(t.desk.Club)
	if !slices.ContainsFunc(t.events, beginsRound) {
		unmet = slices.DeleteFunc(unmet, func(need string) bool { return slices.Contains(before, need) })
	}
	for _, need := range unmet[:min(len(unmet), mostNeedsTold)] {
		t.desk.Warn("%s", need)
	}
	if more := len(unmet) - mostNeedsTold; more > 0 {
		t.desk.Warn("The desk lists %s that %s not met.", phrase.Count(more, "more seating need"), phrase.Agree(more, "is", "are"))
	}
	return nil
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
