package league

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/internal/names"
	"cardroom.example/cardroom.git/league/scoring"
)

// A TeamPlace is where a team came on one night.
type TeamPlace struct {
	Team  string
	Place int
}

// A TeamNight is one of a season's fixtures, and the places of its teams.
type TeamNight struct {
	Fixture
	Places []TeamPlace
}

// Teams numbers the teams that it meets, so that they can be scored as players are. Two with the same name are one team.
type Teams struct{ roll names.Roll[events.PlayerID] }

// Name returns a team's name, as it was first spelled.
func (t *Teams) Name(id events.PlayerID) string { return t.roll.Name(id) }

func (t *Teams) id(name string) events.PlayerID {
	id, met := t.roll.Lookup(name)
	if !met {
		id = t.roll.Next()
		t.roll.Add(name)
	}
	return id
}

// TeamSeason returns a league's rules with some team nights as its events. It has no adjustments, which are for players.
func (c *Club) TeamSeason(id events.LeagueID, nights []TeamNight, teams *Teams) (scoring.Season, error) {
	season, err := c.Score(id)
	season.Adjustments = nil
	for _, night := range nights {
		event := scoring.Event{BuyIn: c.Settings(night.Tournament).BuyIn.Float()}
		for _, placed := range night.Places {
			event.Finishes = append(event.Finishes, scoring.Finish{Player: teams.id(placed.Team), Place: placed.Place})
		}
		season.Events = append(season.Events, night.weigh(event))
	}
	return season, err
}

// ClosedOver returns a closed season whose table holds a finished tournament, or nil.
func (c *Club) ClosedOver(night events.TournamentID, finishedSince int64) *Season {
	for _, id := range c.Leagues() {
		season := c.Season(id)
		if season.ClosedAt == 0 {
			continue
		}
		for _, fixture := range c.Counted(id) {
			if fixture.Tournament == night && season.Holds(fixture, finishedSince) {
				return season
			}
		}
	}
	return nil
}
