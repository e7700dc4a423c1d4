package site

import (
	"slices"

	"cardroom.example/cardroom.git/projections/view"
)

// A record is the most that anyone has done of something.
type record struct {
	Title   string
	Unit    string   // of its figure, if its title does not say
	Holders []holder // the first few
	Others  int      // who are level with them

	most float64
}

type holder struct {
	Player link
	Where  link // the night or the season, if it is one's
}

// Figure is what there is to beat.
func (r record) Figure() string { return points(r.most) }

// leastRecord is the smallest figure that is worth the name. Everyone who has won at all has won one in a row.
const leastRecord = 2

func (r *record) offer(figure float64, by holder) {
	switch {
	case figure < leastRecord || figure < r.most:
	case figure > r.most:
		r.most, r.Holders, r.Others = figure, []holder{by}, 0
	case len(r.Holders) < mostNamed:
		r.Holders = append(r.Holders, by)
	default:
		r.Others++
	}
}

// records returns those that somebody holds. One that a crowd shares, as on a club's first nights, is no record yet.
func (s *Site) records(from place, h *history) []record {
	var (
		titles    = record{Title: "Most titles"}
		seasonWon = record{Title: "Most wins in a season"}
		streak    = record{Title: "Most wins in a row"}
		podiums   = record{Title: "Most top-three places"}
		played    = record{Title: "Most nights played"}
		field     = record{Title: "Biggest night won", Unit: "players"}
		knockouts = record{Title: "Most knockouts in a night"}
		scored    = record{Title: "Most points in a season"}
	)
	champions := h.champions()
	for _, player := range s.club.Players {
		outings, name := h.counted(player.Name), s.playerLink(from, player.Name)
		if len(outings) == 0 {
			continue
		}
		all := tallyOf(outings)
		titles.offer(float64(titlesOf(champions, player.Name)), holder{Player: name})
		streak.offer(float64(longestStreak(outings)), holder{Player: name})
		podiums.offer(float64(all.Podiums), holder{Player: name})
		played.offer(float64(all.Played), holder{Player: name})
		winsIn := map[string]int{}
		for _, o := range outings {
			night := holder{name, s.eventLink(from, o.in)}
			night.Where.Text = dotted(o.in.name, day(o.in.date)) // since each season may have a Week 1
			knockouts.offer(o.Knockouts, night)
			if o.Place == 1 {
				winsIn[o.in.season]++
				field.offer(float64(o.in.players), night)
			}
		}
		for _, l := range s.leagues {
			seasonWon.offer(float64(winsIn[l.Name]), holder{name, s.leagueLink(from, l.Name)})
		}
	}
	for _, table := range h.tables {
		if l := table.League; l.Closed && l.Of == nil && l.Rehearsal == h.rehearsed() {
			for _, row := range table.Rows {
				scored.offer(row.Points, holder{s.playerLink(from, row.Player), s.leagueLink(from, l.Name)})
			}
		}
	}
	all := []record{titles, seasonWon, scored, streak, podiums, played, field, knockouts}
	return slices.DeleteFunc(all, func(r record) bool { return r.Holders == nil || r.Others > mostNamed })
}

func titlesOf(won []view.League, player string) (titles int) {
	for _, l := range won {
		if slices.Contains(l.Champions, player) {
			titles++
		}
	}
	return titles
}

// longestStreak goes by the nights that a player was at, so to miss one ends no run.
func longestStreak(outings []outing) (longest int) {
	run := 0
	for _, o := range outings {
		run++
		if o.Place != 1 {
			run = 0
		}
		longest = max(longest, run)
	}
	return longest
}

// eventLink leads to a night, or to the season of one that was imported.
func (s *Site) eventLink(from place, e *event) link {
	if e.night == 0 {
		return link{e.name, s.leagueLink(from, e.season).To}
	}
	return s.nightLink(from, e.name)
}
