package tournament

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

func (t *Tournament) finish(e events.Event, f events.TournamentFinished) {
	t.State = Finished
	t.round().abandoned = f.Abandoned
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

// Finish ends a tournament now.
type Finish struct {
	In
	Order []string        `json:"order,omitzero"`
	Deal  []league.Amount `json:"deal,omitzero"`
	league.Amending
}

// Decide returns the events that end now, as the format does that. Some take an order, the winner
// first. A deal replaces the prizes that are still to be won.
func (r Finish) Decide(t *Tournament, env league.Env) ([]events.Event, error) {
	if err := t.mustBeRunning(); err != nil {
		return nil, err
	}
	named, err := t.activeEntries(env, r.Order)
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
	agreed, err := t.readDeal(env, r.Deal)
	if err != nil {
		return nil, err
	}
	return t.finishBy(env, end, named, agreed)
}

// finishBy returns the events of an ending, with the order and the deal that the director has given, if any.
func (t *Tournament) finishBy(env league.Env, end ending, named []*entry, agreed []events.Share) (_ []events.Event, err error) {
	finished := events.TournamentFinished{Order: playersOf(named), Abandoned: end.abandoned, Deal: agreed}
	marks := t.absentees(env.Club, finished)
	if finished.Deal, err = t.shares(env, end, noShowsIn(marks), agreed); err != nil {
		return nil, err
	}
	voids := t.voidAll("the tournament was finished before it ended")
	return t.events(slices.Concat(voids, end.before, asFacts(marks), []events.Fact{finished})...), nil
}

// endNow is the format's ending, in which all that has been played counts once time has been called.
func (t *Tournament) endNow(env league.Env, order []*entry) (ending, error) {
	end, err := t.format.finish(env, order)
	if err != nil || !t.TimeCalled(env) {
		return end, err
	}
	t.warnOfLastHands(env)
	return t.format.cutShort(env, end), nil
}

func (t *Tournament) readDeal(env league.Env, deal []league.Amount) (agreed []events.Share, _ error) {
	for _, amount := range deal {
		e, err := t.entry(env, amount.Who)
		if err != nil {
			return nil, err
		}
		agreed = append(agreed, events.Share{Player: e.player, Prize: amount.Number})
	}
	return agreed, nil
}

// shares returns what each contender gets by a deal. Anyone left out of it gets nothing.
func (t *Tournament) shares(env league.Env, end ending, absent []events.PlayerID, deal []events.Share) ([]events.Share, error) {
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
			return nil, refusal.New(refusal.Invalid, "The deal cannot give %s to %s.", env.Club.Currency().Format(share.Prize), env.Club.Name(e.player)).
				Advise("It shares %s among those who can still win: %s, each named once.", env.Club.Currency().Format(left), listNames(env, contenders))
		}
		agreed[e] = share.Prize
		total += share.Prize
	}
	if total != left {
		return nil, refusal.New(refusal.Invalid, "The deal adds up to %s, and the prizes still to be won add up to %s.", env.Club.Currency().Format(total), env.Club.Currency().Format(left)).
			Advise("Make up the difference of %s.", env.Club.Currency().Format(max(total-left, left-total)))
	}
	shares := make([]events.Share, len(contenders))
	for i, e := range contenders {
		shares[i] = events.Share{Player: e.player, Prize: agreed[e]}
	}
	return shares, nil
}

// contendersLess returns those who could still win, less any who have no place or are about to have none.
func (end ending) contendersLess(absent []events.PlayerID) []*entry {
	leftOut := setOf(absent)
	return slices.DeleteFunc(slices.Clone(end.contenders), func(e *entry) bool { return e.forfeits() || leftOut[e.player] })
}

// Cancel takes a tournament out of its league.
type Cancel struct {
	In
	Reason string `json:"reason"`
}

// Decide returns the events that take a tournament out of its league, however far it has got.
func (r Cancel) Decide(t *Tournament, _ league.Env) ([]events.Event, error) {
	if t.State == Cancelled {
		return nil, t.mustBeRunning()
	}
	reason, err := league.TidyWords("reason", r.Reason)
	if err != nil {
		return nil, err
	}
	return t.events(append(t.voidAll("the tournament was cancelled"), events.TournamentCancelled{Reason: reason})...), nil
}

// A FinishPreview is what the places and prizes would rest on, were a running tournament
// to finish now. The director is shown it while there is still time to put something right.
type FinishPreview struct {
	NoShows []events.PlayerID
	Prizes  []events.Hundredths // by place, without those
	Counts  []Count             // in a real-card freezeout
}

// PreviewFinish returns the zero FinishPreview for a tournament that is not running.
func (t *Tournament) PreviewFinish(env league.Env) (preview FinishPreview) {
	if t.State != Running {
		return preview
	}
	quiet := env
	quiet.Warn = func(string, ...any) {}
	end, _ := t.endNow(quiet, nil) // one that is refused has abandoned no round
	preview.NoShows = noShowsIn(t.absentees(env.Club, events.TournamentFinished{Abandoned: end.abandoned}))
	preview.Prizes = t.prizesWithout(preview.NoShows...)
	if f, ok := t.Freezeout(); ok {
		preview.Counts = f.counts(env, f.active())
	}
	return preview
}

func noShowsIn(marks []events.NoShowMarked) []events.PlayerID {
	players := make([]events.PlayerID, len(marks))
	for i, mark := range marks {
		players[i] = mark.Player
	}
	return players
}

// WarnOfFinish is given the events of a command that has just finished the tournament. It names
// those whom that made no-shows, and the disputes that have no ruling. A dry run says so beforehand.
// Only a director is told of a private dispute.
func (t *Tournament) WarnOfFinish(env league.Env, by league.Link, decided []events.Event) {
	t.warnOfAbsence(env, decided, events.Unseen, "never opened their link or had a move entered, and did not pay")
	t.warnOfAbsence(env, decided, events.Unseated, "had no seat in a round that counts")
	var open []string
	for _, dispute := range t.Disputes {
		if dispute.IsOpen() && (dispute.Confided == "" || env.Club.Directs(by)) {
			open = append(open, DisputeID(t.Name, dispute.Dispute))
		}
	}
	if n := len(open); n > 0 {
		env.Advise("{%s %s|%s} %s still to be ruled on, which could change the places.{ %s shows what is claimed.}",
			phrase.Agree(n, "Dispute", "Disputes"), phrase.And(phrase.Some(open)), phrase.Count(n, "dispute"), phrase.Agree(n, "is", "are"), remedy.See("dispute/list"))
	}
}

func (t *Tournament) warnOfAbsence(env league.Env, decided []events.Event, why events.Absence, because string) {
	var absent []*entry
	for _, e := range decided {
		if mark, ok := e.Fact.(events.NoShowMarked); ok && mark.Why == why {
			absent = append(absent, t.byPlayer[mark.Player])
		}
	}
	if absent == nil {
		return
	}
	lift := remedy.Run("tournament drop", t.Name, "PLAYER").With("no_show", true).With("back", true)
	env.Advise("%s %s. The finish makes them %s, with no place, no league result and no buy-in to pay. If that is wrong, {use %s|click their name afterwards}.",
		listNames(env, absent), because, phrase.Agree(len(absent), "a no-show", "no-shows"), lift)
}
