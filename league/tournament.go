package league

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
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

// A Tournament is the fold of one tournament's events. The zero Tournament is
// ready for events.TournamentCreated. Its fields are for reading.
type Tournament struct {
	ID       events.TournamentID
	Name     string
	Settings events.Settings
	State    State
	// Changes are the events that standings list: whatever moved a place, other than play.
	Changes  []events.Event
	Disputes []*Dispute

	seed     string // of a rehearsal
	entries  []*entry
	byPlayer map[events.PlayerID]*entry
	rounds   []*round
	planned  []events.Lineup // by social pairing, for the rounds to come
	clock    clock
	freezeout
	attendance

	actions  []action       // that undo could reach, the last last
	begun    map[[2]int]int // the last hand number used, by round and table
	disputed int            // the last dispute number used

	// midHand is whether the last event left a hand waiting for a player. Nothing
	// can be due then, which spares a look at every table after every move.
	midHand bool
	// reseating is whether the director has changed the field since the last
	// card. Only then is a hand in which nobody has moved dealt again.
	reseating bool
}

// An entry is one player's part in a tournament.
type entry struct {
	player  events.PlayerID
	seat    *seat       // in the round being played
	last    *playedHand // that they played to its end
	dropped bool
	played  bool // at a table where something has been recorded
	bonus   events.Hundredths
	named   int                // the place that the director gave at the finish
	share   *events.Hundredths // by a deal
	stack
}

type round struct {
	events.RoundStarted
	settings  events.Settings // as they were when it began
	tables    []*table        // by number, closed ones too
	byes      []*entry
	abandoned bool
	census
}

// Apply folds in one of the tournament's events. Those inside a hand that has
// ended may be left out. For an events.Undone, see Fold.
func (t *Tournament) Apply(e events.Event) {
	t.midHand = false
	defer t.track(e, t.recordedAt(e))
	t.useNumbers(e)
	if !e.Hand.IsZero() {
		t.applyToHand(e)
		return
	}
	switch f := e.Fact.(type) {
	case events.TournamentCreated:
		*t = Tournament{ID: e.Tournament, Name: f.Name, Settings: f.Settings, State: Registering}
		t.byPlayer, t.begun = map[events.PlayerID]*entry{}, map[[2]int]int{}
		t.attendance = attendance{map[Link]Issue{}, map[events.PlayerID]bool{}, map[events.PlayerID]bool{}}
	case events.TournamentSeeded:
		t.seed = f.Seed
	case events.TournamentChanged:
		if f.Settings.RoundsSettings != t.Settings.RoundsSettings || f.Settings.TableSize != t.Settings.TableSize {
			t.planned = nil
		}
		t.Settings = f.Settings
	case events.TournamentStarted:
		t.State, t.Settings.Date = Running, f.Date
		t.buyIn(t.entries...)
	case events.TournamentFinished:
		t.finish(f)
		t.stopClock(e.Time)
	case events.TournamentCancelled:
		t.State, t.Changes = Cancelled, append(t.Changes, e)
		t.stopClock(e.Time)
	case events.ClockSet:
		if f.Step != t.clockAt(e.Time).Step {
			t.stepBegan = e.Seq
		}
		t.clock = clock{f, e.Time}
	default:
		t.applyToField(e)
		t.applyToTables(e)
		t.applyToStacks(e)
		t.applyToDebts(e)
		t.applyToDisputes(e)
		t.applyToAttendance(e)
	}
}

// applyToField folds in who is entered.
func (t *Tournament) applyToField(e events.Event) {
	switch f := e.Fact.(type) {
	case events.PlayerRegistered:
		if t.byPlayer[f.Player] == nil {
			t.byPlayer[f.Player] = &entry{player: f.Player}
			t.entries = append(t.entries, t.byPlayer[f.Player])
		}
		t.byPlayer[f.Player].dropped = false
		if t.State == Running {
			t.buyIn(t.byPlayer[f.Player])
		}
	case events.PlayerDropped:
		t.drop(t.byPlayer[f.Player], f.NoShow)
	case events.PlayerReplaced:
		entry := t.byPlayer[f.Wrong]
		delete(t.byPlayer, f.Wrong)
		entry.player, t.byPlayer[f.Right] = f.Right, entry
		t.Changes = append(t.Changes, e)
	case events.PlayerAdjusted:
		t.byPlayer[f.Player].bonus += f.By
		t.Changes, t.reseating = append(t.Changes, e), true
		return
	default:
		return
	}
	t.planned, t.reseating = nil, true
}

