package tournament

import (
	"cmp"
	"slices"
	"strconv"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// A round is one seating of the field. A freezeout has only one.
type round struct {
	events.RoundStarted
	settings  events.Settings // as they were when it began
	tables    []*table        // by number, closed ones too
	byes      []*entry
	abandoned bool
	tableIndex
}

// A table is the fold of what has happened at one table in one round.
type table struct {
	round    *round
	number   int
	seats    []*seat // in letter order
	closed   bool
	totalled int64      // the seq at which the table's totals were last given
	onRecord bool       // totals, a count, a bust or a dispute has been recorded here
	disputes []*Dispute // about the table, and no one hand

	begun  []*playedHand       // every hand that has begun here
	hands  []*playedHand       // the hands that were played to the end
	voided int                 // how many of those hands have been ruled void
	owed   []*playedHand       // the void hands that are still to be played again
	inPlay []events.Event      // the events of the latest hand, until it ends
	redeal *events.HandStarted // the start of the latest hand, if that was given up
	bank
	rhythm
	paper

	longestHand int // the most events in a hand so far, which is room enough for most
	size        int // how many seats the round's index last saw here
}

// A seat is one player's stay at one table.
type seat struct {
	*entry
	table  *table
	letter events.Seat
	score  int
	left   bool // the player has dropped, and ranks last here

	arrived int  // the number of the move that brought them, or 0
	byHand  bool // that move was the director's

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
		table.latest().void = f.Because(e.Helper)
		table.redeal = new(table.start())
		table.inPlay = nil
		table.recount()
	case events.TableTotalled:
		table := t.tableAt(f.Round, f.Table)
		table.markRecorded()
		table.totalled = e.Seq
		for _, seat := range table.seats {
			seat.score = f.Scores[seat.letter] + seat.adjusted
			seat.corrected = 0
		}
		if f.Reason != "" || f.PlayOff != nil {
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
		entry.seat.arrived = t.moves + 1
		entry.seat.byHand = f.Why == events.ByHand
		table.setClosed(false) // it may have closed for want of a second player
	}
	t.moves++
	t.reseating = t.reseating || f.Why == events.ByHand
}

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
	tb.onRecord = true
	for _, seat := range tb.seats {
		seat.played = true
	}
}

func (t *Tournament) tableAt(round, number int) *table { return t.rounds[round-1].tables[number-1] }

func (t *Tournament) tableOf(hand events.HandID) *table { return t.tableAt(hand.Round, hand.Table) }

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
	case err != nil || table.isOpen():
		return table, err
	case t.kind.continuous:
		return nil, refusal.New(refusal.Conflict, "Table %d has been broken up.", number).
			Advise("{%s shows where everyone sits now.}", remedy.See("tournament/seating", t.Name))
	}
	return nil, refusal.New(refusal.Conflict, "Table %d has finished round %d.", number, t.Round()).
		Advise("Once every table has, {go on with %s|the next round can begin}.", remedy.Do("tournament/next", t.Name))
}

func (tb *table) seatAt(letter events.Seat) *seat {
	if at := slices.IndexFunc(tb.seats, func(s *seat) bool { return s.letter == letter }); at >= 0 {
		return tb.seats[at]
	}
	return nil
}

func (tb *table) seatOf(player events.PlayerID) *seat {
	if at := slices.IndexFunc(tb.seats, func(s *seat) bool { return s.player == player }); at >= 0 {
		return tb.seats[at]
	}
	return nil
}

func (tb *table) isOpen() bool { return !tb.closed }

func (tb *table) latest() *playedHand { return tb.begun[len(tb.begun)-1] }

// counting returns how many of the table's hands count.
func (tb *table) counting() int { return len(tb.hands) - tb.voided }

// start returns the first fact of the hand in play.
func (tb *table) start() events.HandStarted { return tb.inPlay[0].Fact.(events.HandStarted) }

// moved reports whether anyone has moved in the hand in play. A dispute about
// the hand counts as a move, since the hand must not vanish from under it.
func (tb *table) moved() bool {
	if tb.inPlay == nil {
		return false
	}
	return tb.latest().disputes != nil || slices.ContainsFunc(tb.inPlay, tb.isMove)
}

// isMove reports whether a player chose an event of the hand in play. Antes, timeouts and Cardroom's deal are nobody's choice.
func (tb *table) isMove(e events.Event) bool {
	mover, ok := e.Fact.(engine.Mover)
	if !ok || e.By == events.ByTimeout {
		return false
	}
	if mover.Move().Verb == engine.Holds { // With real cards, someone has written down what a seat holds.
		start := tb.start()
		return !start.Dealt()
	}
	return true
}

// recorded reports whether a table has any result or move, so that its seats are part of a record.
func (tb *table) recorded() bool { return tb.onRecord || len(tb.hands) > 0 || tb.moved() }

// hasScores reports whether a table has finished a hand that counts, or been given totals.
func (tb *table) hasScores() bool { return tb.counting() > 0 || tb.totalled != 0 }

func (r *round) hasScores() bool { return slices.ContainsFunc(r.tables, (*table).hasScores) }

// unscored returns the numbers of the open tables that have no scores.
func (r *round) unscored() (numbers []int) {
	for _, table := range r.open {
		if !table.hasScores() {
			numbers = append(numbers, table.number)
		}
	}
	return numbers
}

// A tally is a table's scores at one point.
type tally map[events.Seat]int

func (t tally) add(scores map[events.Seat]int, times int) {
	for letter, score := range scores {
		t[letter] += score * times
	}
}

func (t tally) hasAll(seats []*seat) bool {
	return !slices.ContainsFunc(seats, func(s *seat) bool {
		_, has := t[s.letter]
		return !has
	})
}

// totals returns what each seat has on record.
func (tb *table) totals() tally {
	totals := tally{}
	for _, seat := range tb.seats {
		totals[seat.letter] = seat.total()
	}
	return totals
}

func (s *seat) hasLeft() bool { return s.left }

// inHand reports whether the seat was dealt into the hand in play. Someone who
// has just arrived at a freezeout's table waits for the next.
func (s *seat) inHand() bool {
	return s.table.inPlay != nil && new(s.table.start()).Index(s.letter) >= 0
}

// midHand reports whether a seat is in a hand in which somebody has moved.
func (s *seat) midHand() bool { return s.inHand() && s.table.moved() }

// playing returns the seats that the next hand is for.
func (tb *table) playing() []*seat {
	if seats := tb.dealtIn(); seats != nil {
		return seats
	}
	return slices.DeleteFunc(slices.Clone(tb.seats), (*seat).hasLeft)
}

// where completes a sentence about a table: "at table 3".
func (tb *table) where() phrase.Worded { return phrase.Alike("at table " + strconv.Itoa(tb.number)) }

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
