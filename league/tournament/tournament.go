// Package tournament is one night: its entries, tables, clock, money and rulings, in each of the formats.
//
// It is pure. A method that takes a [league.Env] decides: it returns the events that
// a command leads to, or a refusal, and changes nothing. Apply folds an event
// in, and never judges or draws. The package knows the engine's contract and no
// game, and looks inside no hand but for how it started and ended.
package tournament

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// A State is how far a tournament has got.
type State string

// The states.
const (
	Registering State = "registering"
	Running     State = "running"
	Finished    State = "finished"
	Cancelled   State = "cancelled"
)

// Over reports whether a tournament has ended, with a result or without.
func (s State) Over() bool { return s == Finished || s == Cancelled }

// A Tournament is the fold of one tournament's events. The zero Tournament is
// ready for events.TournamentCreated. Its fields are for reading.
type Tournament struct {
	ID       events.TournamentID
	Name     string
	Settings events.Settings
	State    State
	// Changes are the events that standings list: whatever moved a place or a prize, and does not show in the scores of play.
	Changes  []events.Event
	Disputes []*Dispute

	seed     string // of a rehearsal
	entries  []*entry
	byPlayer map[events.PlayerID]*entry
	seeds    seedList
	rounds   []*round
	clock    clock
	ends     time.Time // when the last hand is called, if it is
	times    timings
	past     past

	lastSeq    int64
	lastEvent  time.Time
	lastInDeal bool // the last event was part of a dealt hand
	moves      int  // how many times a player has changed seats, which numbers the draws for them
	attendance
	box cashBox

	kind   formatKind
	format format

	actions  []action       // the actions that undo could still reach, oldest first
	begun    map[[2]int]int // the last hand number used, by round and table
	disputed int            // the last dispute number used

	withdrawals map[events.PlayerID]int // how many disputes each player has taken back

	// midHand is whether the last event left a hand waiting for a player. Nothing
	// can be due then, which spares a look at every table after every move.
	midHand bool
	// reseating is whether the director has changed the field since the last
	// card. Only then is a hand in which nobody has moved dealt again.
	reseating bool
}

// Apply folds in one of the tournament's events. Those inside a dealt hand that has ended
// may be left out, but for each player's first move. It must also be given each of the club's events.TimeReset.
// For an events.Undone, see Fold.
func (t *Tournament) Apply(e events.Event) {
	if f, ok := e.Fact.(events.TimeReset); ok {
		t.resetTime(f.Was, e.Time)
		t.resetEnd(e.Time)
		t.times.reset(f.Was, e.Time)
		return
	}
	table := t.recordedAt(e)
	touched := t.footprintOf(e, table)
	t.noteTimes(e)
	t.apply(e)
	if !t.dealt() {
		t.applyToPaper(e)
	}
	t.format.fold(e)
	t.track(e, table, touched)
	t.lastSeq = e.Seq
	t.lastEvent = e.Time
	t.lastInDeal = t.dealt() && !e.Hand.IsZero()
}

func (t *Tournament) apply(e events.Event) {
	t.midHand = false
	t.useNumbers(e)
	t.past.remember(e)
	if !e.Hand.IsZero() {
		t.applyToHand(e)
		return
	}
	switch f := e.Fact.(type) {
	case events.TournamentCreated:
		*t = Tournament{
			ID: e.Tournament, Name: f.Name, Settings: f.Settings, State: Registering,
			byPlayer:    map[events.PlayerID]*entry{},
			begun:       map[[2]int]int{},
			withdrawals: map[events.PlayerID]int{},
			attendance:  newAttendance(),
			box:         cashBox{payments: map[events.PlayerID]payments{}},
		}
		t.takeFormat()
	case events.TournamentSeeded:
		t.seed = f.Seed
	case events.TournamentChanged:
		t.Settings = f.Settings
		t.ends = cmp.Or(f.Ends, t.ends)
		t.takeFormat()
	case events.TournamentStarted:
		t.State = Running
		t.Settings.Date = f.Date
		t.ends = f.Ends
	case events.TournamentFinished:
		t.finish(e, f)
		t.stopClock(e.Time)
	case events.TournamentCancelled:
		t.State = Cancelled
		t.Changes = append(t.Changes, e)
		t.stopClock(e.Time)
	case events.ClockIdled:
		t.stopClock(cmp.Or(f.Since, t.lastEvent))
	case events.ClockSet:
		t.setClock(e, f)
	default:
		t.applyToField(e)
		t.applyToSeeds(e)
		t.applyToTables(e)
		t.applyToDisputes(e)
		t.applyToAttendance(e)
		t.box.fold(e)
	}
}

