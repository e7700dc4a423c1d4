package export

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/projections/view"
)

// A PaperColumn heads one column of a table's score sheet, as it is printed and as it is typed in afterwards.
type PaperColumn struct {
	Key     string `json:"key"` // what is written in it, or the seat whose score is
	Title   string `json:"title"`
	Hint    string `json:"hint,omitzero"`
	Numeric bool   `json:"numeric,omitzero"`
}

var stakeColumn = PaperColumn{Key: "stake", Title: "Stake", Numeric: true}

// summaryColumns returns the columns that say how a hand ended. Where a summary is the scores alone, it has none.
func summaryColumns(verbs []engine.Verb) (columns []PaperColumn) {
	var last []PaperColumn // most hands leave these blank
	for _, verb := range verbs {
		switch {
		case verb.Gist == engine.GistRank:
			columns = append(columns,
				PaperColumn{Key: "by", Title: verb.Title + " by", Hint: "seat"},
				PaperColumn{Key: "against", Title: "Against", Hint: "seat"},
				PaperColumn{Key: "rank", Title: "Rank", Numeric: true})
		case verb.Seats:
			columns = append(columns, PaperColumn{Key: "held", Title: verb.Title + " by", Hint: "A C, or none"})
		case verb.Gist == engine.GistVerdict:
			last = append(last,
				PaperColumn{Key: "verdict", Title: verb.Title, Hint: "right or wrong"},
				PaperColumn{Key: "sum", Title: "Sum", Hint: "of the cards", Numeric: true})
		}
	}
	return append(columns, last...)
}

// printedColumns returns those that come before the scores on a blank sheet.
func printedColumns(seating view.Seating) []PaperColumn {
	columns := summaryColumns(seating.Summary)
	if seating.Tournament.Outline.Continuous && columns != nil {
		return slices.Insert(columns, 0, stakeColumn)
	}
	return columns
}

// TypedColumns returns those of a table's sheet that are typed in. The scores are left out if they follow from the others.
func TypedColumns(seating view.Seating, seats []view.Seat) []PaperColumn {
	columns := summaryColumns(seating.Summary)
	if columns == nil {
		for _, s := range seats {
			columns = append(columns, PaperColumn{Key: s.Seat.String(), Title: s.Player, Hint: s.Seat.String(), Numeric: true})
		}
	}
	if !seating.Tournament.Outline.Continuous {
		return columns
	}
	stake := stakeColumn
	stake.Hint = "if it changes"
	return slices.Insert(columns, 0, stake)
}
