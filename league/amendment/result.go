package amendment

import (
	"cmp"
	"math"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
)

// A Result is what a finished night or a closed season gives each player, the best first.
type Result []Line

// A Line is one player's part of a [Result].
type Line struct {
	Player events.PlayerID `json:"player"`
	Award
	// Fresh is the part of a season's Prize that this result is the first to pay out. To be paid amends nothing.
	Fresh events.Hundredths `json:"fresh,omitzero"`
}

// An Award is what one player is given. The zero Award is that of anyone who has no place.
type Award struct {
	Place  int               `json:"place,omitzero"`
	Prize  events.Hundredths `json:"prize,omitzero"`  // from a night's pool, or a season's pot
	Bounty events.Hundredths `json:"bounty,omitzero"` // on a night
	Points float64           `json:"points,omitzero"` // in a season

	Champion  bool `json:"champion,omitzero"`   // of a season
	TeamPlace int  `json:"team_place,omitzero"` // of their team, on a night that has teams
}

// A Change is one player's award, as it was and as it is.
type Change struct {
	Player   events.PlayerID
	Was, Now Award
}

// Compare returns each award that differs between two results. They come in the order of the
// new result, and then those who have left it.
func Compare(was, now Result) (changes []Change) {
	before := make(map[events.PlayerID]Award, len(was))
	for _, line := range was {
		before[line.Player] = line.Award
	}
	for _, line := range now {
		had := before[line.Player]
		had.Prize += line.Fresh
		changes = append(changes, Change{line.Player, had, line.Award})
		delete(before, line.Player)
	}
	for _, line := range was {
		if _, left := before[line.Player]; left {
			changes = append(changes, Change{Player: line.Player, Was: line.Award})
		}
	}
	return slices.Clip(slices.DeleteFunc(changes, Change.IsNone))
}

// IsNone reports whether the award is as it was.
func (c Change) IsNone() bool {
	// Sums of square roots that are the same on paper can differ in their last bits.
	const level = 1e-9
	if math.Abs(c.Was.Points-c.Now.Points) <= level {
		c.Was.Points = c.Now.Points
	}
	return c.Was == c.Now
}

// Money returns all that the award pays.
func (a Award) Money() events.Hundredths { return a.Prize + a.Bounty }

// ofNight returns the result of a night that is over. One that has been cancelled gives nobody anything.
func ofNight(night *tournament.Tournament) (result Result) {
	if night.State != tournament.Finished {
		return nil
	}
	players := night.Standings()
	teams, _ := night.TeamStandings(players)
	teamPlaces := map[string]int{}
	for _, team := range teams {
		teamPlaces[team.Team] = team.Place
	}
	for _, s := range players {
		result = append(result, Line{Player: s.Player, Award: Award{Place: s.Place, Prize: s.Prize, Bounty: s.Bounty, TeamPlace: teamPlaces[s.Team]}})
	}
	return result
}

// ofSeason returns a season's table, its champions and its prizes. The payouts from a seq on are fresh.
func ofSeason(club *league.Club, id events.LeagueID, nights league.Nights, freshFrom int64) (result Result, _ error) {
	held, heldErr := club.Held(id, nights)
	tally, err := club.Tally(id, held, nights)
	if err := cmp.Or(heldErr, err); err != nil {
		return nil, err
	}
	table, _ := tally.Standings() // a formula that fails has no table, and must not stand in the way of the change that mends it
	for _, s := range table {
		result = append(result, Line{Player: tally.RowID(s.Player), Award: Award{Place: s.Place, Points: s.Points}})
	}
	podium, err := club.Podium(id, tally, table, nights)
	payouts := club.Season(id).Payouts
	prizes := podium.Prizes(payouts)
	fresh := podium.Prizes(slices.DeleteFunc(slices.Clone(payouts), func(p league.Payout) bool { return p.Seq < freshFrom }))
	for i, finalist := range podium {
		if !finalist.Champion() && prizes[i] == 0 {
			continue
		}
		at := slices.IndexFunc(result, func(line Line) bool { return club.Person(line.Player) == club.Person(finalist.Player) })
		if at < 0 { // They played in the playoff, and have no row on the table.
			at = len(result)
			result = append(result, Line{Player: finalist.Player})
		}
		line := &result[at]
		line.Champion = line.Champion || finalist.Champion()
		line.Prize += prizes[i]
		line.Fresh += fresh[i]
	}
	return result, err
}

// keepIDs lists each person under the id that an earlier result had for them. A merged player's
// row goes by whichever of their ids has results, and a change in that makes them nobody else.
func (r Result) keepIDs(earlier Result, club *league.Club) {
	was := map[events.PlayerID]events.PlayerID{} // by person
	listed := map[events.PlayerID]bool{}
	for _, line := range slices.Backward(earlier) {
		was[club.Person(line.Player)], listed[line.Player] = line.Player, true
	}
	for i, line := range r {
		if id, had := was[club.Person(line.Player)]; had && !listed[line.Player] {
			r[i].Player = id
		}
	}
}

func hasPrize(line Line) bool { return line.Prize > 0 }

func isFresh(line Line) bool { return line.Fresh > 0 }
