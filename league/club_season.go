package league

import (
	"cmp"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/scoring"
)

const maxCounted = 10_000

// A Season is a league's own settings, and what it holds besides tournaments.
type Season struct {
	ID   events.LeagueID
	Name string
	events.Scoring
	Imported    []events.EventImported // in the order in which they first came
	Adjustments []events.LeagueAdjusted
	// The seqs at which each of those first came.
	ImportedAt, AdjustedAt []int64

	byName map[string]int // where each is in Imported
}

func (c *Club) applyToSeasons(e events.Event) {
	switch f := e.Fact.(type) {
	case events.LeagueCreated:
		c.leagues.add(f.Name)
		c.seasons = append(c.seasons, &Season{ID: f.League, Name: f.Name, Scoring: f.Scoring, byName: map[string]int{}})
	case events.LeagueChanged:
		c.Season(f.League).Scoring = f.Scoring
	case events.LeagueAdjusted:
		s := c.Season(f.League)
		s.Adjustments, s.AdjustedAt = append(s.Adjustments, f), append(s.AdjustedAt, e.Seq)
	case events.EventImported:
		s := c.Season(f.League)
		if at, had := s.byName[key(f.Name)]; had {
			s.Imported[at] = f
		} else {
			s.byName[key(f.Name)], s.Imported = len(s.Imported), append(s.Imported, f)
			s.ImportedAt = append(s.ImportedAt, e.Seq)
		}
	}
}

// Season returns a league. The caller must not change it.
func (c *Club) Season(id events.LeagueID) *Season { return c.seasons[id-1] }

// Leagues returns the leagues, oldest first.
func (c *Club) Leagues() []events.LeagueID { return c.leagues.ids() }

// League returns the league of that name.
func (c *Club) League(name string) (events.LeagueID, error) {
	return c.leagues.find(name, "league", toListLeagues)
}

var toListLeagues = remedy.Say("{%s shows them all, and %s starts one.}", remedy.See("league/list"), remedy.Do("league/create"))

// Score returns a league's rules and adjustments, ready to be given its events.
func (c *Club) Score(id events.LeagueID) (scoring.Season, error) {
	s := c.Season(id)
	rule, err := scoring.Parse(s.Points)
	scored := scoring.Season{Rule: rule, Best: s.Best, Drop: s.Drop, Adjustments: map[events.PlayerID]float64{}}
	sums := map[events.PlayerID]events.Hundredths{} // which are exact, so that 0.1 + 0.2 − 0.3 is nothing
	for _, adjusted := range s.Adjustments {
		sums[c.Person(adjusted.Player)] += adjusted.By
	}
	for player, by := range sums {
		scored.Adjustments[player] = by.Float()
	}
	return scored, err
}

// AsEvent returns imported results as a league counts them.
func AsEvent(imported events.EventImported) scoring.Event {
	event := scoring.Event{Entrants: imported.Entrants, Finishes: make([]scoring.Finish, len(imported.Results))}
	for i, placing := range imported.Results {
		event.Finishes[i] = scoring.Finish{Player: placing.Player, Place: placing.Place, Points: placing.Points}
	}
	return event
}

// A ScoringPlan is the scoring that a secretary asks for. What is left out stays as it is.
type ScoringPlan struct {
	Points string `json:"points,omitzero"`
	Best   *int   `json:"best,omitzero"` // 0 counts every result
	Drop   *int   `json:"drop,omitzero"`
}

func (p ScoringPlan) over(s events.Scoring) (events.Scoring, error) {
	if p.Best != nil && p.Drop != nil {
		return s, refusal.New(refusal.Invalid, "A league counts the best results or drops the worst, and not both.").Advise("{Give %s or %s|Give only one of them}.", remedy.Omit("best").Called("Only drop the worst"), remedy.Omit("drop").Called("Only count the best"))
	}
	if p.Best != nil || p.Drop != nil {
		s.Best, s.Drop = 0, 0
	}
	rule, err := scoring.Parse(cmp.Or(p.Points, s.Points))
	s.Points = rule.String()
	err = cmp.Or(err, within(&s.Best, "best", p.Best, 0, maxCounted), within(&s.Drop, "drop", p.Drop, 0, maxCounted))
	return s, err
}

// CreateLeague decides to open a season.
func (d Desk) CreateLeague(typed string, plan ScoringPlan) ([]events.Event, error) {
	name, err := d.Club.leagues.vacant("league", typed)
	if err != nil {
		return nil, err
	}
	rules, err := plan.over(events.Scoring{})
	if err != nil {
		return nil, err
	}
	return []events.Event{{Fact: events.LeagueCreated{League: d.Club.leagues.next(), Name: name, Scoring: rules}}}, nil
}

// ChangeLeague decides to score a season another way, from its first event on.
func (d Desk) ChangeLeague(name string, plan ScoringPlan) ([]events.Event, error) {
	id, err := d.Club.League(name)
	if err != nil {
		return nil, err
	}
	rules, err := plan.over(d.Club.Season(id).Scoring)
	if err != nil || rules == d.Club.Season(id).Scoring {
		return nil, err
	}
	return []events.Event{{Fact: events.LeagueChanged{League: id, Scoring: rules}}}, nil
}

// AdjustLeague decides on bonuses and penalties in a league.
func (d Desk) AdjustLeague(name string, amounts []Amount, reason string) (decided []events.Event, err error) {
	id, err := d.Club.League(name)
	if err != nil {
		return nil, err
	}
	if reason, err = TidyWords("reason", reason); err != nil {
		return nil, err
	}
	for _, amount := range amounts {
		player, err := d.Club.Player(amount.Who)
		if err := cmp.Or(err, amount.check()); err != nil {
			return nil, err
		}
		decided = append(decided, events.Event{Fact: events.LeagueAdjusted{League: id, Player: player, By: amount.Number, Reason: reason}})
	}
	return decided, nil
}
