package wording

import (
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/sentence"
)

// Undone says what an undo took back, given the tournament's events that it
// covers: "the result of table 3 in round 2".
func Undone(undo events.Undone, covered []events.Event, c Context) sentence.Parts {
	var what []sentence.Parts
	moves := undoneMoves(covered, c)
	if moves != nil {
		what = append(what, moves)
	}
	listed := map[string]bool{"": true}
	for _, e := range covered {
		w := c.words(e)
		text := w.undone.String()
		if listed[text] || w.follows && e.Seq != undo.First {
			continue
		}
		listed[text] = true
		what = append(what, w.undone)
	}
	return sentence.Some(what)
}

// undoneMoves words what was recorded of hands: "Bo's 6 in hand 3 at table 1".
func undoneMoves(covered []events.Event, c Context) sentence.Parts {
	inHands := slices.DeleteFunc(slices.Clone(covered), func(e events.Event) bool { return e.Hand.IsZero() })
	if len(inHands) == 0 {
		return nil
	}
	id := inHands[0].Hand
	start, begins := inHands[0].Fact.(events.HandStarted)
	switch {
	case begins && inHands[len(inHands)-1].Hand != id:
		return say("everything from the start of %s", handAt(id))
	case begins && slices.ContainsFunc(inHands, is[events.HandEnded]):
		return say("all of %s", handAt(id))
	}
	moves := spokenMoves(inHands, c.sittersOf(id, start))
	if moves == nil {
		return nil
	}
	return say("%s in %s", moves, handAt(id))
}

// sittersOf names the seats of a hand. If its start has been undone, only that start says who sat where.
func (c Context) sittersOf(id events.HandID, start events.HandStarted) func(events.Seat) sentence.Parts {
	return func(seat events.Seat) sentence.Parts {
		at := start.Index(seat)
		if at >= 0 {
			return c.player(start.Seats[at].Player)
		}
		sitter := c.sitter(c.HandSeats(id), seat)
		if sitter.Name == "" {
			return say("seat %s", seat)
		}
		return say("%s", sitter)
	}
}

// spokenMoves lists the moves that name a seat or a card, or else gives the last. Any before it were tacit.
func spokenMoves(inHand []events.Event, who func(events.Seat) sentence.Parts) sentence.Parts {
	var moves []sentence.Parts
	var last sentence.Parts
	for _, e := range inHand {
		mover, ok := e.Fact.(engine.Mover)
		if !ok {
			continue
		}
		move := publicPart(mover)
		last = spoken(move, who)
		if move.Card != mover.Move().Card {
			last = say("%s card", last) // which lay face down
		}
		if move.Target != events.NoSeat || move.Card != card.Unknown || move.As != 0 || move.Cards != nil {
			moves = append(moves, last)
		}
	}
	if moves == nil {
		return last
	}
	return sentence.And(moves)
}

func handAt(id events.HandID) string { return fmt.Sprintf("hand %d at table %d", id.Number, id.Table) }

// spoken words a move of any game.
func spoken(move engine.Move, who func(events.Seat) sentence.Parts) sentence.Parts {
	switch {
	case move.Verb == engine.Summary:
		return say("the summary")
	case move.Seat == events.NoSeat:
		return say("the showdown")
	}
	player := who(move.Seat)
	switch {
	case move.Target != events.NoSeat:
		return say("%s's %s of %s", player, move.Verb, who(move.Target))
	case move.As != 0:
		return say("%s's %s as %s", player, move.Verb, move.As)
	case move.Gist == engine.GistScore:
		return say("%s's score of %d", player, move.Number)
	case move.Card != card.Unknown:
		return say("%s's %s", player, move.Card)
	case move.Cards != nil:
		return say("%s's %s", player, move.Cards)
	}
	return say("%s's %s", player, move.Verb)
}

// publicPart leaves out the cards of a secret move.
func publicPart(f engine.Mover) engine.Move {
	move := f.Move()
	if f.Kind().Secrecy != events.Public {
		return engine.Move{Seat: move.Seat, Verb: move.Verb}
	}
	return move
}
