package export

import (
	"slices"
	"strconv"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

// A bracketRound is one column of the bracket on a page.
type bracketRound struct {
	Name   string
	Tables []bracketTable
	Byes   []string
}

type bracketTable struct {
	Table int
	Seats []bracketSeat
}

type bracketSeat struct {
	Player string
	Score  string // empty until the table has something to show
	Fate   tournament.Fate
	Left   bool
}

func bracketOf(rounds []view.BracketRound) (bracket []bracketRound) {
	for _, round := range rounds {
		column := bracketRound{Name: phrase.Capital(round.Name), Byes: round.Byes}
		for _, table := range round.Tables {
			column.Tables = append(column.Tables, bracketTable{table.Table, bracketSeats(table.Seats)})
		}
		bracket = append(bracket, column)
	}
	return bracket
}

func bracketSeats(seats []view.Seat) (drawn []bracketSeat) {
	scored := slices.ContainsFunc(seats, func(s view.Seat) bool { return s.Score != 0 || s.Fate != "" && !s.Left })
	for _, s := range seats {
		drawn = append(drawn, bracketSeat{s.Player, Mark(scored, strconv.Itoa(s.Score)), s.Fate, s.Left})
	}
	return drawn
}
