package tournament

import (
	"cmp"
	"slices"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// This file moves a tournament on: its start, its next round, and all that falls due after a command.

// Start begins play.
type Start struct {
	In
	Paused bool `json:"paused,omitzero"`
}

// Decide returns the events that begin play, with the clock running or paused.
func (r Start) Decide(t *Tournament, env league.Env) ([]events.Event, error) {
	if err := t.mayStart(); err != nil {
		return nil, err
	}
	started := events.TournamentStarted{Date: cmp.Or(t.Settings.Date, env.Now.Format(time.DateOnly)), Ends: t.firstEnd(env)}
	seating, err := t.format.start(env, r.Paused)
	return t.decided(append([]events.Fact{started}, seating...), err)
}

// mayStart returns why the tournament cannot start now, or nil if it can.
func (t *Tournament) mayStart() error {
	switch {
	case t.State == Running:
		return refusal.New(refusal.Conflict, "%s has started already.", t.Name).
			Advise("{%s shows who sits where.}", remedy.See("tournament/seating", t.Name))
	case t.State != Registering:
		return t.mustBeRunning()
	case len(t.entries) < 2:
		return refusal.New(refusal.Conflict, "%s has %s, and needs at least 2.", t.Name, phrase.Count(len(t.entries), "player")).
			Advise("Enter more{ with %s}.", remedy.Do("tournament/register", t.Name))
	}
	return nil
}

// Next seats the next round, or finishes after the last.
type Next struct {
	In
	Again bool `json:"again,omitzero"` // seat those whom a correction has put into this round, and do not go on
	league.Amending
}

// Decide returns the events that seat the next round, or that finish after the last.
func (r Next) Decide(t *Tournament, env league.Env) ([]events.Event, error) {
	if r.Again {
		return t.seatAgain(env)
	}
	if err := t.mustBeRunning(); err != nil {
		return nil, err
	}
	facts, err := t.format.next(env)
	if t.TimeCalled(env) && (err != nil || slices.ContainsFunc(facts, startsRound)) {
		return nil, t.tooLateTonight("play does not go on")
	}
	return t.decided(t.withNoShows(env.Club, facts), err)
}

func startsRound(fact events.Fact) bool {
	_, starts := fact.(events.RoundStarted)
	return starts
}

// Due returns events that follow, with nobody's say, from those applied so far:
// the next deal, an elimination, a move to another table. A command carries all
// of them, so the caller applies what Due returns and asks again, until there
// is nothing.
func (t *Tournament) Due(env league.Env) ([]events.Event, error) {
	if t.State == Finished { // a ruling may still have consequences
		return t.events(t.format.due(env)...), nil
	}
	if t.waitsForMove(env) {
		return nil, nil
	}
	return t.DueByNow(env)
}

// DueByNow is [Tournament.Due] for when time has passed. A break may then have ended for one table while another is in the middle of a hand.
func (t *Tournament) DueByNow(env league.Env) ([]events.Event, error) {
	if t.State != Running {
		return nil, nil
	}
	game, err := t.game(env)
	if err != nil {
		return nil, err
	}
	if due, err := t.timeouts(env, game); due != nil || err != nil {
		return due, err
	}
	if facts := t.format.due(env); facts != nil {
		return t.events(t.withNoShows(env.Club, facts)...), nil
	}
	return t.deals(env, game), nil
}

// waitsForMove reports whether nothing can be due before somebody moves. A change in the
// club may have freed a table since the last move, as the end of a seating need does.
func (t *Tournament) waitsForMove(env league.Env) bool {
	return t.midHand && env.Club.ChangedAt() <= t.lastSeq
}

// seatTables opens a round. Seat letters are always drawn.
func (t *Tournament) seatTables(env league.Env, started events.RoundStarted, tables [][]events.PlayerID, byes ...events.PlayerID) []events.Fact {
	facts := []events.Fact{started}
	dice := t.dice(env, "seats %d", started.Round)
	for i, players := range tables {
		seated := events.TableSeated{Round: started.Round, Table: i + 1}
		players = slices.Clone(players)
		engine.Shuffle(dice, players)
		for at, player := range players {
			seated.Seats = append(seated.Seats, events.Chair{Seat: 'A' + events.Seat(at), Player: player})
		}
		facts = append(facts, seated)
	}
	for _, player := range byes {
		facts = append(facts, events.ByeGiven{Round: started.Round, Player: player})
	}
	return facts
}
