package view

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections"
)

// TeamStandingsAsOf scores a league's teams as if they were its players, as of a seq, a time or a day, or with "" now.
func TeamStandingsAsOf(tx *projections.Tx, name, when string) (LeagueStandings, error) {
	past, id, err := leagueAsOf(tx, name, when)
	if err != nil {
		return LeagueStandings{}, err
	}
	table, err := teamScorer{&league.Teams{}}.score(past, id)
	if err != nil || table.League.HasTeams {
		return table, err
	}
	return LeagueStandings{}, refusal.New(refusal.NotFound, "%s has no finished {tournament|night} with teams.", table.League.Name).
		Advise("In a tournament of rounds, players join a team{ when they are registered with %s}.", remedy.Flag("team"))
}

var scoredAsPlayers = remedy.Say("A team is scored as a player is, by its place on each {event|night} that had teams. No player's bonus or penalty counts here.")

// A teamScorer gives a team the same number in every league that it scores.
type teamScorer struct{ teams *league.Teams }

func (t teamScorer) score(tx *projections.Tx, id events.LeagueID) (table LeagueStandings, err error) {
	whole, err := describeLeague(tx, id)
	if err != nil {
		return table, err
	}
	table = LeagueStandings{League: whole.forTeams(), AsOf: tx.Until()}
	l := &table.League
	nights, err := teamNights(tx, l.Events)
	if err != nil {
		return table, err
	}
	season, err := tx.Club().TeamSeason(id, nights, t.teams)
	if err != nil {
		return table, err
	}
	standings, err := season.Standings()
	for i, s := range standings {
		row := leagueRow(*l, t.teams.Name(s.Player), s)
		row.Team, row.ToBeat = row.Player, season.ToBeat(s.Results)
		row.Champion = l.Closed && s.Place == 1 && s.Needs == 0
		if row.Champion {
			l.Champions = append(l.Champions, row.Team)
		}
		table.Rows = append(table.Rows, row)
		if i < racers {
			table.Race = append(table.Race, season.Race(s))
		}
	}
	table.Notes, table.PlainNotes = remedy.Split(append([]remedy.Text{scoredAsPlayers}, explainSeason(*l, season)...))
	if err == nil && l.IsOverSeveral() {
		err = addSeasons(tx, &table, tx.Club().Season(id).Of, t.score)
	}
	return table, err
}

// forTeams leaves out the nights that had no teams, and all that is for players alone, such as the playoff and the pot.
func (l League) forTeams() League {
	withTeams := func(all []Event) []Event {
		return slices.DeleteFunc(slices.Clone(all), func(e Event) bool { return !e.hasTeams })
	}
	return League{
		Name: l.Name, Scoring: l.Scoring, Terms: l.Terms, Rule: l.Rule, PlainRule: l.PlainRule, Rehearsal: l.Rehearsal,
		Of: l.Of, Game: l.Game, Closed: l.Closed, HasTeams: l.HasTeams, OfTeams: true,
		Events: withTeams(l.Events), ToCome: withTeams(l.ToCome), Removed: withTeams(l.Removed),
	}
}

func teamNights(tx *projections.Tx, held []Event) (nights []league.TeamNight, _ error) {
	for _, event := range held {
		t, err := tx.Tournament(event.fixture.Tournament)
		if err != nil {
			return nil, err
		}
		night := league.TeamNight{Fixture: event.fixture}
		teams, _ := t.TeamStandings(t.Standings())
		for _, team := range teams {
			night.Places = append(night.Places, league.TeamPlace{Team: team.Team, Place: team.Place})
		}
		nights = append(nights, night)
	}
	return nights, nil
}
