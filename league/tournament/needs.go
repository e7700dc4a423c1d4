package tournament

import (
	"fmt"
	"maps"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/internal/seating"
)

// needs are the seating needs of those who are still in a tournament, by the ids that they were entered under.
type needs struct{ seating.Needs }

// needs gathers the seating needs of the players who are still in, and of any who are about to return.
func (t *Tournament) needs(club *league.Club, returning ...*entry) (n needs) {
	stillIn := func(person events.PlayerID) *entry {
		e := t.entryOf(club, person)
		playing := e != nil && e.active() && !e.disqualified
		if playing || slices.Contains(returning, e) {
			return e
		}
		return nil
	}
	for _, person := range club.WithNeeds() {
		e := stillIn(person)
		if e == nil {
			continue
		}
		if n.Table == nil {
			n.Table, n.Apart = map[events.PlayerID]int{}, map[events.PlayerID][]events.PlayerID{}
		}
		own := club.Needs(person)
		if own.Table != 0 {
			n.Table[e.player] = own.Table
		}
		for _, other := range own.Apart {
			if theirs := stillIn(other); theirs != nil {
				n.Apart[e.player] = append(n.Apart[e.player], theirs.player)
			}
		}
	}
	return n
}

// needy returns the seats of those who have a need, in order of their ids.
func (t *Tournament) needy(n needs) (seats []*seat) {
	ids := slices.AppendSeq(slices.Collect(maps.Keys(n.Table)), maps.Keys(n.Apart))
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		if s := t.byPlayer[id].seat; s != nil {
			seats = append(seats, s)
		}
	}
	return seats
}

// foes returns those at a table from whom a player is to be kept apart.
func (n needs) foes(e *entry, tb *table) (foes []*seat) {
	for _, s := range tb.seats {
		if slices.Contains(n.Apart[e.player], s.player) {
			foes = append(foes, s)
		}
	}
	return foes
}

// anchored reports whether a seat is at the table that its player needs.
func (n needs) anchored(s *seat) bool { return n.Table[s.player] == s.table.number }

// UnmetNeeds says which seating needs the seats do not meet just now. It is for the director alone.
func (t *Tournament) UnmetNeeds(club *league.Club) (unmet []string) {
	if t.State != Running {
		return nil
	}
	n := t.needs(club)
	for _, s := range t.needy(n) {
		name, at := club.Name(s.player), s.table.number
		if needed := n.Table[s.player]; needed != 0 && needed != at {
			unmet = append(unmet, fmt.Sprintf("%s needs table %d, and is at table %d%s.", name, needed, at, t.whyNot(n, needed)))
		}
		for _, foe := range n.foes(s.entry, s.table) {
			if s.player < foe.player {
				unmet = append(unmet, fmt.Sprintf("%s and %s are to be kept apart, and are both at table %d.", name, club.Name(foe.player), at))
			}
		}
	}
	return unmet
}

// whyNot says why nobody else can have a table, if that is so.
func (t *Tournament) whyNot(n needs, number int) string {
	tables := t.round().tables
	switch {
	case number > len(tables) || len(tables[number-1].seats) == 0:
		return fmt.Sprint(": there is no table ", number)
	case !slices.ContainsFunc(tables[number-1].seats, func(s *seat) bool { return !n.anchored(s) }):
		return fmt.Sprintf(": everyone at table %d needs it too", number)
	}
	return ""
}

// warnOfSending is for a move that has yet to be made, and so is not among the UnmetNeeds.
func (n needs) warnOfSending(env league.Env, e *entry, to *table) {
	name := env.Club.Name(e.player)
	if needed := n.Table[e.player]; needed != 0 && needed != to.number {
		env.Warn("%s needs table %d, and will be at table %d.", name, needed, to.number)
	}
	for _, foe := range n.foes(e, to) {
		env.Warn("%s and %s are to be kept apart, and will both be at table %d.", name, env.Club.Name(foe.player), to.number)
	}
}
