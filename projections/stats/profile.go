package stats

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/projections"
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

// A GameRecord is how a player has done at one game.
type GameRecord struct {
	Game       string          `json:"game"`
	Title      string          `json:"title"`
	Rating     *Rating         `json:"rating,omitzero"`
	Hands      int             `json:"hands"`
	Won        int             `json:"won"`
	Statistics []engine.Tally  `json:"statistics"`
	Calls      view.CallRecord `json:"calls,omitzero"` // if they have made any whose odds are known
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
	p = Profile{Player: player, OtherNames: append([]string{}, tx.Club().OtherNames(id)...), Merged: tx.Club().Merged(id), Games: []GameRecord{}}
	p.needs = view.SeatingNeedsOf(tx, id)
	if p.Seasons, err = seasonsOf(tx, p.Name, rehearsals); err != nil {
		return p, err
	}
	var all [][]scoring.Finish
	for _, game := range tx.Games() {
		contests, err := contestsOf(tx, game.Rules().Name, rehearsals)
		if err != nil {
			return p, err
		}
		record, err := gameRecord(tx, game, id, rehearsals)
		if err != nil {
			return p, err
		}
		if rated, played := rate(contests)[id]; played {
			record.Rating = new(describeRating(tx, id, rated))
		}
		all = append(all, contests...)
		if record.Rating != nil || record.Hands > 0 {
			p.Games = append(p.Games, record)
		}
	}
	p.Opponents = opponentsOf(tx, id, all)
	p.Rivals = p.Opponents[:min(len(p.Opponents), mostRivals)]
	return p, nil
}

func seasonsOf(tx *projections.Tx, name string, rehearsals bool) ([]InSeason, error) {
	seasons := []InSeason{}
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

// gameRecord goes through every hand that counts, as corrected if it has been.
func gameRecord(tx *projections.Tx, game engine.Game, player events.PlayerID, rehearsals bool) (GameRecord, error) {
	record := newGameRecord(game)
	listings, err := countedNights(tx, record.Game, rehearsals)
	if err != nil {
		return record, err
	}
	played := &playerDigest{statistics: game.Statistics(nil, events.NoSeat)}
	for _, listing := range listings {
		err := tx.EachCounted(projections.HandFilter{Tournament: listing.ID, PlayedBy: [][]events.PlayerID{tx.Club().IDs(player)}}, func(hand projections.StoredHand) {
			at := slices.IndexFunc(hand.Players, func(c events.Chair) bool { return tx.Club().Person(c.Player) == player })
			played.add(hand.Hand, hand.Players[at].Seat, hand.Analysis().Calls)
		})
		if err != nil {
			return record, err
		}
	}
	record.add(played)
	return record, nil
}

func newGameRecord(game engine.Game) GameRecord {
	return GameRecord{Game: game.Rules().Name, Title: game.Rules().Title, Statistics: game.Statistics(nil, events.NoSeat)}
}

func opponentsOf(tx *projections.Tx, player events.PlayerID, contests [][]scoring.Finish) []Opponent {
	opponents, at := []Opponent{}, map[events.PlayerID]int{}
	for _, contest := range contests {
		own := slices.IndexFunc(contest, func(f scoring.Finish) bool { return f.Player == player })
		for i, other := range contest {
			if own < 0 || i == own {
				continue
			}
			if _, met := at[other.Player]; !met {
				at[other.Player], opponents = len(opponents), append(opponents, Opponent{Player: tx.Club().Name(other.Player)})
			}
			switch o := &opponents[at[other.Player]]; cmp.Compare(contest[own].Place, other.Place) {
			case -1:
				o.Won++
			case 0:
				o.Drawn++
			default:
				o.Lost++
			}
		}
	}
	slices.SortStableFunc(opponents, func(a, b Opponent) int { return b.Won + b.Drawn + b.Lost - a.Won - a.Drawn - a.Lost })
	return opponents
}
