package tournament

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

// This file logs what happens beside a hand and changes no result: a look at its cards, a use of a seat, a move that came late.

func (t *Tournament) noteBeside(id events.HandID, e events.Event) {
	if hand := t.handAt(id); hand != nil { // its first move may have been undone since
		hand.asides = append(hand.asides, e)
	}
}

// Reveal decides to log that the director is looking at a hand's cards. One that
// is over is open to them anyway.
func (t *Tournament) Reveal(id events.HandID, reason string) ([]events.Event, error) {
	hand, err := t.findHand(id)
	if err != nil {
		return nil, err
	}
	reason, err = league.TidyWords("reason", reason)
	if err != nil || !hand.inPlay() {
		return nil, err
	}
	return t.events(events.HandRevealed{Hand: hand.id, Reason: reason}), nil
}

// UseSeat decides to log that the director is looking through a seat of a hand
// in progress, or moving for it. Until its link is opened, that is how its own
// player plays, and there is nothing to log.
func (t *Tournament) UseSeat(id events.HandID, seat events.Seat, moved bool) []events.Event {
	if !t.Guarded(id, seat) {
		return nil
	}
	return t.events(events.SeatUsed{Hand: id, Seat: seat, Moved: moved})
}

// Guarded reports whether a seat holds dealt cards that are still in play, and
// has a player who has opened their link.
func (t *Tournament) Guarded(id events.HandID, seat events.Seat) bool {
	hand := t.handAt(id)
	if hand == nil || !hand.inPlay() || !t.dealt() {
		return false
	}
	at := hand.start.Index(seat)
	return at >= 0 && t.opened[hand.seats[at].player]
}

// NoteLateMove decides to note a refused move, if it is one that seats race to make and
// its chance went before the seat had answered. The hand's events are given,
// since it may have ended. With a prompt, only the chance seen there is meant.
func (t *Tournament) NoteLateMove(game engine.Game, hand []events.Event, move engine.Move, prompt PromptID) []events.Event {
	if len(hand) == 0 || !t.dealt() {
		return nil
	}
	facts := events.Facts(hand)
	raced := func(verb engine.Verb) bool { return verb.Race && verb.Name == move.Verb }
	for _, ask := range slices.Backward(engine.Resume(game, facts).Asks()) {
		cameAfterPrompt := prompt.Facts > 0 && ask.From > prompt.Facts
		if ask.Seat != move.Seat || cameAfterPrompt {
			continue
		}
		if !engine.Resume(game, facts[:ask.From]).Offers(ask.Seat, raced) {
			continue
		}
		ending, _ := facts[ask.Until].(engine.Mover)
		answered := ending != nil && ending.Move().Seat == ask.Seat && hand[ask.Until].By != events.ByTimeout
		late := events.MoveLate{Hand: hand[0].Hand, Seat: move.Seat, Verb: move.Verb, Chance: hand[ask.From-1].Seq}
		noted := slices.ContainsFunc(t.handAt(late.Hand).asides, func(e events.Event) bool { return e.Fact == late })
		if ask.Until == 0 || answered || noted {
			return nil
		}
		return t.events(late)
	}
	return nil
}
