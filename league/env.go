package league

import (
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/scoring"
)

// A Env is what a decision is handed from outside.
type Env struct {
	Club    *Club
	Games   engine.Games
	Now     time.Time // in the club's time zone
	Entropy func() events.Seed
	Archive Archive
	// Warn is told what the director should know and the events do not say.
	// An argument may be a [remedy.Text], which prints as a terminal shows it.
	Warn func(format string, args ...any)
}

// Advise warns of something that has a remedy. See [remedy.Say].
func (env Env) Advise(format string, args ...any) { env.Warn("%s", remedy.Say(format, args...)) }

// An Archive answers the few questions that a decision has about tournaments other than its own,
// which the club's fold does not hold.
type Archive interface {
	Tills
	// SharedBy names a tournament that some of each list of players are entered in, or returns "".
	SharedBy(some, others []events.PlayerID) (string, error)
	// EverEntered reports whether any tournament has had a player entered, even one that no longer does.
	EverEntered(events.PlayerID) (bool, error)
	// Places returns the places in a league or a tournament, the best first.
	Places(Source) ([]scoring.Finish, error)
	// LastTeams returns the team that each of some people had in the first of some tournaments that they were entered in.
	LastTeams([]events.TournamentID, []events.PlayerID) (map[events.PlayerID]string, error)
	// Undecided counts the disputes that have no ruling, in the tournament with a name.
	Undecided(tournament string) (int, error)
	// Pot returns what a league has gathered, and what it has paid.
	Pot(events.LeagueID) (Pot, error)
}
