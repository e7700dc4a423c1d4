package view

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
)

// LastTeams returns the team that each of some people had in the first of some tournaments that they were entered in.
// It folds only those tournaments that have teams, and no more of them than it must.
func LastTeams(tx *projections.Tx, nights []events.TournamentID, people []events.PlayerID) (map[events.PlayerID]string, error) {
	teamNights, err := tx.Listings(projections.ListingFilter{WithTeams: true})
	hasTeams := map[events.TournamentID]bool{}
	for _, night := range teamNights {
		hasTeams[night.ID] = true
	}
	if err != nil || !slices.ContainsFunc(nights, func(id events.TournamentID) bool { return hasTeams[id] }) {
		return nil, err
	}
	last := map[events.PlayerID]string{}
	for _, night := range nights {
		teams, err := lineUp(tx, night, hasTeams[night])
		if err != nil {
			return nil, err
		}
		for _, person := range people {
			team, entered := teams[person]
			if _, found := last[person]; entered && !found {
				last[person] = team
			}
		}
		if len(last) == len(people) {
			break
		}
	}
	return last, nil
}

// lineUp returns the team of each person who was entered in a tournament, or "" for none.
func lineUp(tx *projections.Tx, night events.TournamentID, hasTeams bool) (map[events.PlayerID]string, error) {
	teams := map[events.PlayerID]string{}
	if !hasTeams {
		entered, err := tx.Results(night)
		for _, finish := range entered.Finishes {
			teams[tx.Club().Person(finish.Player)] = ""
		}
		return teams, err
	}
	t, err := tx.Tournament(night)
	if err != nil {
		return nil, err
	}
	for player, team := range t.LineUp() {
		person := tx.Club().Person(player)
		if _, met := teams[person]; !met || !t.NoShow(player) { // After a merge, the entry that was played counts.
			teams[person] = team
		}
	}
	return teams, nil
}
