package tournament

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

// A Request is an action on one tournament. Its JSON is its request in the API.
type Request interface {
	// Decide returns the events that the request comes to, or its refusal.
	Decide(*Tournament, league.Env) ([]events.Event, error)
}

// A FreezeoutRequest is an action that no other format has.
type FreezeoutRequest interface {
	Decide(*Freezeout, league.Env) ([]events.Event, error)
	// Purpose picks the words in which another format refuses.
	Purpose() Purpose
}

// In names the tournament that a request is about.
type In struct {
	Tournament string `json:"tournament"`
}

// About returns the tournament that must be loaded to decide the request.
func (in In) About() (tournament string, named bool) { return in.Tournament, true }
