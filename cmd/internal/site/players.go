package site

import (
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/projections/view"
)

type playerRow struct {
	Name  link
	Tally string
}

// players returns those who have a result on the site.
func (s *Site) players() ([]view.IndexedPlayer, error) {
	h, err := s.history()
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(slices.Clone(s.club.Players), func(p view.IndexedPlayer) bool { return !h.hasResult(p.Name) }), nil
}

func (s *Site) playersPage() ([]byte, error) {
	const here = place(playerList)
	h, err := s.history()
	if err != nil {
		return nil, err
	}
	var rows []playerRow
	for _, player := range s.club.Players {
		if h.hasResult(player.Name) {
			rows = append(rows, playerRow{s.playerLink(here, player.Name), tallyOf(h.counted(player.Name)).String()})
		}
	}
	byName := collate.New(language.Und, collate.Numeric)
	slices.SortStableFunc(rows, func(a, b playerRow) int { return byName.CompareString(a.Name.Text, b.Name.Text) })
	page := struct {
		frame
		Players []playerRow
	}{s.frame(here, "Players", link{Text: export.Mark(rows != nil, phrase.Count(len(rows), "player")+" with a result")}), rows}
	page.Summary = "Each player’s form, rating and results."
	return s.render("players", page)
}

// String gives a tally in brief: "12 nights · 3 wins".
func (t tally) String() string {
	return dotted(export.Mark(t.Played > 0, phrase.Count(t.Played, "night")), export.Mark(t.Wins > 0, phrase.Count(t.Wins, "win")))
}
