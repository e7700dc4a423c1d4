package club

import (
	"reflect"
	"testing"
	"time"
)

// This file lends the simulation to the tests in package club_test, which may import the API.

// The names that every simulated night uses.
const (
	SimulatedNight      = nightName
	SimulatedSeason     = seasonName
	SimulatedLastSeason = lastSeasonName
)

// A SimulatedStep is a request that landed in a simulation, and the laptop's time when it was sent.
type SimulatedStep struct {
	At      time.Time
	Request Request
}

// Simulate plays one seeded night in memory, and returns the steps that landed.
func Simulate(t *testing.T, seed int) []SimulatedStep {
	t.Helper()
	s := newSimulation(t, seed)
	s.run()
	var landed []SimulatedStep
	for _, step := range s.steps {
		if step.landed {
			landed = append(landed, SimulatedStep{step.at, step.request()})
		}
	}
	return landed
}

// DeclaredActions is set by package club_test to the request of each action, so that the simulation can be held to them.
var DeclaredActions []reflect.Type

// DirectorsActions and AssistantsActions are those of DeclaredActions that each role may send.
var DirectorsActions, AssistantsActions = []reflect.Type{reflect.TypeFor[Admit]()}, []reflect.Type{reflect.TypeFor[Admit]()}
