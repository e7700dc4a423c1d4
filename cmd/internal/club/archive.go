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
	league.Archive
	// hand returns the events of one of a tournament's hands.
	hand(events.TournamentID, events.HandID) ([]events.Event, error)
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
func (a storedArchive) SharedBy(some, others []events.PlayerID) (string, error) {
	return a.db.SharedBy(a.ctx, some, others)
}

func (a storedArchive) EverEntered(player events.PlayerID) (bool, error) {
	return a.db.EverEntered(a.ctx, player)
}

func (a storedArchive) Places(of league.Source) ([]scoring.Finish, error) {
	return a.db.Places(a.ctx, of)
}

func (a storedArchive) Finished(id events.TournamentID) (bool, error) {
	return a.db.Finished(a.ctx, id)
}

func (a storedArchive) Pot(of events.LeagueID) (league.Pot, error) { return a.db.Pot(a.ctx, of) }

func (a storedArchive) Undecided(tournament string) (int, error) {
	t, err := a.db.Tournament(a.ctx, tournament)
	return len(t.Unsealed().OpenDisputes), err
}
