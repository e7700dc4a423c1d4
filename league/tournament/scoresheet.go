package tournament

import (
	"cmp"
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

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
	return l.Author()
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
	Author string // a player's or a helper's name, "the scorekeeper" or "the director"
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
