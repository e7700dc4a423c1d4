package api

import (
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections"
)

// A Role is a kind of link. As a set of bits, it is who may use a route.
type Role uint8

// The roles.
const (
	Public Role = 1 << iota
	Player
	Scorekeeper
	Director

	anyone = Public | Player | Scorekeeper | Director
)

// access is who may use each route. One that is not here is the director's
// alone. A command that comes by a link is narrowed further where it is decided,
// to that seat or table, and cards are narrowed by a [projections.Watcher].
var access = map[string]Role{
	"GET game/list":            anyone,
	"GET tournament/list":      anyone,
	"GET tournament/show":      anyone,
	"GET tournament/seating":   anyone,
	"GET tournament/clock":     anyone,
	"GET tournament/standings": anyone,
	"GET league/list":          anyone,
	"GET league/standings":     anyone,
	"GET dispute/list":         anyone,
	"GET dispute/show":         anyone,
	"GET table/show":           anyone,
	"GET hand/list":            anyone,
	"GET hand/replay":          anyone,
	"GET hand/evidence":        anyone,
	"GET screen/display":       anyone,
	"GET screen/standings":     anyone,

	"GET screen/phone":  Player,
	"POST room/ready":   Player,
	"POST room/call":    Player,
	"POST room/back":    Player | Director,
	"POST dispute/open": Player | Director,
	"POST table/move":   Player | Scorekeeper | Director,

	"GET screen/sheet":     Scorekeeper,
	"POST table/result":    Scorekeeper | Director,
	"POST tournament/bust": Scorekeeper | Director,
	"POST tournament/undo": Scorekeeper | Director,
}

// A caller is the club, and who is asking something of it.
type caller struct {
	*Server
	role Role
	key  string
	link projections.Issued
}

func roleOf(link league.Link) Role {
	switch {
	case link.Player != 0:
		return Player
	case link.Table != 0:
		return Scorekeeper
	}
	return Director
}

func (c caller) may(route string) error {
	if allowed, listed := access[route]; allowed&c.role != 0 || !listed && c.role == Director {
		return nil
	}
	return refusal.New(refusal.Forbidden, "This link may not use %s.", route)
}

// mayLookBack keeps the past for the director, since folding it holds up every other question.
func (c caller) mayLookBack(when string) error {
	if when != "" && c.role != Director {
		return refusal.New(refusal.Forbidden, "Only the director may ask for standings as they were.")
	}
	return nil
}

func (c caller) watcher() projections.Watcher {
	return projections.Watcher{Director: c.role == Director, Link: c.link.Link}
}

func (c caller) bodyLimit() int64 {
	if c.role == Director {
		return 48 << 20 // a file at its limit, in base 64
	}
	return 16 << 10
}
