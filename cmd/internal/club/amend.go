package club

import "cardroom.example/cardroom.git/league/tournament"

// Disqualify takes away a player's place and prize, or gives them back.
type Disqualify struct {
	In
	Player string `json:"player"`
	Reason string `json:"reason"`
	Back   bool   `json:"back,omitzero"`
}

func (c Disqualify) decide(t *turn) error {
	if c.Back {
		return t.do(t.night.Requalify(t.env, c.Player, c.Reason))
	}
	return t.do(t.night.Disqualify(t.env, c.Player, c.Reason))
}

// Reorder mends the order of going out of a real-card freezeout.
type Reorder struct {
	In
	Player string `json:"player"`
	Place  int    `json:"place"`
	Reason string `json:"reason"`
}

func (c Reorder) decide(t *turn) error {
	f, err := t.night.FreezeoutFor(tournament.ToFixPlace)
	if err != nil {
		return err
	}
	return t.do(f.Reorder(t.env, c.Player, c.Place, c.Reason))
}

// Unbust seats a player who was put out of a real-card freezeout by mistake.
type Unbust struct {
	In
	Player string `json:"player"`
	Reason string `json:"reason"`
}

func (c Unbust) decide(t *turn) error {
	f, err := t.night.FreezeoutFor(tournament.ToFixPlace)
	if err != nil {
		return err
	}
	return t.do(f.Unbust(t.env, c.Player, c.Reason))
}
