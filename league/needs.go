package league

import (
	"cmp"
	"maps"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

const (
	maxTableNeeded = MaxEntrants / 2
	maxKeptApart   = 50 // from one player
)

// clubNeeds are the seating needs, under the ids that they were given for, so that an unmerge gives each their own back.
type clubNeeds struct {
	table map[events.PlayerID]int
	apart map[events.PlayerID][]events.PlayerID // both ways

	tableSet map[events.PlayerID]int64 // the seq at which it last was, or was ended
}

func (c *Club) applyToNeeds(e events.Event) {
	n := &c.needs
	if n.table == nil {
		n.table, n.apart = map[events.PlayerID]int{}, map[events.PlayerID][]events.PlayerID{}
		n.tableSet = map[events.PlayerID]int64{}
	}
	switch f := e.Fact.(type) {
	case events.TableNeeded:
		n.tableSet[f.Player] = e.Seq
		delete(n.table, f.Player)
		if f.Table != 0 {
			n.table[f.Player] = f.Table
		}
	case events.KeptApart:
		n.keepApart(f.Player, f.Other, !f.Ended)
		n.keepApart(f.Other, f.Player, !f.Ended)
	}
}

func (n clubNeeds) keepApart(player, other events.PlayerID, apart bool) {
	n.apart[player] = slices.DeleteFunc(n.apart[player], func(id events.PlayerID) bool { return id == other })
	if apart {
		n.apart[player] = append(n.apart[player], other)
	}
	if len(n.apart[player]) == 0 {
		delete(n.apart, player)
	}
}

// Needs are how one player must be seated. They are for the director alone.
type Needs struct {
	Table int               // that they sit at, or 0
	Apart []events.PlayerID // those with whom they are not to share one
}

// Needs returns a player's. They take in those of any entry that was merged into theirs, but their own table comes first.
func (c *Club) Needs(player events.PlayerID) (needs Needs) {
	person := c.Person(player)
	for _, id := range c.IDs(person) {
		needs.Table = cmp.Or(needs.Table, c.needs.table[id])
		for _, other := range c.needs.apart[id] {
			if other = c.Person(other); other != person && !slices.Contains(needs.Apart, other) {
				needs.Apart = append(needs.Apart, other)
			}
		}
	}
	return needs
}

// WithNeeds returns the members for whom a seating need has been set, in the order in which they were added.
func (c *Club) WithNeeds() []events.PlayerID {
	ids := slices.AppendSeq(slices.Collect(maps.Keys(c.needs.table)), maps.Keys(c.needs.apart))
	for i, id := range ids {
		ids[i] = c.Person(id)
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// A NeedsPlan is a change to a player's seating needs. What it leaves out stays as it is.
type NeedsPlan struct {
	Table    *int     `json:"table,omitzero"`     // that they sit at, or 0 for any
	Apart    []string `json:"apart,omitzero"`     // those with whom they are not to share a table
	NotApart []string `json:"not_apart,omitzero"` // and those with whom they may again
}

// SetPlayer changes what the club knows of a player.
type SetPlayer struct {
	ClubWide
	Player string `json:"player"`
	Guest  *bool  `json:"guest,omitzero"` // or else a member
	From   string `json:"from,omitzero"`  // the day of the first event that it applies to
	NeedsPlan
}

// Decide implements [Request].
func (r SetPlayer) Decide(env Env) ([]events.Event, error) {
	switch {
	case r.Guest == nil && r.Table == nil && len(r.Apart)+len(r.NotApart) == 0:
		return nil, refusal.New(refusal.Invalid, "That changes nothing.").Advise("Say whether they are a guest or a member, or give a seating need.")
	case r.Guest == nil && r.From != "":
		return nil, refusal.New(refusal.Invalid, "A seating need holds from now on, and not from a day.").Advise("Leave the day out.")
	}
	decided, err := env.setNeeds(r.Player, r.NeedsPlan)
	if err != nil || r.Guest == nil {
		return decided, err
	}
	status, err := env.setGuest(r.Player, *r.Guest, r.From)
	return append(decided, status...), err
}

// setNeeds decides to change a player's seating needs.
func (env Env) setNeeds(name string, plan NeedsPlan) ([]events.Event, error) {
	player, err := env.Club.Player(name)
	if err != nil {
		return nil, err
	}
	table, err := env.needTable(player, plan.Table)
	if err != nil {
		return nil, err
	}
	apart, stillApart, err := env.needApart(player, plan)
	if err != nil {
		return nil, err
	}
	decided := slices.Concat(table, apart)
	at := *cmp.Or(plan.Table, new(env.Club.Needs(player).Table))
	for _, other := range stillApart {
		if len(decided) > 0 && at != 0 && env.Club.Needs(other).Table == at {
			env.Warn("%s and %s both need table %d, so they will share it, though they are to be kept apart.", env.Club.Name(player), env.Club.Name(other), at)
		}
	}
	return decided, nil
}

func (env Env) needTable(player events.PlayerID, table *int) (decided []events.Event, _ error) {
	switch {
	case table == nil || *table == env.Club.Needs(player).Table:
		return nil, nil
	case *table < 0 || *table > maxTableNeeded:
		return nil, refusal.New(refusal.Invalid, "No tournament has a table %d.", *table).Advise("Choose one from 1 to %d, or none.", maxTableNeeded)
	case *table != 0:
		return []events.Event{{Fact: events.TableNeeded{Player: player, Table: *table}}}, nil
	}
	for _, id := range env.Club.IDs(player) {
		if env.Club.needs.table[id] != 0 {
			decided = append(decided, events.Event{Fact: events.TableNeeded{Player: id}})
		}
	}
	return decided, nil
}

// needApart also returns all from whom the player is then kept apart.
func (env Env) needApart(player events.PlayerID, plan NeedsPlan) (decided []events.Event, apart []events.PlayerID, _ error) {
	club := env.Club
	tooMany := func(who events.PlayerID) error {
		return refusal.New(refusal.Invalid, "%s can be kept apart from %d players at most.", club.Name(who), maxKeptApart).Advise("End some of the others first.")
	}
	begun, err := club.PlayersCalled(plan.Apart)
	ended, endedErr := club.PlayersCalled(plan.NotApart)
	if err := cmp.Or(err, endedErr); err != nil {
		return nil, nil, err
	}
	apart = club.Needs(player).Apart
	for _, other := range ended {
		if !slices.Contains(apart, other) {
			env.Warn("%s and %s were not being kept apart.", club.Name(player), club.Name(other))
			continue
		}
		apart = slices.DeleteFunc(apart, func(id events.PlayerID) bool { return id == other })
		decided = append(decided, club.endApart(player, other)...)
	}
	for _, other := range begun {
		switch {
		case other == player:
			return nil, nil, refusal.New(refusal.Invalid, "%s cannot be kept apart from themselves.", club.Name(player)).Advise("Name the other player.")
		case slices.Contains(ended, other):
			return nil, nil, refusal.New(refusal.Invalid, "%s is named both to be kept apart and not to be.", club.Name(other)).Advise("Leave one of those out.")
		case slices.Contains(apart, other):
			continue
		case len(apart) >= maxKeptApart:
			return nil, nil, tooMany(player)
		case len(club.Needs(other).Apart) >= maxKeptApart:
			return nil, nil, tooMany(other)
		}
		apart = append(apart, other)
		decided = append(decided, events.Event{Fact: events.KeptApart{Player: player, Other: other}})
	}
	return decided, apart, nil
}

// endApart ends it under whichever of two people's ids it was said.
func (c *Club) endApart(player, other events.PlayerID) (decided []events.Event) {
	for _, id := range c.IDs(player) {
		for _, otherID := range c.needs.apart[id] {
			if c.Person(otherID) == other {
				decided = append(decided, events.Event{Fact: events.KeptApart{Player: id, Other: otherID, Ended: true}})
			}
		}
	}
	return decided
}

// warnOfTwoTables is for a merge, after which only one can hold.
func (env Env) warnOfTwoTables(from, into events.PlayerID) {
	if lost, kept := env.Club.Needs(from).Table, env.Club.Needs(into).Table; lost != 0 && kept != 0 && lost != kept {
		env.Warn("%s needs table %d, and %s needs table %d, which is the one that holds.", env.Club.Name(from), lost, env.Club.Name(into), kept)
	}
}

// TableSetAt returns the seq at which a player's fixed table was last set or ended.
func (c *Club) TableSetAt(player events.PlayerID) int64 { return c.needs.tableSet[player] }
