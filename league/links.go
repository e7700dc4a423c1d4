package league

import (
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
)

// A Link is whom a private link is for: a tournament's player, its table's
// scorekeeper, or one of the club's helpers. The zero Link is the director's own.
type Link struct {
	Tournament events.TournamentID
	Player     events.PlayerID
	Table      int
	Helper     events.HelperID // with none of the others
}

// IsOwn reports whether the link is the director's own. To ask what a link may do, use [Club.Directs].
func (l Link) IsOwn() bool { return l == Link{} }

// RunsNights reports whether the link is the director's or a helper's, and so is tied to no seat or table.
func (l Link) RunsNights() bool { return l.Tournament == 0 }

// An Issue is a link as it stands.
type Issue struct {
	Replaced int      // how many times
	Devices  []Device // that have opened it since
	Grant    Grant    // if it was made for a phone at the door
}

// A Grant is the request at the door that a link was made for.
type Grant struct {
	Ticket events.Hash
	Time   time.Time
}

// A Device is a browser that has opened a player's link.
type Device struct {
	ID     string
	Opened time.Time
}

// Knows reports whether a device has opened the link before.
func (i Issue) Knows(device string) bool {
	return slices.ContainsFunc(i.Devices, func(d Device) bool { return d.ID == device })
}

// IsHeld reports whether the link has been opened, or handed to a phone at the door.
func (i Issue) IsHeld() bool { return len(i.Devices) > 0 || i.Grant.Ticket != events.Hash{} }

func (c *Club) applyToLinks(e events.Event) {
	switch f := e.Fact.(type) {
	case events.ClubKeyed:
		c.secret = f.Secret
	case events.LinkReplaced:
		c.desk.Replaced++
	}
}

// Secret returns what the keys of links are made from, which is zero until the
// club has one, and how the director's link stands.
func (c *Club) Secret() (events.Seed, Issue) { return c.secret, c.desk }
