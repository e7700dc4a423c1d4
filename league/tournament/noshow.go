package tournament

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/internal/cash"
)

// A no-show has no place, no league result and no buy-in to pay. One who is dropped with
// nothing recorded at their table simply loses their entry. Any other keeps an entry that is
// marked, because their seats are part of other players' results.

func (e *entry) markNoShow(f events.NoShowMarked) {
	e.noShow = true
	e.ejected = e.ejected || f.Ejected
}

func (e *entry) liftNoShow(f events.NoShowLifted) {
	e.noShow, e.vouchedFor = false, true
	if !e.disqualified {
		e.restore(f.Rejoins)
	}
}

// markNoShow decides, on the director's word, that a player never played.
func (t *Tournament) markNoShow(env league.Env, name, reason string) ([]events.Event, error) {
	if err := t.mustNotBeCancelled(); err != nil {
		return nil, err
	}
	reason, err := league.TidyWords("reason", reason)
	if err != nil {
		return nil, err
	}
	if t.State == Registering {
		return t.dropPlayer(env, name)
	}
	e, err := t.entry(env, name)
	if err != nil {
		return nil, err
	}
	if err := t.mayForfeit(env, e); err != nil {
		return nil, err
	}
	t.warnOfSmallerPool(env, e)
	marked := events.NoShowMarked{Player: e.player, Why: events.Declared, Reason: reason, Ejected: t.hasPlayLeft(e)}
	if !marked.Ejected {
		return t.events(marked), nil
	}
	return t.events(append(t.eject(env, e), events.PlayerDropped{Player: e.player}, marked)...), nil
}

// liftNoShow decides that a no-show did play after all. A reason may be given.
func (t *Tournament) liftNoShow(env league.Env, name, reason string) ([]events.Event, error) {
	if err := t.mustNotBeCancelled(); err != nil {
		return nil, err
	}
	reason, err := tidyAnyReason(reason)
	if err != nil {
		return nil, err
	}
	if person, known := env.Club.Known(name); known && t.wasStruckOff(env.Club, person) {
		return t.enterAfterAll(env, person)
	}
	e, err := t.noShowCalled(env, name)
	if err != nil {
		return nil, err
	}
	var back comeback
	switch {
	case e.disqualified: // so they stay out of play
	case e.ejected:
		back = t.comeback(env, e)
	case e.dropped && t.State == Running:
		env.Warn("%s was dropped, and still is. If they are back, register them again.", env.Club.Name(e.player))
	}
	lifted := events.NoShowLifted{Player: e.player, Reason: reason, Rejoins: back.playsOn}
	return t.events(back.around(lifted)...), nil
}

func (t *Tournament) noShowCalled(env league.Env, name string) (*entry, error) {
	e, err := t.anyEntry(env, name)
	if err != nil {
		return nil, err
	}
	if !e.noShow {
		return nil, refusal.New(refusal.Conflict, "%s is not a no-show in %s, so there is nothing to take back.", env.Club.Name(e.player), t.Name)
	}
	return e, nil
}

// wasStruckOff reports whether a person is a no-show who has no entry left at all.
func (t *Tournament) wasStruckOff(club *league.Club, person events.PlayerID) bool {
	return t.entryOf(club, person) == nil && slices.ContainsFunc(club.IDs(person), t.NoShow)
}

func (t *Tournament) enterAfterAll(env league.Env, person events.PlayerID) ([]events.Event, error) {
	name := env.Club.Name(person)
	if t.State == Finished {
		return nil, refusal.New(refusal.Conflict, "%s was dropped before they had played, so there is no result in %s to give back.", name, t.Name).
			Advise("If they played under another name, {use %s|give them that entry}.", remedy.Do("tournament/replace", t.Name))
	}
	return t.Register(env, Arrivals{Players: []string{name}})
}

func (t *Tournament) isNoShow(env league.Env, e *entry) error {
	name := env.Club.Name(e.player)
	lift := remedy.Do("tournament/drop", t.Name, name).With("no_show", true).With("back", true).Called("They did play")
	return refusal.New(refusal.Conflict, "%s is a no-show in %s.", name, t.Name).Advise("If that is wrong, take it back{ with %s}.", lift)
}

