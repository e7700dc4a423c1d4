package projections

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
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
	tournament events.TournamentID
	revision   int64
	of         map[events.PlayerID]Placing
}

func (r *rows) placing(t *tournament.Tournament, player events.PlayerID) Placing {
	revision := max(r.revisions.club, r.revisions.nights[t.ID])
	if r.placings.tournament != t.ID || r.placings.revision != revision {
		r.placings = placings{t.ID, revision, placingsOf(t.Standings())}
	}
	return r.placings.of[player]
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
