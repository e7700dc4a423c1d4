package tournament

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/league/settings"
)

// formats lists every format. The first is the default.
var formats = []formatKind{roundsKind, freezeoutKind, knockoutKind}

// A formatKind is what is known of a format before there is a tournament.
type formatKind struct {
	name  events.Format
	title string
	about string // completes "week-1 is …", where it refuses another format's action
	// continuous tables are one game: they play on until they are broken up, and
	// what happens at one bears on the others. Otherwise each plays a round by itself.
	continuous bool
	// playOffHands is how many hands a table's totals may include beyond its round's, to break a tie.
	playOffHands int

	// configure fills in the defaults of the format's own settings, lays the plan over them, and checks them against each other.
	configure func(*settings.Draft) error
	open      func(*Tournament) format
}

// A format is what every shape of tournament must answer. It keeps whatever of the fold is its own.
// What only some formats do is not here: a freezeout's own is reached by [Tournament.Freezeout],
// and a format may also be a selector or a pointsGiver. Other code asks only for a trait of the formatKind.
//
// The tournament has made its own checks before it calls a method that decides.
type format interface {
	// fold is given each event, once the tournament has folded it.
	fold(events.Event)

	// start seats the first round, and next seats another or finishes.
	start(env league.Env, paused bool) ([]events.Fact, error)
	next(league.Env) ([]events.Fact, error)
	// due returns the next facts that follow with nobody's say, other than a deal.
	due(league.Env) []events.Fact
	// change refuses new settings that would alter what has been played.
	change(league.Env, events.Settings) ([]events.Fact, error)
	// finish says how the tournament would end now, with those players first in that order.
	finish(env league.Env, order []*entry) (ending, error)

	// admit refuses all late entries, and enter refuses those of some players.
	admit(league.Env) error
	enter(league.Env, []latecomer) error
	// leave reports whether someone who drops keeps their seat, to rank last there or to finish a hand.
	leave(env league.Env, s *seat, played bool) (keepsSeat bool)
	// rejoin says whether and how someone who was disqualified, or called a no-show, can play on.
	rejoin(league.Env, *entry) comeback
	// adjust decides on penalties and bonuses.
	adjust(env league.Env, amounts []league.Amount, reason string) ([]events.Fact, error)

	// rank fills in standings, and sorts them.
	rank([]Standing)
	// figures picks what a row shows of a standing.
	figures(*Standing) Figures
	// contests returns the places that ratings go by, in the order played.
	contests() [][]scoring.Finish
	// phase says how far a running tournament has got.
	phase(league.Env) Phase
	// describe returns the format's part of the rest of the Outline.
	describe(league.Env) Outline
	// offers lists the actions on players and tables that are the format's to allow.
	offers(league.Env) ([]rowOffer[*entry], []rowOffer[*table])

	tablePlay
	timetable
}

// tablePlay is how a format's tables are played. One that plays rounds of hands
// for scores gets this and its timetable by embedding scoredTables.
type tablePlay interface {
	// hold returns a function that says why a table may not begin a hand now, or says nothing.
	hold(league.Env) func(*table) remedy.Text
	// stake returns the stake of a hand that begins now.
	stake(league.Env, *engine.Rules) int
	// handsLeft returns how many more hands a table may play.
	handsLeft(*table) int
	// cutShort amends an ending once the last hand has been called, so that what has been played counts.
	cutShort(league.Env, ending) ending

	// result decides on the numbers given for a real-card table, and correct on replacing them.
	result(env league.Env, tb *table, given report) ([]events.Fact, error)
	correct(env league.Env, tb *table, given report, reason string) ([]events.Fact, error)
	// ruled judges a ruling's awards, and returns what follows from the ruling, besides the change to any scores.
	ruled(league.Env, *Dispute, Decision) ([]events.Fact, error)

	// againstLeaving objects to moving a player from their seat. destination returns the table
	// that they may be moved to, or nil if one is to be opened for them.
	againstLeaving(*seat) objection
	destination(env league.Env, e *entry, number int) (*table, error)

	// describeTable adds what only the format knows.
	describeTable(*table, *Table)
}

// A timetable is what a format's clock counts.
type timetable interface {
	// lengthOf returns how long a step of the clock lasts, or 0 if it is not timed.
	lengthOf(step int) events.Duration
	// rollOver carries a reading that has run out into any later steps.
	rollOver(events.ClockSet) events.ClockSet
	// show says what a reading means: the level, the stake, and what is to come.
	show(events.ClockSet) Clock
	// step moves a reading by some steps. With 0 it only refuses a clock that has no time to change.
	step(from events.ClockSet, steps int) (events.ClockSet, error)
	// agenda lists its levels or rounds, with their times.
	agenda(league.Env, span) Agenda
}

// An ending is how a tournament would finish now.
type ending struct {
	before     []events.Fact
	abandoned  bool     // the round being played does not count
	contenders []*entry // who could still win, and so may make a deal
}

// firstDue returns the facts of the first stage that has any.
func firstDue(env league.Env, stages ...func(league.Env) []events.Fact) []events.Fact {
	for _, stage := range stages {
		if facts := stage(env); facts != nil {
			return facts
		}
	}
	return nil
}

// kindOf returns a stored format. One that this build does not know refuses every decision.
func kindOf(name events.Format) (formatKind, error) {
	if at := slices.IndexFunc(formats, func(k formatKind) bool { return k.name == name }); at >= 0 {
		return formats[at], nil
	}
	err := refusal.New(refusal.Upgrade, "This Cardroom does not know the format %s.", phrase.Quote(string(name))).
		Advise("A newer version wrote it. Upgrade Cardroom to open this club.")
	return unknownKind(name, err), err
}

// CheckFormat refuses a stored format that this build does not know.
func CheckFormat(name events.Format) error {
	_, err := kindOf(name)
	return err
}

// An unknownFormat lets a tournament from a later build be folded, since a fold
// cannot fail. It ranks nobody, and decides nothing.
type unknownFormat struct {
	scoredTables
	err error
}

func unknownKind(name events.Format, err error) formatKind {
	return formatKind{
		name: name,
		open: func(t *Tournament) format { return unknownFormat{scoredTables{t}, err} },
	}
}

func (unknownFormat) fold(events.Event)                  {}
func (unknownFormat) due(league.Env) []events.Fact       { return nil }
func (unknownFormat) leave(league.Env, *seat, bool) bool { return true }
func (unknownFormat) rank([]Standing)                    {}
func (unknownFormat) contests() [][]scoring.Finish       { return nil }
func (unknownFormat) phase(league.Env) Phase             { return Phase{} }
func (unknownFormat) describe(league.Env) Outline        { return Outline{} }

func (u unknownFormat) start(league.Env, bool) ([]events.Fact, error)             { return nil, u.err }
func (u unknownFormat) next(league.Env) ([]events.Fact, error)                    { return nil, u.err }
func (u unknownFormat) change(league.Env, events.Settings) ([]events.Fact, error) { return nil, u.err }
func (u unknownFormat) finish(league.Env, []*entry) (ending, error)               { return ending{}, u.err }
func (u unknownFormat) admit(league.Env) error                                    { return u.err }
func (u unknownFormat) adjust(league.Env, []league.Amount, string) ([]events.Fact, error) {
	return nil, u.err
}