// takeFormat opens the format that the settings name, unless it is open. It can change only before the start.
func (t *Tournament) takeFormat() {
	if t.format == nil || t.kind.name != t.Settings.Format {
		t.kind, _ = kindOf(t.Settings.Format) // one that is not known does its own refusing
		t.format = t.kind.open(t)
	}
}

// Round returns the number of the round being played, or of the last.
func (t *Tournament) Round() int { return len(t.rounds) }

// InFinal reports whether that round is the final.
func (t *Tournament) InFinal() bool { return t.Round() > 0 && t.round().Final }

// AtFinalTable reports whether play has come down to one table from several, or to a final.
func (t *Tournament) AtFinalTable() bool {
	if t.Round() > 0 && t.kind.continuous {
		return len(t.round().open) == 1 && len(t.round().tables) > 1
	}
	return t.InFinal()
}

func (t *Tournament) mustBeRunning() error {
	switch t.State {
	case Registering:
		return refusal.New(refusal.Conflict, "%s has not started.", t.Name).
			Advise("{Start it with %s.}", remedy.Do("tournament/start", t.Name))
	case Finished:
		return refusal.New(refusal.Conflict, "%s has finished.", t.Name).
			Advise("{%s shows how it ended.}", remedy.See("tournament/standings", t.Name))
	case Cancelled:
		return refusal.New(refusal.Conflict, "%s was cancelled.", t.Name).
			Advise("To hold it after all, create another {with %s|like it}.", remedy.Do("tournament/create").With("like", t.Name).AsFlag())
	}
	return nil
}

func (t *Tournament) mustNotBeOver() error {
	if t.State == Registering {
		return nil
	}
	return t.mustBeRunning()
}

func (t *Tournament) mustNotBeCancelled() error {
	if t.State != Cancelled {
		return nil
	}
	return t.mustBeRunning()
}

func (t *Tournament) dealt() bool { return t.Settings.Cards == events.DealtCards }

func (t *Tournament) round() *round { return t.rounds[len(t.rounds)-1] }

func (t *Tournament) game(env league.Env) (engine.Game, error) {
	return env.Games.Find(t.Settings.Game)
}

func (t *Tournament) events(facts ...events.Fact) []events.Event {
	return t.handEvents(events.HandID{}, facts)
}

// decided is events for what a format has returned.
func (t *Tournament) decided(facts []events.Fact, err error) ([]events.Event, error) {
	if err != nil {
		return nil, err
	}
	return t.events(facts...), nil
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
func (t *Tournament) seedFor(env league.Env, purpose string, args ...any) events.Seed {
	if !t.Settings.Rehearsal {
		return env.Entropy()
	}
	return sha256.Sum256(fmt.Appendf([]byte(t.seed+"\x00"), purpose, args...))
}

func (t *Tournament) dice(env league.Env, purpose string, args ...any) *engine.Dice {
	return engine.NewDice(t.seedFor(env, purpose, args...))
}

func asFacts[F events.Fact](all []F) []events.Fact {
	facts := make([]events.Fact, len(all))
	for i, fact := range all {
		facts[i] = fact
	}
	return facts
}
