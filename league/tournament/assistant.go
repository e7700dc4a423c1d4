package tournament

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
)

// An assistant runs a night while it lasts, and puts nothing right but their own last entry.
// This file has the part of that which depends on how the night stands.

// assistantsActions are all that an assistant is ever offered, besides an undo. A new action is the director's until it is listed.
var assistantsActions = []Action{
	ActionEnter, ActionLateEntry, ActionTeams, ActionDoor, ActionDrop, ActionRebuy, ActionAddOn,
	ActionStart, ActionNext, ActionFinish, ActionOrder,
	ActionTotals, ActionCount, ActionBust, ActionCredit, ActionEnterHands, ActionDropHand,
	ActionPause, ActionSetClock, ActionLevels, ActionNextLevel, ActionPreviousLevel,
}

// narrowed returns those of the director's actions that a link may take.
func (t *Tournament) narrowed(club *league.Club, link league.Link, actions []Action) []Action {
	if club.Directs(link) {
		return actions
	}
	if t.State.Over() {
		return nil
	}
	return slices.DeleteFunc(actions, func(a Action) bool { return !slices.Contains(assistantsActions, a) })
}

// UndoBy decides to take back the last action that a link may: the night's, a table's, or an assistant's own.
func (t *Tournament) UndoBy(club *league.Club, link league.Link) ([]events.Event, error) {
	switch {
	case club.Directs(link):
		return t.Undo()
	case club.Assists(link):
		return t.undoOwn(club, club.Helper(link.Helper))
	}
	return t.UndoAt(club, link.Table)
}

// undoOwn decides to take back an assistant's last entry. What others have entered since is a bar,
// unless the entry is one table's and they have left that table alone, as for a scorekeeper.
func (t *Tournament) undoOwn(club *league.Club, assistant league.Helper) ([]events.Event, error) {
	if t.State.Over() {
		return nil, refusal.New(refusal.Forbidden, "%s is over, and only a director may reopen it.", t.Name).Advise("Ask the director.")
	}
	at := t.lastActionBy(assistant)
	if at < 0 || t.actions[at].final != undoable {
		return nil, refusal.New(refusal.Forbidden, "You have no entry in %s that can still be taken back, and an assistant undoes only their own.", t.Name).
			Advise("Ask the director to put it right.")
	}
	if at < len(t.actions)-1 && !t.standsAlone(club, at) {
		return nil, refusal.New(refusal.Forbidden, "What has happened since may rest on your last entry, so it cannot be taken back.").
			Advise("Ask the director to put it right.")
	}
	return t.events(t.actions[at].Undone), nil
}

// lastActionBy returns the index of a helper's last action, or -1. One from before they were added is not
// theirs, though it has their name: it was entered by another link, which may have been a director's.
func (t *Tournament) lastActionBy(helper league.Helper) int {
	for at, a := range slices.Backward(t.actions) {
		if a.helper == helper.Name && a.First > helper.Since {
			return at
		}
	}
	return -1
}

// standsAlone reports whether the action at an index is a real-card table's own business, on which no later one rests.
func (t *Tournament) standsAlone(club *league.Club, at int) bool {
	entry := t.actions[at]
	if t.dealt() || entry.table == 0 || entry.reach >= toSeating {
		return false
	}
	if slices.ContainsFunc(t.actions[at+1:], func(later action) bool { return later.touches(entry.table) }) {
		return false
	}
	f, isFreezeout := t.Freezeout()
	return !isFreezeout || !f.dependsOn(club, at)
}

// MayHandLink refuses an assistant who would give a phone the link of a player who is at play, or whose
// link a phone has already. That phone would see the player's cards, and theirs would go dark.
func (t *Tournament) MayHandLink(club *league.Club, by league.Link, name string) error {
	person, known := club.Known(name)
	if !known || !club.Assists(by) {
		return nil
	}
	const askTheDirector = "Leave the phone waiting, and ask the director to let it in."
	if e := t.entryOf(club, person); e != nil && e.isAtPlay() {
		return refusal.New(refusal.Forbidden, "%s has been seated, so only a director can give their link to a phone.", club.Name(person)).Advise(askTheDirector)
	}
	for _, id := range club.IDs(person) {
		if t.issues[league.Link{Tournament: t.ID, Player: id}].IsHeld() {
			return refusal.New(refusal.Forbidden, "A phone has the link of %s already, so only a director can give it to another.", club.Name(person)).Advise(askTheDirector)
		}
	}
	return nil
}

// isAtPlay reports whether a player has a seat, or has had one and is still in, as with a bye.
func (e *entry) isAtPlay() bool {
	return e.seat != nil || e.played && !e.dropped && e.out == nil
}
