package site

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/stats"
	"cardroom.example/cardroom.git/projections/view"
)

// How much the front page has room for.
const (
	rowsOnFront      = 10
	formOnFront      = 5
	championsOnFront = 4
)

type frontPage struct {
	frame
	Table     *currentTable
	Latest    []nightRow // in its place, until a season has a result
	Running   []nightRow
	Next      *nextNight
	Last      *lastNight
	Champions []crown
}

type currentTable struct {
	leagueRow
	Crown   *crown
	Rows    []leader
	Form    string // the heading of their last few results
	Players int    // in the whole table
	Others  []link // the other tables that are still open, such as its divisions
}

type leader struct {
	export.Leader
	Link link
	Fell bool
	Form []chip
}

type lastNight struct {
	Headline  link
	Date      string
	Rehearsal bool
	Behind    string
	Best      *bestHand
}

type bestHand struct{ For, Says, Rank, Address string }

func (s *Site) frontPage(ctx context.Context) ([]byte, error) {
	const here = place(Front)
	h, err := s.history()
	if err != nil {
		return nil, err
	}
	page := frontPage{frame: s.frame(here, cmp.Or(s.identity.Name, "The club’s results"), link{Text: s.tagline()})}
	if page.Next, err = s.nextNight(ctx, here); err != nil {
		return nil, err
	}
	for _, night := range s.shownNights() {
		switch night.State {
		case tournament.Running:
			page.Running = append(page.Running, s.nightRow(here, h, night))
		case tournament.Finished:
			page.Latest = append(page.Latest, s.nightRow(here, h, night))
		case tournament.Registering, tournament.Cancelled:
		}
	}
	slices.Reverse(page.Latest)
	page.Latest = page.Latest[:min(len(page.Latest), rowsOnFront)]
	lastSeason := ""
	if last := s.lastHeld(h); last != nil {
		lastSeason = last.season
		if page.Last, err = s.lastNight(ctx, here, last); err != nil {
			return nil, err
		}
	}
	if table, found := currentOf(h.tables, lastSeason); found {
		page.Table = s.currentTable(here, h, table)
	}
	champions := h.champions()
	page.Champions = s.crowns(here, h, champions[:min(len(champions), championsOnFront)])
	page.Summary = page.summary()
	return s.render("front", page)
}

func (p frontPage) summary() string {
	var told []string
	if p.Table != nil {
		told = append(told, p.Table.Summary)
	}
	if p.Last != nil {
		told = append(told, phrase.Stop(p.Last.Headline.Text))
	}
	if p.Next != nil {
		told = append(told, phrase.Stop("Next night: "+p.Next.When.Text))
	}
	return cmp.Or(strings.Join(told, " "), "The club’s nights, players and results.")
}

// shownNights passes over rehearsals, once a real night has finished.
func (s *Site) shownNights() []view.IndexedTournament {
	rehearsed := s.onlyRehearsed()
	return slices.DeleteFunc(slices.Clone(s.nights), func(night view.IndexedTournament) bool { return night.Rehearsal && !rehearsed })
}

// tagline says what the club plays, when and where, going by its latest nights: "Deadfall and Trick, Thursdays at the Sample Arms".
func (s *Site) tagline() string {
	const latest, habit = 8, 3 // nights on one day of the week make a habit
	nights := s.shownNights()
	nights = nights[max(0, len(nights)-latest):]
	var games, days []string
	for _, night := range nights {
		day, _, _ := strings.Cut(weekday(night.Date), " ")
		games, days = append(games, night.Title), append(days, day)
	}
	slices.Sort(games)
	line := phrase.And(slices.Compact(games))
	if days = slices.Compact(days); len(nights) >= habit && len(days) == 1 && days[0] != "" {
		line += ", " + days[0] + "s"
	}
	if line == "" || s.identity.Venue == "" {
		return line + s.identity.Venue
	}
	return line + " at " + s.identity.Venue
}

// lastHeld returns the latest night that was played or imported, or nil. Like shownNights, it may pass over rehearsals.
func (s *Site) lastHeld(h *history) *event {
	rehearsed := s.onlyRehearsed()
	for _, e := range slices.Backward(h.held) {
		if rehearsed || !e.rehearsal {
			return e
		}
	}
	return nil
}

func (s *Site) lastNight(ctx context.Context, here place, held *event) (*lastNight, error) {
	last := &lastNight{Headline: link{held.headline(), s.eventLink(here, held).To}, Date: held.date, Rehearsal: held.rehearsal, Behind: held.behind()}
	if held.night == 0 {
		return last, nil
	}
	best, err := projections.ReadWith(ctx, s.db, stats.BestHandOf, held.night)
	if err != nil {
		return nil, err
	}
	if best != nil {
		last.Best = &bestHand{For: best.For, Says: best.Says, Address: here.to(export.HandAddress(held.night, best.Hand))}
		if best.Rank != 0 {
			last.Best.Rank = best.Rank.String()
		}
	}
	return last, nil
}

// currentOf picks the table that members most likely want: a real one that has results and
// is still open, that of the last night if it is one of those, and otherwise the latest.
func currentOf(tables []view.LeagueStandings, lastPlayed string) (_ view.LeagueStandings, found bool) {
	tables = slices.DeleteFunc(slices.Clone(tables), func(t view.LeagueStandings) bool { return len(t.League.Events) == 0 })
	if len(tables) == 0 {
		return view.LeagueStandings{}, false
	}
	for _, wanted := range []func(view.League) bool{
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
	return tables[len(tables)-1], true
}

func (s *Site) currentTable(here place, h *history, table view.LeagueStandings) *currentTable {
	l := table.League
	shown := min(len(l.Events), formOnFront)
	current := &currentTable{leagueRow: s.leagueRow(here, table), Crown: s.crown(here, h, l), Players: len(table.Rows)}
	current.Form = "Last " + [...]string{1: "night", "two", "three", "four", "five"}[shown]
	for _, row := range export.Leaders(table, rowsOnFront) {
		fell := row.Change != nil && *row.Change < 0
		current.Rows = append(current.Rows, leader{row, s.playerLink(here, row.Player), fell, formIn(l, row.Results, shown)})
	}
	for _, other := range h.tables {
		if o := other.League; !o.Closed && o.Name != l.Name && o.Rehearsal == l.Rehearsal && len(o.Events) > 0 {
			current.Others = append(current.Others, s.leagueLink(here, o.Name))
		}
	}
	return current
}

// A chip is one result, as small as it can be shown.
type chip struct {
	Place   int // 0 for none
	Text    string
	Says    string // in words
	Address string
}

func newChip(night string, place int) chip {
	if place == 0 {
		return chip{Text: "•", Says: night + ": no place"}
	}
	return chip{Place: place, Text: fmt.Sprint(place), Says: night + ": " + phrase.Ordinal(place)}
}

// formIn returns a chip for each of a season's last few events, whether or not the player was there.
func formIn(l view.League, results []view.Result, count int) (form []chip) {
	first := len(l.Events) - count
	for _, missed := range l.Events[first:] {
		form = append(form, chip{Text: "–", Says: missed.Name + ": did not play"})
	}
	for _, result := range results {
		if result.Column >= first {
			form[result.Column-first] = newChip(result.Event, result.Place)
		}
	}
	return form
}
