package api

import (
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
)

// None is the query of a question that needs none.
type None struct{}

// factsOf returns a command's facts of one type. An answer that is made from
// them is the same for a repeat as for the first time.
func factsOf[F events.Fact](tx *projections.Tx, done club.Outcome) ([]F, error) {
	landed, err := eventsOf(tx, done)
	var facts []F
	for _, e := range landed {
		if f, ok := e.Fact.(F); ok {
			facts = append(facts, f)
		}
	}
	return facts, err
}

// eventsOf returns the events that landed, or in a dry run those that would have.
func eventsOf(tx *projections.Tx, done club.Outcome) ([]events.Event, error) {
	if done.WouldLand != nil {
		return done.WouldLand, nil
	}
	return tx.Events(done.Span)
}

// nothing answers an action whose outcome is on its page's screen.
func nothing[In club.Command](*projections.Tx, caller, In, club.Outcome) (None, error) {
	return None{}, nil
}
