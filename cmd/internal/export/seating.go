package export

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/jedib0t/go-pretty/v6/text"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"cardroom.example/cardroom.git/projections/view"
)

// blankHands is how many lines a score sheet has where hands are not counted.
const blankHands = 20

// A printedSeating is a list to pin up, and a blank score sheet for each table.
type printedSeating struct {
	AToZ    []listed
	Tables  []printedTable
	Hands   []string      // what each line of a score sheet is for
	Summary []PaperColumn // that come before the scores
	Primer  []string      // the game's rules in brief
}

type listed struct{ Player, Where string }

type printedTable struct {
	view.SeatedTable
	Keyed bool // its columns are headed by seats alone, and a key gives the names
}

// The widths on a score sheet, in the letters of its headings.
const (
	sheetLetters   = 88 // all of it but the column of hands
	summaryLetters = 8  // each column that says how a hand ended
)

// namesFit reports whether every word of every name can head its column whole.
func namesFit(table view.SeatedTable, summary []PaperColumn) bool {
	room := (sheetLetters - summaryLetters*len(summary)) / max(len(table.Seats), 1)
	for _, seat := range table.Seats {
		for word := range strings.FieldsSeq(seat.Player) {
			if text.StringWidth(word) >= room {
				return false
			}
		}
	}
	return true
}

// Seating lays out who sits where.
func Seating(seating view.Seating) Sheet {
	t := seating.Tournament
	printed := &printedSeating{Summary: printedColumns(seating), Primer: seating.Primer}
	sheet := Sheet{
		Title: t.Name, Subtitle: []string{t.Title, roundName(t, seating.Round)},
		Columns:   []Column{Numbers("Table"), Text("Seat"), playerColumn},
		Rehearsal: t.Rehearsal, Data: seating.Tables, tab: "Seating", seating: printed,
	}
	for _, table := range seating.Tables {
		printed.Tables = append(printed.Tables, printedTable{table, !namesFit(table, printed.Summary)})
		var seats []string
		for _, seat := range table.Seats {
			if seat.Left {
				sheet.Notes = append(sheet.Notes, fmt.Sprintf("%s has dropped out, and left table %d.", seat.Player, table.Table))
			}
			sheet.Add(strconv.Itoa(table.Table), seat.Seat.String(), seat.Player)
			seats = append(seats, seat.Seat.String()+" "+seat.Player)
			printed.AToZ = append(printed.AToZ, listed{seat.Player, fmt.Sprintf("Table %d, seat %s", table.Table, seat.Seat)})
		}
		sheet.lines = append(sheet.lines, fmt.Sprintf("Table %d: %s", table.Table, strings.Join(seats, ", ")))
	}
	for _, player := range seating.Byes {
		sheet.Add("", "bye", player)
		sheet.lines, printed.AToZ = append(sheet.lines, "Bye: "+player), append(printed.AToZ, listed{player, "Bye"})
	}
	byName := collate.New(language.Und, collate.Numeric)
	slices.SortFunc(printed.AToZ, func(a, b listed) int { return byName.CompareString(a.Player, b.Player) })
	for hand := range min(cmp.Or(t.Hands, blankHands), 2*blankHands) {
		printed.Hands = append(printed.Hands, strconv.Itoa(hand+1))
	}
	printed.Hands = append(printed.Hands, "Total")
	return sheet
}
