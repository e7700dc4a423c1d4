package wording

import (
	"cmp"
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/phrase"
)

// Sitters names whoever has a seat in a hand, or returns "".
type Sitters func(events.HandID, events.Seat) string

// Undone says what an undo took back, given the tournament's events that it
// covers: "the result of table 3 in round 2".
func Undone(undo events.Undone, covered []events.Event, name Names, sitter Sitters) string {
	var what []string
	if moves := undoneMoves(covered, name, sitter); moves != "" {
		what = append(what, moves)
	}
	for _, e := range covered {
		says, _ := undone(e, name, e.Seq == undo.First)
		if says != "" && !slices.Contains(what, says) {
			what = append(what, says)
		}
	}
	return phrase.And(phrase.Some(what))
}

// undoneMoves words what was recorded of hands: "Bo's 6 in hand 3 at table 1".
func undoneMoves(covered []events.Event, name Names, sitter Sitters) string {
	inHands := slices.DeleteFunc(slices.Clone(covered), func(e events.Event) bool { return e.Hand.IsZero() })
	if len(inHands) == 0 {
		return ""
	}
	id := inHands[0].Hand
	start, begins := inHands[0].Fact.(events.HandStarted)
	who := func(seat events.Seat) string {
		if at := start.Index(seat); at >= 0 {
			return name(start.Seats[at].Player)
		}
		return cmp.Or(sitter(id, seat), "seat "+seat.String())
	}
	switch {
	case begins && inHands[len(inHands)-1].Hand != id:
		return "everything from the start of " + handAt(id)
	case begins && slices.ContainsFunc(inHands, is[events.HandEnded]):
		return "all of " + handAt(id)
	}
	// What is tacit comes first, and names nothing.
	var moves []string
	var last string
	for _, e := range inHands {
		if mover, ok := e.Fact.(engine.Mover); ok {
			move := publicPart(mover)
			last = spoken(move, who)
			if move.Card != mover.Move().Card {
				last += " card" // which lay face down
			}
			if move.Target != events.NoSeat || move.Card != card.Unknown || move.As != 0 || move.Cards != nil {
				moves = append(moves, last)
			}
		}
	}
	if last == "" {
		return ""
	}
	return cmp.Or(phrase.And(moves), last) + " in " + handAt(id)
}

func handAt(id events.HandID) string { return fmt.Sprintf("hand %d at table %d", id.Number, id.Table) }

// spoken words a move of any game.
func spoken(move engine.Move, who func(events.Seat) string) string {
	switch {
	case move.Verb == engine.Summary:
		return "the summary"
	case move.Seat == events.NoSeat:
		return "the showdown"
	}
	whose := who(move.Seat) + "'s "
	switch {
	case move.Target != events.NoSeat:
		return whose + move.Verb + " of " + who(move.Target)
	case move.As != 0:
		return whose + move.Verb + " as " + move.As.String()
	case move.Gist == engine.GistScore:
		return fmt.Sprint(whose, "score of ", move.Number)
	case move.Card != card.Unknown:
		return whose + move.Card.String()
	case move.Cards != nil:
		return whose + move.Cards.String()
	}
	return whose + move.Verb
}

func undone(e events.Event, name Names, first bool) (says string, known bool) {
	switch f := e.Fact.(type) {
	case events.PlayerRegistered:
		says = "the entry of " + name(f.Player)
	case events.PlayerDropped:
		if !f.Disqualified {
			says = "the drop of " + name(f.Player)
		}
	case events.PlayerDisqualified:
		says = "the disqualification of " + name(f.Player)
	case events.PlayerRequalified:
		says = "lifting the disqualification of " + name(f.Player)
	case events.NoShowMarked:
		if f.Why == events.Declared { // any other comes with a drop or the finish
			says = "calling " + name(f.Player) + " a no-show"
		}
	case events.NoShowLifted:
		says = "saying that " + name(f.Player) + " is not a no-show"
	case events.PlayerQualified:
		says = fmt.Sprintf("putting %s through in place of %s", name(f.Player), name(f.InPlaceOf))
	case events.PlayerReordered:
		says = "the change of place for " + name(f.Player)
	case events.PlayerUnbusted:
		says = "bringing " + name(f.Player) + " back in"
	case events.PlayerRebought:
		says = "the rebuy of " + name(f.Player)
	case events.PlayerAddedOn:
		says = "the add-on of " + name(f.Player)
	case events.BustCredited:
		if first { // and not with their going out
			says = "saying who put " + name(f.Player) + " out"
		}
	case events.PlayerSeeded:
		says = "the change of seed for " + name(f.Player)
	case events.TeamJoined:
		says = "the choice of team for " + name(f.Player)
	case events.PlayerOut:
		says = name(f.Player) + " going out"
	case events.PlayerMoved:
		if f.Why != events.Leaving && f.Why != events.Arriving && f.Why != events.Qualifying {
			says = "the move of " + name(f.Player)
		}
	case events.PlayerSent:
		says = "the move of " + name(f.Player)
	case events.PlayerAdjusted:
		says = "the adjustment for " + name(f.Player)
	case events.PlayerReplaced:
		says = fmt.Sprintf("giving the entry of %s to %s", name(f.Wrong), name(f.Right))
	case events.TournamentStarted:
		says = "the start"
	case events.RoundStarted:
		says = fmt.Sprint("the seating of round ", f.Round)
	case events.TableTotalled:
		says = fmt.Sprintf("the result of table %d in round %d", f.Table, f.Round)
		if f.Was != nil {
			says = fmt.Sprintf("the correction of table %d in round %d", f.Table, f.Round)
		}
	case events.TableUndealt:
		says = fmt.Sprintf("saying that table %d had not dealt", f.Table)
	case events.CoinsCounted:
		says = fmt.Sprint("the count at table ", f.Table)
	case events.ClockSet:
		if first { // and not the clock starting with a round
			says = "the setting of the clock"
		}
	case events.HandForHand:
		says = "the switch of hand for hand"
	case events.TournamentChanged:
		says = "the change of settings"
	case events.TournamentFinished:
		says = "the finish"
	case events.TournamentCancelled:
		says = "the cancellation"
	case events.DisputeOpened:
		says = fmt.Sprint("the dispute about ", f.Hand)
	case events.DisputeSettled:
		says = fmt.Sprint("the ruling on dispute d", f.Dispute)
	case events.DisputeRuled:
		says = fmt.Sprint("the ruling on ", f.Hand)
	case events.HandVoided:
		if first {
			says = "the dropping of " + handAt(f.Hand)
		}

	// Silent, since they only follow from one of those above.
	case events.RoundsPlanned, events.TableSeated, events.TableClosed, events.ByeGiven,
		events.CoinsOwed, events.CoinsMoved, events.PlayerReinstated, events.KnockoutDrawn, events.KnockoutCut, events.TableTied, events.TableReopened,
		events.TablePlaying:
	// Silent, since they are never undone.
	case events.TournamentCreated, events.TournamentSeeded, events.Undone:
	default:
		// Undo passes over an aside, and undoneMoves words what is in a hand.
		return "", ofTheClub(f) || f.Kind().Aside || !e.Hand.IsZero()
	}
	return says, true
}

// publicPart leaves out the cards of a secret move.
func publicPart(f engine.Mover) engine.Move {
	move := f.Move()
	if f.Kind().Secrecy != events.Public {
		return engine.Move{Seat: move.Seat, Verb: move.Verb}
	}
	return move
}
