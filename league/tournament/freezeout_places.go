package tournament

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/scoring"
)

func (f *Freezeout) foldReorder(reordered events.PlayerReordered) {
	for i, level := range reordered.Order {
		for _, player := range level {
			f.byPlayer[player].reordered = i + 1
		}
	}
}

// rank puts those who are still in first, by any order that the director
// gave and then by coins. The rest follow, the last out first.
func (f *Freezeout) rank(standings []Standing) {
	unknown := f.uncounted()
	owed := map[events.PlayerID]int{}
	for _, debt := range f.Owed() {
		owed[debt.To] += debt.Coins
		owed[debt.From] -= debt.Coins
	}
	for i := range standings {
		s := &standings[i]
		s.Coins = f.coinsOf(s.entry)
		s.Unranked = unknown && !s.Out && f.State != Finished
		s.Owed = owed[s.Player]
		s.Rebuys = s.entry.rebuys
		s.AddOn = s.entry.addOns > 0
	}
	coins := func(s Standing) int {
		if unknown {
			return 0
		}
		return s.entry.coins
	}
	rank(standings, func(a, b Standing) int {
		x, y := a.entry, b.entry
		if x.reordered != 0 || y.reordered != 0 { // whoever is not in that order has outlasted it
			return cmp.Compare(x.reordered, y.reordered)
		}
		if a.Out && b.Out {
			return cmp.Or(cmp.Compare(y.out.Wave, x.out.Wave), cmp.Compare(y.out.Began, x.out.Began))
		}
		return cmp.Or(falseFirst(a.Out, b.Out), falseFirst(x.named == 0, y.named == 0), cmp.Compare(x.named, y.named), cmp.Compare(coins(b), coins(a)))
	})
}

// uncounted reports whether some stack is not known. It may be the largest, so then none can be ranked by coins.
func (f *Freezeout) uncounted() bool {
	return slices.ContainsFunc(f.entries, func(e *entry) bool { return e.named == 0 && f.coinsOf(e) == nil })
}

func (f *Freezeout) contests() [][]scoring.Finish {
	if f.State != Finished {
		return nil
	}
	return [][]scoring.Finish{f.Results().Finishes}
}

// Reorder corrects the order of going out of a real-card freezeout.
type Reorder struct {
	In
	Player string `json:"player"`
	Place  int    `json:"place"`
	Reason string `json:"reason"`
}

// Purpose implements [FreezeoutRequest].
func (Reorder) Purpose() Purpose { return ToFixPlace }

// Decide records that a player who is out of a real-card freezeout has another place, which
// they share with nobody. Those between move by one. After the finish, it may be anyone's.
func (r Reorder) Decide(f *Freezeout, env league.Env) ([]events.Event, error) {
	e, err := f.entryToFix(env, r.Player)
	if err != nil {
		return nil, err
	}
	reason, err := league.TidyWords("reason", r.Reason)
	if err != nil {
		return nil, err
	}
	if err := f.againstReorder(e).refuse(env, e); err != nil {
		return nil, err
	}
	name := env.Club.Name(e.player)
	settled := slices.DeleteFunc(f.Standings(), func(s Standing) bool { return !s.Won })
	at := slices.IndexFunc(settled, func(s Standing) bool { return s.entry == e })
	was, best, worst := settled[at].Place, settled[0].Place, f.placed()
	shared := slices.ContainsFunc(settled, func(s Standing) bool { return s.Place == was && s.entry != e })
	switch {
	case r.Place == was && !shared:
		return nil, refusal.New(refusal.Conflict, "%s is %s already.", name, phrase.Ordinal(was))
	case r.Place < best || r.Place > worst:
		return nil, refusal.New(refusal.Invalid, "%s cannot have place %d: those that have been decided run from %d to %d.", name, r.Place, best, worst).
			Advise("Choose one of those.")
	case settled[at].ByDeal != settled[r.Place-best].ByDeal:
		return nil, refusal.New(refusal.Conflict, "That would change who was still in when the deal was made.").
			Advise("Take the finish back{ with %s}, and finish again.", remedy.Do("tournament/undo", f.Name))
	}
	order, err := f.orderWith(env, e, r.Place, best)
	if err != nil {
		return nil, err
	}
	return f.events(events.PlayerReordered{Player: e.player, Was: was, Place: r.Place, Order: order, Reason: reason}), nil
}

func (f *Freezeout) againstReorder(e *entry) objection {
	if f.playIsOverFor(e) {
		return nil
	}
	return f.hasNoPlaceYet
}

func (f *Freezeout) hasNoPlaceYet(env league.Env, e *entry) error {
	return refusal.New(refusal.Conflict, "%s is still in %s, and has no place yet.", env.Club.Name(e.player), f.Name).
		Advise("If they are out, say so first.")
}

// decidedPlaces counts the places among which a player can be moved.
func (f *Freezeout) decidedPlaces() int {
	return len(f.entriesWhere(func(e *entry) bool { return f.playIsOverFor(e) && !e.forfeits() }))
}

// orderWith returns the order of those for whom play is over, of whom the first has the
// place best, once one is moved. The disqualified and no-shows are in it, in case that is taken back.
func (f *Freezeout) orderWith(env league.Env, moved *entry, place, best int) ([][]events.PlayerID, error) {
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
		next += len(level)
		at = len(order)
	}
	return slices.Insert(order, at, []events.PlayerID{moved.player}), nil
}

// levelsWithout groups by place the others for whom play is over, the best first.
func (f *Freezeout) levelsWithout(moved *entry) (levels [][]*entry) {
	last := 0
	for _, s := range f.ranked() {
		if s.entry == moved || !s.Out && f.State != Finished {
			continue
		}
		if s.Place != last {
			levels = append(levels, nil)
			last = s.Place
		}
		levels[len(levels)-1] = append(levels[len(levels)-1], s.entry)
	}
	return levels
}
