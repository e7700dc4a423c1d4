package view

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// A Placing is where a player has come, now that play is over for them.
type Placing struct {
	Place  int               `json:"place"`
	Of     int               `json:"of"`              // players
	Shared bool              `json:"shared,omitzero"` // with someone else
	Prize  events.Hundredths `json:"prize,omitzero"`
	ByDeal bool              `json:"by_deal,omitzero"`
	Bounty events.Hundredths `json:"bounty,omitzero"`
}

// placings are one tournament's. They are kept, since every phone asks at once and each would rank the whole field.
type placings struct {
	revision int64
	of       map[events.PlayerID]Placing
}

func placingOf(tx *projections.Tx, t *tournament.Tournament, player events.PlayerID) Placing {
	kept := projections.Memo[placings](tx, t)
	if revision := tx.Revision(t.ID).Night; kept.revision != revision {
		*kept = placings{revision, placingsOf(t.Standings())}
	}
	return kept.of[player]
}

func placingsOf(standings []tournament.Standing) map[events.PlayerID]Placing {
	atPlace := map[int]int{}
	for _, s := range standings {
		atPlace[s.Place]++
	}
	of := map[events.PlayerID]Placing{}
	for _, s := range standings {
		if s.Won {
			of[s.Player] = Placing{Place: s.Place, Of: len(standings), Shared: atPlace[s.Place] > 1, Prize: s.Prize, ByDeal: s.ByDeal, Bounty: s.Bounty}
		}
	}
	return of
}
