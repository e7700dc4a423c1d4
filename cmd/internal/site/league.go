package site

import (
	"context"
	"html/template"
	"slices"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

type leaguePage struct {
	frame
	Champions []link
	Table     template.HTML
	Events    []eventRow // the latest first
	ToCome    []eventRow
	Past      []leagueRow // the other leagues that have a champion, the latest first
}

type eventRow struct {
	Name    link
	Date    string
	Players int
}

// A leagueRow is a league in a list.
type leagueRow struct {
	Name      link
	Stage     string
	Champions string
	Rehearsal bool
}

func (s *Site) leagueRow(from place, l view.League) leagueRow {
	return leagueRow{s.leagueLink(from, l.Name), stageOf(l), phrase.And(l.Champions), l.Rehearsal}
}

func stageOf(l view.League) string {
	if l.Closed {
		return "final table, after " + phrase.Count(len(l.Events), "night")
	}
	return "after " + phrase.Count(len(l.Events), "night")
}

func (s *Site) leaguePage(ctx context.Context, id events.LeagueID) ([]byte, error) {
	at := slices.IndexFunc(s.leagues, func(l view.IndexedLeague) bool { return l.ID == id })
	if at < 0 {
		return nil, errNoPage
	}
	tables, err := s.tables()
	if err != nil {
		return nil, err
	}
	here, table := place(leagueAddress(id)), tables[at]
	l := table.League
	sheet := export.League(table, export.Trim{})
	page := leaguePage{frame: here.frame(l.Name, link{Text: stageOf(l)}), Events: s.eventRows(here, l.Events), ToCome: s.eventRows(here, l.ToCome)}
	page.Rehearsal, page.Landscape = l.Rehearsal, sheet.Landscape()
	slices.Reverse(page.Events)
	for _, champion := range l.Champions {
		page.Champions = append(page.Champions, s.playerLink(here, champion))
	}
	if page.Table, err = s.linked(here, sheet); err != nil {
		return nil, err
	}
	if page.Past, err = s.pastChampions(ctx, here, l); err != nil {
		return nil, err
	}
	return s.render("league", page)
}

func (s *Site) eventRows(from place, held []view.Event) (rows []eventRow) {
	for _, event := range held {
		rows = append(rows, eventRow{link{event.Name, s.nightLink(from, event.Tournament).To}, event.Date, event.Players})
	}
	return rows
}

// pastChampions looks through all the club's leagues, even for one league's site.
func (s *Site) pastChampions(ctx context.Context, from place, of view.League) (past []leagueRow, _ error) {
	leagues, err := projections.Read(ctx, s.db, view.Leagues)
	for _, l := range slices.Backward(leagues) {
		if l.Name != of.Name && l.Champions != nil && l.Rehearsal == of.Rehearsal {
			past = append(past, s.leagueRow(from, l))
		}
	}
	return past, err
}
