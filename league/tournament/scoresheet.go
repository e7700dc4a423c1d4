package tournament

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
)

// A keeper is a player who has taken their table's sheet, and the seat that they had then.
type keeper struct {
	player events.PlayerID
	seat   *seat
	since  int64 // a seq
}

// foldKeeper allows for an undo having taken away the table, or the player's seat at it.
func (t *Tournament) foldKeeper(f events.SheetKept, seq int64) {
	if tb, err := t.tableIn(f.Round, f.Table); err == nil {
		tb.keeper = keeper{f.Player, tb.seatOf(f.Player), seq}
	}
}

func (tb *table) seatOf(player events.PlayerID) *seat {
	if at := slices.IndexFunc(tb.seats, func(s *seat) bool { return s.player == player }); at >= 0 {
		return tb.seats[at]
	}
	return nil
}

// seatNow returns where a player is playing, or nil.
func (t *Tournament) seatNow(player events.PlayerID) *seat {
	e := t.byPlayer[player]
	if e == nil || t.State != Running || e.dropped || e.out != nil {
		return nil
	}
	return e.seat
}

// keeperOf returns who has a table's sheet, or 0. Every move and every round gives a
// player a new seat, so the sheet lapses with no event to say so.
func (t *Tournament) keeperOf(tb *table) events.PlayerID {
	if k := tb.keeper; k.seat != nil && k.seat == t.seatNow(k.player) {
		return k.player
	}
	return 0
}

// KeptBy returns the table whose sheet a player has, or else why they have none.
func (t *Tournament) KeptBy(env league.Env, player events.PlayerID) (int, error) {
	tb, err := t.keepable(player)
	if err != nil {
		return 0, err
	}
	switch has := t.keeperOf(tb); has {
	case player:
		return tb.number, nil
	case 0:
		return 0, refusal.New(refusal.Forbidden, "You do not have the sheet of table %d.", tb.number).Advise("Take it up first.")
	default:
		return 0, refusal.New(refusal.Forbidden, "%s has the sheet of table %d.", env.Club.Name(has), tb.number).
			Advise("Ask them to enter it, or take the sheet over.")
	}
}

// LastKeptBy returns the table of this round whose sheet a player was the last to have,
// though it may have lapsed, or 0.
func (t *Tournament) LastKeptBy(player events.PlayerID) (number int) {
	if t.Round() == 0 {
		return 0
	}
	var latest int64
	for _, tb := range t.round().tables {
		if tb.keeper.player == player && tb.keeper.since > latest {
			number, latest = tb.number, tb.keeper.since
		}
	}
	return number
}

// keepable returns the table whose sheet a player may take.
func (t *Tournament) keepable(player events.PlayerID) (*table, error) {
	if t.dealt() {
		return nil, refusal.New(refusal.Forbidden, "Cardroom deals %s, so its tables have no sheet.", t.Name)
	}
	seat := t.seatNow(player)
	if seat == nil {
		return nil, refusal.New(refusal.Forbidden, "You are not at a table, so there is no sheet for you to keep.").
			Advise("If something needs putting right, ask the director.")
	}
	return seat.table, nil
}

// TakeSheet decides that a player records their table from now on. They need not
// wait to be handed it, since the phone that has it may have gone flat.
func (t *Tournament) TakeSheet(env league.Env, player events.PlayerID) ([]events.Event, error) {
	tb, err := t.keepable(player)
	if err != nil {
		return nil, err
	}
	switch has := t.keeperOf(tb); {
	case has == player:
		return nil, nil
	case has != 0:
		env.Warn("%s has the sheet. Their phone will record nothing more, not even what it has still to send.", env.Club.Name(has))
	}
	return t.events(events.SheetKept{Round: t.Round(), Table: tb.number, Player: player}), nil
}

// HandSheet decides that whoever has a sheet hands it to another player at the table, or with "" puts it down.
func (t *Tournament) HandSheet(env league.Env, from events.PlayerID, to string) ([]events.Event, error) {
	number, err := t.KeptBy(env, from)
	if err != nil {
		return nil, err
	}
	kept := events.SheetKept{Round: t.Round(), Table: number, From: from}
	if to == "" {
		return t.events(kept), nil
	}
	tb := t.tableAt(kept.Round, number)
	letter, err := FindSitter(sitters(env.Club, tb.playing()), env.Club.CurrentName(to), tb.where())
	if err != nil {
		return nil, err
	}
	kept.Player = tb.seatAt(letter).player
	if kept.Player == from {
		return nil, nil
	}
	if !t.Opened(kept.Player) {
		env.Warn("%s has not opened their link, so they may have no phone to keep it on.", env.Club.Name(kept.Player))
	}
	return t.events(kept), nil
}

// A paper is the part of a real-card table's fold that a paper sheet would hold.
type paper struct {
	keeper     keeper
	lines      []line
	agreements []events.TableAgreed // those that no longer count too
}

// A line is one result that was entered at a table: a hand, its totals or a count.
type line struct {
	events.Event
	seats []*seat
}

