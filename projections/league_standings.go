package projections

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/projections/internal/wording"
)

// racers is how many of a league's leaders come with their total after each event.
const racers = 8

// LeagueStandings is a season's table.
type LeagueStandings struct {
	League League           `json:"league"`
	Rows   []LeagueStanding `json:"rows"`
	Race   [][]float64      `json:"race"`  // each of the first few rows' total, after each event
	Notes  []string         `json:"notes"` // the champion, how events are counted, and the adjustments
	AsOf   *int64           `json:"as_of,omitzero"`

	Adjustments []Adjustment `json:"adjustments,omitzero"` // that count
}

// An Adjustment is a bonus or a penalty in a league.
type Adjustment struct {
	Number int               `json:"number"` // by which it is withdrawn
	Player string            `json:"player"`
	By     events.Hundredths `json:"by"`
	Reason string            `json:"reason"`
}

// A LeagueStanding is one player's season.
type LeagueStanding struct {
	Place      int              `json:"place"`
	Change     *int             `json:"change"` // places gained since just before the last event; nil if new to the table
	Player     string           `json:"player"`
	Points     float64          `json:"points"`
	Played     int              `json:"played"`
	Adjustment float64          `json:"adjustment,omitzero"`
	TieBreak   scoring.TieBreak `json:"tie_break,omitzero"`
	Results    []Result         `json:"results"`
	Rehearsal  bool             `json:"rehearsal,omitzero"`

	Attendance float64 `json:"attendance,omitzero"` // the part of Points that is for playing
	Needs      int     `json:"needs,omitzero"`      // how many more events, to qualify
	Champion   bool    `json:"champion,omitzero"`

	id events.PlayerID
}

// A Result is what a player got from one event.
type Result struct {
	Event   string  `json:"event"`
	Column  int     `json:"column"`         // where it is among the league's events, from 0
	Place   int     `json:"place,omitzero"` // none if they did not finish
	Points  float64 `json:"points"`         // with the event's weight
	Dropped bool    `json:"dropped,omitzero"`

	Weight *float64 `json:"weight,omitzero"` // unless it is 1
}

// LeagueStandings scores a league from its results, as of a seq, a time or a day, or with "" now.
func (db *DB) LeagueStandings(ctx context.Context, name, asOf string) (LeagueStandings, error) {
	return ask(ctx, db, func(r *rows) (none LeagueStandings, err error) {
		id, _ := r.club.League(name) // which may have been called something else then
		if r, err = r.asOf(ctx, asOf); err != nil {
			return none, err
		}
		if r.club.LeagueName(id) == "" {
			if id, err = r.club.League(name); err != nil {
				return none, r.notYet(err)
			}
		}
		return r.leagueStandings(ctx, id)
	})
}

// LeagueStandingsAfter scores a league as some events that have not landed would leave it.
func (db *DB) LeagueStandingsAfter(ctx context.Context, name string, then []events.Event) (LeagueStandings, error) {
	return ask(ctx, db, func(r *rows) (table LeagueStandings, err error) {
		if r, err = r.withClubAt(ctx, moment{until: r.Head.Seq, then: then}); err != nil {
			return table, err
		}
		id, err := r.club.League(name)
		if err != nil {
			return table, err
		}
		return r.leagueStandings(ctx, id)
	})
}

func (r *rows) leagueStandings(ctx context.Context, id events.LeagueID) (table LeagueStandings, err error) {
	table = LeagueStandings{Rows: []LeagueStanding{}, Notes: []string{}, AsOf: r.until()}
	if table.League, err = r.league(ctx, id); err != nil {
		return table, err
	}
	season, twice, err := r.season(ctx, id, table.League.Events)
	if err != nil {
		return table, err
	}
	standings, err := season.Standings()
	for i, s := range standings {
		table.Rows = append(table.Rows, r.leagueStanding(table.League, s))
		if i < racers {
			table.Race = append(table.Race, season.Race(s))
		}
	}
	for _, row := range table.Rows {
		if row.Champion {
			table.League.Champions = append(table.League.Champions, row.Player)
		}
	}
	table.Notes = slices.Concat(table.Notes, explainSeason(table.League, season), r.leftOut(id), explainPot(table.League.Pot), twice)
	r.addAdjustments(&table, r.club.Season(id))
	return table, err
}

func (r *rows) addAdjustments(table *LeagueStandings, season *league.Season) {
	for i, adjusted := range season.Adjustments {
		if number := i + 1; !season.Withdrawn[number] {
			table.Adjustments = append(table.Adjustments, Adjustment{number, r.club.Name(adjusted.Player), adjusted.By, adjusted.Reason})
			table.Notes = append(table.Notes, fmt.Sprintf("Adjustment %d: %s", number, wording.LeagueAdjustment(adjusted, r.club.Name)))
		}
	}
}

