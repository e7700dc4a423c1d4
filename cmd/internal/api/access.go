package api

import (
	"net/http"
	"net/netip"
	"strings"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/projections/view"
)

// A Role is a kind of link. As a set of bits, it is who may use a route.
// A command that comes by a link is narrowed further where it is decided, to
// that seat or table (a player records a real-card table only while they have
// its sheet), and cards are narrowed by a [view.Watcher].
type Role uint8

// The roles.
const (
	Public Role = 1 << iota
	Player
	Scorekeeper
	Assistant
	Director // the director's own link, or a helper's in that role

	anyone = Public | Player | Scorekeeper | Assistant | Director
)

// A caller is the club, and who is asking something of it.
type caller struct {
	*Server
	role  Role
	key   string
	link  view.Issued
	route Route
	mode  club.Mode   // of a request that is posted
	from  netip.Addr  // the device that a signal came from
	phone events.Hash // of that device's secret, at the door

	watching bool // the answer is for a screen that stays open
}

func roleOf(link view.Issued) Role {
	switch {
	case link.Holder.Role == events.AssistantRole:
		return Assistant
	case link.Player != 0:
		return Player
	case link.Table != 0:
		return Scorekeeper
	}
	return Director
}

// mayUse reports whether a role may use a route, by a helper's link or by another.
func mayUse(route Route, role Role, isHelper bool) bool {
	// What is done to the laptop answers with the director's own link, and may close the club that a helper's is read from.
	ownLinkOnly := route.Method == http.MethodPost && strings.HasPrefix(route.Name, LaptopRoutes)
	return route.Who&role != 0 && (!isHelper || !ownLinkOnly)
}

func (c caller) isHelper() bool { return c.link.Helper != 0 }

// mayLookBack keeps the past for the director, since folding it holds up every other question.
func (c caller) mayLookBack(when string) error {
	if when != "" && c.role != Director {
		return refusal.New(refusal.Forbidden, "Only the director may ask for standings as they were.")
	}
	return nil
}

func (c caller) watcher() view.Watcher {
	return view.Watcher{Director: c.role == Director, Link: c.link.Link}
}

func (c caller) bodyLimit() int64 {
	switch c.role {
	case Director:
		return 48 << 20 // a file at its limit, in base 64
	case Assistant:
		return 1 << 20 // the names of a whole field
	}
	return 16 << 10
}

// previewing reports whether an answer is to say what its command would have done.
func (c caller) previewing() bool { return c.mode == club.Preview }
