package club

import (
	"context"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/projections"
)

// An archive answers the few questions that a decision may have about what its
// folds have let go of, or never loaded.
type archive interface {
	// hand returns the events of one of a tournament's hands.
	hand(events.TournamentID, events.HandID) ([]events.Event, error)
	// sharedBy names a tournament that some of each list of players are entered in, or returns "".
	sharedBy(some, others []events.PlayerID) (string, error)
	// everEntered reports whether any tournament has had a player entered, even one that no longer does.
	everEntered(events.PlayerID) (bool, error)
	places(league.Source) ([]scoring.Finish, error)
	finished(events.TournamentID) (bool, error)
	// undecided counts the disputes of the tournament with a name that have no ruling.
	undecided(tournament string) (int, error)
	pot(events.LeagueID) (league.Pot, error)
}

// A storedArchive is the projections, and the message that is being packed.
type storedArchive struct {
	ctx    context.Context
	db     *projections.DB
	packed *events.Message
}

func (a storedArchive) hand(tournament events.TournamentID, id events.HandID) ([]events.Event, error) {
	hand, err := a.db.HandEvents(a.ctx, tournament, id)
	for e := range a.packed.Events() {
		if e.Hand == id {
			hand = append(hand, *e)
		}
	}
	return hand, err
}

// A merge shares a message only with other commands that name no tournament, so no entry is still in it.
func (a storedArchive) sharedBy(some, others []events.PlayerID) (string, error) {
	return a.db.SharedBy(a.ctx, some, others)
}

func (a storedArchive) everEntered(player events.PlayerID) (bool, error) {
	return a.db.EverEntered(a.ctx, player)
}

func (a storedArchive) places(of league.Source) ([]scoring.Finish, error) {
	return a.db.Places(a.ctx, of)
}

func (a storedArchive) finished(id events.TournamentID) (bool, error) {
	return a.db.Finished(a.ctx, id)
}

func (a storedArchive) pot(of events.LeagueID) (league.Pot, error) { return a.db.Pot(a.ctx, of) }

func (a storedArchive) undecided(tournament string) (int, error) {
	t, err := a.db.Tournament(a.ctx, tournament)
	return len(t.Unsealed().OpenDisputes), err
}
