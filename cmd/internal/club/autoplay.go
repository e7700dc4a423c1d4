package club

import (
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/bot"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/tournament"
)

// MaxAutoplay is the most moves that one Autoplay makes. A longer rehearsal is
// several commands, so it is saved as it goes.
const MaxAutoplay = 2000

// Autoplay has bots play a rehearsal, starting it and each round if need be.
// It makes exactly that many moves, unless the tournament finishes first.
type Autoplay struct {
	tournament.In
	Moves int `json:"moves"`
}

func rehearsalLike(tournament string) remedy.Remedy {
	return remedy.Do("tournament/create").With("like", tournament).Asking("seed").Called("Create a rehearsal")
}

func (c Autoplay) decide(t *turn) error {
	switch night := t.night; {
	case !night.Settings.Rehearsal:
		return refusal.New(refusal.Conflict, "Bots play only in a rehearsal, and %s is a real {event|night}.", night.Name).
			Advise("To rehearse it, create another tournament with {%s|a seed}.", rehearsalLike(night.Name).AsFlag())
	case night.Settings.Cards != events.DealtCards:
		return refusal.New(refusal.Conflict, "Bots cannot hold real cards, and %s is played with them.", night.Name).
			Advise("Enter its results{, as in %s}, or rehearse with {%s|dealt cards}.",
				remedy.Do("table/result", night.Name, 1).Asking("totals"), rehearsalLike(night.Name).With("cards", "dealt").AsFlag())
	case c.Moves < 1 || c.Moves > MaxAutoplay:
		return refusal.New(refusal.Invalid, "One request makes from 1 to %d moves.", MaxAutoplay)
	}
	t.by = events.ByBot
	for moves := 0; moves < c.Moves; {
		made, err := t.autoplay(c.Moves - moves)
		if err != nil || t.night.State != tournament.Running {
			return err
		}
		if _, playing := t.night.NextToPlay(); !playing && t.heldUp() {
			return nil // a dispute holds up the rest; what has been played is kept, and the next request is told why
		}
		moves += made
	}
	return nil
}

// heldUp reports whether a rehearsal in which no bot can move has to wait for the director.
func (t *turn) heldUp() bool {
	if t.night.TimeCalled(t.env) {
		return t.night.Paused() != nil
	}
	return t.night.CountOpenTables() > 0
}

// autoplay does the next thing that a rehearsal waits for, and returns how many moves that was.
func (t *turn) autoplay(most int) (moves int, err error) {
	if t.night.State == tournament.Registering {
		return 0, t.do(tournament.Start{}.Decide(t.night, t.env))
	}
	if t.night.State != tournament.Running {
		return 0, nil
	}
	if f, ok := t.night.Freezeout(); ok {
		if hurried := f.Hurry(t.env); hurried != nil {
			return 0, t.do(hurried, nil)
		}
	}
	table, ok := t.night.NextToPlay()
	if !ok {
		if err := t.night.Paused(); err != nil {
			return 0, err
		}
		if t.night.TimeCalled(t.env) {
			return 0, t.do(tournament.Finish{}.Decide(t.night, t.env))
		}
		return 0, t.do(tournament.Next{}.Decide(t.night, t.env))
	}
	hand, err := t.night.Hand(t.env, table)
	// A timeout for someone who has dropped moves the hand on behind this copy's back.
	for ; err == nil && moves < most && len(hand.Facts()) == len(t.night.HandSoFar(hand.ID)); moves++ {
		dice := t.night.BotDice(t.env, hand)
		err = t.do(t.night.Move(hand, bot.Move(hand.Hand, engine.Pick(dice, hand.ToAct()), dice)))
	}
	return moves, err
}
