package export

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

// Standings lays out a tournament's places, with the tie-breaks.
func Standings(standings view.Standings, trim Trim) Sheet {
	t := standings.Tournament
	rows := top(trim, standings.Rows, func(s view.Standing) int { return cmp.Or(s.Place, math.MaxInt) })
	fields := []nightField{nightPlace, nightPlayer}
	var brief, foremost []tournament.Column
	for _, column := range t.Outline.Columns {
		column = aligned(column, rows)
		fields = append(fields, figureField(column))
		if column.Brief > 0 {
			brief = append(brief, column)
		} else if column.Foremost && !t.Outline.Bracket { // whose lines say who is through
			foremost = append(foremost, column)
		}
	}
	sheet := sheetOf(append(fields, nightTeam, nightPrize(t.Currency), nightNote), rows)
	sheet.nameFor(t, "Standings")
	sheet.Data = rows
	if len(rows) == len(standings.Rows) { // a bracket names everyone
		sheet.bracket = bracketOf(standings.Bracket)
	}
	pending, _ := remedy.Split(stillToPay(t))
	sheet.lines = append(Each(rows, func(s view.Standing) string { return chatLine(s, brief, foremost, t.Currency) }), pending...)
	sheet.addAmendments(t.All(), Each(rows, func(s view.Standing) *view.RowAmended { return s.Amended }))
	notes, plainly := remedy.Split(nightNotes(t))
	sheet.Notes = notes
	sheet.plain = &plainText{lookingBack(t.AsOf, t.Title, progress(t)), plainly}
	if standings.Teams != nil {
		sheet.addTeams(standings, trim, rows)
	}
	return sheet
}

// stillToPay says what is being played for, and what is owed.
func stillToPay(t view.Tournament) []remedy.Text {
	owed := Each(t.Owed, func(d view.Debt) remedy.Text { return remedy.Text{Terminal: d.Says, Plain: d.Plain} })
	return append(Each(prizesByPlace(t), alike), owed...)
}

// nightNotes returns all that stands under a night's standings.
func nightNotes(t view.Tournament) []remedy.Text {
	notes := slices.Concat(Each(t.All(), view.Amendment.Text), Each(t.Outline.Explains, alike), stillToPay(t))
	if open := t.OpenDisputes; len(open) > 0 {
		notes = append(notes, remedy.Say("Still to be ruled on: {%s|%s}.", phrase.And(open), phrase.Count(len(open), "dispute")))
	}
	for i, note := range t.Notes {
		notes = append(notes, remedy.Text{Terminal: note, Plain: t.PlainNotes[i]})
	}
	if t.Receipt != "" {
		notes = append(notes, alike(receiptLine(t.Receipt)))
	}
	return notes
}

// alike is for a sentence that a terminal and a page show in the same way.
func alike(sentence string) remedy.Text { return remedy.Say("%s", sentence) }

// nameFor heads a sheet of a tournament's standings.
func (s *Sheet) nameFor(t view.Tournament, tab string) {
	s.Title = t.Name
	s.Subtitle = asOf(t.AsOf, t.Title, progress(t))
	s.Rehearsal = t.Rehearsal
	s.receipt = t.Receipt
	s.tab = tab
}

// prizesByPlace says what is being played for, until the tournament is over.
func prizesByPlace(t view.Tournament) []string {
	if t.Pool == 0 || t.State.Over() {
		return nil
	}
	prizes := make([]string, len(t.Prizes))
	for i, prize := range t.Prizes {
		prizes[i] = phrase.Ordinal(i+1) + " " + t.Currency.Format(prize)
	}
	return []string{"Prizes, as the entries stand: " + strings.Join(prizes, ", ") + "."}
}

// chatLine gives the first brief figure as it is, and any other in brackets with its sign.
// A foremost figure follows with its name, since without it the order would look wrong.
func chatLine(s view.Standing, brief, foremost []tournament.Column, currency events.Currency) string {
	if s.Disqualified {
		return disqualified + " " + s.Player
	}
	line := fmt.Sprintf("%d. %s", s.Place, s.Player)
	if s.Unranked {
		line = phrase.Capital(fate(s)) + ": " + s.Player
	}
	for i, column := range brief {
		value, known := column.Value(s.Figures)
		switch {
		case !known || s.IsOut():
		case i == 0:
			line += " " + phrase.Decimal(value, column.Decimals)
		default:
			line += " (" + phrase.Signed(int(value)) + ")"
		}
	}
	for _, column := range foremost {
		if cell := figure(column, s); cell.Text != "" {
			line += ", " + strings.ToLower(column.Title) + " " + cell.Text
		}
	}
	prize, bounties := winnings(s, currency)
	return joinSome(", ", line, prize, bounties)
}

// IfKnown writes a number, or nothing for nil.
func IfKnown(n *int) string {
	if n == nil {
		return ""
	}
	return strconv.Itoa(*n)
}

// asOf ends a subtitle with the moment that its sheet looks back to, if it does.
func asOf(seq *int64, subtitle ...string) []string {
	if seq == nil {
		return subtitle
	}
	return append(subtitle, fmt.Sprint("as of seq ", *seq))
}

// lookingBack is asOf for a page.
func lookingBack(seq *int64, subtitle ...string) []string {
	if seq == nil {
		return subtitle
	}
	return append(subtitle, "as it stood earlier")
}

// Heading names a tournament, and says how far it has got.
func Heading(t view.Tournament) string {
	return t.Name + gap + t.Title + gap + progress(t) + RehearsalMark(t.Rehearsal)
}

func progress(t view.Tournament) string { return cmp.Or(t.Outline.Progress, string(t.State)) }

func roundName(t view.Tournament, round int) string {
	if t.Outline.Continuous {
		return progress(t)
	}
	return t.Outline.Rounds[round-1]
}
