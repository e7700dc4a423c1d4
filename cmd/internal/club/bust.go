package club

import (
	"cmp"

	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
)

// Bust puts players out of a real-card freezeout.
type Bust struct {
	tournament.In
	Players []string `json:"players"`
	Tie     bool     `json:"tie,omitzero"`
	By      []string `json:"by,omitzero"` // who put them out
	league.Amending
}

func (c Bust) decide(t *turn) error {
	if err := t.asKeeper(); err != nil {
		return err
	}
	for _, name := range c.Players {
		player, err := t.night.FindPlayer(t.env.Club, name)
		at, _ := t.night.Whereabouts(player)
		if err := cmp.Or(err, t.mayRecord(1, at.Spot.Table)); err != nil && t.from.Table != 0 {
			return err
		}
	}
	f, err := t.night.FreezeoutFor(tournament.ToPlay)
	if err != nil {
		return err
	}
	return t.do(f.Bust(t.env, c.Players, c.Tie, c.By))
}
