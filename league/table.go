package league

import (
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

// A table is the fold of what has happened at one table in one round.
type table struct {
	round, number int
	seats         []*seat // in letter order
	closed        bool

	begun  int            // the number of the last hand to start
	first  events.Seat    // and its first seat
	inPlay []events.Event // of that hand, until it ends
	hands  []events.HandEnded
	last   events.HandID // of the last to end
}

type seat struct {
	*entry
	letter events.Seat
	score  int
}

func (t *Tournament) newTable(f events.TableSeated) *table {
	table := &table{round: f.Round, number: f.Table}
	for _, chair := range f.Seats {
		table.seats = append(table.seats, &seat{entry: t.byPlayer[chair.Player], letter: chair.Seat})
	}
	return table
}

func (tb *table) apply(e events.Event) {
	tb.inPlay = append(tb.inPlay, e)
	switch f := e.Fact.(type) {
	case events.HandStarted:
		tb.begun, tb.first = e.Hand.Number, f.First
	case events.HandEnded:
		tb.inPlay, tb.hands, tb.last = nil, append(tb.hands, f), e.Hand
		for _, seat := range tb.seats {
			seat.score += f.Scores[seat.letter]
		}
	}
}

func (tb *table) where() string { return fmt.Sprint("at table ", tb.number) }

func (tb *table) seatAt(letter events.Seat) *seat {
	if at := slices.IndexFunc(tb.seats, func(s *seat) bool { return s.letter == letter }); at >= 0 {
		return tb.seats[at]
	}
	return nil
}

// table returns a table of the round being played, or of the last.
func (t *Tournament) table(number int) (*table, error) {
	if t.Round() == 0 {
		return nil, t.mustBeRunning()
	}
	if tables := t.round().tables; number < 1 || number > len(tables) {
		return nil, refusal.New(refusal.NotFound, "Round %d of %s has no table %d: it has %s.", t.Round(), t.Name, number, phrase.Count(len(tables), "table")).
			Advise("`cardroom tournament seating %s` shows them.", phrase.Arg(t.Name))
	}
	return t.tableAt(t.Round(), number), nil
}

func (t *Tournament) openTable(number int) (*table, error) {
	if err := t.mustBeRunning(); err != nil {
		return nil, err
	}
	table, err := t.table(number)
	if err == nil && table.closed {
		err = refusal.New(refusal.Conflict, "Table %d has finished round %d.", number, table.round).
			Advise("Once every table has, go on with `cardroom tournament next %s`.", phrase.Arg(t.Name))
	}
	return table, err
}

func (tb *table) sitters(club *Club) []events.Sitter {
	sitters := make([]events.Sitter, len(tb.seats))
	for i, seat := range tb.seats {
		sitters[i] = events.Sitter{Seat: seat.letter, Player: seat.player, Name: club.Name(seat.player)}
	}
	return sitters
}

// A Table is how one table stands.
type Table struct {
	Round, Number int
	Seats         []Seat
	Hands         int           // played to the end
	Last          events.HandID // the last of those
	Closed        bool
}

// A Seat is a player at a table, and their score there so far.
type Seat struct {
	events.Chair
	Score int
}

func (t *Tournament) describe(tb *table) Table {
	table := Table{Round: tb.round, Number: tb.number, Hands: len(tb.hands), Last: tb.last, Closed: tb.closed}
	for _, seat := range tb.seats {
		table.Seats = append(table.Seats, Seat{events.Chair{Seat: seat.letter, Player: seat.player}, seat.score})
	}
	return table
}

// Table returns a table of the round being played, or of the last.
func (t *Tournament) Table(number int) (Table, error) {
	table, err := t.table(number)
	if err != nil {
		return Table{}, err
	}
	return t.describe(table), nil
}

// Seating returns a round's tables, and who has a bye.
func (t *Tournament) Seating(round int) (tables []Table, byes []events.PlayerID, err error) {
	if t.Round() == 0 {
		return nil, nil, t.mustBeRunning()
	}
	if round < 1 || round > t.Round() {
		return nil, nil, refusal.New(refusal.NotFound, "%s has no round %d: it has seated %s.", t.Name, round, phrase.Count(t.Round(), "round"))
	}
	for _, table := range t.rounds[round-1].tables {
		tables = append(tables, t.describe(table))
	}
	for _, entry := range t.rounds[round-1].byes {
		byes = append(byes, entry.player)
	}
	return tables, byes, nil
}
