package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/jedib0t/go-pretty/v6/text"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/projections/view"
)

const (
	gap       = "   "
	lineWidth = 100
)

func withStake(title string, stake int) string {
	if stake == 0 {
		return title
	}
	return fmt.Sprintf("%s, stake %d", title, stake)
}

func drawTable(t view.Table) string {
	where := fmt.Sprintf("round %d, table %d", t.Round, t.Table)
	if t.Continuous {
		where = fmt.Sprint("table ", t.Table)
	}
	sheet := export.Sheet{Title: t.Tournament, Subtitle: []string{where, withStake(t.Title, t.Stake)}, Rehearsal: t.Rehearsal}
	addSeats(&sheet, t, !t.Continuous && !t.NoResult)
	note := func(format string, args ...any) { sheet.Notes = append(sheet.Notes, fmt.Sprintf(format, args...)) }
	if t.Last != nil {
		note("Last hand: %s, receipt %s", t.Last.ID, t.Last.Receipt)
	}
	if t.Hand != nil {
		note("This hand: %s%s, first seat %s", t.Hand, export.Mark(t.Hands > 0, fmt.Sprintf(", %d of %d", t.Played+1, t.Hands)), t.First)
	}
	for _, waiting := range t.AfterHand {
		note("%s", waiting)
	}
	if t.UnderWay && t.AfterHand != nil {
		note("If it has not been dealt yet, use \"hand drop\".")
	}
	if t.HoldsUp {
		note("It is holding up the seating. If it will not be finished, use \"hand drop\".")
	}
	if t.SeedHash != (events.Hash{}) {
		note("Seed's hash: %s", t.SeedHash)
	}
	for _, tally := range t.Layout.Tallies {
		note("%s: %d", phrase.Capital(tally.Name), tally.Count)
	}
	for _, stack := range t.Layout.Middle {
		if len(stack.Cards) > 0 {
			note("%s: %s", phrase.Capital(stack.Name), stack.Cards)
		}
	}
	for _, aside := range t.Asides {
		note("%s", drawAside(aside))
	}
	if t.Keeper != "" {
		note("%s has the sheet.", t.Keeper)
	}
	if t.Check != nil {
		note("%s", drawCheck(*t.Check))
	}
	note("\n%s", drawWait(t, false))
	if len(t.Legal) > 0 {
		note("Moves: %s", foldList(drawMoves(t.Legal), "       "))
	}
	for _, verb := range t.Examples {
		note("The cards after %q are only an example: name your own.", verb)
	}
	return sheet.String()
}

// drawCheck says who entered a table's figures, and who has agreed to them.
func drawCheck(c view.Check) string {
	entered := "Entered by " + phrase.And(c.EnteredBy)
	if c.Count {
		entered = "Last counted by " + phrase.And(c.EnteredBy)
	}
	queried := export.Mark(c.QueriedBy != nil, " Queried by "+phrase.And(c.QueriedBy)+".")
	if !c.Agreed {
		return entered + ". No second person has agreed." + queried
	}
	return entered + ", and agreed by " + phrase.And(c.AgreedBy) + "." + queried
}

