package site

import (
	"slices"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

// A nightRow is a night in a list.
type nightRow struct {
	view.IndexedTournament
	Link    link
	Winners string
	Outcome string // how many played, or why it has no result
}

// About is what stands under the night's name.
func (r nightRow) About() string { return dotted(day(r.Date), r.Title, r.League) }

func (s *Site) nightRow(from place, h *history, night view.IndexedTournament) nightRow {
	row := nightRow{IndexedTournament: night, Link: s.nightLink(from, night.Name)}
	switch night.State {
	case tournament.Registering:
		row.Outcome = night.At
	case tournament.Running:
		row.Outcome = "being played"
	case tournament.Cancelled:
		row.Outcome = "cancelled"
	case tournament.Finished:
		row.Winners, row.Outcome = someOf(h.finished[night.ID].at(1)), phrase.Count(night.Players, "player")
	}
	return row
}

type nightGroup struct {
	Title  string
	Nights []nightRow
}

func (s *Site) nightsPage() ([]byte, error) {
	const here = place(nightList)
	h, err := s.history()
	if err != nil {
		return nil, err
	}
	var toCome, results, rehearsals []nightRow
	for _, night := range s.nights {
		switch row := s.nightRow(here, h, night); {
		case h.calledOff[night.ID]:
		case !night.State.Over():
			toCome = append(toCome, row)
		case night.Rehearsal && !h.rehearsed():
			rehearsals = append(rehearsals, row)
		default:
			results = append(results, row)
		}
	}
	slices.Reverse(results)
	slices.Reverse(rehearsals)
	page := struct {
		frame
		Played []nightGroup
		ToCome []nightRow
	}{s.frame(here, "Nights"), []nightGroup{{"Results", results}, {"Rehearsals", rehearsals}}, toCome}
	page.Summary = "Every night’s result, and the nights to come."
	page.Played = slices.DeleteFunc(page.Played, func(g nightGroup) bool { return g.Nights == nil })
	return s.render("nights", page)
}

// headline says who won: "Cy wins Week 7".
func (e *event) headline() string {
	winners := e.at(1)
	if winners == nil {
		return e.name
	}
	return someOf(winners) + phrase.Agree(len(winners), " wins ", " share ") + e.name
}

// behind follows the headline: "ahead of Flo and Jo, from 22 players".
func (e *event) behind() string {
	field := "from " + phrase.Count(e.players, "player")
	if next := append(e.at(2), e.at(podium)...); next != nil {
		return "ahead of " + someOf(next) + ", " + field
	}
	return field
}

// mostNamed is how many of those who are level a line has room for.
const mostNamed = 3

func someOf(players []string) string {
	if len(players) > mostNamed {
		return phrase.And([]string{players[0], phrase.Count(len(players)-1, "other")})
	}
	return phrase.And(players)
}
