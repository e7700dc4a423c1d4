package league

import (
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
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
	for _, d := range club.doubles(append(players, change.left...)) {
		if change.cancelled || slices.Contains(change.left, d.kept) || slices.Contains(change.left, d.merged) {
			return club.wouldDouble(d, t.Name)
		}
	}
	for _, player := range change.left {
		if club.players.gone[player] { // which only a stored club can hold, since an entrant now stays a member
			return refusal.New(refusal.Conflict, "That would enter %s, who left the club when an import was undone.", club.Name(player)).
				Advise("Register them as someone new.")
		}
	}
	return nil
}

// wouldDouble is the refusal of an undo that would give one person two entries in an event.
func (c *Club) wouldDouble(d double, event string) error {
	merged := c.players.name(d.merged)
	return refusal.New(refusal.Conflict, "That would give %s two entries in %s, since %s has been merged into them.", c.Name(d.merged), event, merged).
		Advise("If they are two people after all, {run %s|part them}, and undo again.", remedy.Do("player/unmerge", merged))
}

// A double is two ids of one person. The second has been merged away.
type double struct{ kept, merged events.PlayerID }

func (c *Club) doubles(players []events.PlayerID) (found []double) {
	first := make(map[events.PlayerID]events.PlayerID, len(players))
	for _, id := range players {
		person := c.Person(id)
		switch other, twice := first[person]; {
		case !twice:
			first[person] = id
		case slices.Contains(c.IDs(id), other):
			found = append(found, double{kept: id, merged: other})
		default:
			found = append(found, double{kept: other, merged: id})
		}
	}
	return found
}

// EnteredTwice says who has two entries among those of an event, and how to mend
// that. No command leads to it, but a stored club may hold it.
func (c *Club) EnteredTwice(event string, players []events.PlayerID) (notes []string) {
	for _, d := range c.doubles(players) {
		notes = append(notes, fmt.Sprintf("%s is counted twice in %s, once as %s. To mend that, unmerge %[3]s. If they are one person, drop or replace the wrong entry, and merge again.",
			c.Name(d.merged), event, c.players.name(d.merged)))
	}
	return notes
}
