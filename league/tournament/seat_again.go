package tournament

import (
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// A selector is a format in which results say who is in a round. A correction
// can then show that the wrong players were seated, while there is still time to change that.
type selector interface {
	// misseated returns who should change places in the round that has just been seated. With
	// dice it draws among those who are level, and without any it takes the first of them.
	misseated(dice *engine.Dice) []exchange
}

// An exchange gives the seat or the bye of one player to another, who has earned it.
type exchange struct {
	in, out *entry
	drawn   bool // one of the two was level with someone who stays as they were
}

func (t *Tournament) exchanges(dice *engine.Dice) []exchange {
	format, selects := t.format.(selector)
	if !selects || t.State != Running {
		return nil
	}
	return format.misseated(dice)
}

// Misseated says who should now be in the round that is about to be played, and is not. It is "" if all is well.
func (t *Tournament) Misseated(club *league.Club) string {
	var in, out []string
	drawn := false
	for _, x := range t.exchanges(nil) {
		in = append(in, club.Name(x.in.player))
		out = append(out, club.Name(x.out.player))
		drawn = drawn || x.drawn
	}
	if in == nil {
		return ""
	}
	round := fmt.Sprint("round ", t.Round())
	if t.InFinal() {
		round = "the final"
	}
	says := fmt.Sprintf("By the results as they now stand, %s should be in %s, in place of %s.", phrase.And(in), round, phrase.And(out))
	if drawn {
		says += " Others are level with them, so lots will be drawn."
	}
	return says
}

// OfferToSeatAgain is for a command that may have changed who should be in a round. It is given what Misseated said before.
func (t *Tournament) OfferToSeatAgain(env league.Env, before string) {
	if now := t.Misseated(env.Club); now != "" && now != before {
		env.Advise("%s If play has not begun, seat it again{ with %s}.", now, remedy.Do("tournament/next", t.Name).With("again", true).Called("Seat it again"))
	}
}

// seatAgain decides that those who should be in the round take the places of those who should not. Nobody else moves.
func (t *Tournament) seatAgain(env league.Env) ([]events.Event, error) {
	if err := t.mustBeRunning(); err != nil {
		return nil, err
	}
	exchanges := t.exchanges(t.dice(env, "seat again %d", t.moves))
	if exchanges == nil {
		return nil, refusal.New(refusal.Conflict, "There is nothing to seat again in %s: the right players are in this round, or they have begun to play it.", t.Name)
	}
	var facts []events.Fact
	for _, x := range exchanges {
		facts = append(facts, events.PlayerQualified{Player: x.in.player, InPlaceOf: x.out.player, Drawn: x.drawn})
		if x.out.seat != nil {
			facts = voidOnce(facts, x.out.seat.table, seatsChanged)
		}
		facts = append(facts, events.PlayerMoved{Player: x.out.player, From: x.out.spot(), Why: events.Qualifying})
		if x.out.seat != nil {
			facts = append(facts, events.PlayerMoved{Player: x.in.player, To: x.out.spot(), Why: events.Qualifying})
		} else {
			facts = append(facts, events.ByeGiven{Round: t.Round(), Player: x.in.player})
		}
	}
	return t.events(facts...), nil
}

// mayGiveWay reports whether a player is in the round, and has yet to play in it.
func (e *entry) mayGiveWay() bool {
	return !e.dropped && e.out == nil && (e.seat == nil || !e.seat.table.recorded())
}

// exchangesOf pairs the best of those who were left out with the worst of those who were
// chosen, for as long as the one ranks above the other. Someone who is only level keeps their seat.
func exchangesOf(chosen, leftOut []*entry, compare func(a, b *entry) int, dice *engine.Dice) (exchanges []exchange) {
	if dice != nil {
		engine.Shuffle(dice, chosen)
		engine.Shuffle(dice, leftOut)
	}
	slices.SortStableFunc(leftOut, compare)
	slices.SortStableFunc(chosen, func(a, b *entry) int { return compare(b, a) })
	n := 0
	for n < min(len(leftOut), len(chosen)) && compare(leftOut[n], chosen[n]) < 0 {
		n++
	}
	levelWithNext := func(list []*entry, at int) bool { return n < len(list) && compare(list[at], list[n]) == 0 }
	for i := range n {
		exchanges = append(exchanges, exchange{in: leftOut[i], out: chosen[i], drawn: levelWithNext(leftOut, i) || levelWithNext(chosen, i)})
	}
	return exchanges
}