func (t *Tournament) drop(gone *entry, noShow bool) {
	gone.dropped = true
	if s := gone.seat; s != nil && !s.table.closed {
		s.left, gone.played = true, true
		s.table.recount()
	}
	if !noShow {
		return
	}
	t.entries = slices.DeleteFunc(t.entries, gone.is)
	for _, r := range t.rounds {
		r.byes = slices.DeleteFunc(r.byes, gone.is)
		for _, table := range r.tables { // they may have sat alone, which is a bye too
			table.seats = slices.DeleteFunc(table.seats, func(s *seat) bool { return s.entry == gone })
			table.recount()
		}
	}
	t.debts = slices.DeleteFunc(t.debts, func(d debt) bool { return d.from == gone || d.to == gone })
	delete(t.byPlayer, gone.player)
}

// Due returns events that follow, with nobody's say, from those applied so far:
// the next deal, an elimination, a move to another table. A command carries all
// of them, so the caller applies what Due returns and asks again, until there
// is nothing.
func (t *Tournament) Due(d Desk) ([]events.Event, error) {
	if t.State == Finished {
		if paid := t.payments(d); paid != nil {
			return t.events(paid...), nil
		}
		return t.events(t.eliminations(d)...), nil // by a ruling
	}
	if t.State != Running || t.midHand {
		return nil, nil
	}
	game, err := t.game(d)
	if err != nil {
		return nil, err
	}
	if due, err := t.timeouts(d, game); due != nil || err != nil {
		return due, err
	}
	stages := []func(Desk) []events.Fact{t.redeals, t.closings}
	if t.isFreezeout() {
		stages = []func(Desk) []events.Fact{t.payments, t.eliminations, t.arrivals, t.victory, t.bubble, t.levelUp, t.sendings, t.balancing, t.redeals}
	}
	for _, stage := range stages {
		if facts := stage(d); facts != nil {
			return t.events(facts...), nil
		}
	}
	return t.deals(d, game), nil
}

// Round returns the number of the round being played, or of the last.
func (t *Tournament) Round() int { return len(t.rounds) }

// InFinal reports whether that round is the final.
func (t *Tournament) InFinal() bool { return t.Round() > 0 && t.round().Final }

// Players returns who is entered, in order of registration.
func (t *Tournament) Players() []events.PlayerID { return playersOf(t.entries) }

// Active returns how many of them have neither dropped nor gone out.
func (t *Tournament) Active() int { return len(t.active()) }

func (t *Tournament) active() []*entry {
	return slices.DeleteFunc(slices.Clone(t.entries), func(e *entry) bool { return e.dropped || e.out != nil })
}

func playersOf(entries []*entry) []events.PlayerID {
	players := make([]events.PlayerID, len(entries))
	for i, entry := range entries {
		players[i] = entry.player
	}
	return players
}

func (t *Tournament) mustBeRunning() error {
	switch t.State {
	case Registering:
		return refusal.New(refusal.Conflict, "%s has not started.", t.Name).
			Advise("Start it with `cardroom tournament start %s`.", phrase.Arg(t.Name))
	case Finished:
		return refusal.New(refusal.Conflict, "%s has finished.", t.Name).
			Advise("`cardroom tournament standings %s` shows how it ended.", phrase.Arg(t.Name))
	case Cancelled:
		return refusal.New(refusal.Conflict, "%s was cancelled.", t.Name).
			Advise("To hold it after all, create another with --like %s.", phrase.Arg(t.Name))
	}
	return nil
}

func (t *Tournament) mustNotBeOver() error {
	if t.State == Registering {
		return nil
	}
	return t.mustBeRunning()
}

func (t *Tournament) isFreezeout() bool { return t.Settings.Format == events.Freezeout }

func (t *Tournament) dealt() bool { return t.Settings.Cards == events.DealtCards }

func (t *Tournament) round() *round { return t.rounds[len(t.rounds)-1] }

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
