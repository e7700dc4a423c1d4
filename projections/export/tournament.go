package export

import (
	"fmt"
	"strconv"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections"
)

// Standings lays out a tournament's places, with the tie-breaks.
func Standings(standings projections.Standings) Sheet {
	t, rows := standings.Tournament, standings.Rows
	sheet := Sheet{Title: title(t, progress(t)) + asOf(t.AsOf), Rehearsal: t.Rehearsal, Data: rows, Rows: make([][]string, len(rows))}
	add := func(column Column, cell func(projections.Standing) string) { AddColumn(&sheet, column, rows, cell) }
	add(Numbers("Place"), func(s projections.Standing) string { return strconv.Itoa(s.Place) })
	add(Text("Player"), func(s projections.Standing) string { return s.Player })
	if t.Format == events.Freezeout {
		add(Numbers("Coins"), func(s projections.Standing) string { return IfKnown(s.Coins) })
		if t.Entries > 1 {
			add(Numbers("Entries"), func(s projections.Standing) string { return strconv.Itoa(s.Entries) })
		}
	} else {
		places := decimals(rows, func(s projections.Standing) float64 { return s.Points })
		add(Numbers("Points"), func(s projections.Standing) string { return fixed(s.Points, places) })
		add(Numbers("Score"), func(s projections.Standing) string { return strconv.Itoa(s.Score) })
		add(Numbers("Opponents"), func(s projections.Standing) string { return fixed(s.Strength, 2) })
		add(Numbers("Final"), func(s projections.Standing) string { return IfKnown(s.Final) })
		sheet.Notes = explainRounds(t)
	}
	add(Numbers("Prize"), func(s projections.Standing) string {
		if s.Prize == nil || *s.Prize == 0 {
			return ""
		}
		return s.Prize.Money()
	})
	add(Text("Note"), func(s projections.Standing) string { return Mark(s.Dropped, "dropped") })
	if len(t.OpenDisputes) > 0 {
		sheet.Notes = append(sheet.Notes, "Still to be ruled on: "+phrase.And(t.OpenDisputes)+".")
	}
	if sheet.Notes = append(sheet.Notes, t.Notes...); t.Receipt != "" {
		sheet.Notes = append(sheet.Notes, fmt.Sprint("Receipt ", t.Receipt))
	}
	return sheet
}

// IfKnown writes a number, or nothing for nil.
func IfKnown(n *int) string {
	if n == nil {
		return ""
	}
	return strconv.Itoa(*n)
}

func asOf(seq *int64) string {
	if seq == nil {
		return ""
	}
	return fmt.Sprint("   as of event ", *seq)
}

func explainRounds(t projections.Tournament) []string {
	order := "points, then score"
	if t.RankBy == events.RankByScore {
		order = "score, then points"
	}
	if t.InFinal {
		order = "the final, then " + order
	}
	notes := []string{"Places go by " + order + ", then opponents' mean points a round."}
	if len(t.OpenTables) > 0 && !t.InFinal {
		notes = append(notes, "A table gives its points when it closes.")
	}
	return notes
}

// Heading names a tournament, and says how far it has got.
func Heading(t projections.Tournament) string {
	return title(t, progress(t)) + RehearsalMark(t.Rehearsal)
}

func title(t projections.Tournament, state string) string {
	return t.Name + "   " + t.Title + "   " + state
}

func progress(t projections.Tournament) string {
	tables := phrase.Count(len(t.OpenTables), "table")
	switch {
	case t.State != league.Running:
		return string(t.State)
	case t.HandForHand:
		return fmt.Sprintf("%d of %d left at %s, hand for hand", t.Active, t.Players, tables)
	case t.Format == events.Freezeout:
		return fmt.Sprintf("%d of %d left at %s", t.Active, t.Players, tables)
	case len(t.OpenTables) == 0:
		return "after " + roundName(t, t.Round)
	}
	return fmt.Sprintf("%s, %s open", roundName(t, t.Round), tables)
}

func roundName(t projections.Tournament, round int) string {
	switch {
	case t.Format == events.Freezeout:
		return progress(t)
	case t.InFinal && round == t.Round:
		return "the final"
	}
	return fmt.Sprintf("round %d of %d", round, t.Rounds)
}

// Seating lays out who sits where.
func Seating(seating projections.Seating) Sheet {
	t := seating.Tournament
	sheet := Sheet{
		Title:     title(t, roundName(t, seating.Round)),
		Columns:   []Column{Numbers("Table"), Text("Seat"), Text("Player")},
		Rehearsal: t.Rehearsal,
		Data:      seating.Tables,
	}
	for _, table := range seating.Tables {
		for _, seat := range table.Seats {
			if seat.Left {
				sheet.Notes = append(sheet.Notes, fmt.Sprintf("%s has dropped out, and left table %d.", seat.Player, table.Table))
			}
			sheet.Add(strconv.Itoa(table.Table), seat.Seat.String(), seat.Player)
		}
	}
	for _, player := range seating.Byes {
		sheet.Add("", "bye", player)
	}
	return sheet
}
