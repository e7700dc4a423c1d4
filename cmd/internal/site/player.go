package site

import (
	"fmt"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/projections/stats"
)

// formOfPlayer is how many of their last results a player's page leads with.
const formOfPlayer = 10

type playerPage struct {
	frame
	Form       []chip // the latest last
	Tally      tally
	Titles     int
	Games      []gameRecord
	Rehearsed  bool     // those go by rehearsals
	Seasons    []season // the latest first
	Results    []result // likewise
	Rehearsals []result // that are kept apart from those
}

type season struct {
	League    link
	Place     string
	Points    string
	Played    int
	Champion  bool
	Leader    bool // of a table whose champion a playoff decided
	Rehearsal bool
}

type result struct {
	Night   link
	About   string
	Place   string
	Players int
}

type gameRecord struct {
	stats.GameRecord
	Chart *chart
}

func (s *Site) playerPage(id events.PlayerID) ([]byte, error) {
	h, err := s.history()
	if err != nil {
		return nil, err
	}
	player, ok := s.playerWith[id]
	if !ok || !h.hasResult(player.Name) {
		return nil, errNoPage
	}
	careers, err := s.careers()
	if err != nil {
		return nil, err
	}
	here, career, counted := place(playerAddress(player.ID)), careers[player.ID], h.counted(player.Name)
	page := playerPage{
		frame: s.frame(here, player.Name), Form: s.formOf(here, counted), Tally: tallyOf(counted),
		Titles: titlesOf(h.champions(), player.Name), Seasons: s.seasons(here, h, player.Name), Rehearsed: s.onlyRehearsed(),
	}
	page.Rehearsal = h.rehearsed()
	for _, o := range slices.Backward(h.outings[player.Name]) {
		if row := s.result(here, o, career); o.in.rehearsal == page.Rehearsal {
			page.Results = append(page.Results, row)
		} else {
			page.Rehearsals = append(page.Rehearsals, row)
		}
	}
	if career != nil {
		for _, record := range career.Games {
			page.Games = append(page.Games, gameRecord{record, ratingChart(career, record.Game)})
		}
	}
	page.Summary = page.summary()
	return s.render("player", page)
}

func (p playerPage) summary() string {
	told := []string{p.Title + " has played " + phrase.Count(p.Tally.Played, "night") + export.Mark(p.Tally.Wins > 0, fmt.Sprint(", and won ", p.Tally.Wins)) + "."}
	if len(p.Results) > 0 && p.Results[0].Place != "" {
		told = append(told, phrase.Stop("Last time: "+p.Results[0].Place+" in "+p.Results[0].Night.Text))
	}
	return strings.Join(told, " ")
}

func (s *Site) formOf(from place, outings []outing) (form []chip) {
	for _, o := range outings[max(0, len(outings)-formOfPlayer):] {
		c := newChip(o.in.name, o.Place)
		c.Address = s.eventLink(from, o.in).To
		form = append(form, c)
	}
	return form
}

// result gives no place for an imported result that was only some points.
func (s *Site) result(from place, o outing, career *stats.Career) result {
	row := result{Night: s.eventLink(from, o.in), About: dotted(day(o.in.date), o.in.season), Players: o.in.players}
	if o.Place > 0 || o.in.night != 0 {
		row.Place = export.Ordinal(o.Place)
	}
	if career == nil {
		return row
	}
	at := slices.IndexFunc(career.Outings, func(rated stats.Outing) bool { return rated.Tournament == o.in.night && rated.Rating != 0 })
	if at >= 0 {
		row.About = dotted(row.About, fmt.Sprint(s.nightNamed[o.in.name].Title, " rating ", career.Outings[at].Rating))
	}
	return row
}

func (s *Site) seasons(from place, h *history, player string) (seasons []season) {
	for _, table := range slices.Backward(h.tables) {
		l := table.League
		row, listed := rowOf(table, player)
		champion := slices.Contains(l.Champions, player) // who, by a playoff, need not be on its table
		if listed || champion {
			seasons = append(seasons, season{
				League: s.leagueLink(from, l.Name), Place: export.Ordinal(row.Place), Points: points(row.Points),
				Played: row.Played, Champion: champion, Leader: row.Leader, Rehearsal: l.Rehearsal,
			})
		}
	}
	return seasons
}