func (t *Tournament) applyToPaper(e events.Event) {
	write := func(tb *table, seats []*seat) { tb.lines = append(tb.lines, line{e, slices.Clone(seats)}) }
	switch f := e.Fact.(type) {
	case events.HandEnded:
		tb := t.tableOf(e.Hand)
		write(tb, tb.latest().seats)
	case events.TableTotalled:
		tb := t.tableAt(f.Round, f.Table)
		write(tb, tb.seats)
	case events.CoinsCounted:
		tb := t.tableAt(t.Round(), f.Table)
		write(tb, tb.seats)
	case events.SheetKept:
		t.foldKeeper(f, e.Seq)
	case events.TableAgreed:
		if tb, err := t.tableIn(f.Round, f.Table); err == nil { // its round may have been undone since
			tb.agreements = append(tb.agreements, f)
		}
	}
}

// written returns a table's lines, with the ruling that has corrected its totals, while that stands.
func (tb *table) written() []line {
	correction := tb.correction()
	if correction == nil {
		return tb.lines
	}
	lines := append(slices.Clone(tb.lines), line{correction.Decision().Event, tb.seats})
	slices.SortFunc(lines, func(a, b line) int { return cmp.Compare(a.Seq, b.Seq) })
	return lines
}

// author says who entered a line.
func (l line) author(club *league.Club) string {
	if l.Keeper != 0 {
		return club.Name(l.Keeper)
	}
	return "the " + string(l.By)
}

func (l line) has(player events.PlayerID) bool {
	return slices.ContainsFunc(l.seats, func(s *seat) bool { return s.player == player })
}

// A LineKind is what a SheetLine gives.
type LineKind string

// The kinds of line.
const (
	HandLine       LineKind = "hand"
	TotalsLine     LineKind = "totals"
	CorrectionLine LineKind = "correction"
	CountLine      LineKind = "count"
)

// A SheetLine is one result that was entered at a real-card table.
type SheetLine struct {
	Kind   LineKind
	Hand   events.HandID
	Void   bool
	Seats  []Seat // each Score is the figure given: of a hand, as it counts after rulings
	Time   time.Time
	Author string // a player's name, "the scorekeeper" or "the director"
}

// Lines returns the last results that were entered at a table, up to so many, oldest first.
func (t *Tournament) Lines(env league.Env, round, number, most int) []SheetLine {
	tb, err := t.tableIn(round, number)
	if err != nil {
		return nil
	}
	var lines []SheetLine
	written := tb.written()
	for _, l := range written[max(len(written)-most, 0):] {
		lines = append(lines, t.describeLine(env.Club, l))
	}
	return lines
}

func (t *Tournament) describeLine(club *league.Club, l line) SheetLine {
	described := SheetLine{Hand: l.Hand, Time: l.Time, Author: l.author(club)}
	var figures map[events.Seat]int
	switch f := l.Fact.(type) {
	case events.HandEnded:
		verdict := t.handAt(l.Hand).verdict()
		described.Kind, described.Void, figures = HandLine, verdict.Void, verdict.Scores
	case events.TableTotalled:
		described.Kind, figures = TotalsLine, f.Scores
		if f.Was != nil {
			described.Kind = CorrectionLine
		}
	case events.DisputeSettled:
		described.Kind, figures = CorrectionLine, f.Scores
	case events.CoinsCounted:
		described.Kind, figures = CountLine, f.Coins
	}
	for _, s := range l.seats {
		described.Seats = append(described.Seats, Seat{Chair: events.Chair{Seat: s.letter, Player: s.player}, Score: figures[s.letter]})
	}
	return described
}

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
	Queried  []events.PlayerID // and await a ruling on the table
	Seconded bool              // each line behind the figures is agreed to by someone who did not enter it

	entered int64
	lines   []line
}

// Check returns a table's, if it has anything to agree to.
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
	for _, dispute := range tb.disputes {
		if dispute.IsOpen() && dispute.Player != 0 && !slices.Contains(c.Queried, dispute.Player) {
			c.Queried = append(c.Queried, dispute.Player)
		}
	}
	c.Seconded = !slices.ContainsFunc(lines, func(l line) bool {
		return !slices.ContainsFunc(c.Agreed, func(player events.PlayerID) bool { return player != l.Keeper })
	})
	return c, true
}

// linesToCheck returns those that a table's figures rest on, once there are figures to check.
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

func (c Check) bySeat() map[events.Seat]int {
	figures := map[events.Seat]int{}
	for _, seat := range c.Seats {
		figures[seat.Seat] = seat.Score
	}
	return figures
}

// Includes reports whether one of the figures is a player's.
func (c Check) Includes(player events.PlayerID) bool {
	return slices.ContainsFunc(c.Seats, func(s Seat) bool { return s.Player == player })
}

// AllEnteredBy reports whether a player entered every line, so that their word adds nothing.
func (c Check) AllEnteredBy(player events.PlayerID) bool {
	return !slices.ContainsFunc(c.lines, func(l line) bool { return l.Keeper != player })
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
	case !c.Includes(player):
		return nil, refusal.New(refusal.Forbidden, "Those are the figures of table %d, and none of them is yours.", number)
	case c.Figures != figures:
		return nil, refusal.New(refusal.Stale, "The figures have changed since you looked, so you have not agreed to them.").Advise("Check them again.")
	case slices.Contains(c.Agreed, player):
		return nil, nil
	}
	return t.events(events.TableAgreed{Round: round, Table: number, Player: player, Entered: c.entered, Figures: c.bySeat()}), nil
}
