package site

import (
	"cmp"
	"context"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// A history is every result that the site holds. It is read without any hand, so a club's age is not felt.
type history struct {
	tables  []view.LeagueStandings // one for each of the site's leagues
	crowned []view.League          // all the club's that have a champion, even on one league's site; the latest first

	held      []*event            // in the order played
	outings   map[string][]outing // each player's, likewise
	finished  map[events.TournamentID]*event
	calledOff map[events.TournamentID]bool // cancelled before they began
}

// An event is a night that has finished, or one whose results were imported.
type event struct {
	night      events.TournamentID // 0 if it was imported
	name, date string
	season     string
	rehearsal  bool
	players    int
	finishers  []view.Finisher // the best first

	day string // that it is ordered by: its date, or else that of the one before it in its season
}

// An outing is one player's part in an event.
type outing struct {
	view.Finisher
	in *event
}

// at returns those who took a place.
func (e *event) at(place int) (players []string) {
	for _, f := range e.finishers {
		if f.Place == place {
			players = append(players, f.Player)
		}
	}
	return players
}

// readHistory reads a night at a time, so that one that is being played need not wait.
func (s *Site) readHistory(ctx context.Context) (*history, error) {
	h := &history{outings: map[string][]outing{}, finished: map[events.TournamentID]*event{}, calledOff: map[events.TournamentID]bool{}}
	for _, l := range s.leagues {
		table, err := projections.ReadWith(ctx, s.db, view.LeagueStandingsOf, l.Name)
		if err != nil {
			return nil, err
		}
		h.tables = append(h.tables, table)
		h.held = append(h.held, importedInto(table)...)
	}
	for _, night := range s.nights {
		if err := s.db.Visit(ctx, func(tx *projections.Tx) error { return h.add(tx, night) }); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(h.held, func(a, b *event) int { return cmp.Compare(a.day, b.day) })
	for _, e := range h.held {
		for _, f := range e.finishers {
			h.outings[f.Player] = append(h.outings[f.Player], outing{f, e})
		}
	}
	leagues, err := projections.Read(ctx, s.db, view.Leagues)
	slices.Reverse(leagues)
	h.crowned = slices.DeleteFunc(leagues, func(l view.League) bool { return l.Champions == nil })
	return h, err
}

func (h *history) add(tx *projections.Tx, night view.IndexedTournament) error {
	if night.State == tournament.Cancelled {
		begun, err := view.HasBegun(tx, night.ID)
		h.calledOff[night.ID] = !begun
		return err
	}
	if night.State != tournament.Finished {
		return nil
	}
	finishers, err := view.Finishers(tx, night.ID)
	if err != nil {
		return err
	}
	h.finished[night.ID] = &event{
		night: night.ID, name: night.Name, date: night.Date, day: night.Date, season: night.League,
		rehearsal: night.Rehearsal, players: night.Players, finishers: finishers,
	}
	h.held = append(h.held, h.finished[night.ID])
	return nil
}

// importedInto returns a season's events that Cardroom did not run. A table over other seasons has none of its own.
func importedInto(table view.LeagueStandings) (imported []*event) {
	if table.League.Of != nil {
		return nil
	}
	finishers := make([][]view.Finisher, len(table.League.Events))
	for _, row := range table.Rows {
		for _, result := range row.Results {
			finishers[result.Column] = append(finishers[result.Column], view.Finisher{Player: row.Player, Place: result.Place})
		}
	}
	day := ""
	for i, e := range table.League.Events {
		day = cmp.Or(e.Date, day)
		if e.Imported {
			view.SortFinishers(finishers[i])
			imported = append(imported, &event{name: e.Name, date: e.Date, day: day, season: table.League.Name, players: e.Players, finishers: finishers[i]})
		}
	}
	return imported
}

// rehearsed reports whether rehearsals are all that there is to show.
func (h *history) rehearsed() bool {
	return len(h.held) > 0 && !slices.ContainsFunc(h.held, func(e *event) bool { return !e.rehearsal })
}

// counted returns a player's outings, less any rehearsals among real results.
func (h *history) counted(player string) []outing {
	rehearsed := h.rehearsed()
	return slices.DeleteFunc(slices.Clone(h.outings[player]), func(o outing) bool { return o.in.rehearsal != rehearsed })
}

// champions returns the seasons that have been won, less any rehearsals among real results.
func (h *history) champions() []view.League {
	rehearsed := h.rehearsed()
	return slices.DeleteFunc(slices.Clone(h.crowned), func(l view.League) bool { return l.Rehearsal != rehearsed })
}

// hasResult reports whether a member is on the site. To list any other would tell more than the public link does.
func (h *history) hasResult(player string) bool {
	return h.outings[player] != nil || slices.ContainsFunc(h.tables, func(table view.LeagueStandings) bool {
		_, listed := rowOf(table, player)
		return listed
	})
}

func rowOf(table view.LeagueStandings, player string) (view.LeagueStanding, bool) {
	at := slices.IndexFunc(table.Rows, func(row view.LeagueStanding) bool { return row.Player == player })
	if at < 0 {
		return view.LeagueStanding{}, false
	}
	return table.Rows[at], true
}

// podium is how many places are the top ones.
const podium = 3

// A tally counts some outings.
type tally struct{ Played, Wins, Podiums int }

func tallyOf(outings []outing) (t tally) {
	for _, o := range outings {
		t.Played++
		if o.Place == 1 {
			t.Wins++
		}
		if o.Place >= 1 && o.Place <= podium {
			t.Podiums++
		}
	}
	return t
}
