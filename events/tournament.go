package events

import "time"

func init() {
	Register[TournamentCreated]()
	Register[TournamentSeeded]()
	Register[TournamentChanged]()
	Register[TournamentStarted]()
	Register[TournamentFinished]()
	Register[TournamentCancelled]()
	Register[ClockSet]()
}

// TournamentCreated opens a tournament for registration.
type TournamentCreated struct {
	Name     string   `json:"name" text:"title"`
	Settings Settings `json:"settings"`

	Like TournamentID `json:"like,omitzero"` // that it was copied from, and whose teams it remembers
}

// Kind implements Fact.
func (TournamentCreated) Kind() Kind { return Kind{Name: "tournament.created", Version: 1} }

// TournamentSeeded holds the text from which a rehearsal's draws and deals follow.
type TournamentSeeded struct {
	Seed string `json:"seed" text:"source"`
}

// Kind implements Fact.
func (TournamentSeeded) Kind() Kind {
	return Kind{Name: "tournament.seeded", Version: 1, Secrecy: SecretSeed}
}

// TournamentChanged replaces the settings. A round that has begun keeps its own.
type TournamentChanged struct {
	Settings Settings  `json:"settings"`
	Ends     time.Time `json:"ends,omitzero"` // the moment that EndBy means, if this gives one during play
}

// Kind implements Fact.
func (TournamentChanged) Kind() Kind { return Kind{Name: "tournament.changed", Version: 1} }

// TournamentStarted begins play.
type TournamentStarted struct {
	Date string    `json:"date"`          // the club's local day, not UTC's
	Ends time.Time `json:"ends,omitzero"` // the moment that the settings' EndBy means
}

// Kind implements Fact.
func (TournamentStarted) Kind() Kind { return Kind{Name: "tournament.started", Version: 1} }

// TournamentFinished ends play, and lets the league count the tournament.
type TournamentFinished struct {
	Abandoned bool       `json:"abandoned,omitzero"` // the last round was not completed, and does not count
	Order     []PlayerID `json:"order,omitempty"`    // the top places of a freezeout, as the director gave them
	Deal      []Share    `json:"deal,omitempty"`     // for everyone who could still win, in place of the prizes
}

// A Share is what a player gets by a deal.
type Share struct {
	Player PlayerID   `json:"player"`
	Prize  Hundredths `json:"prize"`
}

// Kind implements Fact.
func (TournamentFinished) Kind() Kind { return Kind{Name: "tournament.finished", Version: 1} }

// TournamentCancelled takes a tournament out of its league, whatever its state.
type TournamentCancelled struct {
	Reason string `json:"reason" text:"words"`
}

// Kind implements Fact.
func (TournamentCancelled) Kind() Kind { return Kind{Name: "tournament.cancelled", Version: 1} }

// ClockSet is what the clock read at the time of this event. What it reads later
// follows from that, so it neither drifts nor needs a process to run it.
type ClockSet struct {
	Step   int      `json:"step,omitzero"` // into a freezeout's levels and breaks, from 0
	Left   Duration `json:"left"`
	Paused bool     `json:"paused,omitzero"`
}

// Kind implements Fact.
func (ClockSet) Kind() Kind { return Kind{Name: "clock.set", Version: 1} }
