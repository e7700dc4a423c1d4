package site

import (
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections/stats"
	"cardroom.example/cardroom.git/projections/view"
)

type playerPage struct {
	frame
	Seasons   []season // the latest first
	Results   []result // likewise
	Games     []gameRecord
	Rehearsed bool // those go by rehearsals
}

type season struct {
	League   link
	Place    string
	Points   string
	Played   int
	Champion bool
	Imported []view.Result // its events that Cardroom did not run
}

type result struct {
	nightRow
	Place  string
	Rating int
}

type gameRecord struct {
	stats.GameRecord
	Chart *chart
}

// players returns those who have a result on the site. To list any other member would tell more than the public link does.
func (s *Site) players() ([]view.IndexedPlayer, error) {
	tables, err := s.tables()
	if err != nil {
		return nil, err
	}
	careers, err := s.careers()
	if err != nil {
		return nil, err
	}
	inLeague := map[string]bool{}
	for _, table := range tables {
		for _, row := range table.Rows {
			inLeague[row.Player] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(s.club.Players), func(p view.IndexedPlayer) bool {
		return !inLeague[p.Name] && s.results("", careers[p.ID]) == nil
	}), nil
}

func (s *Site) playersPage() ([]byte, error) {
	const here = place(playerList)
	players, err := s.players()
	if err != nil {
		return nil, err
	}
	page := struct {
		frame
		Players []link
	}{frame: here.frame("Players")}
	for _, player := range players {
		page.Players = append(page.Players, s.playerLink(here, player.Name))
	}
	byName := collate.New(language.Und, collate.Numeric)
	slices.SortStableFunc(page.Players, func(a, b link) int { return byName.CompareString(a.Text, b.Text) })
	return s.render("players", page)
}

func (s *Site) playerPage(id events.PlayerID) ([]byte, error) {
	player, ok := s.playerWith[id]
	if !ok {
		return nil, errNoPage
	}
	careers, err := s.careers()
	if err != nil {
		return nil, err
	}
	here, career := place(playerAddress(id)), careers[player.ID]
	page := playerPage{frame: here.frame(player.Name), Results: s.results(here, career)}
	if page.Seasons, err = s.seasons(here, player.Name); err != nil {
		return nil, err
	}
	if page.Results == nil && page.Seasons == nil {
		return nil, errNoPage
	}
	if career != nil {
		page.Rehearsed = s.onlyRehearsed()
		for _, record := range career.Games {
			page.Games = append(page.Games, gameRecord{record, s.ratingChart(career, record.Game)})
		}
	}
	return s.render("player", page)
}

func (s *Site) results(from place, career *stats.Career) (results []result) {
	if career == nil {
		return nil
	}
	for _, outing := range slices.Backward(career.Outings) {
		if night, ok := s.night(outing.Tournament); ok {
			results = append(results, result{s.nightRow(from, night), export.Ordinal(outing.Place), outing.Rating})
		}
	}
	return results
}

func (s *Site) seasons(from place, player string) (seasons []season, _ error) {
	tables, err := s.tables()
	for _, table := range slices.Backward(tables) {
		at := slices.IndexFunc(table.Rows, func(row view.LeagueStanding) bool { return row.Player == player })
		if at < 0 {
			continue
		}
		row := table.Rows[at]
		imported := slices.DeleteFunc(slices.Clone(row.Results), func(r view.Result) bool { return !table.League.Events[r.Column].Imported })
		seasons = append(seasons, season{
			League: s.leagueLink(from, table.League.Name), Place: export.Ordinal(row.Place), Points: points(row.Points),
			Played: row.Played, Champion: row.Champion, Imported: imported,
		})
	}
	return seasons, err
}
