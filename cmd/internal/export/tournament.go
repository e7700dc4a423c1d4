package export

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

// Standings lays out a tournament's places, with the tie-breaks.
func Standings(standings view.Standings, trim Trim) Sheet {
	t := standings.Tournament
	rows := top(trim, standings.Rows, func(s view.Standing) int { return cmp.Or(s.Place, math.MaxInt) })
	sheet := Sheet{
		Title: t.Name, Subtitle: subtitle(t), Rehearsal: t.Rehearsal,
		Data: rows, Rows: make([][]string, len(rows)), tab: "Standings", receipt: t.Receipt,
	}
	add := func(column Column, cell func(view.Standing) string) { AddColumn(&sheet, column, rows, cell) }
	sheet.must(Numbers("Place"), func(r int) string { return Place(rows[r]) })
	sheet.must(playerColumn, func(r int) string { return rows[r].Player })
	var brief, foremost []Figures
	for _, column := range t.Outline.Columns {
		figures := FiguresOf(column, rows)
		add(Numbers(column.Title), figures.Cell)
		if column.Brief > 0 {
			brief = append(brief, figures)
		} else if column.Foremost && !t.Outline.Bracket { // whose lines say who is through
			foremost = append(foremost, figures)
		}
	}
	if len(rows) == len(standings.Rows) { // a bracket names everyone
		sheet.bracket = bracketOf(standings.Bracket)
	}
	sheet.Notes = slices.Clone(t.Outline.Explains)
	add(teamColumn, func(s view.Standing) string { return s.Team })
	add(Numbers("Prize"), won)
	add(Text("Note"), remarks)
	pending := slices.Concat(prizesByPlace(t), Each(t.Owed, func(d view.Debt) string { return d.Says }))
	sheet.lines = append(Each(rows, func(s view.Standing) string { return chatLine(s, brief, foremost) }), pending...)
	sheet.Notes = append(sheet.Notes, pending...)
	if len(t.OpenDisputes) > 0 {
		sheet.Notes = append(sheet.Notes, "Still to be ruled on: "+phrase.And(t.OpenDisputes)+".")
	}
	sheet.Notes = append(sheet.Notes, t.Notes...)
	if t.Receipt != "" {
		sheet.Notes = append(sheet.Notes, receiptLine(t.Receipt))
	}
	if standings.Teams != nil {
		sheet.addTeams(standings, trim, rows)
	}
	return sheet
}

// Place writes a player's place, or nothing while it is not known.
func Place(s view.Standing) string {
	if s.Disqualified {
		return "DQ"
	}
	return Mark(!s.Unranked, strconv.Itoa(s.Place))
}

// won writes what a player has won, if anything.
func won(s view.Standing) string {
	if s.Prize == nil || *s.Prize == 0 {
		return ""
	}
	return s.Prize.Money()
}

// fate says what is known of a player who has no place yet.
func fate(s view.Standing) string {
	switch {
	case !s.Unranked:
		return ""
	case s.InBracket != nil && s.Fate != "":
		return string(s.Fate)
	}
	return "still in"
}

func remarks(s view.Standing) string {
	all := []string{fate(s), Mark(s.Dropped, "dropped"), Mark(s.Disqualified, "disqualified"), Mark(s.ByDeal, "deal")}
	return strings.Join(slices.DeleteFunc(all, func(remark string) bool { return remark == "" }), ", ")
}

// prizesByPlace says what is being played for, until the tournament is over.
func prizesByPlace(t view.Tournament) []string {
	if t.Pool == 0 || t.State.Over() {
		return nil
	}
	prizes := make([]string, len(t.Prizes))
	for i, prize := range t.Prizes {
		prizes[i] = phrase.Ordinal(i+1) + " " + prize.Money()
	}
	return []string{"Prizes, as the entries stand: " + strings.Join(prizes, ", ") + "."}
}

// chatLine gives the first brief figure as it is, and any other in brackets with its sign.
// A foremost figure follows with its name, since without it the order would look wrong.
func chatLine(s view.Standing, brief, foremost []Figures) string {
	if s.Disqualified {
		return "DQ " + s.Player
	}
	line := fmt.Sprintf("%d. %s", s.Place, s.Player)
	if s.Unranked {
		says := fate(s)
		line = phrase.Capital(says) + ": " + s.Player
	}
	out := s.InFreezeout != nil && s.Out
	for i, figures := range brief {
		switch value, known := figures.Value(s.Figures); {
		case !known || out:
		case i == 0:
			line += " " + phrase.Decimal(value, figures.Decimals)
		default:
			line += " (" + phrase.Signed(int(value)) + ")"
		}
	}
	for _, figures := range foremost {
		if cell := figures.Cell(s); cell != "" {
			line += ", " + strings.ToLower(figures.Title) + " " + cell
		}
	}
	if prize := won(s); prize != "" {
		line += ", wins " + prize + Mark(s.ByDeal, " by a deal")
	}
	if s.InFreezeout != nil && s.Bounty > 0 {
		line += ", " + s.Bounty.Money() + " in bounties"
	}
	return line
}

// Figures writes one of the columns that a format describes.
type Figures struct{ tournament.Column }

// FiguresOf settles how many decimals a column has, from the rows that it is for.
func FiguresOf(column tournament.Column, rows []view.Standing) Figures {
	if column.Decimals == tournament.AsNeeded {
		column.Decimals = decimals(rows, func(s view.Standing) float64 {
			value, _ := column.Value(s.Figures)
			return value
		})
	}
	return Figures{column}
}

// Cell writes a row's figure, or nothing if it has none.
func (f Figures) Cell(s view.Standing) string {
	value, known := f.Value(s.Figures)
	if f.Change {
		return Mark(known, phrase.Signed(int(value)))
	}
	return Mark(known, phrase.Fixed(value, f.Decimals))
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

// Heading names a tournament, and says how far it has got.
func Heading(t view.Tournament) string {
	return t.Name + gap + t.Title + gap + progress(t) + RehearsalMark(t.Rehearsal)
}

func subtitle(t view.Tournament) []string { return asOf(t.AsOf, t.Title, progress(t)) }

func progress(t view.Tournament) string { return cmp.Or(t.Outline.Progress, string(t.State)) }

func roundName(t view.Tournament, round int) string {
	if t.Outline.Continuous {
		return progress(t)
	}
	return t.Outline.Rounds[round-1]
}
