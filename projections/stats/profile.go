package stats

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/digest"
	"cardroom.example/cardroom.git/projections/view"
)

// mostRivals is how many of a player's opponents are their rivals.
const mostRivals = 5

// A Profile is one player's record.
type Profile struct {
	view.Player
	OtherNames []string     `json:"other_names"`
	Seasons    []InSeason   `json:"leagues"`
	Games      []GameRecord `json:"games"`
	Opponents  []Opponent   `json:"opponents"`
	Rivals     []Opponent   `json:"rivals"`          // the few opponents whom they have met most
	Merged     []string     `json:"merged,omitzero"` // the entries that can be parted from this one

	Needs *view.SeatingNeeds `json:"seating_needs,omitzero"` // once it is unsealed, if they have any
	needs *view.SeatingNeeds
}

// Unsealed returns the record as the director sees it.
func (p Profile) Unsealed() Profile {
	p.Needs = p.needs
	return p
}

// InSeason is a player's row in one league.
type InSeason struct {
	League string `json:"league"`
	view.LeagueStanding
}

// An Opponent is a player's record against another, over the tables and freezeouts that they shared.
type Opponent struct {
	Player string `json:"player"`
	Won    int    `json:"won"`
	Drawn  int    `json:"drawn"`
	Lost   int    `json:"lost"`
}

// ProfileOf returns a player's record. Rehearsals are left out unless asked for.
func ProfileOf(tx *projections.Tx, name string, rehearsals bool) (p Profile, err error) {
	player, err := view.PlayerOf(tx, name)
	if err != nil {
		return p, err
	}
	id := player.ID
	p = Profile{Player: player, OtherNames: tx.Club().OtherNames(id), Merged: tx.Club().Merged(id)}
	p.needs = view.SeatingNeedsOf(tx, id)
	if p.Seasons, err = seasonsOf(tx, p.Name, rehearsals); err != nil {
		return p, err
	}
	var contests []digest.Contest
	for _, game := range tx.Games() {
		l, err := ledgerOf(tx, game, rehearsals, id)
		if err != nil {
			return p, err
		}
		if record := l.recordOf(tx, id); record != nil {
			p.Games = append(p.Games, *record)
		}
		contests = append(contests, l.contests...)
	}
	p.Opponents = opponentsOf(tx, id, contests)
	p.Rivals = p.Opponents[:min(len(p.Opponents), mostRivals)]
	return p, nil
}

func seasonsOf(tx *projections.Tx, name string, rehearsals bool) ([]InSeason, error) {
	var seasons []InSeason
	for _, id := range tx.Club().Leagues() {
		table, err := view.LeagueStandingsOf(tx, tx.Club().LeagueName(id))
		if err != nil {
			return nil, err
		}
		at := slices.IndexFunc(table.Rows, func(s view.LeagueStanding) bool { return s.Player == name })
		if at >= 0 && (rehearsals || !table.League.Rehearsal) {
			seasons = append(seasons, InSeason{table.League.Name, table.Rows[at]})
		}
	}
	return seasons, nil
}

// opponentsOf returns a player's record against each opponent, the most often met first.
func opponentsOf(tx *projections.Tx, player events.PlayerID, contests []digest.Contest) []Opponent {
	var opponents []Opponent
	at := map[events.PlayerID]int{}
	for _, contest := range contests {
		own := slices.IndexFunc(contest.Finishes, func(f scoring.Finish) bool { return f.Player == player })
		if own < 0 {
			continue
		}
		for i, other := range contest.Finishes {
			if i == own {
				continue
			}
			if _, met := at[other.Player]; !met {
				at[other.Player] = len(opponents)
				opponents = append(opponents, Opponent{Player: tx.Club().Name(other.Player)})
			}
			opponents[at[other.Player]].count(contest.Finishes[own].Place, other.Place)
		}
	}
	slices.SortStableFunc(opponents, func(a, b Opponent) int { return b.meetings() - a.meetings() })
	return opponents
}

func (o *Opponent) count(ownPlace, theirPlace int) {
	switch {
	case ownPlace < theirPlace:
		o.Won++
	case ownPlace > theirPlace:
		o.Lost++
	default:
		o.Drawn++
	}
}

func (o *Opponent) meetings() int { return o.Won + o.Drawn + o.Lost }