// warnOfSmallerPool says what a no-show costs the others.
func (t *Tournament) warnOfSmallerPool(env league.Env, gone *entry) {
	if was, now := t.Pool(), cash.Pool(t.Settings, t.purchasesWithout(gone.player)); was != now {
		env.Warn("The buy-in of %s leaves the pool, and the prizes shrink from %s to %s in all.", env.Club.Name(gone.player), env.Club.Currency().Format(was), env.Club.Currency().Format(now))
	}
}

// NoShow reports whether a player has been taken off the list as one, and has not been entered since.
func (t *Tournament) NoShow(player events.PlayerID) bool {
	if e := t.byPlayer[player]; e != nil {
		return e.noShow
	}
	return t.struckOff[player]
}

// EnteredOtherwise reports whether a player has been merged with someone who is entered.
func (t *Tournament) EnteredOtherwise(club *league.Club, player events.PlayerID) bool {
	e := t.entryOf(club, club.Person(player))
	return e != nil && !e.noShow && e.player != player
}

// NoShows returns those whose entries are marked as no-shows, in order of registration.
func (t *Tournament) NoShows() []events.PlayerID {
	return playersOf(t.entriesWhere(func(e *entry) bool { return e.noShow }))
}

// mover returns the player for whom someone entered an event as a move in a dealt hand, or nil.
func (t *Tournament) mover(e *events.Event) *entry {
	move, chosen := engine.Chosen(e.Fact)
	if !chosen || !t.dealt() || e.By == events.ByTimeout {
		return nil
	}
	return t.tableOf(e.Hand).seatAt(move.Seat).entry
}

// IsFirstMove reports whether an event of a hand in play is the first move that was entered for
// its player. Unlike the rest of a dealt hand's inside, the fold cannot do without that event.
func (t *Tournament) IsFirstMove(e *events.Event) bool {
	mover := t.mover(e)
	return mover != nil && (mover.firstMove == 0 || mover.firstMove == e.Seq)
}

// unseen reports whether Cardroom has dealt to a player of whom there has been no sign.
func (t *Tournament) unseen(club *league.Club, e *entry) bool {
	cameByPhone := e.firstMove != 0 || t.opened[e.player]
	cameToPay := t.box.paidBy(club, e.player) > 0 || e.rebuys+e.addOns > 0 || e.entries > 1
	return t.dealt() && !cameByPhone && !cameToPay && !e.vouchedFor
}

// absentees returns who becomes a no-show if a tournament ends so. Whoever the
// director names in the order or the deal is there.
func (t *Tournament) absentees(club *league.Club, end events.TournamentFinished) (absent []events.NoShowMarked) {
	named := setOf(end.Order)
	for _, share := range end.Deal {
		named[share.Player] = true
	}
	seated := t.everSeated(end.Abandoned)
	for _, e := range t.entries {
		switch {
		case e.forfeits() || e.vouchedFor || named[e.player]:
		case !seated[e] && !e.played && e.out == nil:
			absent = append(absent, events.NoShowMarked{Player: e.player, Why: events.Unseated})
		case t.unseen(club, e):
			absent = append(absent, events.NoShowMarked{Player: e.player, Why: events.Unseen})
		}
	}
	if len(absent) == t.placed() { // nobody has used Cardroom to play, so it cannot tell who came
		return nil
	}
	return absent
}

// everSeated returns who has a seat or a bye in a round that counts.
func (t *Tournament) everSeated(lastAbandoned bool) map[*entry]bool {
	rounds := t.rounds
	if lastAbandoned {
		rounds = rounds[:len(rounds)-1]
	}
	seated := map[*entry]bool{}
	for _, r := range rounds {
		for _, e := range r.byes {
			seated[e] = true
		}
		for _, table := range r.tables {
			for _, s := range table.seats {
				seated[s.entry] = true
			}
		}
	}
	return seated
}

// withNoShows marks the absentees, if a format's facts end with the tournament's finish.
func (t *Tournament) withNoShows(club *league.Club, facts []events.Fact) []events.Fact {
	if len(facts) == 0 {
		return facts
	}
	last := len(facts) - 1
	if end, finishes := facts[last].(events.TournamentFinished); finishes {
		return slices.Insert(facts, last, asFacts(t.absentees(club, end))...)
	}
	return facts
}
