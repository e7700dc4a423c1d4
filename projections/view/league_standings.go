package view

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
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
	Live   bool             `json:"live,omitzero"` // it is as it would be if the running nights finished now

	Running []string `json:"running,omitzero"` // the tournaments that it will count, and that are being played

	PlainNotes []string `json:"plain_notes"` // the notes as a page shows them

	Adjustments []Adjustment `json:"adjustments,omitzero"` // that count
}

// An Adjustment is a bonus or a penalty in a league.
type Adjustment struct {
	Number int               `json:"number"` // by which it is withdrawn
	Player string            `json:"player"`
	By     events.Hundredths `json:"by"`
	Reason string            `json:"reason"`
	Helper string            `json:"helper,omitzero"` // who made it, if a helper did
}

// A LeagueStanding is one player's season.
type LeagueStanding struct {
	Place      int              `json:"place"`
	Change     *int             `json:"change"` // places gained since just before the last event; nil if new to the table
	Player     string           `json:"player"`
	Team       string           `json:"team,omitzero"` // in a table of teams, where Player has the same name
	Points     float64          `json:"points"`
	Played     int              `json:"played"`
	Adjustment float64          `json:"adjustment,omitzero"`
	AdjustedBy string           `json:"adjusted_by,omitzero"` // who gave that, if a helper gave any of it: "Sam and the director"
	TieBreak   scoring.TieBreak `json:"tie_break,omitzero"`
	Results    []Result         `json:"results"`
	Rehearsal  bool             `json:"rehearsal,omitzero"`

	Attendance float64 `json:"attendance,omitzero"` // the part of Points that is for playing
	Needs      int     `json:"needs,omitzero"`      // how many more events, to qualify
	Champion   bool    `json:"champion,omitzero"`
	Leader     bool    `json:"leader,omitzero"` // of a table whose champion a playoff decides

	*OverSeasons // in a table over several leagues

	Live    bool     `json:"live,omitzero"`     // so Change is from the table as it stands
	ToBeat  *float64 `json:"to_beat,omitzero"`  // the points that the next result must pass to count, if not all do
	TopWith int      `json:"top_with,omitzero"` // the lowest place in the running night that is sure to leave them alone at the top

	Amended *RowAmended `json:"amended,omitzero"`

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

// LeagueStandingsOf scores a league from its results.
func LeagueStandingsOf(tx *projections.Tx, name string) (LeagueStandings, error) {
	id, err := tx.LeagueNamed(name)
	if err != nil {
		return LeagueStandings{}, err
	}
	return scoreLeague(tx, id)
}

// LeagueStandingsAsOf scores a league as of a seq, a time or a day, or with "" now. It alone says what players need from a running night.
func LeagueStandingsAsOf(tx *projections.Tx, name, when string) (LeagueStandings, error) {
	past, id, err := leagueAsOf(tx, name, when)
	if err != nil {
		return LeagueStandings{}, err
	}
	return scoreWithProspects(past, id)
}

// leagueAsOf returns a read of some moment, and the league that a name finds in it.
func leagueAsOf(tx *projections.Tx, name, when string) (*projections.Tx, events.LeagueID, error) {
	past, err := tx.AsOf(when)
	if err != nil {
		return nil, 0, err
	}
	// The league may have been called something else then, and either name finds it.
	id, _ := tx.LeagueNamed(name)
	if past.Club().LeagueName(id) == "" {
		id, err = past.LeagueNamed(name)
	}
	return past, id, err
}

func scoreLeague(tx *projections.Tx, id events.LeagueID) (table LeagueStandings, err error) {
	table = LeagueStandings{AsOf: tx.Until()}
	if table.League, err = describeLeague(tx, id); err != nil {
		return table, err
	}
	season, err := tallyOf(tx, id, table.League.Events)
	if err != nil {
		return table, err
	}
	standings, err := season.Standings()
	amended := amendedRows(tx.Club(), table.League.Amendments)
	for i, s := range standings {
		row := leagueRow(table.League, tx.Club().Name(s.Player), s)
		row.Amended, row.ToBeat = amended[s.Player], season.ToBeat(s.Results)
		table.Rows = append(table.Rows, row)
		if i < racers {
			table.Race = append(table.Race, season.Race(s))
		}
	}
	err = cmp.Or(err, table.crown(tx, id, season, standings))
	notes := slices.Concat(explainSeason(table.League, season.Season), leftOut(tx, id), explainPot(table.League.Pot, tx.Club().Currency()), asNotes(table.League.Settlement))
	for _, note := range season.Twice {
		notes = append(notes, remedy.Say("%s", note))
	}
	notes = append(notes, addAdjustments(tx, &table, id)...)
	table.Notes, table.PlainNotes = remedy.Split(notes)
	if err == nil && table.League.IsOverSeveral() {
		err = addSeasons(tx, &table, tx.Club().Season(id).Of, scoreLeague)
	}
	return table, err
}

// addAdjustments lists the league's own that count, and returns a note for each. A division also has notes for those that it follows.
func addAdjustments(tx *projections.Tx, table *LeagueStandings, id events.LeagueID) (notes []remedy.Text) {
	club := tx.Club()
	adjustments := club.Adjustments(id)
	adjusters := seasonAdjusters(club, adjustments)
	for i, row := range table.Rows {
		table.Rows[i].AdjustedBy = adjusters[row.id]
	}
	for _, a := range adjustments {
		says := wording.Tell(events.Event{Fact: a.LeagueAdjusted, Helper: a.Helper}, wording.Context{Name: club.Name}).Says
		if a.League != id {
			notes = append(notes, remedy.Say("From %s: %s", club.LeagueName(a.League), says))
			continue
		}
		table.Adjustments = append(table.Adjustments, Adjustment{a.Number, club.Name(a.Player), a.By, a.Reason, a.Helper})
		notes = append(notes, remedy.Say("{Adjustment %d: }%s", a.Number, says))
	}
	return notes
}

// tallyOf gathers what a league's table is worked out from, and its tables after earlier events too.
func tallyOf(tx *projections.Tx, id events.LeagueID, held []Event) (league.Tally, error) {
	fixtures := make([]league.Fixture, len(held))
	for i, event := range held {
		fixtures[i] = event.fixture
	}
	tally, err := tx.Club().Tally(id, fixtures, tx)
	if err != nil {
		return tally, err
	}
	return tally, placeAdjustments(tx, tx.Club().Adjustments(id), held, tally.Events)
}

// placeAdjustments gives each adjustment to the last event that the league had when it was made.
func placeAdjustments(tx *projections.Tx, adjustments []league.Adjustment, held []Event, scored []scoring.Event) error {
	left := len(adjustments)
	for i := len(held) - 1; i >= 0 && left > 0; i-- {
		joined, err := joinedAt(tx, held[i])
		if err != nil {
			return err
		}
		scored[i].Then = map[events.PlayerID]float64{}
		for ; left > 0 && adjustments[left-1].Seq > joined; left-- {
			adjusted := adjustments[left-1]
			scored[i].Then[tx.Club().Person(adjusted.Player)] += adjusted.By.Float()
		}
	}
	return nil
}

// joinedAt returns the seq at which an event was imported or finished.
func joinedAt(tx *projections.Tx, event Event) (int64, error) {
	if event.Imported {
		return event.fixture.Joined, nil
	}
	until := *cmp.Or(tx.Until(), new(tx.Head().Seq))
	finish, err := lastFinish(tx, event.fixture.Tournament, until)
	return cmp.Or(finish, until), err // with none, it finishes in a command that has not landed
}

func leagueRow(l League, name string, s scoring.Standing) LeagueStanding {
	row := LeagueStanding{
		Place: s.Place, Player: name, Points: s.Points, Played: len(s.Results),
		Adjustment: s.Adjustment, TieBreak: s.TieBreak, Results: make([]Result, len(s.Results)), Rehearsal: l.Rehearsal,
		Attendance: s.Attendance, Needs: s.Needs, id: s.Player,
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

// LeagueAfter returns the table of a tournament's league with no later event or adjustment, or nil if it counts in none.
func LeagueAfter(tx *projections.Tx, t *tournament.Tournament) ([]scoring.Standing, error) {
	id := t.Settings.League
	if tx.Club().LeagueName(id) == "" {
		return nil, nil
	}
	l, err := describeLeague(tx, id)
	at := slices.IndexFunc(l.Events, func(e Event) bool { return e.fixture.Tournament == t.ID })
	if err != nil || at < 0 {
		return nil, err
	}
	season, err := tallyOf(tx, id, l.Events[:at+1])
	if err != nil {
		return nil, err
	}
	// With the later events gone, every later adjustment is this one's Then.
	last := &season.Events[at]
	for player, by := range last.Then {
		if _, adjusted := season.Adjustments[player]; adjusted {
			season.Adjustments[player] -= by
		}
	}
	maps.DeleteFunc(season.Adjustments, func(_ events.PlayerID, by float64) bool { return math.Abs(by) < 1e-6 })
	last.Then, season.Closed = nil, false
	table, _ := season.Standings() // a formula that fails has no table, and the night still has its report
	for i := 0; at == 0 && i < len(table); i++ {
		table[i].Was = 0 // there was no table to rise in
	}
	return table, nil
}
