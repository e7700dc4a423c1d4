package site

import (
	"context"
	"html/template"
	"slices"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// placesOnFront is how many of the last night's the front page has room for.
const placesOnFront = 3

type frontPage struct {
	frame
	League  *currentTable
	Last    *lastNight
	ToCome  []nightRow
	Leagues []leagueRow // the latest first
}

type currentTable struct {
	leagueRow
	Table template.HTML
}

type lastNight struct {
	nightRow
	Top []placed
}

type placed struct {
	Place  string
	Player link
}

func (s *Site) frontPage(ctx context.Context) ([]byte, error) {
	const here = place(Front)
	tables, err := s.tables()
	if err != nil {
		return nil, err
	}
	page := frontPage{frame: here.frame("The club’s results")}
	for _, table := range slices.Backward(tables) {
		page.Leagues = append(page.Leagues, s.leagueRow(here, table.League))
	}
	for _, night := range s.nights {
		if !night.State.Over() {
			page.ToCome = append(page.ToCome, s.nightRow(here, night))
		}
	}
	last, played := s.lastNight()
	if played {
		standings, err := projections.ReadWith(ctx, s.db, view.StandingsOf, last.Name)
		if err != nil {
			return nil, err
		}
		page.Last = &lastNight{nightRow: s.nightRow(here, last)}
		for _, row := range standings.Rows {
			if row.Place >= 1 && row.Place <= placesOnFront {
				page.Last.Top = append(page.Last.Top, placed{export.Ordinal(row.Place), s.playerLink(here, row.Player)})
			}
		}
	}
	if len(tables) > 0 {
		table := currentOf(tables, last.League)
		page.League = &currentTable{leagueRow: s.leagueRow(here, table.League)}
		if page.League.Table, err = s.linked(here, export.Leaders(table)); err != nil {
			return nil, err
		}
	}
	return s.render("front", page)
}

// lastNight passes over rehearsals, unless there is nothing else.
func (s *Site) lastNight() (last view.IndexedTournament, played bool) {
	for _, night := range s.nights {
		if night.State == tournament.Finished && (!played || last.Rehearsal || !night.Rehearsal) {
			last, played = night, true
		}
	}
	return last, played
}

// currentOf picks the table that members most likely want: a real one that has results and
// is still open, that of the last night if it is one of those, and otherwise the latest.
func currentOf(tables []view.LeagueStandings, lastPlayed string) view.LeagueStandings {
	for _, wanted := range []func(view.League) bool{
		func(l view.League) bool { return len(l.Events) > 0 },
		func(l view.League) bool { return !l.Rehearsal },
		func(l view.League) bool { return l.Of == nil },
		func(l view.League) bool { return !l.Closed },
		func(l view.League) bool { return l.Name == lastPlayed },
	} {
		fitting := slices.DeleteFunc(slices.Clone(tables), func(t view.LeagueStandings) bool { return !wanted(t.League) })
		if len(fitting) > 0 {
			tables = fitting
		}
	}
	return tables[len(tables)-1]
}

// linked sets a sheet in a page, with each name leading to its player.
func (s *Site) linked(from place, sheet export.Sheet) (template.HTML, error) {
	return sheet.Linked(func(player string) string { return s.playerLink(from, player).To })
}
