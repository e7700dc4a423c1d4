package league

import (
	"crypto/sha256"
	"fmt"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
)

// A State is how far a tournament has got.
type State string

// The states.
const (
	Registering State = "registering"
	Running     State = "running"
	Finished    State = "finished"
)

// A Tournament is the fold of one tournament's events. The zero Tournament is
// ready for events.TournamentCreated. Its fields are for reading.
type Tournament struct {
	ID       events.TournamentID
	Name     string
	Settings events.Settings
	State    State

	seed     string // of a rehearsal
	entries  []*entry
	byPlayer map[events.PlayerID]*entry
	rounds   []*round
	// midHand is whether the last event left its hand in progress. Nothing can
	// be due then, which spares a look at every table after every move.
	midHand bool
}

// An entry is one player's part in a tournament.
type entry struct {
	player events.PlayerID
}

type round struct {
	number int
	tables []*table
	byes   []*entry
}

// Apply folds in one of the tournament's events. Those inside a hand that has
// ended may be left out.
func (t *Tournament) Apply(e events.Event) {
	t.midHand = false
	if !e.Hand.IsZero() {
		table := t.tableAt(e.Hand.Round, e.Hand.Table)
		table.apply(e)
		t.midHand = table.inPlay != nil
		return
	}
	switch f := e.Fact.(type) {
	case events.TournamentCreated:
		*t = Tournament{ID: e.Tournament, Name: f.Name, Settings: f.Settings, State: Registering, byPlayer: map[events.PlayerID]*entry{}}
	case events.TournamentSeeded:
		t.seed = f.Seed
	case events.PlayerRegistered:
		t.byPlayer[f.Player] = &entry{player: f.Player}
		t.entries = append(t.entries, t.byPlayer[f.Player])
	case events.TournamentStarted:
		t.State, t.Settings.Date = Running, f.Date
	case events.RoundStarted:
		t.rounds = append(t.rounds, &round{number: f.Round})
	case events.ByeGiven:
		r := t.rounds[f.Round-1]
		r.byes = append(r.byes, t.byPlayer[f.Player])
	case events.TableSeated:
		r := t.rounds[f.Round-1]
		r.tables = append(r.tables, t.newTable(f))
	case events.HandVoided:
		t.tableAt(f.Hand.Round, f.Hand.Table).inPlay = nil
	case events.TableTotalled:
		for _, seat := range t.tableAt(f.Round, f.Table).seats {
			seat.score = f.Scores[seat.letter]
		}
	case events.TableClosed:
		t.tableAt(f.Round, f.Table).closed = true
	case events.TournamentFinished:
		t.State = Finished
	}
}

// Due returns events that follow, with nobody's say, from those applied so far:
// the next deal, a table closing. A command carries all of them, so the caller
// applies what Due returns and asks again, until there is nothing.
func (t *Tournament) Due(d Desk) ([]events.Event, error) {
	if t.State != Running || t.midHand {
		return nil, nil
	}
	game, err := t.game(d)
	if err != nil {
		return nil, err
	}
	var due []events.Event
	for _, table := range t.round().tables {
		switch {
		case table.closed || table.inPlay != nil:
		case len(table.hands) >= t.Settings.Hands:
			due = append(due, t.events(events.TableClosed{Round: table.round, Table: table.number})...)
		case t.Settings.Cards == events.DealtCards:
			due = append(due, t.deal(d, game, table)...)
		}
	}
	return due, nil
}

// Round returns the number of the round being played, or of the last.
func (t *Tournament) Round() int { return len(t.rounds) }

// Players returns who is entered, in order of registration.
func (t *Tournament) Players() []events.PlayerID {
	players := make([]events.PlayerID, len(t.entries))
	for i, entry := range t.entries {
		players[i] = entry.player
	}
	return players
}

func (t *Tournament) round() *round { return t.rounds[len(t.rounds)-1] }

func (t *Tournament) tableAt(round, number int) *table { return t.rounds[round-1].tables[number-1] }

func (t *Tournament) game(d Desk) (engine.Game, error) { return d.Games.Find(t.Settings.Game) }

func (t *Tournament) events(facts ...events.Fact) []events.Event {
	return t.handEvents(events.HandID{}, facts)
}

func (t *Tournament) handEvents(hand events.HandID, facts []events.Fact) []events.Event {
	decided := make([]events.Event, len(facts))
	for i, fact := range facts {
		decided[i] = events.Event{Tournament: t.ID, Hand: hand, Fact: fact}
	}
	return decided
}

// seedFor returns fresh randomness. In a rehearsal it is derived from the seed
// and the purpose alone, so a draw is the same whatever was drawn before it.
func (t *Tournament) seedFor(d Desk, purpose string, args ...any) events.Seed {
	if !t.Settings.Rehearsal {
		return d.Entropy()
	}
	return sha256.Sum256(fmt.Appendf([]byte(t.seed+"\x00"), purpose, args...))
}

func (t *Tournament) dice(d Desk, purpose string, args ...any) *engine.Dice {
	return engine.NewDice(t.seedFor(d, purpose, args...))
}
