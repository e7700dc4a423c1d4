package club

import (
	"context"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/amendment"
	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// An archive answers the few questions that a decision may have about what its
// folds have let go of, or never loaded.
type archive interface {
	league.Archive
	amendment.Records
	// hand returns the events of one of a tournament's hands.
	hand(events.TournamentID, events.HandID) ([]events.Event, error)
	// since returns the club's own events after a seq, and those of a tournament unless that is 0, in order.
	since(events.TournamentID, int64) ([]events.Event, error)
	// covered returns the events that a stored undo took back.
	covered(events.Undone) ([]events.Event, error)
	// refold returns a tournament as a command that holds an undo leaves it.
	refold(events.TournamentID, []events.Event) (*tournament.Tournament, error)
}

// A storedArchive is the projections, and the message that is being packed.
type storedArchive struct {
	ctx    context.Context
	db     *projections.DB
	packed *events.Message
}

func (a storedArchive) hand(night events.TournamentID, id events.HandID) ([]events.Event, error) {
	hand, err := projections.Read(a.ctx, a.db, func(tx *projections.Tx) ([]events.Event, error) {
		t, err := tx.Tournament(night)
		if err != nil {
			return nil, err
		}
		hand, err := t.Case(id)
		if err != nil {
			return nil, nil //nolint:nilerr // it begins in the message that is being packed
		}
		return tx.HandEvents(t, hand.ID)
	})
	for e := range a.packed.Events() {
		if e.Tournament == night && e.Hand.Short() == id.Short() {
			hand = append(hand, *e)
		}
	}
	return hand, err
}

func (a storedArchive) since(night events.TournamentID, seq int64) ([]events.Event, error) {
	return projections.Read(a.ctx, a.db, func(tx *projections.Tx) ([]events.Event, error) {
		since, err := tx.Since(night, seq)
		for e := range a.packed.Events() {
			if e.Seq > seq && (e.Tournament == 0 || e.Tournament == night) {
				since = append(since, tx.Club().Veil().Over(*e))
			}
		}
		return since, err
	})
}

// An undo ends its message, so nothing that it covers is still being packed.
func (a storedArchive) covered(undo events.Undone) ([]events.Event, error) {
	return projections.ReadWith(a.ctx, a.db, (*projections.Tx).Events, projections.Span{First: undo.First, Last: undo.Last})
}

// A merge shares a message only with other commands that name no tournament, so no entry is still in it.
func (a storedArchive) SharedBy(some, others []events.PlayerID) (string, error) {
	return projections.Read(a.ctx, a.db, func(tx *projections.Tx) (string, error) {
		shared, err := tx.Listings(projections.ListingFilter{
			States:  []tournament.State{tournament.Registering, tournament.Running, tournament.Finished},
			Entered: [][]events.PlayerID{some, others},
		})
		if len(shared) == 0 {
			return "", err
		}
		return shared[0].Name, err
	})
}

func (a storedArchive) EverEntered(player events.PlayerID) (bool, error) {
	return projections.ReadWith(a.ctx, a.db, (*projections.Tx).EverEntered, player)
}

func (a storedArchive) Places(of league.Source) ([]scoring.Finish, error) {
	return projections.ReadWith(a.ctx, a.db, view.Places, of)
}

func (a storedArchive) FinishedSince(id events.TournamentID) (int64, error) {
	return projections.Read(a.ctx, a.db, func(tx *projections.Tx) (int64, error) {
		if !tx.Club().Has(id) { // it is created in the message that is being packed
			return 0, nil
		}
		return tx.FinishedSince(id)
	})
}

func (a storedArchive) Results(id events.TournamentID) (scoring.Event, error) {
	return projections.Read(a.ctx, a.db, func(tx *projections.Tx) (scoring.Event, error) {
		if !tx.Club().Has(id) { // it is created in the message that is being packed
			return scoring.Event{}, nil
		}
		return tx.Results(id)
	})
}

func (a storedArchive) LastTeams(nights []events.TournamentID, people []events.PlayerID) (map[events.PlayerID]string, error) {
	return projections.Read(a.ctx, a.db, func(tx *projections.Tx) (map[events.PlayerID]string, error) {
		return view.LastTeams(tx, nights, people)
	})
}

func (a storedArchive) Purchases(id events.TournamentID) (league.Purchases, error) {
	return projections.ReadWith(a.ctx, a.db, (*projections.Tx).Purchases, id)
}

func (a storedArchive) Editions(of amendment.Subject) (amendment.History, error) {
	return projections.ReadWith(a.ctx, a.db, (*projections.Tx).Editions, of)
}

func (a storedArchive) refold(id events.TournamentID, command []events.Event) (*tournament.Tournament, error) {
	var unread []events.Event
	for e := range a.packed.Events() {
		unread = append(unread, *e)
	}
	return projections.Read(a.ctx, a.db, func(tx *projections.Tx) (*tournament.Tournament, error) {
		return tx.At(tx.Head().Seq, append(unread, command...)...).Tournament(id)
	})
}

func (a storedArchive) Pot(of events.LeagueID) (league.Pot, error) {
	return projections.ReadWith(a.ctx, a.db, view.PotOf, of)
}

func (a storedArchive) Undecided(tournament string) (int, error) {
	t, err := projections.ReadWith(a.ctx, a.db, view.TournamentOf, tournament)
	return len(t.Unsealed().OpenDisputes), err
}
