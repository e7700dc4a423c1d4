package club

import "cardroom.example/cardroom.git/league/tournament"

// Rebuy sells a freezeout's player another starting stack.
type Rebuy struct {
	In
	Player string `json:"player"`
}

func (c Rebuy) decide(t *turn) error {
	f, err := t.night.FreezeoutFor(tournament.ToRebuy)
	if err != nil {
		return err
	}
	return t.do(f.Rebuy(t.env, c.Player))
}

// AddOn sells some of a freezeout's players their add-on.
type AddOn struct {
	In
	Players []string `json:"players"`
}

func (c AddOn) decide(t *turn) error {
	f, err := t.night.FreezeoutFor(tournament.ToAddOn)
	if err != nil {
		return err
	}
	return t.do(f.AddOn(t.env, c.Players))
}

// Pay notes that players have paid what they owe so far, or takes that back.
type Pay struct {
	In
	tournament.Payers
}

func (c Pay) decide(t *turn) error { return t.do(t.night.Pay(t.env, c.Payers)) }
