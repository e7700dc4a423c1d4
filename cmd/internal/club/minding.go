package club

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/tournament"
)

// Some promises could be broken by any command about a tournament, even by an undo. They are
// kept here, by looking at what the command has come to, so that no rule has to remember them.

// A minder notes how things stand before a command. The check that it returns runs
// afterwards, and may warn, or refuse the command. It is nil if there is nothing to check.
type minder func(*turn) (check func() error)

var (
	directorsMinders  = []minder{mindClosedLeagues, mindNeeds, mindQualifiers, mindFinish}
	assistantsMinders = []minder{mindResult, mindFinish}
	linksMinders      = []minder{mindResult}
)

// decideMinded decides a command, and has the minders look it over.
func (t *turn) decideMinded(command Command) error {
	if err := t.mustKeepToOwnKeys(command); err != nil {
		return err
	}
	if t.night == nil {
		return t.decide(command)
	}
	minders := linksMinders
	switch {
	case t.byDirector():
		minders = directorsMinders
	case t.byAssistant():
		minders = assistantsMinders
	}
	var checks []func() error
	for _, mind := range minders {
		if check := mind(t); check != nil {
			checks = append(checks, check)
		}
	}
	if err := t.decide(command); err != nil || len(t.events) == 0 {
		return err
	}
	for _, check := range checks {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

// mindResult keeps any link but a director's from changing a night that is over, or disputing one whose league is closed.
func mindResult(t *turn) func() error {
	if !t.night.State.Over() {
		return nil
	}
	return func() error {
		if slices.ContainsFunc(t.events, mayChangeResults) {
			return refusal.New(refusal.Forbidden, "%s is over, so only the director can change its result.", t.night.Name).Advise("Ask them to put it right.")
		}
		if club := t.env.Club; club.InClosedLeague(t.night.ID) && slices.ContainsFunc(t.events, opensDispute) {
			return refusal.New(refusal.Forbidden, "%s is closed, so only the director can open a dispute about %s.", club.LeagueName(t.night.Settings.League), t.night.Name).
				Advise("Speak to them.")
		}
		return nil
	}
}

// mindClosedLeagues keeps a tournament from joining a closed league.
func mindClosedLeagues(t *turn) func() error {
	club, id := t.env.Club, t.night.ID
	was := club.Settings(id).League
	return func() error {
		if now := club.Settings(id).League; now != was && now != 0 {
			return club.MayJoin(now)
		}
		return nil
	}
}

// mindQualifiers offers to seat a round again, once a command has changed who should be in it.
func mindQualifiers(t *turn) func() error {
	before := t.night.Misseated(t.env.Club)
	return func() error {
		t.night.OfferToSeatAgain(t.env, before)
		return nil
	}
}

// mindFinish tells the director or an assistant what a finish rests on, whichever command brings it about.
func mindFinish(t *turn) func() error {
	if t.night.State.Over() {
		return nil
	}
	return func() error {
		if t.night.State == tournament.Finished {
			t.night.WarnOfFinish(t.env, t.from, t.events)
		}
		return nil
	}
}

func mayChangeResults(e events.Event) bool { return !opensDispute(e) && !e.Fact.Kind().Aside }

func opensDispute(e events.Event) bool {
	switch e.Fact.(type) {
	case events.DisputeOpened, events.DisputeRaised:
		return true
	}
	return false
}
