package projections

import (
	"context"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/notation"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/internal/pages"
)

// A storedHand is a hand with the events that it was read from, and its disputes and asides.
type storedHand struct {
	*engine.Hand
	tournament.Case
	events []events.Event
	of     *tournament.Tournament // from handFromRow, only its ID, Name, Settings and State
}

func (h storedHand) over() bool {
	_, ended := h.Result()
	return ended || h.GivenUp != ""
}

func (h storedHand) access() handAccess { return handAccess{h.Case, h.of, h.over()} }

func (r *rows) storedHand(ctx context.Context, typed string) (hand storedHand, err error) {
	id, err := tournament.ParseHandID(typed)
	if err != nil {
		return hand, err
	}
	hand, ok := r.handFromRow(ctx, id)
	if !ok {
		if hand, err = r.handFromFold(ctx, id); err != nil {
			return hand, err
		}
	}
	game, err := r.games.Find(hand.of.Settings.Game)
	if err != nil {
		return hand, err
	}
	hand.Hand = withNames(game, events.Facts(hand.events), r.club, hand.Players)
	return hand, nil
}

func (r *rows) handFromFold(ctx context.Context, id events.HandID) (hand storedHand, err error) {
	if hand.of, err = r.tournamentNamed(ctx, id.Tournament); err != nil {
		return hand, err
	}
	if hand.Case, err = hand.of.Case(id); err != nil {
		return hand, err
	}
	hand.events, err = r.handEvents(ctx, hand.of, hand.ID)
	return hand, err
}

// handFromRow reads a hand that has ended, and has no dispute or aside, without
// folding its tournament, which for 10,000 players makes a replay nine times as slow.
// In any doubt it leaves the hand to handFromFold.
func (r *rows) handFromRow(ctx context.Context, id events.HandID) (hand storedHand, ok bool) {
	night, err := r.club.Tournament(id.Tournament)
	if err != nil || r.moment != nil || r.tournaments[night] != nil {
		return hand, false
	}
	var seqs []byte
	var credited string
	hand.of = &tournament.Tournament{ID: night, Settings: r.club.Settings(night)}
	if r.one(ctx, `SELECT state, events, hands.players FROM hands JOIN tournaments ON tournaments.id = tournament
		WHERE `+thisHand+" AND hands.receipt != '' AND NOT remarked AND state IN (?5, ?6)",
		handKey(night, id, tournament.Running, tournament.Finished), &hand.of.State, &seqs, &credited) != nil {
		return hand, false
	}
	hand.events, err = r.pages.At(ctx, pages.UnpackSeqs(seqs))
	if err != nil || hand.events == nil {
		return hand, false
	}
	first, last := hand.events[0], hand.events[len(hand.events)-1]
	start, _ := first.Fact.(events.HandStarted)
	end, _ := last.Fact.(events.HandEnded)
	hand.ID, hand.Scores, hand.of.Name = first.Hand, end.Scores, first.Hand.Tournament
	for _, sitter := range start.Seats {
		hand.Players = append(hand.Players, events.Chair{Seat: sitter.Seat, Player: sitter.Player})
	}
	id.Tournament = first.Hand.Tournament // which may have been typed otherwise
	_, dealtTo, _ := columnsOf(hand.Case)
	return hand, first.Tournament == night && end.Receipt != "" && dealtTo == credited && allOf(id, hand.events)
}

// withNames resumes a hand under the names of those who are now credited with it.
func withNames(game engine.Game, facts []events.Fact, club *league.Club, players []events.Chair) *engine.Hand {
	start := facts[0].(events.HandStarted)
	start.Seats = slices.Clone(start.Seats)
	for i, chair := range players {
		start.Seats[i].Name = club.Name(chair.Player)
	}
	return engine.Resume(game, append([]events.Fact{start}, facts[1:]...))
}

// corrected returns the record that a ruling has put in a hand's place.
func (r *rows) corrected(hand storedHand) (*engine.Hand, error) {
	records, err := notation.Read(r.games, []byte(hand.Record))
	if err != nil {
		return nil, err
	}
	record := slices.Collect(records)[0]
	if record.Fault != nil {
		return nil, record.Fault
	}
	return withNames(record.Hand.Game(), record.Hand.Facts(), r.club, hand.Players), nil
}

// eachCounted visits a tournament's hands that have ended and are not void, oldest first: all of
// them, or with a player only theirs. A hand that has been corrected comes as its corrected record.
func (r *rows) eachCounted(ctx context.Context, id events.TournamentID, player events.PlayerID, visit func(storedHand)) error {
	where, args := "NOT void AND tournament = ?", []any{id}
	if player != 0 {
		where, args = where+" AND "+playedBy, append(args, r.idsOf(player))
	}
	return r.eachAsCorrected(ctx, where, args, visit)
}

// eachAsCorrected visits the ended hands that a condition picks, oldest first.
func (r *rows) eachAsCorrected(ctx context.Context, where string, args []any, visit func(storedHand)) error {
	hands, err := r.hands(ctx, where, args...)
	if err != nil {
		return err
	}
	for _, listed := range hands {
		hand, err := r.storedHand(ctx, listed.ID.String())
		if err == nil && hand.Record != "" {
			hand.Hand, err = r.corrected(hand)
		}
		if err != nil {
			return err
		}
		visit(hand)
	}
	return nil
}

// madeFor reports whether a move was a timeout's or the director's, and not its player's own. Only a
// dealt hand can have one, and no dealt hand is corrected, so its facts and its events are in step.
func (h storedHand) madeFor(fact int) bool {
	if start := h.Start(); !start.Dealt() {
		return false
	}
	by := h.events[fact].By
	return by == events.ByTimeout || by == events.ByDirector
}

// timedOutThroughout reports whether timeouts made all of a seat's moves, as they do for someone who never came.
func (h storedHand) timedOutThroughout(seat events.Seat) (timedOut bool) {
	for _, e := range h.events {
		move, chosen := engine.Chosen(e.Fact)
		if !chosen || move.Seat != seat {
			continue
		}
		if e.By != events.ByTimeout {
			return false
		}
		timedOut = true
	}
	return timedOut
}
