package tournament

import (
	"cmp"
	"slices"
	"strconv"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

// A table is the fold of what has happened at one table in one round.
type table struct {
	round    *round
	number   int
	seats    []*seat // in letter order
	closed   bool
	totalled int64      // the seq at which its totals were last given
	scored   bool       // or counted, or disputed
	disputes []*Dispute // about the table, and no one hand

	begun  []*playedHand
	hands  []*playedHand       // those that were played to the end
	voided int                 // how many of those have been ruled void
	owed   []*playedHand       // and are still to be played again
	inPlay []events.Event      // of the latest, until it ends
	redeal *events.HandStarted // of the latest, if it was given up
	bank
	rhythm
	paper

	longestHand int // in events, which is room enough for most
	size        int // as its round's index has it
}

type seat struct {
	*entry
	table  *table
	letter events.Seat
	score  int
	left   bool // the player has dropped, and ranks last here

	arrived int  // the number of the move that brought them, or 0
	byHand  bool // it was the director's

	corrected, adjusted int // the parts of score that rulings on the table have given
}

func (t *Tournament) applyToTables(e events.Event) {
	switch f := e.Fact.(type) {
	case events.RoundStarted:
		t.rounds = append(t.rounds, &round{RoundStarted: f, settings: t.Settings})
		for _, entry := range t.entries {
			entry.seat = nil
		}
		if len(f.Drawn) > 0 {
			t.Changes = append(t.Changes, e)
		}
	case events.PlayerQualified:
		t.Changes = append(t.Changes, e)
	case events.ByeGiven:
		r := t.rounds[f.Round-1]
		r.byes = append(r.byes, t.byPlayer[f.Player])
	case events.TableSeated:
		r := t.rounds[f.Round-1]
		table := &table{round: r, number: f.Table}
		r.tables = append(r.tables, table)
		table.recount()
		for _, chair := range f.Seats {
			table.sit(t.byPlayer[chair.Player], chair.Seat)
		}
	case events.PlayerMoved:
		t.move(t.byPlayer[f.Player], f)
	case events.HandVoided:
		table := t.tableOf(f.Hand)
		table.redeal, table.inPlay, table.latest().void = new(table.start()), nil, f.Why
		table.recount()
	case events.TableTotalled:
		table := t.tableAt(f.Round, f.Table)
		table.markRecorded()
		table.totalled = e.Seq
		for _, seat := range table.seats {
			seat.score, seat.corrected = f.Scores[seat.letter]+seat.adjusted, 0
		}
		if f.Reason != "" {
			t.Changes = append(t.Changes, e)
		}
	case events.TableClosed:
		t.tableAt(f.Round, f.Table).setClosed(true)
	case events.TableTied:
		t.tableAt(f.Round, f.Table).setClosed(false)
	case events.TableReopened:
		t.tableAt(f.Round, f.Table).setClosed(false)
	}
}

func (t *Tournament) move(entry *entry, f events.PlayerMoved) {
	r := t.round()
	r.byes = slices.DeleteFunc(r.byes, entry.is)
	if entry.seat != nil {
		entry.stand()
		entry.moves++
	}
	if f.To.Table != 0 {
		table := r.tables[f.To.Table-1]
		table.sit(entry, f.To.Seat)
		entry.seat.arrived, entry.seat.byHand = t.moves+1, f.Why == events.ByHand
		table.setClosed(false) // it may have closed for want of a second player
	}
	t.moves++
	t.reseating = t.reseating || f.Why == events.ByHand
}

func (e *entry) is(other *entry) bool { return e == other }

func (e *entry) stand() {
	table := e.seat.table
	table.seats = slices.DeleteFunc(table.seats, func(s *seat) bool { return s.entry == e })
	table.coins -= e.coins
	e.seat = nil
	table.recount()
}

func (e *entry) spot() events.Spot {
	if e.seat == nil {
		return events.Spot{}
	}
	return events.Spot{Table: e.seat.table.number, Seat: e.seat.letter}
}

func (tb *table) sit(entry *entry, letter events.Seat) {
	entry.seat = &seat{entry: entry, table: tb, letter: letter}
	tb.seats = append(tb.seats, entry.seat)
	tb.coins += entry.coins
	slices.SortFunc(tb.seats, func(a, b *seat) int { return cmp.Compare(a.letter, b.letter) })
	tb.recount()
}

func (tb *table) setClosed(closed bool) {
	tb.closed = closed
	tb.recount()
}

func (tb *table) markRecorded() {
	tb.scored = true
	for _, seat := range tb.seats {
		seat.played = true
	}
}

func (tb *table) latest() *playedHand { return tb.begun[len(tb.begun)-1] }

// counting returns how many of the table's hands count.
func (tb *table) counting() int { return len(tb.hands) - tb.voided }

// start returns the first fact of the hand in play.
func (tb *table) start() events.HandStarted { return tb.inPlay[0].Fact.(events.HandStarted) }

// moved reports whether anyone has moved in the hand in play. A deal, its antes
// and timeouts do not count. A dispute about it does, since it must not vanish.
func (tb *table) moved() bool {
	return tb.inPlay != nil && tb.latest().disputes != nil || slices.ContainsFunc(tb.inPlay, func(e events.Event) bool {
		mover, ok := e.Fact.(engine.Mover)
		return ok && e.By != events.ByTimeout && (mover.Move().Verb != engine.Holds || !new(tb.start()).Dealt())
	})
}

func (tb *table) recorded() bool { return tb.scored || len(tb.hands) > 0 || tb.moved() }

func (s *seat) hasLeft() bool { return s.left }

// inHand reports whether the seat was dealt into the hand in play. Someone who
// has just arrived at a freezeout's table waits for the next.
func (s *seat) inHand() bool {
	return s.table.inPlay != nil && new(s.table.start()).Index(s.letter) >= 0
}

// playing returns the seats that the next hand is for.
func (tb *table) playing() []*seat {
	if seats := tb.dealtIn(); seats != nil {
		return seats
	}
	return slices.DeleteFunc(slices.Clone(tb.seats), (*seat).hasLeft)
}

func (tb *table) seatAt(letter events.Seat) *seat {
	if at := slices.IndexFunc(tb.seats, func(s *seat) bool { return s.letter == letter }); at >= 0 {
		return tb.seats[at]
	}
	return nil
}

// drawSeat returns a free seat at a table for that many, or else the next letter.
func (tb *table) drawSeat(size int, dice *engine.Dice) events.Spot {
	return events.Spot{Table: tb.number, Seat: engine.Pick(dice, tb.freeSeats(size))}
}

func (tb *table) freeSeats(size int) (free []events.Seat) {
	for letter := events.Seat('A'); int(letter-'A') < size || free == nil; letter++ {
		if tb.seatAt(letter) == nil {
			free = append(free, letter)
		}
	}
	return free
}

func (tb *table) where() string { return "at table " + strconv.Itoa(tb.number) }

func entriesOf(seats []*seat) (entries []*entry) {
	for _, s := range seats {
		entries = append(entries, s.entry)
	}
	return entries
}

func sitters(club *league.Club, seats []*seat) []events.Sitter {
	sitters := make([]events.Sitter, len(seats))
	for i, seat := range seats {
		sitters[i] = events.Sitter{Seat: seat.letter, Player: seat.player, Name: club.Name(seat.player), Coins: seat.coins}
	}
	return sitters
}

func (t *Tournament) tableAt(round, number int) *table { return t.rounds[round-1].tables[number-1] }

func (t *Tournament) tableOf(hand events.HandID) *table { return t.tableAt(hand.Round, hand.Table) }

// A tableIndex sums up a round's open tables. With it, what is due after a hand is
// found as quickly among two thousand tables as among two.
type tableIndex struct {
	open     []*table // these three are in order of number
	idle     []*table // with no hand in play
	deserted []*table // by someone who has dropped, and still has a seat

	players int
	sizes   []int // how many tables seat each number of players

	dealt []*playedHand // in order, from the oldest that is still in play
}

// recount must follow every change to a table's seats, and to whether it is open or playing.
func (tb *table) recount() {
	index, size := &tb.round.tableIndex, len(tb.seats)
	if _, was := tb.among(index.open); was {
		index.players -= tb.size
		index.sizes[tb.size]--
	}
	tb.size = size
	if !tb.closed {
		index.sizes = append(index.sizes, make([]int, max(size+1-len(index.sizes), 0))...)
		index.players += size
		index.sizes[size]++
	}
	tb.list(&index.open, !tb.closed)
	tb.list(&index.idle, !tb.closed && tb.inPlay == nil)
	tb.list(&index.deserted, !tb.closed && slices.ContainsFunc(tb.seats, (*seat).hasLeft))
	for len(index.dealt) > 0 && !index.dealt[0].inPlay() {
		index.dealt = index.dealt[1:]
	}
}

func (tb *table) among(tables []*table) (at int, found bool) {
	return slices.BinarySearchFunc(tables, tb.number, func(t *table, number int) int { return t.number - number })
}

func (tb *table) list(tables *[]*table, listed bool) {
	switch at, found := tb.among(*tables); {
	case found && !listed:
		*tables = slices.Delete(*tables, at, at+1)
	case listed && !found:
		*tables = slices.Insert(*tables, at, tb)
	}
}

// spread returns how many sit at the shortest open table, and at the longest.
func (index *tableIndex) spread() (shortest, longest int) {
	for size, tables := range index.sizes {
		if tables > 0 {
			longest = size
		}
	}
	return slices.IndexFunc(index.sizes, func(tables int) bool { return tables > 0 }), longest
}
