package league

import (
	"maps"

	"cardroom.example/cardroom.git/events"
)

// knownPhones holds each phone that has been let in at a door, by the hash of its secret, until it is forgotten.
type knownPhones map[events.Hash]admission

// An admission is the last time that a phone was let in.
type admission struct {
	player       events.PlayerID
	command, seq int64
}

// concernsPhones reports whether a tournament's event makes a phone known, or may forget one.
func concernsPhones(fact events.Fact) bool {
	switch f := fact.(type) {
	case events.LinkGranted:
		return f.Phone != events.Hash{}
	case events.LinkReplaced:
		return f.Player != 0
	case events.PlayerReplaced:
		return true
	}
	return false
}

// applyToPhones forgets a phone at any doubt of whose it is, since that costs its owner only a visit to the desk.
// It needs the members as they were before the event.
func (c *Club) applyToPhones(e events.Event) {
	switch f := e.Fact.(type) {
	case events.LinkGranted:
		if c.phones == nil {
			c.phones = knownPhones{}
		}
		c.phones[f.Phone] = admission{player: f.Player, command: e.Command, seq: e.Seq}
	case events.LinkReplaced:
		if f.Player != 0 {
			c.forgetPhones(f.Player, 0)
		}
	case events.PlayerReplaced:
		c.forgetPhones(f.Wrong, 0)
	case events.PlayerRetired:
		c.forgetPhones(f.Player, 0)
	case events.PlayerAnonymised:
		c.forgetPhones(f.Player, 0)
	case events.PlayerUnmerged: // A phone that was let in while the two were one could be either's.
		c.forgetPhones(f.Player, c.member(f.Player).mergedAt)
	case events.Undone:
		maps.DeleteFunc(c.phones, func(_ events.Hash, a admission) bool { return a.command <= f.First && f.First <= a.seq })
	}
}

// forgetPhones forgets those that were let in after a seq, under any of a person's ids.
func (c *Club) forgetPhones(player events.PlayerID, after int64) {
	person := c.Person(player)
	maps.DeleteFunc(c.phones, func(_ events.Hash, a admission) bool { return a.seq > after && c.Person(a.player) == person })
}

// PhoneOwner returns the member whom a phone is known as, by the hash of its secret.
func (c *Club) PhoneOwner(phone events.Hash) (events.PlayerID, bool) {
	a, known := c.phones[phone]
	if !known {
		return 0, false
	}
	owner := c.Person(a.player)
	if c.Retired(owner) {
		return 0, false
	}
	return owner, true
}
