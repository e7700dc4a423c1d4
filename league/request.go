package league

import "cardroom.example/cardroom.git/events"

// A Request is an action on the club itself. Its JSON is its request in the API.
type Request interface {
	// Decide returns the events that the request comes to, or its refusal.
	Decide(Env) ([]events.Event, error)
}

// ClubWide marks a request that is about no one tournament.
type ClubWide struct{}

// About says that no tournament need be loaded to decide the request.
func (ClubWide) About() (tournament string, named bool) { return "", false }

// OfLeague names the league that a request is about.
type OfLeague struct {
	ClubWide
	Name string `json:"name"`
}

// Amending is part of each request that can change a result which has been given out, unless it has a Reason of its own.
type Amending struct {
	Reason string `json:"reason,omitzero" only:"director" may:"amend a result"` // which is logged only if the request does change such a result
}
