package league

import (
	"cmp"
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/remedy"
)

// A status is one time that a player was made a guest or a member.
type status struct {
	events.GuestSet
	seq int64
}

// Guest reports whether a result under one of a player's ids is a guest's, on a day.
func (c *Club) Guest(player events.PlayerID, day string) bool {
	return c.statusOn(day, player, 0).Guest
}

// GuestIn is Guest as a league has it. One that is closed goes by what was known then, and to a division every outsider is a guest.
func (c *Club) GuestIn(league events.LeagueID, player events.PlayerID, day string) bool {
	s := c.Season(league)
	return c.isOutside(s, player) || c.statusOn(day, player, s.ClosedAt).Guest
}

// statusOn returns what holds for an id on a day, by what was said before a seq, or with 0 by all.
// A merge can make a guest's results a member's. It never does the reverse: only saying so afterwards does.
func (c *Club) statusOn(day string, player events.PlayerID, before int64) (own status) {
	m := c.member(player)
	for _, s := range m.statuses {
		if known := before == 0 || s.seq < before; known && s.From <= day {
			own = s
		}
	}
	if m.into == 0 {
		return own
	}
	joint := c.statusOn(day, m.into, before)
	if !joint.Guest || joint.seq > m.mergedAt || own.Guest {
		return joint
	}
	return own
}

// setGuest decides that a player is a guest, or else a member: in every event, or in those from a day on.
func (env Env) setGuest(name string, guest bool, from string) ([]events.Event, error) {
	player, err := env.Club.Player(name)
	if err := cmp.Or(err, checkDay(from)); err != nil {
		return nil, err
	}
	if env.Club.isAlready(player, guest, from) {
		return nil, nil
	}
	return []events.Event{{Fact: events.GuestSet{Player: player, Guest: guest, From: from}}}, nil
}

// isAlready reports whether each of a person's ids is a guest's, or else a member's, on every day from one on.
func (c *Club) isAlready(person events.PlayerID, guest bool, from string) bool {
	ids, days := c.IDs(person), []string{from}
	for _, id := range ids {
		for _, s := range c.member(id).statuses {
			days = append(days, max(s.From, from))
		}
	}
	for _, day := range days {
		if slices.ContainsFunc(ids, func(id events.PlayerID) bool { return c.Guest(id, day) != guest }) {
			return false
		}
	}
	return true
}

// warnOfGuest is for a member who is being merged into a guest.
func (env Env) warnOfGuest(from, into events.PlayerID) {
	today := env.Now.Format(time.DateOnly)
	if env.Club.Guest(into, today) && !env.Club.Guest(from, today) {
		name := env.Club.Name(into)
		env.Advise("%s is a guest. The results of %s still count, but later ones will not, unless you make them a member{ with %s}.",
			name, env.Club.Name(from), remedy.Do("player/set", name).With("guest", false).Called("Make them a member"))
	}
}

// AsGuests follows each addition to the club with its being a guest.
func AsGuests(added []events.Event) (guests []events.Event) {
	for _, e := range added {
		if f, ok := e.Fact.(events.PlayerAdded); ok {
			guests = append(guests, events.Event{Fact: events.GuestSet{Player: f.Player, Guest: true}})
		}
	}
	return append(added, guests...)
}
