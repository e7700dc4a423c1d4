package export

import (
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/projections/view"
)

// addAmendments tells them in the formats that have no notes: after a chat's lines, and in a column of a CSV file.
// It is given each row's mark, or nil.
func (s *Sheet) addAmendments(amendments []view.Amendment, rows []*view.RowAmended) {
	for _, amendment := range amendments {
		s.lines = append(s.lines, "", amendment.Plain)
	}
	for i, row := range rows {
		if row == nil {
			continue
		}
		if s.amended == nil {
			s.amended = make([]string, len(rows))
		}
		s.amended[i] = row.Says
	}
}

// amendedNights points from a season's table to the nights whose own results have been amended.
func amendedNights(l view.League) []remedy.Text {
	var names []string
	for _, event := range l.Events {
		if event.Amended {
			names = append(names, event.Name)
		}
	}
	if names == nil {
		return nil
	}
	return []remedy.Text{remedy.Say("Amended since %s finished: %s.", phrase.Agree(len(names), "it", "they"), phrase.And(phrase.Some(names)))}
}

// placeWas is the note beside a player whose row has been amended: "was 2nd".
func placeWas(row *view.RowAmended, now int) string {
	switch {
	case row == nil:
		return ""
	case row.PlaceWas == now || row.PlaceWas == 0:
		return "amended"
	}
	return "was " + phrase.Ordinal(row.PlaceWas)
}
