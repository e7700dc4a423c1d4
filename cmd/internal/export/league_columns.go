package export

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sort"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/projections/view"
)

type (
	leagueRow   = view.LeagueStanding
	leagueField = field[leagueRow]
)

var changeColumn = Text("Change").bare().minor()

// leagueFields declares the columns of a league's table, whose totals have so many decimals.
// Package sheet knows an export by these headings, and a test holds the two together.
func leagueFields(l view.League, rows []leagueRow, places int) []leagueField {
	return slices.Concat(
		leadingFields(l, places),
		[]leagueField{
			{Column: Numbers("Played").minor(), always: true, cell: func(s leagueRow) Cell { return whole(s.Played) }},
			{Column: Numbers("Needs"), cell: func(s leagueRow) Cell { return unlessZero(whole(s.Needs)) }},
		},
		resultFields(l, rows),
		[]leagueField{
			{
				Column: Numbers("Attendance").minor(),
				cell:   func(s leagueRow) Cell { return unlessZero(rounded(s.Attendance)) },
				part:   func(s leagueRow) string { return "for " + phrase.Count(s.Played, "night") },
			},
			{
				Column: Numbers("Adjustment").minor(), signed: true,
				cell: func(s leagueRow) Cell { return unlessZero(rounded(s.Adjustment)) },
				part: func(s leagueRow) string { return "by " + cmp.Or(s.AdjustedBy, "the director") },
			},
			{Column: Text("Tie-break").minor(), cell: func(s leagueRow) Cell { return Cell{Text: string(s.TieBreak)} }},
		},
	)
}

// leadingFields are the columns that say who stands where.
func leadingFields(l view.League, places int) []leagueField {
	named := playerColumn
	if l.OfTeams {
		named = teamColumn
	}
	return []leagueField{
		{Column: placeColumn.chief(), always: true, cell: func(s leagueRow) Cell { return whole(s.Place) }},
		{Column: changeColumn, cell: func(s leagueRow) Cell { return change(s, len(l.Events)) }},
		{Column: named, always: true, cell: func(s leagueRow) Cell { return Cell{Text: s.Player, Note: remarkOn(l, s)} }},
		{Column: pointsColumn.chief(), always: true, cell: func(s leagueRow) Cell { return fixed(s.Points, places) }},
	}
}

// remarkOn marks a row that has been amended and, where a playoff decided the season, its champion and its leader.
func remarkOn(l view.League, s leagueRow) string {
	return joinSome(dot, Mark(s.Champion && l.Playoff != "", "champion"), Mark(s.Leader, "leader"), placeWas(s.Amended, s.Place))
}

func pointsOf(s leagueRow) float64 { return s.Points }

// change writes how many places a player has gained, in a league that has held so many events.
func change(s leagueRow, held int) Cell {
	switch {
	case s.Change == nil:
		return Cell{Text: Mark(held > 1 && s.Played > 0, "new")}
	case *s.Change > 0:
		return Cell{Text: fmt.Sprint("▲", *s.Change), Value: float64(*s.Change)}
	case *s.Change < 0:
		return Cell{Text: fmt.Sprint("▼", -*s.Change), Value: float64(*s.Change)}
	}
	return Cell{}
}

// resultFields are the columns that a total is made of.
func resultFields(l view.League, rows []leagueRow) []leagueField {
	if l.IsOverSeveral() {
		return seasonFields(l.Of, rows)
	}
	return eventFields(l.Events, rows)
}

// eventFields returns a column of results for each event.
func eventFields(held []view.Event, rows []leagueRow) []leagueField {
	places := 0
	if slices.ContainsFunc(rows, hasFraction) {
		places = 2
	}
	fields := make([]leagueField, len(held))
	for i, event := range held {
		fields[i] = leagueField{
			Column: Column{Title: event.Name + weight(event.Weight) + Mark(event.Live, " "+liveMark), Kind: numberKind, Minor: true, Event: &held[i]},
			always: true,
			cell:   func(s leagueRow) Cell { return resultCell(resultIn(s, i), places) },
			part:   func(s leagueRow) string { return explainResult(resultIn(s, i)) },
		}
	}
	return fields
}

func hasFraction(s leagueRow) bool {
	return slices.ContainsFunc(s.Results, func(r view.Result) bool { return r.Points != math.Trunc(r.Points) })
}

// weight writes what follows the name of an event that has one: " ×2".
func weight(by *float64) string {
	if by == nil {
		return ""
	}
	return fmt.Sprint(" ×", *by)
}

// resultIn returns a player's result in one of the league's events, or nil. Results are in the order of their events.
func resultIn(s leagueRow, event int) *view.Result {
	at := sort.Search(len(s.Results), func(i int) bool { return s.Results[i].Column >= event })
	if at == len(s.Results) || s.Results[at].Column != event {
		return nil
	}
	return &s.Results[at]
}

func resultCell(result *view.Result, places int) Cell {
	if result == nil {
		return Cell{}
	}
	cell := fixed(result.Points, places)
	cell.Place = result.Place
	cell.Dropped = result.Dropped
	return cell
}

func explainResult(result *view.Result) string {
	return joinSome(dot,
		Mark(result.Place > 0, phrase.Ordinal(result.Place)),
		Mark(result.Weight != nil, "points"+weight(result.Weight)),
		Mark(result.Dropped, "dropped, so it does not count"))
}
