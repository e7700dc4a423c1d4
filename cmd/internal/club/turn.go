package club

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
)

// A turn is one command being decided. Each event that it records is folded in
// at once, so the next decision sees it.
type turn struct {
	scene
	env    league.Env
	from   league.Link // that the command came by
	by     events.Actor
	mode   Mode
	keeper events.PlayerID // see asKeeper

	events     []events.Event
	outcome    Outcome // what the rules have had to say
	gaveResult bool    // it gave out, changed or reopened the result of a night or a season
}

func (s scene) newTurn(from league.Link) *turn {
	t := &turn{scene: s, from: from, by: actorOf(from)}
	t.env = league.Env{
		Club: &s.state.club, Games: s.games, Now: s.now, Entropy: entropy,
		Archive: s.archive,
		Warn: func(format string, args ...any) {
			t.outcome.Warnings = append(t.outcome.Warnings, remedy.Say(format, args...))
		},
	}
	return t
}

func actorOf(link league.Link) events.Actor {
	switch {
	case link.Player != 0:
		return events.ByPlayer
	case link.Table != 0:
		return events.ByScorekeeper
	}
	return events.ByDirector
}

// helper returns the name, as it is shown, of the helper who sent the command, or "".
func (t *turn) helper() string { return t.env.Club.Helper(t.from.Helper).Name }

func entropy() (seed events.Seed) {
	rand.Read(seed[:])
	return seed
}

// decide has a command decided by its rule, and records what that comes to.
func (t *turn) decide(command Command) error {
	switch c := command.(type) {
	case ownCommand:
		return c.decide(t)
	case league.Request:
		return t.do(c.Decide(t.env))
	case tournament.Request:
		return t.do(c.Decide(t.night, t.env))
	case tournament.FreezeoutRequest:
		freezeout, err := t.night.FreezeoutFor(c.Purpose())
		if err != nil {
			return err
		}
		return t.do(c.Decide(freezeout, t.env))
	}
	return fmt.Errorf("a %T has no rule to decide it", command)
}

// do records a decision, and then all that falls due because of it.
func (t *turn) do(decided []events.Event, err error) error {
	for err == nil && len(decided) > 0 {
		if t.state.tip.Seq == 0 {
			decided = append([]events.Event{{Fact: events.ClubFounded{ID: rand.Text()}}}, decided...)
		}
		if err := t.recordAll(decided); err != nil {
			return err
		}
		if t.night == nil {
			break
		}
		decided, err = t.night.Due(t.env)
	}
	return err
}

// A loggedRefusal is one whose command's events land all the same.
type loggedRefusal struct{ error }

func (r loggedRefusal) Unwrap() error { return r.error }

// refuse returns a refusal, and has some asides logged in spite of it.
func (t *turn) refuse(refused error, asides []events.Event) error {
	if err := t.recordAll(asides); err != nil {
		return err
	}
	return loggedRefusal{refused}
}

func (t *turn) recordAll(decided []events.Event) error {
	t.events = slices.Grow(t.events, len(decided))
	for _, e := range decided {
		if err := t.record(e); err != nil {
			return err
		}
	}
	return nil
}

func (t *turn) record(e events.Event) error {
	e.Helper = t.helper()
	e = t.state.club.Veil().Lift(e)
	tip := &t.state.tip
	tip.Seq, tip.Time = tip.Seq+1, t.env.Now
	e.Seq, e.Time, e.By = tip.Seq, tip.Time, cmp.Or(e.By, t.by)
	e.Keeper = t.keeper
	e.Command = e.Seq - int64(len(t.events))
	if err := e.Encode(); err != nil {
		return err
	}
	if ended, ok := e.Fact.(events.HandEnded); ok {
		var err error
		if ended.Receipt, err = t.receiptOf(e); err != nil {
			return err
		}
		e.Fact = ended
		if err := e.Encode(); err != nil {
			return err
		}
	}
	t.state.apply(e)
	t.events = append(t.events, e)
	return nil
}

// receiptOf returns the receipt of the hand that an event ends. It is of the hand's events as they are stored.
func (t *turn) receiptOf(end events.Event) (events.Receipt, error) {
	veil := t.state.club.Veil()
	hand := slices.Concat(t.night.HandSoFar(veil.Over(end).Hand), []events.Event{end})
	for i, shown := range hand[:len(hand)-1] {
		hand[i].Hand, hand[i].Helper = end.Hand, veil.Lift(shown).Helper
	}
	return events.HandReceipt(hand)
}