// addSeats adds a row for each seat, and a column for each thing that lies in front of any.
func addSeats(sheet *export.Sheet, t view.Table, withScores bool) {
	sheet.Rows = make([][]string, len(t.Seats))
	add := func(column export.Column, cell func(view.Seat) string) {
		export.AddColumn(sheet, column, t.Seats, cell)
	}
	add(export.Text("Seat"), func(s view.Seat) string { return s.Seat.String() })
	add(export.Text("Player"), func(s view.Seat) string {
		return s.Player + export.Mark(s.Left, " (dropped)") + export.Mark(s.Away, " (away)") + export.Mark(s.Fate != "" && !s.Left, " ("+string(s.Fate)+")")
	})
	if withScores {
		add(export.Numbers("Score"), func(s view.Seat) string { return strconv.Itoa(s.Score) })
	}
	places := t.Layout.Places
	if len(places) == 0 || t.Cards == events.RealCards && t.Continuous && t.Seats[0].Coins == nil {
		add(export.Numbers("Coins"), func(s view.Seat) string { return export.IfKnown(s.Coins) })
		return
	}
	// Someone who has just arrived, or has left, has a seat and no place in the hand.
	addPlace := func(column export.Column, cell func(engine.Place) string) {
		add(column, func(s view.Seat) string {
			if at := slices.IndexFunc(places, func(p engine.Place) bool { return p.Seat == s.Seat }); at >= 0 {
				return cell(places[at])
			}
			return ""
		})
	}
	for i, tally := range places[0].Tallies {
		addPlace(export.Numbers(phrase.Capital(tally.Name)), func(p engine.Place) string {
			if i >= len(p.Tallies) { // Deadfall leaves out coins that it does not know
				return ""
			}
			return strconv.Itoa(p.Tallies[i].Count)
		})
	}
	addPlace(export.Text("Hand"), func(p engine.Place) string { return p.Hand.String() })
	for i, stack := range places[0].Stacks {
		addPlace(export.Text(phrase.Capital(stack.Name)), func(p engine.Place) string { return p.Stacks[i].Cards.String() })
	}
	addPlace(export.Text(""), func(p engine.Place) string { return p.Note })
}

// drawWait says what a table is waiting for.
func drawWait(t view.Table, newHand bool) string {
	before := export.Mark(t.TimeUp, "Time is up for this round. ") + export.Mark(t.PlayOff != "" && !newHand, t.PlayOff+"\n")
	switch {
	case t.Closed && t.Continuous:
		return fmt.Sprintf("Play at table %d is over.", t.Table)
	case t.NoResult:
		return fmt.Sprintf("Table %d has no result in round %d, since the tournament ended first.", t.Table, t.Round)
	case t.Uncounted:
		return fmt.Sprintf("Table %d's scores in round %d do not count, since the tournament ended first.", t.Table, t.Round)
	case t.Closed:
		return fmt.Sprintf("Table %d has finished round %d.", t.Table, t.Round)
	case t.PausedBy != "":
		return fmt.Sprintf("Table %d is paused until dispute %s is ruled on.", t.Table, t.PausedBy)
	case t.Waiting != "":
		return fmt.Sprintf("Table %d is between hands. %s", t.Table, t.Waiting)
	case newHand:
		return fmt.Sprintf("%sNext is %s. %s", before, withStake(t.Hand.String(), t.Stake), t.Prompt)
	}
	return before + t.Prompt
}

// drawMoves lists moves, and sums up a verb that has too many to read.
func drawMoves(moves []string) string {
	const most = 12
	var parts []string
	for len(moves) > 0 {
		seatAndVerb := strings.Fields(moves[0])[:2]
		n := slices.IndexFunc(moves, func(m string) bool { return !slices.Equal(strings.Fields(m)[:2], seatAndVerb) })
		if n < 0 {
			n = len(moves)
		}
		if n > most {
			parts = append(parts, fmt.Sprintf("%s and %d more like it", moves[n-1], n-1))
		} else {
			parts = append(parts, moves[:n]...)
		}
		moves = moves[n:]
	}
	return strings.Join(parts, " · ")
}

// foldList breaks a long line between its items, so that no hand is split.
func foldList(list, indent string) string {
	const between = " · "
	var b strings.Builder
	column := len(indent)
	for i, item := range strings.Split(list, between) {
		switch width := text.StringWidth(item); {
		case i == 0:
			column += width
		case column+len(gap)+width > lineWidth:
			b.WriteString("\n" + indent)
			column = len(indent) + width
		default:
			b.WriteString(between)
			column += len(gap) + width
		}
		b.WriteString(item)
	}
	return b.String()
}
