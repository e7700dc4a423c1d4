package room

import (
	"sync"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

// changes are the places that may look different, and the seats there whose players have moved.
type changes map[Place][]events.Seat

func (c changes) has(place Place) bool {
	_, ok := c[place]
	return ok
}

// reaches holds the furthest reach of what has happened in each tournament, and under 0 in the club.
type reaches map[events.TournamentID]Reach

// An inbox gathers changes, until the room comes to them.
type inbox struct {
	mu      sync.Mutex
	dirty   changes
	reached reaches
	bell    chan struct{}
}

// hear is told of each message while the projections are locked, so it only takes note.
func (in *inbox) hear(m events.Message) {
	for e := range m.Events() {
		if league.ConcernsClub(*e) {
			in.markDirty(Place{})
		}
		if e.Hand.IsZero() {
			in.markDirty(Place{Tournament: e.Tournament})
		} else {
			in.markPlay(e)
		}
	}
}

// markPlay notes an event that is part of a hand.
func (in *inbox) markPlay(e *events.Event) {
	in.mu.Lock()
	defer in.mu.Unlock()
	table := Place{Tournament: e.Tournament, Table: e.Hand.Table}
	if mover, ok := e.Fact.(engine.Mover); ok && e.Seq == e.Command && e.By == events.ByPlayer {
		in.add(table, mover.Move().Seat)
	} else {
		in.add(table)
	}
	in.reached[e.Tournament] = max(in.reached[e.Tournament], reachOf(e))
}

func (in *inbox) markDirty(place Place) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.add(place)
	if place.Table == 0 && place.Player == 0 {
		in.reached[place.Tournament] = BeyondHands
	}
}

// add needs the inbox to be locked.
func (in *inbox) add(place Place, movers ...events.Seat) {
	if in.dirty == nil {
		in.dirty, in.reached = changes{}, reaches{}
	}
	in.dirty[place] = append(in.dirty[place], movers...)
	ring(in.bell)
}

func (in *inbox) isDirty() bool {
	in.mu.Lock()
	defer in.mu.Unlock()
	return in.dirty != nil
}

func (in *inbox) take() (changes, reaches) {
	in.mu.Lock()
	defer in.mu.Unlock()
	dirty, reached := in.dirty, in.reached
	in.dirty, in.reached = nil, nil
	return dirty, reached
}

// ring never waits. Two rings before anyone answers are one.
func ring(bell chan struct{}) {
	select {
	case bell <- struct{}{}:
	default:
	}
}
