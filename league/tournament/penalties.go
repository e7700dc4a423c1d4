package tournament

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// Adjust gives penalties and bonuses.
type Adjust struct {
	In
	Amounts []league.Amount `json:"amounts"`
	Reason  string          `json:"reason"`
}

// Decide gives penalties and bonuses, in the unit of the format's Outline.
func (r Adjust) Decide(t *Tournament, env league.Env) ([]events.Event, error) {
	if err := t.mustNotBeCancelled(); err != nil {
		return nil, err
	}
	return t.decided(t.format.adjust(env, r.Amounts, r.Reason))
}

// adjustments is the part of that which formats share. It finds each player, and has
// the format judge their amount and say what follows from it.
func (t *Tournament) adjustments(
	env league.Env, amounts []league.Amount, reason string,
	find func(league.Env, string) (*entry, error),
	judge func(*entry, events.Hundredths) ([]events.Fact, error),
) (facts []events.Fact, err error) {
	if reason, err = league.TidyWords("reason", reason); err != nil {
		return nil, err
	}
	for _, amount := range amounts {
		e, err := find(env, amount.Who)
		if err := cmp.Or(err, amount.Check()); err != nil {
			return nil, err
		}
		follows, err := judge(e, amount.Number)
		if err != nil {
			return nil, err
		}
		facts = append(facts, events.PlayerAdjusted{Player: e.player, By: amount.Number, Reason: reason})
		facts = append(facts, follows...)
	}
	return facts, nil
}

// Disqualify takes away a player's place and prize, or gives them back.
type Disqualify struct {
	In
	Player string `json:"player"`
	Reason string `json:"reason"`
	Back   bool   `json:"back,omitzero"`
}

// Decide records that a player has no place and no prize. One who is still
// playing leaves as if they had dropped, but is never a no-show: their buy-in stays.
func (r Disqualify) Decide(t *Tournament, env league.Env) ([]events.Event, error) {
	if r.Back {
		return t.requalify(env, r.Player, r.Reason)
	}
	e, err := t.entryToJudge(env, r.Player)
	if err != nil {
		return nil, err
	}
	reason, err := league.TidyWords("reason", r.Reason)
	if err != nil {
		return nil, err
	}
	if err := t.againstDisqualified(e).refuse(env, e); err != nil {
		return nil, err
	}
	if err := t.mayForfeit(env, e); err != nil {
		return nil, err
	}
	facts := []events.Fact{events.PlayerDisqualified{Player: e.player, Reason: reason}}
	if !t.hasPlayLeft(e) {
		return t.events(facts...), nil
	}
	facts = append(facts, t.eject(env, e)...)
	return t.events(append(facts, events.PlayerDropped{Player: e.player, Disqualified: true})...), nil
}

// mayForfeit refuses to take away the last place, and warns of a deal that would fall.
func (t *Tournament) mayForfeit(env league.Env, e *entry) error {
	if err := t.againstForfeit(e).refuse(env, e); err != nil {
		return err
	}
	if e.gainsByDeal() && !t.DealSetAside() {
		env.Warn("%s was part of the deal, so it is set aside, and the prizes go by place.", env.Club.Name(e.player))
	}
	return nil
}

// againstForfeit objects if a player has the only place that is left.
func (t *Tournament) againstForfeit(e *entry) objection {
	anotherHasOne := func(other *entry) bool { return other != e && !other.forfeits() }
	if t.State == Registering || e.forfeits() || slices.ContainsFunc(t.entries, anotherHasOne) {
		return nil
	}
	return t.leavesNoPlace
}

func (t *Tournament) leavesNoPlace(league.Env, *entry) error {
	return refusal.New(refusal.Conflict, "That would leave nobody with a place in %s.", t.Name).
		Advise("If none of it should count, {use %s|cancel it}.", remedy.Do("tournament/cancel", t.Name).Asking("reason"))
}

// eject frees the seat of a player who is about to be dropped, unless their format has them keep it.
func (t *Tournament) eject(env league.Env, e *entry) []events.Fact {
	if e.seat == nil || t.format.leave(env, e.seat, true) {
		return nil
	}
	return e.giveUpSeat()
}

