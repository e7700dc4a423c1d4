package tournament

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
)

// A member whose phone the club knows may tap in: enter a night with no word from the desk.

// noteEntrant remembers whoever has had an entry. It is given undone events too,
// so that nobody can tap their way back into a night that the director took them out of.
func (t *Tournament) noteEntrant(e events.Event) {
	switch f := e.Fact.(type) {
	case events.PlayerRegistered:
		t.everEntered[f.Player] = true
	case events.PlayerReplaced:
		t.everEntered[f.Right] = true
	}
}

// MayTapIn refuses all but a first entry, before the start, to a night that anyone may join.
func (t *Tournament) MayTapIn(club *league.Club, person events.PlayerID) error {
	hasHadEntry := func(id events.PlayerID) bool { return t.everEntered[id] }
	switch {
	case t.State != Registering:
		return refusal.New(refusal.Conflict, "%s has started, so the director lets each player in.", t.Name)
	case t.forQualifiers:
		return refusal.New(refusal.Conflict, "%s is for those who have qualified, so the director lets each player in.", t.Name)
	case slices.ContainsFunc(club.IDs(person), hasHadEntry):
		return refusal.New(refusal.Conflict, "%s has been entered in %s before, so the director lets them in.", club.Name(person), t.Name)
	}
	return nil
}

// TappedIn returns the entrants who entered themselves, in order of registration.
func (t *Tournament) TappedIn() []events.PlayerID {
	return playersOf(t.entriesWhere(func(e *entry) bool { return e.tappedIn && !e.noShow }))
}
