package tournament

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// A Table is how one table stands.
type Table struct {
	Round, Number int
	Variants      []string
	Seats         []Seat
	Played, Hands int           // Hands is 0 where there is no set number
	Last          events.HandID // the last hand to end
	Latest        events.HandID // the last to begin
	Fresh         bool          // nobody has moved in that one yet
	Closed        bool
	PausedBy      *Dispute
	Waiting       string // why an open table can begin no hand
	PlainWaiting  string // the same, with no command in it

	Keeper events.PlayerID // who has its sheet, if a player does
	Shortfall
}

// A Shortfall is what a table lacks because its tournament ended early.
type Shortfall struct {
	NoResult  bool `json:"no_result,omitzero"` // nothing was scored there
	Uncounted bool `json:"uncounted,omitzero"` // it or its round was not completed, so it gives no places
}

func (t *Tournament) shortfallAt(tb *table) Shortfall {
	if !t.State.Over() || t.kind.continuous {
		return Shortfall{}
	}
	return Shortfall{NoResult: !tb.hasScores() && len(tb.playing()) > 1, Uncounted: !tb.closed || tb.round.abandoned}
}

// A Seat is a player at a table, and how they are doing there.
type Seat struct {
	events.Chair
	Score int
	Coins *int // in a freezeout, if they are known
	Left  bool
	Away  bool

	Adjusted int  // the part of Score that the director gave
	Fate     Fate // in a bracket, once it is known
}

// A Fate is what becomes of a player at a table from which only some go on.
type Fate string

// The fates.
const (
	Through    Fate = "through"
	Won        Fate = "won" // the final
	KnockedOut Fate = "out"
	Tied       Fate = "tied" // a play-off will decide
)

// Table returns one of a round's tables.
func (t *Tournament) Table(env league.Env, round, number int) (Table, error) {
	table, err := t.tableIn(round, number)
	if err != nil {
		return Table{}, err
	}
	described := t.describe(table)
	if !described.Closed && table.inPlay == nil {
		why := t.waiting(env, table)
		described.Waiting, described.PlainWaiting = why.Terminal, why.Plain
	}
	return described, nil
}

// Seating returns a round's tables, and who has a bye.
func (t *Tournament) Seating(round int) (tables []Table, byes []events.PlayerID, err error) {
	r, err := t.roundNumbered(round)
	if err != nil {
		return nil, nil, err
	}
	for _, table := range r.tables {
		if len(table.seats) > 0 {
			tables = append(tables, t.describe(table))
		}
	}
	return tables, playersOf(r.byes), nil
}

// OpenTables returns the numbers of the tables that are still playing.
func (t *Tournament) OpenTables() []int {
	if t.State != Running {
		return nil
	}
	var open []int
	for _, table := range t.round().open {
		open = append(open, table.number)
	}
	return open
}

func (t *Tournament) describe(tb *table) Table {
	settings := tb.round.settings
	table := Table{
		Round: tb.round.Round, Number: tb.number, Variants: settings.Variants,
		Played: tb.counting(), Hands: settings.Hands, Closed: tb.closed || t.State != Running, PausedBy: tb.pausedBy(),
		Keeper: t.keeperOf(tb), Shortfall: t.shortfallAt(tb),
	}
	if n := len(tb.hands); n > 0 {
		table.Last = tb.hands[n-1].id
	}
	if len(tb.begun) > 0 {
		table.Latest, table.Fresh = tb.latest().id, tb.inPlay != nil && !tb.moved()
	}
	for _, s := range tb.seats {
		table.Seats = append(table.Seats, Seat{Chair: events.Chair{Seat: s.letter, Player: s.player}, Score: s.score, Left: s.left, Away: t.away[s.player], Adjusted: s.adjusted})
	}
	t.format.describeTable(tb, &table)
	return table
}

func (t *Tournament) roundNumbered(number int) (*round, error) {
	if t.Round() == 0 {
		return nil, t.mustBeRunning()
	}
	if number < 1 || number > t.Round() {
		return nil, refusal.New(refusal.NotFound, "%s has no round %d: it has seated %s.", t.Name, number, phrase.Count(t.Round(), "round"))
	}
	return t.rounds[number-1], nil
}

func (t *Tournament) tableIn(round, number int) (*table, error) {
	r, err := t.roundNumbered(round)
	if err != nil {
		return nil, err
	}
	if number < 1 || number > len(r.tables) {
		return nil, refusal.New(refusal.NotFound, "Round %d of %s has no table %d: it has %s.", round, t.Name, number, phrase.Count(len(r.tables), "table")).
			Advise("{%s shows them.}", remedy.See("tournament/seating", t.Name))
	}
	return r.tables[number-1], nil
}

func (t *Tournament) openTable(number int) (*table, error) {
	if err := t.mustBeRunning(); err != nil {
		return nil, err
	}
	table, err := t.tableIn(t.Round(), number)
	switch {
	case err != nil || !table.closed:
		return table, err
	case t.kind.continuous:
		return nil, refusal.New(refusal.Conflict, "Table %d has been broken up.", number).
			Advise("{%s shows where everyone sits now.}", remedy.See("tournament/seating", t.Name))
	}
	return nil, refusal.New(refusal.Conflict, "Table %d has finished round %d.", number, t.Round()).
		Advise("Once every table has, {go on with %s|the next round can begin}.", remedy.Do("tournament/next", t.Name))
}