// season also returns a note for anyone whom one of its events counts twice.
func (r *rows) season(ctx context.Context, id events.LeagueID, held []Event) (season scoring.Season, twice []string, err error) {
	if season, err = r.club.Score(id); err != nil {
		return season, nil, err
	}
	members := map[events.PlayerID]bool{} // with a result
	for _, e := range held {
		event, err := r.finishes(ctx, e)
		if err != nil {
			return season, nil, err
		}
		players := make([]events.PlayerID, len(event.Finishes))
		for i := range event.Finishes {
			f := &event.Finishes[i]
			f.Guest = r.club.GuestIn(id, f.Player, e.fixture.Day)
			players[i], f.Player = f.Player, r.club.Person(f.Player)
			members[f.Player] = members[f.Player] || !f.Guest
		}
		twice = append(twice, r.club.EnteredTwice(e.Name, players)...)
		event.Weight, event.AlwaysCounts = e.Weight, e.AlwaysCounts
		season.Events = append(season.Events, event)
	}
	// An adjustment alone gives no row to someone whose last word is that they are a guest.
	const lastDay = "9999"
	isMember := func(player events.PlayerID) bool { return !r.club.GuestIn(id, player, lastDay) }
	maps.DeleteFunc(season.Adjustments, func(person events.PlayerID, _ float64) bool {
		return !members[person] && !slices.ContainsFunc(r.club.IDs(person), isMember)
	})
	return season, twice, r.placeAdjustments(ctx, r.club.Season(id), held, season.Events)
}

func (r *rows) finishes(ctx context.Context, e Event) (scoring.Event, error) {
	if e.Imported {
		return league.AsEvent(e.fixture.Results), nil
	}
	event, err := r.results(ctx, e.fixture.Tournament)
	for i, finish := range event.Finishes {
		event.Finishes[i].Disqualified = finish.Place == 0 // since everyone else in a finished tournament has a place
	}
	return event, err
}

// placeAdjustments gives each adjustment to the last event that the league had when it was made.
func (r *rows) placeAdjustments(ctx context.Context, season *league.Season, held []Event, scored []scoring.Event) error {
	left := len(season.Adjustments)
	for i := len(held) - 1; i >= 0 && left > 0; i-- {
		joined, err := r.joined(ctx, held[i])
		if err != nil {
			return err
		}
		scored[i].Then = map[events.PlayerID]float64{}
		for ; left > 0 && season.AdjustedAt[left-1] > joined; left-- {
			if adjusted := season.Adjustments[left-1]; !season.Withdrawn[left] {
				scored[i].Then[r.club.Person(adjusted.Player)] += adjusted.By.Float()
			}
		}
	}
	return nil
}

// joined returns the seq at which an event was imported or finished.
func (r *rows) joined(ctx context.Context, event Event) (int64, error) {
	if event.Imported {
		return event.fixture.Joined, nil
	}
	until := *cmp.Or(r.until(), &r.Head.Seq)
	finish, err := r.lastFinish(ctx, event.fixture.Tournament, until)
	return cmp.Or(finish, until), err // with none, it finishes in a command that has not landed
}

// results returns the places in a finished tournament.
func (r *rows) results(ctx context.Context, id events.TournamentID) (event scoring.Event, err error) {
	if r.moment != nil {
		t, err := r.tournament(ctx, id)
		if err != nil {
			return event, err
		}
		return t.Results(), nil
	}
	var finish scoring.Finish
	event.BuyIn = r.club.Settings(id).BuyIn.Float()
	into := []any{&finish.Player, &finish.Place, &finish.Entries, &finish.Extras, &finish.Knockouts}
	err = r.each(ctx, "SELECT player, place, entries, extras, knockouts FROM results WHERE tournament = ?", []any{id}, into, func() error {
		event.Finishes = append(event.Finishes, finish)
		return nil
	})
	return event, err
}

func (r *rows) leagueStanding(l League, s scoring.Standing) LeagueStanding {
	row := LeagueStanding{
		Place: s.Place, Player: r.club.Name(s.Player), Points: s.Points, Played: len(s.Results),
		Adjustment: s.Adjustment, TieBreak: s.TieBreak, Results: make([]Result, len(s.Results)), Rehearsal: l.Rehearsal,
		Attendance: s.Attendance, Needs: s.Needs, Champion: l.Closed && s.Place == 1 && s.Needs == 0, id: s.Player,
	}
	if s.Was > 0 && len(l.Events) > 1 {
		row.Change = new(s.Was - s.Place)
	}
	for i, result := range s.Results {
		event := l.Events[result.Event]
		row.Results[i] = Result{event.Name, result.Event, result.Place, result.Points, result.Dropped, event.Weight}
	}
	return row
}
