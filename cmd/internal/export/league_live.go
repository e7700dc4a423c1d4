package export

import (
	"slices"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/projections/view"
)

// withNeeds adds, if they are wanted, the columns that say what each player needs next.
// They are no part of a record, so an export has them only if it is live.
func withNeeds(fields []leagueField, l view.League, rows []leagueRow, wanted bool) []leagueField {
	if !wanted {
		return fields
	}
	toBeat := func(s leagueRow) float64 { return ToBeat(l, s) }
	places := min(decimals(rows, toBeat), 2) // as the results have, which these figures are
	played := slices.IndexFunc(fields, func(f leagueField) bool { return f.Title == "Played" })
	return slices.Insert(fields, played+1,
		leagueField{Column: Numbers("To beat").minor(), cell: func(s leagueRow) Cell { return unlessZero(fixed(toBeat(s), places)) }},
		leagueField{Column: Text("Top with").minor(), cell: func(s leagueRow) Cell { return Cell{Text: topWith(s.TopWith)} }},
	)
}

// ToBeat returns the points that a player's next result must pass to count, or 0 if there is nothing to tell them.
func ToBeat(l view.League, s view.LeagueStanding) float64 {
	if s.ToBeat == nil || l.Closed {
		return 0
	}
	return *s.ToBeat
}

func topWith(place int) string {
	if place == 0 {
		return ""
	}
	return phrase.Ordinal(place)
}

// NeedsNotes explains whichever of those columns a table has.
func NeedsNotes(columns []Column) (notes []string) {
	for _, column := range columns {
		switch {
		case column.Event != nil:
		case column.Title == "To beat":
			notes = append(notes, "To beat: the points that a player's next result must pass to count.")
		case column.Title == "Top with":
			notes = append(notes, "Top with: that place tonight, or a better one, is sure to leave the player alone at the top.")
		}
	}
	return notes
}

// explainLive says what a live table supposes, in place of how many nights have been held.
func (s *Sheet) explainLive(l view.League) {
	var running []string
	for _, event := range l.Events {
		if event.Live {
			running = append(running, event.Name)
		}
	}
	if running != nil {
		s.Subtitle = []string{"if " + phrase.And(running) + " finished now"}
		s.plain.subtitle = s.Subtitle
	}
	notes := NeedsNotes(s.Columns)
	s.Notes, s.plain.notes = append(s.Notes, notes...), append(s.plain.notes, notes...)
}
