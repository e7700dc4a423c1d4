package projections

import (
	"context"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/notation"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

// A storedHand is a hand with the events that it was read from, and all that has been said of it.
type storedHand struct {
	*engine.Hand
	league.Case
	events []events.Event
	of     *league.Tournament
}

func (h storedHand) over() bool {
	_, ended := h.Result()
	return ended || h.GivenUp != ""
}

func (h storedHand) sight() sight { return sight{h.Case, h.of, h.over()} }

func (r *rows) storedHand(ctx context.Context, typed string) (hand storedHand, err error) {
	id, err := league.ParseHandID(typed)
	if err != nil {
		return hand, err
	}
	if hand.of, err = r.tournamentNamed(ctx, id.Tournament); err != nil {
		return hand, err
	}
	if hand.Case, err = hand.of.Case(id); err != nil {
		return hand, err
	}
	game, err := r.games.Find(hand.of.Settings.Game)
	if err != nil {
		return hand, err
	}
	if hand.events, err = r.handEvents(ctx, hand.of, hand.ID); err != nil {
		return hand, err
	}
	hand.Hand = withNames(game, events.Facts(hand.events), r.club, hand.Players)
	return hand, nil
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
