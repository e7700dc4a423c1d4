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
	t := standings.Tournament
	sheet := Sheet{
		Title:     fmt.Sprintf("%s   %s   %s", t.Name, t.Title, Progress(t)),
		Columns:   []Column{Numbers("Place"), Text("Player"), Numbers("Points"), Numbers("Score"), Numbers("Opponents")},
		Rehearsal: t.Rehearsal,
		Data:      standings.Rows,
	}
	places := decimals(standings.Rows, func(s projections.Standing) float64 { return s.Points })
	for _, s := range standings.Rows {
		sheet.Add(strconv.Itoa(s.Place), s.Player, fixed(s.Points, places), strconv.Itoa(s.Score), fixed(s.Strength, 2))
	}
	order := "points, then score"
	if t.RankBy == events.RankByScore {
		order = "score, then points"
	}
	sheet.Notes = []string{"Places go by " + order + ", then opponents' mean points a round."}
	if len(t.OpenTables) > 0 {
		sheet.Notes = append(sheet.Notes, "A table gives its points when it closes.")
	}
	if t.Receipt != "" {
		sheet.Notes = append(sheet.Notes, fmt.Sprint("Receipt ", t.Receipt))
	}
	return sheet
}

// Progress says how far a tournament has got: "round 2 of 3, 4 tables open".
func Progress(t projections.Tournament) string {
	switch {
	case t.State != league.Running:
		return string(t.State)
	case len(t.OpenTables) == 0:
		return fmt.Sprintf("after round %d of %d", t.Round, t.Rounds)
	}
	return fmt.Sprintf("round %d of %d, %s open", t.Round, t.Rounds, phrase.Count(len(t.OpenTables), "table"))
}

// Seating lays out who sits where.
func Seating(seating projections.Seating) Sheet {
	t := seating.Tournament
	sheet := Sheet{
		Title:     fmt.Sprintf("%s   %s   round %d of %d", t.Name, t.Title, seating.Round, t.Rounds),
		Columns:   []Column{Numbers("Table"), Text("Seat"), Text("Player")},
		Rehearsal: t.Rehearsal,
		Data:      seating.Tables,
	}
	for _, table := range seating.Tables {
		for _, seat := range table.Seats {
			sheet.Add(strconv.Itoa(table.Table), seat.Seat.String(), seat.Player)
		}
	}
	for _, player := range seating.Byes {
		sheet.Add("", "bye", player)
	}
	return sheet
}
