package api

import (
	"slices"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// The routes for typing hands in as summaries, in the columns of the printed sheet.
var (
	_ = question("screen/paper", Assistant|Director, read(showPaper))
	_ = question("screen/summary", Director, read(showSummaryRow))
)

// tableNow is the query for a table of the round that is being played.
type tableNow struct {
	Of
	Table int `schema:"table"`
}

// A paperSheet is a table's score sheet, to be typed in.
type paperSheet struct {
	Table   view.Table           `json:"table"`
	Seats   []view.Seat          `json:"seats"` // of the players who are still there
	Verbs   []engine.Verb        `json:"verbs"` // that a summary is written with
	Columns []export.PaperColumn `json:"columns"`
}

func showPaper(tx *projections.Tx, c caller, in tableNow) (paperSheet, error) {
	seating, err := view.SeatingOf(tx, in.Tournament, nil)
	if err != nil {
		return paperSheet{}, err
	}
	table, err := view.TableOf(tx, in.Tournament, nil, in.Table, c.watcher())
	seats := slices.DeleteFunc(slices.Clone(table.Seats), func(s view.Seat) bool { return s.Left })
	return paperSheet{table, seats, seating.Summary, export.TypedColumns(seating, seats)}, err
}

// recordedHand is the query for one hand, by its id.
type recordedHand struct {
	ID string `schema:"id"`
}

// A summaryRow is the row of a score sheet in which a hand that has been played can be written again.
type summaryRow struct {
	Verbs   []engine.Verb        `json:"verbs"`
	Columns []export.PaperColumn `json:"columns"`
}

func showSummaryRow(tx *projections.Tx, _ caller, in recordedHand) (summaryRow, error) {
	replay, err := view.ReplayOf(tx, in.ID, view.Watcher{Spectator: true})
	if err != nil {
		return summaryRow{}, err
	}
	seating, err := view.SeatingOf(tx, replay.ID.Tournament, nil)
	return summaryRow{seating.Summary, export.TypedColumns(seating, replay.Seats)}, err
}
