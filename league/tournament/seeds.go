package tournament

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// A seedList is the order in which a ranked draw takes the players: as they were first entered,
// unless the director has moved them. Someone who drops keeps their place in it, for if they come back.
type seedList struct {
	order  []events.PlayerID
	listed map[events.PlayerID]bool
}

// applyToSeeds folds in the order of the seeds. Every format does, since the format can change until the start.
func (t *Tournament) applyToSeeds(e events.Event) {
	if t.State != Registering {
		return
	}
	switch f := e.Fact.(type) {
	case events.PlayerRegistered:
		t.seeds.add(f.Player)
	case events.PlayerReplaced:
		t.seeds.replace(f.Wrong, f.Right)
	case events.PlayerSeeded:
		t.seeds.moveTo(f.Player, t.seeded()[f.Place-1])
	}
}

func (s *seedList) add(player events.PlayerID) {
	if s.listed == nil {
		s.listed = map[events.PlayerID]bool{}
	}
	if !s.listed[player] {
		s.listed[player] = true
		s.order = append(s.order, player)
	}
}

// replace gives the right player the wrong one's place, and not any that they once had themselves.
func (s *seedList) replace(wrong, right events.PlayerID) {
	s.order = slices.DeleteFunc(s.order, func(player events.PlayerID) bool { return player == right })
	s.order[slices.Index(s.order, wrong)] = right
	s.listed[wrong], s.listed[right] = false, true
}

// moveTo gives a player the place of its holder. Those in between, the holder too, move by one.
func (s *seedList) moveTo(player, holder events.PlayerID) {
	from, to := slices.Index(s.order, player), slices.Index(s.order, holder)
	s.order = slices.Delete(s.order, from, from+1)
	s.order = slices.Insert(s.order, to, player)
}

// seeded returns those who are entered, the top seed first.
func (t *Tournament) seeded() []events.PlayerID {
	return slices.DeleteFunc(slices.Clone(t.seeds.order), func(player events.PlayerID) bool { return t.byPlayer[player] == nil })
}

// showSeeds is for the outline of a format whose draw will go by the seeds.
func (t *Tournament) showSeeds(env league.Env, o *Outline) {
	o.Actions = append(o.Actions, ActionSeed)
	for _, player := range t.seeded() {
		o.Seeds = append(o.Seeds, env.Club.Name(player))
	}
}

// Seed gives a player another seed, before a ranked draw is made.
type Seed struct {
	In
	Player string `json:"player"`
	Seed   int    `json:"seed"`
}

// Decide returns the events that give a player another seed, where 1 is the top one.
func (r Seed) Decide(t *Tournament, env league.Env) ([]events.Event, error) {
	if err := t.mustNotBeOver(); err != nil {
		return nil, err
	}
	if t.State != Registering {
		return nil, refusal.New(refusal.Conflict, "%s has started, so its draw has been made.", t.Name).
			Advise("If nothing has been played, take the start back{ with %s}.", remedy.Do("tournament/undo", t.Name))
	}
	if !t.Outline(env).Offers(ActionSeed) {
		return nil, refusal.New(refusal.Conflict, "%s has no seeds.", t.Name).Advise("Only a knockout with a ranked draw has them.")
	}
	e, err := t.entry(env, r.Player)
	if err != nil {
		return nil, err
	}
	seeded := t.seeded()
	if r.Seed < 1 || r.Seed > len(seeded) {
		return nil, refusal.New(refusal.Invalid, "The seeds of %s are from 1 to %d, and not %d.", t.Name, len(seeded), r.Seed)
	}
	if seeded[r.Seed-1] == e.player {
		env.Warn("%s is seed %d already.", env.Club.Name(e.player), r.Seed)
		return nil, nil
	}
	return t.events(events.PlayerSeeded{Player: e.player, Place: r.Seed}), nil
}
