package site

import (
	"cmp"
	"context"
	"fmt"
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
	Crown  *crown
	Table  template.HTML
	Teams  template.HTML // their table, if it has had any
	Events []nightRow    // the latest first
	ToCome []nightRow
	Past   []crown // of the other leagues, the latest first
}

// A leagueRow is a league in a list.
type leagueRow struct {
	Name      link
	Stage     string
	Standing  string // who has won it, or who leads
	Summary   string // the same, as a sentence that names the league
	Rehearsal bool
}

func (s *Site) leagueRow(from place, table view.LeagueStandings) leagueRow {
	l := table.League
	row := leagueRow{Name: s.leagueLink(from, l.Name), Stage: stageOf(l), Rehearsal: l.Rehearsal}
	var top []string
	for _, standing := range table.Rows {
		if standing.Place == 1 {
			top = append(top, standing.Player)
		}
	}
	switch {
	case l.Champions != nil:
		row.Standing = "won by " + someOf(l.Champions)
		row.Summary = phrase.Stop(someOf(l.Champions) + " won " + l.Name)
	case l.Closed:
		row.Summary = l.Name + " is closed, with no champion."
	case top != nil:
		row.Standing = someOf(top) + phrase.Agree(len(top), " leads", " lead")
		row.Summary = fmt.Sprintf("%s %s on %s, after %s.", row.Standing, l.Name, points(table.Rows[0].Points), phrase.Count(len(l.Events), "night"))
	default:
		row.Summary = l.Name + " has no result yet."
	}
	return row
}

// stageOf says how far a season has got, and how much of it counts: "7 of 10 nights played · best 6 count".
func stageOf(l view.League) string {
	played := phrase.Count(len(l.Events), "night") + " played"
	switch {
	case l.Closed:
		played = "final table, after " + phrase.Count(len(l.Events), "night")
	case l.ToCome != nil:
		played = fmt.Sprintf("%d of %s played", len(l.Events), phrase.Count(len(l.Events)+len(l.ToCome), "night"))
	}
	best := fmt.Sprintf("best %d %s", l.Best, phrase.Agree(l.Best, "counts", "count"))
	return dotted(played, export.Mark(l.Best > 0, best), export.Mark(l.Drop > 0, fmt.Sprintf("worst %d dropped", l.Drop)))
}

func (s *Site) leaguesPage() ([]byte, error) {
	const here = place(leagueList)
	h, err := s.history()
	if err != nil {
		return nil, err
	}
	if len(h.tables) == 0 {
		return nil, errNoPage
	}
	page := struct {
		frame
		Leagues []leagueRow
	}{frame: s.frame(here, "Seasons")}
	page.Summary = "Each season’s table, and who leads it or won it."
	for _, table := range slices.Backward(h.tables) {
		page.Leagues = append(page.Leagues, s.leagueRow(here, table))
	}
	return s.render("leagues", page)
}

func (s *Site) leaguePage(ctx context.Context, id events.LeagueID) ([]byte, error) {
	at := slices.IndexFunc(s.leagues, func(l view.IndexedLeague) bool { return l.ID == id })
	if at < 0 {
		return nil, errNoPage
	}
	h, err := s.history()
	if err != nil {
		return nil, err
	}
	here, table := place(leagueAddress(id)), h.tables[at]
	l := table.League
	sheet := export.League(table, export.Trim{})
	others := slices.DeleteFunc(slices.Clone(h.crowned), func(o view.League) bool { return o.Name == l.Name || o.Rehearsal != l.Rehearsal })
	page := leaguePage{
		frame: s.frame(here, l.Name, link{Text: stageOf(l)}), Crown: s.crown(here, h, l), Past: s.crowns(here, h, others),
		Events: s.eventRows(here, h, l.Events), ToCome: s.eventRows(here, h, l.ToCome),
	}
	page.Rehearsal, page.Landscape, page.Summary = l.Rehearsal, sheet.Landscape(), s.leagueRow(here, table).Summary
	slices.Reverse(page.Events)
	if page.Table, err = s.linked(here, sheet); err != nil {
		return nil, err
	}
	if page.Teams, err = s.teamsTable(ctx, l); err != nil {
		return nil, err
	}
	return s.render("league", page)
}

func (s *Site) teamsTable(ctx context.Context, l view.League) (template.HTML, error) {
	if !l.HasTeams || l.Only != nil { // since teams are of the whole room, and of no division
		return "", nil
	}
	teams, err := projections.Read(ctx, s.db, func(tx *projections.Tx) (view.LeagueStandings, error) {
		return view.TeamStandingsAsOf(tx, l.Name, "")
	})
	if err != nil {
		return "", err
	}
	return export.League(teams, export.Trim{}).Linked(nil) // A team has no page, even if a player has its name.
}

// eventRows lists a season's events by its own names and dates for them.
func (s *Site) eventRows(from place, h *history, held []view.Event) (rows []nightRow) {
	for _, e := range held {
		row := nightRow{Outcome: phrase.Count(e.Players, "player")}
		if night, ran := s.nightNamed[e.Tournament]; ran {
			row = s.nightRow(from, h, night)
		}
		row.Link.Text, row.Date, row.League = e.Name, cmp.Or(e.Date, row.Date), ""
		rows = append(rows, row)
	}
	return rows
}

// linked sets a sheet in a page, with each name leading to its player.
func (s *Site) linked(from place, sheet export.Sheet) (template.HTML, error) {
	return sheet.Linked(func(player string) string { return s.playerLink(from, player).To })
}
