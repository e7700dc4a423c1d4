package league

import (
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// WouldDouble is the refusal of an undo that would give one person two entries in an event.
func (c *Club) WouldDouble(d Double, event string) error {
	merged := c.players.Name(d.Merged)
	return refusal.New(refusal.Conflict, "That would give %s two entries in %s, since %s has been merged into them.", c.Name(d.Merged), event, merged).
		Advise("If they are two people after all, {run %s|part them}, and undo again.", remedy.Do("player/unmerge", merged))
}

// A Double is two ids of one person. The second has been merged away.
type Double struct{ Kept, Merged events.PlayerID }

// Doubles returns the ids among some players that are one person twice over.
func (c *Club) Doubles(players []events.PlayerID) (found []Double) {
	first := make(map[events.PlayerID]events.PlayerID, len(players))
	for _, id := range players {
		person := c.Person(id)
		switch other, twice := first[person]; {
		case !twice:
			first[person] = id
		case slices.Contains(c.IDs(id), other):
			found = append(found, Double{Kept: id, Merged: other})
		default:
			found = append(found, Double{Kept: other, Merged: id})
		}
	}
	return found
}

// EnteredTwice says who has two entries among those of an event, and how to mend
// that. No command leads to it, but a stored club may hold it.
func (c *Club) EnteredTwice(event string, players []events.PlayerID) (notes []string) {
	for _, d := range c.Doubles(players) {
		notes = append(notes, fmt.Sprintf("%s is counted twice in %s, once as %s. To mend that, unmerge %[3]s. If they are one person, drop or replace the wrong entry, and merge again.",
			c.Name(d.Merged), event, c.players.Name(d.Merged)))
	}
	return notes
}
