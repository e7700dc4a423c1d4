package league

import (
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// Sources make a league a table over other leagues' events. What is left out stays as it is.
type Sources struct {
	Of   []string `json:"of,omitzero"`
	Game string   `json:"game,omitzero"` // whose tournaments alone count, or "all"
	Only []string `json:"only,omitzero"` // the members of a division, or "all" alone
}

// Combine decides what a league is a table over.
func (env Env) Combine(name string, sources Sources) ([]events.Event, error) {
	of, game := sources.Of, sources.Game
	if len(of) == 0 && game == "" && sources.Only == nil {
		return nil, nil
	}
	s, err := env.Club.openSeason(name)
	switch {
	case err != nil:
		return nil, err
	case s.Of == nil && len(of) == 0:
		return nil, refusal.New(refusal.Invalid, "Only a table over other leagues can keep to one game, or to some players.").Advise("Name those leagues{ with %s}.", remedy.Change("of"))
	case s.Of == nil && (len(env.Club.Fixtures(s.ID)) > 0 || env.Club.over(s.ID) != nil):
		return nil, refusal.New(refusal.Conflict, "%s is a season of its own, so it cannot be a table over others.", s.Name).Advise("Create another league for that.")
	}
	if err := env.Club.mustHoldNoOthersMoney(s); err != nil { // since a table over other leagues has no pot
		return nil, err
	}
	combined := events.LeagueCombined{League: s.ID, Of: s.Of, Game: s.Game, Only: s.Only}
	if sources.Only != nil {
		if combined.Only, err = env.readDivision(sources.Only); err != nil {
			return nil, err
		}
	}
	if len(of) > 0 {
		if combined.Of, err = env.Club.sources(s.ID, of); err != nil {
			return nil, err
		}
	}
	if strings.EqualFold(game, "all") {
		combined.Game = ""
	} else if game != "" {
		found, err := env.Games.Find(game)
		if err != nil {
			return nil, err
		}
		combined.Game = found.Rules().Name
	}
	if slices.Equal(combined.Of, s.Of) && combined.Game == s.Game && slices.Equal(combined.Only, s.Only) {
		return nil, nil
	}
	return []events.Event{{Fact: combined}}, nil
}

func (c *Club) sources(of events.LeagueID, names []string) (ids []events.LeagueID, _ error) {
	for _, name := range names {
		id, err := c.League(name)
		switch {
		case err != nil:
			return nil, err
		case id == of || c.Season(id).Of != nil:
			return nil, refusal.New(refusal.Invalid, "%s has no {events|nights} of its own.", c.Season(id).Name).Advise("Name the leagues that the nights were played in.")
		case !slices.Contains(ids, id):
			ids = append(ids, id)
		}
	}
	return ids, nil
}

// over returns the leagues that are tables over this one.
func (c *Club) over(source events.LeagueID) (seasons []*Season) {
	for _, id := range c.Leagues() {
		if slices.Contains(c.Season(id).Of, source) {
			seasons = append(seasons, c.Season(id))
		}
	}
	return seasons
}
