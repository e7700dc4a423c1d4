package league

import (
	"maps"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/scoring"
)

// Nights answers what a season's table asks about its tournaments, which the club's fold does not hold.
type Nights interface {
	// FinishedSince returns the seq at which a tournament first finished, or 0 unless it is finished now.
	FinishedSince(events.TournamentID) (int64, error)
	// Results returns the places in a finished tournament.
	Results(events.TournamentID) (scoring.Event, error)
}

// Holds reports whether one of a season's fixtures is on its table, given what [Nights.FinishedSince] says of a tournament.
// A closed table over other leagues leaves out whatever those go on to play.
func (s *Season) Holds(f Fixture, finishedSince int64) bool {
	switch {
	case f.Removed != "" || f.Playoff || f.Tournament != 0 && finishedSince == 0:
		return false
	case s.ClosedAt != 0 && s.Of != nil:
		return max(f.Joined, finishedSince) < s.ClosedAt
	}
	return true
}

// Held returns the fixtures that are on a league's table, oldest first.
func (c *Club) Held(id events.LeagueID, nights Nights) (held []Fixture, err error) {
	for _, fixture := range c.Counted(id) {
		var finishedSince int64
		if fixture.Tournament != 0 {
			if finishedSince, err = nights.FinishedSince(fixture.Tournament); err != nil {
				return nil, err
			}
		}
		if c.Season(id).Holds(fixture, finishedSince) {
			held = append(held, fixture)
		}
	}
	return held, nil
}

// A Tally is all that a league's table is worked out from.
type Tally struct {
	scoring.Season
	Twice []string // a note for anyone whom one of its events counts twice

	club    *Club
	counted map[events.PlayerID]bool // the ids, merged or not, that have a result or an adjustment
}

// RowID returns the id under which a person earned their row. It is the same
// after a merge into someone who has no part in the table, which changes only a name.
func (t Tally) RowID(person events.PlayerID) events.PlayerID {
	ids := t.club.IDs(person)
	return ids[slices.IndexFunc(ids, func(id events.PlayerID) bool { return t.counted[id] })]
}

// Tally gathers a league's rules, its adjustments, and the results of some of its fixtures.
func (c *Club) Tally(id events.LeagueID, held []Fixture, nights Nights) (tally Tally, err error) {
	tally = Tally{club: c, counted: map[events.PlayerID]bool{}}
	for _, adjusted := range c.Adjustments(id) {
		tally.counted[adjusted.Player] = true
	}
	if tally.Season, err = c.Score(id); err != nil {
		return tally, err
	}
	members := map[events.PlayerID]bool{} // with a result
	for _, fixture := range held {
		event, err := fixture.finishes(nights)
		if err != nil {
			return tally, err
		}
		players := make([]events.PlayerID, len(event.Finishes))
		for i := range event.Finishes {
			f := &event.Finishes[i]
			f.Guest = c.GuestIn(id, f.Player, fixture.Day)
			tally.counted[f.Player] = true
			players[i], f.Player = f.Player, c.Person(f.Player)
			members[f.Player] = members[f.Player] || !f.Guest
		}
		tally.Twice = append(tally.Twice, c.EnteredTwice(fixture.Name, players)...)
		tally.Events = append(tally.Events, event)
	}
	// An adjustment alone gives no row to someone whose last word is that they are a guest.
	const lastDay = "9999"
	isMember := func(player events.PlayerID) bool { return !c.GuestIn(id, player, lastDay) }
	maps.DeleteFunc(tally.Adjustments, func(person events.PlayerID, _ float64) bool {
		return !members[person] && !slices.ContainsFunc(c.IDs(person), isMember)
	})
	return tally, nil
}

// Score returns a league's rules and adjustments, ready to be given its events.
func (c *Club) Score(id events.LeagueID) (scoring.Season, error) {
	s := c.Season(id)
	rule, err := scoring.Parse(s.Points)
	scored := scoring.Season{
		Rule: rule, Best: s.Best, Drop: s.Drop, Adjustments: map[events.PlayerID]float64{},
		CountGuests: s.Terms.Guests == events.CountGuests, Attendance: s.Terms.Attendance.Float(), MinEvents: s.Terms.MinEvents, Closed: s.ClosedAt != 0,
	}
	sums := map[events.PlayerID]events.Hundredths{} // which are exact, so that 0.1 + 0.2 − 0.3 is nothing
	for _, adjusted := range c.Adjustments(id) {
		sums[c.Person(adjusted.Player)] += adjusted.By
	}
	for player, by := range sums {
		scored.Adjustments[player] = by.Float()
	}
	return scored, err
}

// finishes returns a fixture's results, with the weight that its league gives them.
func (f Fixture) finishes(nights Nights) (event scoring.Event, err error) {
	if f.Tournament == 0 {
		event = AsEvent(f.Results)
	} else {
		event, err = nights.Results(f.Tournament)
		for i, finish := range event.Finishes {
			event.Finishes[i].Disqualified = finish.Place == 0 // since everyone else in a finished tournament has a place
		}
	}
	return f.weigh(event), err
}

// weigh has an event count as the fixture's league says.
func (f Fixture) weigh(event scoring.Event) scoring.Event {
	if f.Weight != 1 {
		event.Weight = &f.Weight
	}
	event.AlwaysCounts = f.AlwaysCounts
	return event
}

// AsEvent returns imported results as a league counts them.
func AsEvent(imported events.EventImported) scoring.Event {
	event := scoring.Event{Entrants: imported.Entrants, Finishes: make([]scoring.Finish, len(imported.Results))}
	for i, placing := range imported.Results {
		event.Finishes[i] = scoring.Finish{Player: placing.Player, Place: placing.Place, Points: placing.Points}
	}
	return event
}
