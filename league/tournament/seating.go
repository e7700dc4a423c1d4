package tournament

import (
	"slices"

	"cardroom.example/cardroom.git/events"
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

	Adjusted int   // the part of Score that the director gave
	Fate     Fate  // in a bracket, once it is known
	PlayOff  []int // their score in each extra hand that came with the table's totals, while they were tied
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
	open := slices.Grow([]int(nil), len(t.round().open))
	for _, table := range t.round().open {
		open = append(open, table.number)
	}
	return open
}

// CountOpenTables returns how many tables are still playing.
func (t *Tournament) CountOpenTables() int {
	if t.State != Running {
		return 0
	}
	return len(t.round().open)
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
		table.Latest = tb.latest().id
		table.Fresh = tb.inPlay != nil && !tb.moved()
	}
	table.Seats = slices.Grow(table.Seats, len(tb.seats))
	for _, s := range tb.seats {
		table.Seats = append(table.Seats, Seat{Chair: events.Chair{Seat: s.letter, Player: s.player}, Score: s.score, Left: s.left, Away: t.away[s.player], Adjusted: s.adjusted})
	}
	t.format.describeTable(tb, &table)
	return table
}
