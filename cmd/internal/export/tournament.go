package export

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections"
)

// Standings lays out a tournament's places, with the tie-breaks.
func Standings(standings projections.Standings, trim Trim) Sheet {
	t, rename := standings.Tournament, trim.renamer(slices.Concat(standings.Tournament.Entrants, standings.Tournament.Former))
	rows := top(trim, standings.Rows, func(s projections.Standing) int { return s.Place })
	for i := range rows {
		rows[i].Player = rename.name(rows[i].Player)
	}
	sheet := Sheet{Title: title(t, progress(t)) + asOf(t.AsOf), Rehearsal: t.Rehearsal, Data: rows, Rows: make([][]string, len(rows)), tab: "Standings"}
	places := 0
	add := func(column Column, cell func(projections.Standing) string) { AddColumn(&sheet, column, rows, cell) }
	sheet.must(Numbers("Place"), func(r int) string { return Place(rows[r]) })
	sheet.must(Text("Player"), func(r int) string { return rows[r].Player })
	if t.Format == events.Freezeout {
		add(Numbers("Coins"), func(s projections.Standing) string { return IfKnown(s.Coins) })
		add(Numbers("Owed"), Owed)
		if t.Entries > 1 {
			add(Numbers("Entries"), func(s projections.Standing) string { return strconv.Itoa(s.Entries) })
		}
	} else {
		places = decimals(rows, func(s projections.Standing) float64 { return s.Points })
		add(Numbers("Points"), func(s projections.Standing) string { return fixed(s.Points, places) })
		add(Numbers("Score"), func(s projections.Standing) string { return strconv.Itoa(s.Score) })
		add(Numbers("Opponents"), func(s projections.Standing) string { return fixed(s.Strength, 2) })
		add(Numbers("Final"), func(s projections.Standing) string { return IfKnown(s.Final) })
		sheet.Notes = explainRounds(t)
	}
	add(Numbers("Prize"), won)
	add(Text("Note"), remarks)
	if slices.ContainsFunc(rows, func(s projections.Standing) bool { return s.Unranked }) {
		sheet.Notes = append(sheet.Notes, "Those who are still in cannot be ranked until their coins are counted.")
	}
	pending := slices.Concat(prizesByPlace(t), rename.all(Each(t.Owed, func(d projections.Debt) string { return d.Says })))
	sheet.lines = append(Each(rows, func(s projections.Standing) string { return chatLine(s, places) }), pending...)
	sheet.Notes = append(sheet.Notes, pending...)
	if len(t.OpenDisputes) > 0 {
		sheet.Notes = append(sheet.Notes, "Still to be ruled on: "+phrase.And(t.OpenDisputes)+".")
	}
	if sheet.Notes = append(sheet.Notes, rename.all(t.Notes)...); t.Receipt != "" {
		sheet.Notes = append(sheet.Notes, fmt.Sprint("Receipt ", t.Receipt))
	}
	return sheet
}

// Place writes a player's place, or nothing while it is not known.
func Place(s projections.Standing) string { return Mark(!s.Unranked, strconv.Itoa(s.Place)) }

// won writes what a player has won, if anything.
func won(s projections.Standing) string {
	if s.Prize == nil || *s.Prize == 0 {
		return ""
	}
	return s.Prize.Money()
}

// Owed writes the coins that are still to come to a player or to leave them, if any.
func Owed(s projections.Standing) string { return Mark(s.Owed != 0, phrase.Signed(s.Owed)) }

func remarks(s projections.Standing) string {
	all := []string{Mark(s.Unranked, "still in"), Mark(s.Dropped, "dropped"), Mark(s.ByDeal, "deal")}
	return strings.Join(slices.DeleteFunc(all, func(remark string) bool { return remark == "" }), ", ")
}

// prizesByPlace says what is being played for, until the tournament is over.
func prizesByPlace(t projections.Tournament) []string {
	if t.Pool == 0 || t.State == league.Finished || t.State == league.Cancelled {
		return nil
	}
	prizes := make([]string, len(t.Prizes))
	for i, prize := range t.Prizes {
		prizes[i] = phrase.Ordinal(i+1) + " " + prize.Money()
	}
	return []string{"Prizes, as the entries stand: " + strings.Join(prizes, ", ") + "."}
}

// chatLine gives points to at most that many decimal places.
func chatLine(s projections.Standing, places int) string {
	line := fmt.Sprintf("%d. %s", s.Place, s.Player)
	if s.Unranked {
		line = "Still in: " + s.Player
	}
	if s.InRounds != nil {
		line += fmt.Sprintf(" %s (%s)", phrase.Decimal(s.Points, places), phrase.Signed(s.Score))
	} else if !s.Out && s.Coins != nil {
		line += fmt.Sprint(" ", *s.Coins)
	}
	if prize := won(s); prize != "" {
		line += ", wins " + prize + Mark(s.ByDeal, " by a deal")
	}
	return line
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
	return fmt.Sprint("   as of seq ", *seq)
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
