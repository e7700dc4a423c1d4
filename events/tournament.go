package events

func init() {
	Register[TournamentCreated]()
	Register[TournamentSeeded]()
	Register[PlayerRegistered]()
	Register[TournamentStarted]()
	Register[RoundStarted]()
	Register[ByeGiven]()
	Register[TournamentFinished]()
}

// TournamentCreated opens a tournament for registration.
type TournamentCreated struct {
	Name     string   `json:"name"`
	Settings Settings `json:"settings"`
}

// Kind implements Fact.
func (TournamentCreated) Kind() Kind { return Kind{Name: "tournament.created", Version: 1} }

// TournamentSeeded holds the text from which a rehearsal's draws and deals follow.
type TournamentSeeded struct {
	Seed string `json:"seed"`
}

// Kind implements Fact.
func (TournamentSeeded) Kind() Kind {
	return Kind{Name: "tournament.seeded", Version: 1, Secrecy: SecretSeed}
}

// PlayerRegistered enters a player in a tournament.
type PlayerRegistered struct {
	Player PlayerID `json:"player"`
}

// Kind implements Fact.
func (PlayerRegistered) Kind() Kind { return Kind{Name: "player.registered", Version: 1} }

// TournamentStarted begins play.
type TournamentStarted struct {
	Date string `json:"date"` // the club's local day, not UTC's
}

// Kind implements Fact.
func (TournamentStarted) Kind() Kind { return Kind{Name: "tournament.started", Version: 1} }

// RoundStarted comes before a round's tables are seated.
type RoundStarted struct {
	Round int `json:"round"`
}

// Kind implements Fact.
func (RoundStarted) Kind() Kind { return Kind{Name: "round.started", Version: 1} }

// ByeGiven sits the odd player out for a round.
type ByeGiven struct {
	Round  int      `json:"round"`
	Player PlayerID `json:"player"`
}

// Kind implements Fact.
func (ByeGiven) Kind() Kind { return Kind{Name: "round.bye", Version: 1} }

// TournamentFinished ends play, and lets the league count the tournament.
type TournamentFinished struct{}

// Kind implements Fact.
func (TournamentFinished) Kind() Kind { return Kind{Name: "tournament.finished", Version: 1} }
