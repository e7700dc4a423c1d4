package league

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

func (t *Tournament) finish(e events.Event, f events.TournamentFinished) {
	t.State, t.round().abandoned = Finished, f.Abandoned
	for i, player := range f.Order {
		t.byPlayer[player].named = i + 1
	}
	for _, share := range f.Deal {
		t.byPlayer[share.Player].share = &share.Prize
	}
	if len(f.Deal) > 0 {
		t.Changes = append(t.Changes, e)
	}
}

// Finish decides to end now, as the format does that. Some take an order, the winner
// first. A deal replaces the prizes that are still to be won.
func (t *Tournament) Finish(env Env, order []string, deal []Amount) ([]events.Event, error) {
	if err := t.mustBeRunning(); err != nil {
		return nil, err
	}
	named, err := t.activeEntries(env, order)
	if err != nil {
		return nil, err
	}
	end, err := t.endNow(env, named)
	if err != nil {
		return nil, err
	}
	if end.abandoned && t.round().hasScores() {
		env.Warn("There is no result at %s, so round %d does not count at any table.", tablesNamed(t.OpenTables()), t.Round())
	}
	agreed, err := t.readDeal(env, deal)
	if err != nil {
		return nil, err
	}
	finished := events.TournamentFinished{Order: playersOf(named), Abandoned: end.abandoned, Deal: agreed}
	marks := t.absentees(env.Club, finished)
	if finished.Deal, err = t.shares(env, end, noShowsIn(marks), agreed); err != nil {
		return nil, err
	}
	voids := t.voidAll("the tournament was finished before it ended")
	return t.events(slices.Concat(voids, end.before, asFacts(marks), []events.Fact{finished})...), nil
}

// endNow is the format's ending, in which all that has been played counts once time has been called.
func (t *Tournament) endNow(env Env, order []*entry) (ending, error) {
	end, err := t.format.finish(env, order)
	if err != nil || !t.TimeCalled(env) {
		return end, err
	}
	t.warnOfLastHands(env)
	return t.format.cutShort(env, end), nil
}

func (t *Tournament) readDeal(env Env, deal []Amount) (agreed []events.Share, _ error) {
	for _, amount := range deal {
		e, err := t.entry(env, amount.Who)
		if err != nil {
			return nil, err
		}
		agreed = append(agreed, events.Share{Player: e.player, Prize: amount.Number})
	}
	return agreed, nil
}

func listNames(env Env, entries []*entry) string {
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = env.Club.Name(e.player)
	}
	return phrase.And(phrase.Some(names))
}

// shares returns what each contender gets by a deal. Anyone left out of it gets nothing.
func (t *Tournament) shares(env Env, end ending, absent []events.PlayerID, deal []events.Share) ([]events.Share, error) {
	if len(deal) == 0 {
		return nil, nil
	}
	contenders, prizes := end.contendersLess(absent), t.prizesWithout(absent...)
	left := sum(prizes[:min(len(prizes), len(contenders))])
	if left == 0 {
		return nil, refusal.New(refusal.Conflict, "%s has no prize money to make a deal over.", t.Name).Advise("Give it a %s{ with %s}.", remedy.Flag("buy_in"), remedy.Set(t.Name, "buy_in", nil).Brief())
	}
	agreed := map[*entry]events.Hundredths{}
	var total events.Hundredths
	for _, share := range deal {
		e := t.byPlayer[share.Player]
		if _, twice := agreed[e]; twice || !slices.Contains(contenders, e) || share.Prize < 0 || share.Prize > left {
			return nil, refusal.New(refusal.Invalid, "The deal cannot give %s to %s.", share.Prize.Money(), env.Club.Name(e.player)).
				Advise("It shares %s among those who can still win: %s, each named once.", left.Money(), listNames(env, contenders))
		}
		agreed[e], total = share.Prize, total+share.Prize
	}
	if total != left {
		return nil, refusal.New(refusal.Invalid, "The deal adds up to %s, and the prizes still to be won add up to %s.", total.Money(), left.Money()).
			Advise("Make up the difference of %s.", max(total-left, left-total).Money())
	}
	shares := make([]events.Share, len(contenders))
	for i, e := range contenders {
		shares[i] = events.Share{Player: e.player, Prize: agreed[e]}
	}
	return shares, nil
}

// Cancel decides to take a tournament out of its league, however far it has got.
func (t *Tournament) Cancel(reason string) ([]events.Event, error) {
	if t.State == Cancelled {
		return nil, t.mustBeRunning()
	}
	reason, err := TidyWords("reason", reason)
	if err != nil {
		return nil, err
	}
	return t.events(append(t.voidAll("the tournament was cancelled"), events.TournamentCancelled{Reason: reason})...), nil
}

// contendersLess returns those who could still win, less any who have no place or are about to have none.
func (end ending) contendersLess(absent []events.PlayerID) []*entry {
	leftOut := setOf(absent)
	return slices.DeleteFunc(slices.Clone(end.contenders), func(e *entry) bool { return e.forfeits() || leftOut[e.player] })
}
