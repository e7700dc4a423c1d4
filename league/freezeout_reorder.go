package league

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// entryToMend is entry, where who went out rests on someone's word.
func (t *Tournament) entryToMend(env Env, name string) (*freezeout, *entry, error) {
	f, ok := t.format.(*freezeout)
	switch {
	case !ok:
		return nil, nil, refusal.New(refusal.Invalid, "%s is %s.", t.Name, t.kind.about).
			Advise("To change a place, correct a result, or {use %s|give a penalty or a bonus}.", remedy.Do("tournament/adjust"))
	case t.State == Registering || t.State == Cancelled:
		return nil, nil, t.mustBeRunning()
	case t.dealt():
		return nil, nil, refusal.New(refusal.Conflict, "Cardroom deals %s, and knows for itself who went out, and when.", t.Name).
			Advise("If a hand was wrong, open a dispute on it{ with %s}.", remedy.Do("dispute/open"))
	}
	e, err := t.entry(env, name)
	if err == nil && e.disqualified {
		err = t.isDisqualified(env, e)
	}
	return f, e, err
}

// Reorder decides that a player who is out of a real-card freezeout has another place, which
// they share with nobody. Those between move by one. After the finish, it may be anyone's.
func (t *Tournament) Reorder(env Env, name string, place int, reason string) ([]events.Event, error) {
	f, e, err := t.entryToMend(env, name)
	if err != nil {
		return nil, err
	}
	if reason, err = TidyWords("reason", reason); err != nil {
		return nil, err
	}
	name = env.Club.Name(e.player)
	settled := slices.DeleteFunc(t.Standings(), func(s Standing) bool { return !s.Won })
	at := slices.IndexFunc(settled, func(s Standing) bool { return s.entry == e })
	if at < 0 {
		return nil, refusal.New(refusal.Conflict, "%s is still in %s, and has no place yet.", name, t.Name).
			Advise("If they are out, say so first.")
	}
	was, best, worst := settled[at].Place, settled[0].Place, t.placed()
	shared := slices.ContainsFunc(settled, func(s Standing) bool { return s.Place == was && s.entry != e })
	switch {
	case place == was && !shared:
		return nil, refusal.New(refusal.Conflict, "%s is %s already.", name, phrase.Ordinal(was))
	case place < best || place > worst:
		return nil, refusal.New(refusal.Invalid, "%s cannot have place %d: those that have been decided run from %d to %d.", name, place, best, worst).
			Advise("Choose one of those.")
	case settled[at].ByDeal != settled[place-best].ByDeal:
		return nil, refusal.New(refusal.Conflict, "That would change who was still in when the deal was made.").
			Advise("Take the finish back{ with %s}, and finish again.", remedy.Do("tournament/undo", t.Name))
	}
	order, err := f.orderWith(env, e, place, best)
	if err != nil {
		return nil, err
	}
	return t.events(events.PlayerReordered{Player: e.player, Was: was, Place: place, Order: order, Reason: reason}), nil
}

// orderWith returns the order of those for whom play is over, of whom the first has the
// place best, once one is moved. The disqualified and no-shows are in it, in case that is taken back.
func (f *freezeout) orderWith(env Env, moved *entry, place, best int) ([][]events.PlayerID, error) {
	var order [][]events.PlayerID
	next, at := best, 0
	for _, level := range f.levelsWithout(moved) {
		order = append(order, playersOf(level))
		if next >= place {
			continue
		}
		level = slices.DeleteFunc(level, (*entry).forfeits)
		if next+len(level) > place {
			return nil, refusal.New(refusal.Conflict, "%s share a place, and nobody can come between them.", listNames(env, level)).
				Advise("Choose %d to be above them, or %d to be below.", next, next+len(level))
		}
		next, at = next+len(level), len(order)
	}
	return slices.Insert(order, at, []events.PlayerID{moved.player}), nil
}

// levelsWithout groups by place the others for whom play is over, the best first.
func (f *freezeout) levelsWithout(moved *entry) (levels [][]*entry) {
	last := 0
	for _, s := range f.ranked() {
		if s.entry == moved || !s.Out && f.State != Finished {
			continue
		}
		if s.Place != last {
			levels, last = append(levels, nil), s.Place
		}
		levels[len(levels)-1] = append(levels[len(levels)-1], s.entry)
	}
	return levels
}

func (f *freezeout) foldReorder(reordered events.PlayerReordered) {
	for i, level := range reordered.Order {
		for _, player := range level {
			f.byPlayer[player].mended = i + 1
		}
	}
}
