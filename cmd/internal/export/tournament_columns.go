package export

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

// A nightField is a column of a tournament's standings. Its format declares those that hold figures.
type nightField = field[view.Standing]

// The columns that any format's standings may have.
var (
	nightPlace  = nightField{Column: placeColumn.bare(), cell: place, always: true}
	nightPlayer = playerWith(func(view.Standing) string { return "" })
	nightTeam   = nightField{Column: teamColumn, cell: func(s view.Standing) Cell { return Cell{Text: s.Team} }}
	nightNote   = nightField{Column: Text("Note"), cell: func(s view.Standing) Cell { return Cell{Text: remarks(s)} }}
)

// playerWith returns the column of names, each with a note.
func playerWith(note func(view.Standing) string) nightField {
	return nightField{Column: playerColumn, always: true, cell: func(s view.Standing) Cell {
		return Cell{Text: s.Player, Note: note(s)}
	}}
}

// figureField returns one of the columns that a format describes.
func figureField(column tournament.Column) nightField {
	heading := Numbers(column.Title)
	heading.Minor = column.Brief == 0 && !column.Foremost
	return nightField{Column: heading, cell: func(s view.Standing) Cell { return figure(column, s) }}
}

// figure writes a row's figure, or nothing if it has none.
func figure(column tournament.Column, s view.Standing) Cell {
	value, known := column.Value(s.Figures)
	switch {
	case !known:
		return Cell{}
	case column.Currency != events.NoCurrency:
		return money(column.Currency, events.Hundredths(math.Round(100*value)))
	case column.Change:
		return Cell{Text: phrase.Signed(int(value)), Value: value}
	case column.Decimals == tournament.AsNeeded:
		return rounded(value)
	}
	return fixed(value, column.Decimals)
}

// aligned settles how many decimals a column has, so that the figures of some rows line up.
func aligned(column tournament.Column, rows []view.Standing) tournament.Column {
	if column.Decimals == tournament.AsNeeded {
		column.Decimals = decimals(rows, func(s view.Standing) float64 {
			value, _ := column.Value(s.Figures)
			return value
		})
	}
	return column
}

// disqualified stands where a place would.
const disqualified = "DQ"

// Ordinal writes a final place: "3rd". Only a player who was disqualified has place 0.
func Ordinal(place int) string {
	if place == 0 {
		return disqualified
	}
	return phrase.Ordinal(place)
}

// place writes a player's place, or nothing while it is not known.
func place(s view.Standing) Cell {
	switch {
	case s.Disqualified:
		return Cell{Text: disqualified, Means: "Disqualified"}
	case s.Unranked:
		return Cell{}
	}
	return whole(s.Place)
}

func prizeOf(s view.Standing) events.Hundredths {
	if s.Prize == nil {
		return 0
	}
	return *s.Prize
}

// nightPrize returns the column of what each player has won, if anything.
func nightPrize(currency events.Currency) nightField {
	return nightField{Column: prizeColumn, cell: func(s view.Standing) Cell {
		cell := unlessZero(money(currency, prizeOf(s)))
		cell.Note = Mark(s.ByDeal, "deal")
		return cell
	}}
}

// winnings says what a player takes home: "wins 40.00 by a deal", and "5.00 in bounties". Either may be empty.
func winnings(s view.Standing, currency events.Currency) (prize, bounties string) {
	if prizeOf(s) != 0 {
		prize = "wins " + currency.Format(*s.Prize) + Mark(s.ByDeal, " by a deal")
	}
	if s.InFreezeout != nil && s.Bounty > 0 {
		bounties = currency.Format(s.Bounty) + " in bounties"
	}
	return prize, bounties
}

// inBracket says how a player's round is going, while a bracket is being played.
func inBracket(s view.Standing) string {
	if s.InBracket == nil {
		return ""
	}
	return string(s.Fate)
}

// fate says what is known of a player who has no place yet.
func fate(s view.Standing) string { return Mark(s.Unranked, cmp.Or(inBracket(s), "still in")) }

func remarks(s view.Standing) string {
	return joinSome(", ", fate(s), Mark(s.Dropped, "dropped"), Mark(s.Disqualified, "disqualified"), Mark(s.ByDeal, "deal"))
}

// joinSome joins those of some remarks that are not empty.
func joinSome(between string, remarks ...string) string {
	return strings.Join(slices.DeleteFunc(remarks, func(remark string) bool { return remark == "" }), between)
}