// requalify decides to lift a disqualification, for which a reason may be given.
// A player whom it took out of play plays on, if their format can still have them.
func (t *Tournament) requalify(env league.Env, name, reason string) ([]events.Event, error) {
	e, err := t.entryToJudge(env, name)
	if err != nil {
		return nil, err
	}
	if err := t.againstRequalifying(e).refuse(env, e); err != nil {
		return nil, err
	}
	lifted := events.PlayerRequalified{Player: e.player}
	if lifted.Reason, err = tidyAnyReason(reason); err != nil {
		return nil, err
	}
	var back comeback
	if e.ejected {
		back = t.comeback(env, e)
	}
	lifted.Rejoins = back.playsOn
	return t.events(back.around(lifted)...), nil
}

func (t *Tournament) againstRequalifying(e *entry) objection {
	if e.disqualified {
		return nil
	}
	return t.isNotDisqualified
}

func (t *Tournament) isNotDisqualified(env league.Env, e *entry) error {
	return refusal.New(refusal.Conflict, "%s is not disqualified from %s, so there is nothing to take back.", env.Club.Name(e.player), t.Name)
}

// tidyAnyReason is TidyWords for a reason that may be left out.
func tidyAnyReason(reason string) (string, error) {
	if reason == "" {
		return "", nil
	}
	return league.TidyWords("reason", reason)
}

// A comeback is how a player who was taken out of play returns to it.
type comeback struct {
	playsOn bool
	before  []events.Fact // that make room for them
	after   []events.Fact // that seat them
}

// around puts the fact that lets the player back among the others.
func (c comeback) around(lifted events.Fact) []events.Fact {
	return slices.Concat(c.before, []events.Fact{lifted}, c.after)
}

func (t *Tournament) comeback(env league.Env, e *entry) (back comeback) {
	if t.State == Running {
		back = t.format.rejoin(env, e)
	}
	if !back.playsOn {
		env.Warn("It is too late for %s to play on, so they rank as someone who dropped out when they were taken out of play.", env.Club.Name(e.player))
	}
	return back
}

// entryToJudge is entry, in a tournament that has places.
func (t *Tournament) entryToJudge(env league.Env, name string) (*entry, error) {
	if err := t.mustHavePlaces(); err != nil {
		return nil, err
	}
	return t.entry(env, name)
}

func (t *Tournament) mustHavePlaces() error {
	if t.State == Registering {
		return refusal.New(refusal.Conflict, "%s has not started, so nobody has a place to lose.", t.Name).
			Advise("To keep someone out of it, {use %s|drop them}.", remedy.Do("tournament/drop", t.Name).Asking("player"))
	}
	return t.mustNotBeCancelled()
}

func (t *Tournament) againstDisqualified(e *entry) objection {
	if e.disqualified {
		return t.isDisqualified
	}
	return nil
}

func (t *Tournament) isDisqualified(env league.Env, e *entry) error {
	name := env.Club.Name(e.player)
	return refusal.New(refusal.Conflict, "%s is disqualified from %s.", name, t.Name).
		Advise("If that was wrong, take it back{ with %s}.", remedy.Do("tournament/disqualify", t.Name, name).With("back", true).Called("Lift the disqualification"))
}

func (t *Tournament) hasPlayLeft(e *entry) bool {
	finalIsOver := t.InFinal() && len(t.round().open) == 0
	return t.State == Running && !finalIsOver && !e.dropped && e.out == nil
}

// placed counts those who are neither disqualified nor no-shows.
func (t *Tournament) placed() int {
	return len(t.entriesWhere(func(e *entry) bool { return !e.forfeits() }))
}

// restore ends a player's ejection. One who does not rejoin the play has simply dropped out.
func (e *entry) restore(rejoins bool) {
	e.ejected = false
	if !rejoins {
		return
	}
	e.dropped = false
	if s := e.seat; s != nil && !s.table.closed {
		s.left = false
		s.table.recount()
	}
}
