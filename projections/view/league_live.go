package view

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// LiveStandingsOf returns a league's table as it would be if each of its running nights finished now.
// With none running, that is the table as it stands.
func LiveStandingsOf(tx *projections.Tx, name string, forecast *Forecast) (LeagueStandings, error) {
	id, err := tx.LeagueNamed(name)
	if err != nil {
		return LeagueStandings{}, err
	}
	live, err := scoreLive(tx, id, forecast)
	return live.LeagueStandings, err
}

// A liveTable is a league's live table, and what it was compared with.
type liveTable struct {
	LeagueStandings
	stands    LeagueStandings
	running   []*tournament.Tournament
	prospects prospects
}

func scoreLive(tx *projections.Tx, id events.LeagueID, forecast *Forecast) (live liveTable, err error) {
	if live.stands, err = scoreLeague(tx, id); err != nil {
		return live, err
	}
	if live.running, err = runningIn(tx, id); err != nil {
		return live, err
	}
	if live.running == nil {
		live.LeagueStandings = live.stands
		live.leadNotes(remedy.Say("None of its {tournaments|nights} is running, so this is the table as it stands."))
		return live, nil
	}

	supposed := map[events.TournamentID]projections.Supposition{}
	var notes []remedy.Text
	for _, t := range live.running {
		results, counts := forecast.resultsOf(t.ID)
		if !counts {
			notes = append(notes, remedy.Say("%s is running, and nothing of it would count yet.", t.Name))
			continue
		}
		supposed[t.ID] = projections.Supposition{Results: results, FinishedSince: finishedSince(tx, t)}
		notes = append(notes, remedy.Say("%s is still running, and is counted as if it finished now.", t.Name))
	}
	if live.LeagueStandings, err = scoreLeague(tx.Supposing(supposed), id); err != nil {
		return live, err
	}
	live.markLive(live.stands)
	for i, event := range live.League.Events {
		_, live.League.Events[i].Live = supposed[event.fixture.Tournament]
	}
	live.leadNotes(append(notes, remedy.Say("These are not results. The arrows show places gained or lost since the table as it stands."))...)
	live.prospects, err = prospectsIn(tx, id, live.running)
	live.addProspects(live.running, live.prospects)
	return live, err
}

// markLive marks a table as one that may never come about, and compares its rows with those that stand.
func (table *LeagueStandings) markLive(stands LeagueStandings) {
	table.Live, table.League.Champions = true, stands.League.Champions
	before := map[events.PlayerID]LeagueStanding{}
	for _, row := range stands.Rows {
		before[row.id] = row
	}
	for i := range table.Rows {
		row := &table.Rows[i]
		was, had := before[row.id]
		row.Live, row.Champion, row.Change = true, was.Champion, nil
		switch {
		case had:
			row.Change, row.ToBeat = new(was.Place-row.Place), was.ToBeat
		case row.ToBeat != nil:
			row.ToBeat = new(0.0)
		}
	}
}

func (table *LeagueStandings) leadNotes(notes ...remedy.Text) {
	terminal, plain := remedy.Split(notes)
	table.Notes, table.PlainNotes = append(terminal, table.Notes...), append(plain, table.PlainNotes...)
}

// runningIn returns the running tournaments that a league would count if they finished now.
func runningIn(tx *projections.Tx, id events.LeagueID) (running []*tournament.Tournament, _ error) {
	for _, fixture := range tx.Club().Counted(id) {
		if fixture.Tournament == 0 {
			continue
		}
		listing, err := tx.Listing(fixture.Tournament)
		if err != nil {
			return nil, err
		}
		if listing.State != tournament.Running {
			continue
		}
		t, err := tx.Tournament(fixture.Tournament)
		if err != nil {
			return nil, err
		}
		if tx.Club().Season(id).Holds(fixture, finishedSince(tx, t)) {
			running = append(running, t)
		}
	}
	return running, nil
}

// finishedSince is what [tournament.Tournament.FinishedSince] would say of a running tournament, were it to finish now.
func finishedSince(tx *projections.Tx, t *tournament.Tournament) int64 {
	return cmp.Or(t.FirstFinish(), tx.Head().Seq+1)
}

// prospects holds, by person, the lowest place tonight that is sure to leave them alone at the top.
type prospects map[events.PlayerID]int

// prospectsIn returns none unless exactly one of a league's nights is running.
func prospectsIn(tx *projections.Tx, id events.LeagueID, running []*tournament.Tournament) (prospects, error) {
	if len(running) != 1 {
		return nil, nil
	}
	t, club := running[0], tx.Club()
	field := t.Field()
	supposed := tx.Supposing(map[events.TournamentID]projections.Supposition{t.ID: {Results: field.Event, FinishedSince: finishedSince(tx, t)}})
	held, err := club.Held(id, supposed)
	if err != nil {
		return nil, err
	}
	tally, err := club.Tally(id, held, supposed)
	if err != nil {
		return nil, err
	}
	tonight := slices.IndexFunc(held, func(f league.Fixture) bool { return f.Tournament == t.ID })
	top, err := tally.TopWith(tonight, field.Open)
	if _, failed := refusal.From(err); failed { // A formula that has no value for some place promises nothing.
		return nil, nil
	}
	for player, playing := range field.Playing {
		if !playing {
			delete(top, club.Person(player))
		}
	}
	return top, err
}

// scoreWithProspects is scoreLeague, with what each player needs from a night that is running.
func scoreWithProspects(tx *projections.Tx, id events.LeagueID) (LeagueStandings, error) {
	table, err := scoreLeague(tx, id)
	if err != nil {
		return table, err
	}
	running, err := runningIn(tx, id)
	if err != nil {
		return table, err
	}
	top, err := prospectsIn(tx, id, running)
	table.addProspects(running, top)
	return table, err
}

func (table *LeagueStandings) addProspects(running []*tournament.Tournament, top prospects) {
	for _, t := range running {
		table.Running = append(table.Running, t.Name)
	}
	for i, row := range table.Rows {
		table.Rows[i].TopWith = top[row.id]
	}
}
