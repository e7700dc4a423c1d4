package league

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

// One person has one entry in a tournament. Registering, replacing and merging each
// see to that. An undo can bring back an entry from before a merge, so it must too.

// An entryChange is how one action changed who is entered.
type entryChange struct {
	entered, left []events.PlayerID
	cancelled     bool
}

func (c *entryChange) note(fact events.Fact) {
	switch f := fact.(type) {
	case events.PlayerDropped:
		if f.NoShow {
			c.left = append(c.left, f.Player)
		}
	case events.NoShowLifted:
		c.entered = append(c.entered, f.Player)
	case events.NoShowMarked:
		c.left = append(c.left, f.Player)
	case events.PlayerReplaced:
		c.entered, c.left = append(c.entered, f.Right), append(c.left, f.Wrong)
	case events.TournamentCancelled:
		c.cancelled = true
	}
}

// MayUndo refuses to take back an action, if that would give one person two entries, or enter someone who is no member.
func (t *Tournament) MayUndo(club *Club, undone events.Undone) error {
	at := slices.IndexFunc(t.actions, func(a action) bool { return a.Undone == undone })
	if at < 0 {
		return nil
	}
	change := t.actions[at].entryChange
	players := slices.DeleteFunc(t.Players(), func(id events.PlayerID) bool { return slices.Contains(change.entered, id) })
	for _, d := range club.Doubles(append(players, change.left...)) {
		if change.cancelled || slices.Contains(change.left, d.Kept) || slices.Contains(change.left, d.Merged) {
			return club.WouldDouble(d, t.Name)
		}
	}
	for _, player := range change.left {
		if club.Removed(player) { // which only a stored club can hold, since an entrant now stays a member
			return refusal.New(refusal.Conflict, "That would enter %s, who left the club when an import was undone.", club.Name(player)).
				Advise("Register them as someone new.")
		}
	}
	return nil
}
