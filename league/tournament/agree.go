package tournament

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
)

// A Check is what a real-card table's players are asked to agree to: its scores once
// it has closed or, where tables are continuous and no round ends, its last count.
// Nothing waits for it, and no result depends on it.
type Check struct {
	Round, Table int

	Figures string // names these very figures, for Agree
	Seats   []Seat // each Score is one of them
	Count   bool   // they are coins
	Time    time.Time
	Authors []string // as in a SheetLine

	Agreed   []events.PlayerID
	Disputes []*Dispute // about the table, even the private ones
	Seconded bool       // each line behind the figures is agreed to by someone who did not enter it

	entered int64
	lines   []line
}

// includes reports whether one of the figures is a player's.
func (c Check) includes(player events.PlayerID) bool {
	return slices.ContainsFunc(c.Seats, func(s Seat) bool { return s.Player == player })
}

// AllEnteredBy reports whether a player entered every line, so that their word adds nothing.
func (c Check) AllEnteredBy(player events.PlayerID) bool {
	return !slices.ContainsFunc(c.lines, func(l line) bool { return l.Keeper != player })
}

func (c Check) bySeat() map[events.Seat]int {
	figures := map[events.Seat]int{}
	for _, seat := range c.Seats {
		figures[seat.Seat] = seat.Score
	}
	return figures
}

// Check returns what a table's players are asked to agree to, if there is anything yet.
func (t *Tournament) Check(env league.Env, round, number int) (Check, bool) {
	tb, err := t.tableIn(round, number)
	if err != nil {
		return Check{}, false
	}
	lines := t.linesToCheck(tb)
	if len(lines) == 0 {
		return Check{}, false
	}
	last := lines[len(lines)-1]
	c := Check{Round: round, Table: number, Seats: t.describe(tb).Seats, Count: t.kind.continuous, Time: last.Time, entered: last.Seq, lines: lines}
	if c.Count {
		c.Seats = t.describeLine(env.Club, last).Seats
	}
	c.Figures = fmt.Sprint(c.entered)
	for _, seat := range c.Seats {
		c.Figures += fmt.Sprintf("%s%d", seat.Seat, seat.Score)
	}
	for _, l := range lines {
		if author := l.author(env.Club); !slices.Contains(c.Authors, author) {
			c.Authors = append(c.Authors, author)
		}
	}
	for _, agreed := range tb.agreements {
		if agreed.Entered == c.entered && maps.Equal(agreed.Figures, c.bySeat()) {
			c.Agreed = append(c.Agreed, agreed.Player)
		}
	}
	c.Disputes = tb.disputes
	c.Seconded = !slices.ContainsFunc(lines, func(l line) bool {
		return !slices.ContainsFunc(c.Agreed, func(player events.PlayerID) bool { return player != l.Keeper })
	})
	return c, true
}

// linesToCheck returns the lines that a table's figures rest on, once there are figures to check.
func (t *Tournament) linesToCheck(tb *table) []line {
	if t.State == Cancelled || tb.round.abandoned {
		return nil
	}
	lines := tb.written()
	given := -1 // the last totals or count, which take the place of all before them
	for i, l := range lines {
		if l.Hand.IsZero() {
			given = i
		}
	}
	switch {
	case t.kind.continuous && given >= 0:
		return lines[given : given+1]
	case t.kind.continuous, !tb.closed && t.State == Running:
		return nil
	}
	return lines[max(given, 0):]
}

// TableToCheck returns the table whose figures for a round include a player's, or 0.
// Where tables are continuous, that is where they were last counted.
func (t *Tournament) TableToCheck(player events.PlayerID, round int) (number int) {
	r, err := t.roundNumbered(round)
	if err != nil {
		return 0
	}
	if !t.kind.continuous {
		return slices.IndexFunc(r.tables, func(tb *table) bool { return tb.seatOf(player) != nil }) + 1
	}
	var latest int64
	for _, tb := range r.tables {
		if count := t.linesToCheck(tb); count != nil && count[0].Seq > latest && count[0].has(player) {
			number, latest = tb.number, count[0].Seq
		}
	}
	return number
}

// Agree decides to note a player's word that the figures which they were shown are right.
// It can be given in any later round, and after the finish.
func (t *Tournament) Agree(env league.Env, player events.PlayerID, round, number int, figures string) ([]events.Event, error) {
	if _, err := t.tableIn(round, number); err != nil {
		return nil, err
	}
	c, ready := t.Check(env, round, number)
	switch {
	case !ready:
		return nil, refusal.New(refusal.Stale, "Table %d has no result to agree to.", number).Advise("You will be asked when it has.")
	case !c.includes(player):
		return nil, refusal.New(refusal.Forbidden, "Those are the figures of table %d, and none of them is yours.", number)
	case c.Figures != figures:
		return nil, refusal.New(refusal.Stale, "The figures have changed since you looked, so you have not agreed to them.").Advise("Check them again.")
	case slices.Contains(c.Agreed, player):
		return nil, nil
	}
	return t.events(events.TableAgreed{Round: round, Table: number, Player: player, Entered: c.entered, Figures: c.bySeat()}), nil
}
