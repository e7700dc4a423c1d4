package league

import (
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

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
