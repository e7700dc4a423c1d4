package site

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/projections/view"
)

// mostWinners is how many of those with the most wins the honours list.
const mostWinners = 10

type honoursPage struct {
	frame
	Champions []crown
	Winners   []winner
	Records   []record
}

// A crown is a season that has been won.
type crown struct {
	Season    link
	Champions []link
	Playoff   link   // that decided it, if one did
	Leaders   []link // of its table, if they are not the champions
}

type winner struct {
	tally
	Place  int
	Player link
}

// crown returns nil for a season that nobody has won yet.
func (s *Site) crown(from place, h *history, l view.League) *crown {
	if l.Champions == nil {
		return nil
	}
	links := func(players []string) (links []link) {
		for _, player := range players {
			named := link{Text: player}
			if h.hasResult(player) { // which another season's champion may not, on one season's site
				named = s.playerLink(from, player)
			}
			links = append(links, named)
		}
		return links
	}
	won := &crown{Season: s.leagueLink(from, l.Name), Champions: links(l.Champions), Playoff: s.nightLink(from, l.Playoff)}
	if !slices.Equal(l.Leaders, l.Champions) {
		won.Leaders = links(l.Leaders)
	}
	return won
}

func (s *Site) crowns(from place, h *history, won []view.League) (crowns []crown) {
	for _, l := range won {
		crowns = append(crowns, *s.crown(from, h, l))
	}
	return crowns
}

func (s *Site) honoursPage() ([]byte, error) {
	const here = place(honours)
	h, err := s.history()
	if err != nil {
		return nil, err
	}
	page := honoursPage{
		frame:     s.frame(here, "Honours"),
		Champions: s.crowns(here, h, h.champions()), Winners: s.winners(here, h), Records: s.records(here, h),
	}
	page.Rehearsal, page.Summary = h.rehearsed(), "Who has won what, and the club’s records."
	if len(page.Winners) > 0 {
		most := page.Winners[0]
		page.Summary += " Nobody has won more than " + most.Player.Text + ", with " + phrase.Count(most.Wins, "night") + "."
	}
	return s.render("honours", page)
}

// winners ranks by wins alone. Of those who are level, whoever has more top places, and then fewer nights, is listed first.
func (s *Site) winners(from place, h *history) (ranked []winner) {
	for _, player := range s.club.Players {
		if t := tallyOf(h.counted(player.Name)); t.Wins > 0 {
			ranked = append(ranked, winner{tally: t, Player: s.playerLink(from, player.Name)})
		}
	}
	slices.SortStableFunc(ranked, func(a, b winner) int { return cmp.Or(b.Wins-a.Wins, b.Podiums-a.Podiums, a.Played-b.Played) })
	ranked = ranked[:min(len(ranked), mostWinners)]
	for i := range ranked {
		ranked[i].Place = 1 + slices.IndexFunc(ranked, func(w winner) bool { return w.Wins == ranked[i].Wins })
	}
	return ranked
}
