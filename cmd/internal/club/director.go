package club

import (
	"cmp"

	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

// Change sets a tournament's settings.
type Change struct {
	In
	settings.Plan
	NewLeague string `json:"new_league,omitzero"` // to create, and to join
}

func (c Change) decide(t *turn) error {
	if err := t.foundLeague(c.NewLeague, &c.Plan); err != nil {
		return err
	}
	return t.do(t.night.Change(t.env, c.Plan))
}

// Drop takes a player out, or says that they never played.
type Drop struct {
	In
	Player string `json:"player"`
	NoShow bool   `json:"no_show,omitzero"` // whatever is recorded for them, and even after the finish
	Back   bool   `json:"back,omitzero"`    // with NoShow: they did play after all
	Reason string `json:"reason,omitzero"`  // for NoShow
}

func (c Drop) decide(t *turn) error {
	switch {
	case c.NoShow && c.Back:
		return t.do(t.night.LiftNoShow(t.env, c.Player, c.Reason))
	case c.NoShow:
		return t.do(t.night.MarkNoShow(t.env, c.Player, c.Reason))
	case c.Back || c.Reason != "":
		return refusal.New(refusal.Invalid, "Only a no-show has a reason, or is taken back.").Advise("To bring back someone who has dropped, register them again.")
	}
	return t.do(t.night.Drop(t.env, c.Player))
}

// Reseat moves a player to a table.
type Reseat struct {
	In
	Player    string `json:"player"`
	Table     int    `json:"table"`
	AfterHand bool   `json:"after_hand,omitzero"` // if they are in the middle of a freezeout's
}

func (c Reseat) decide(t *turn) error {
	if f, ok := t.night.Freezeout(); ok && c.AfterHand {
		return t.do(f.ReseatAfterHand(t.env, c.Player, c.Table))
	}
	return t.do(t.night.Reseat(t.env, c.Player, c.Table))
}

// Swap has two players change places.
type Swap struct {
	In
	Players [2]string `json:"players"`
}

func (c Swap) decide(t *turn) error { return t.do(t.night.Swap(t.env, c.Players[0], c.Players[1])) }

// Adjust gives penalties and bonuses.
type Adjust struct {
	In
	Amounts []league.Amount `json:"amounts"`
	Reason  string          `json:"reason"`
}

func (c Adjust) decide(t *turn) error { return t.do(t.night.Adjust(t.env, c.Amounts, c.Reason)) }

// Replace gives an entry to the right player.
type Replace struct {
	In
	Wrong  string `json:"wrong"`
	Right  string `json:"right"`
	New    bool   `json:"new,omitzero"`
	Reason string `json:"reason"`
}

func (c Replace) decide(t *turn) error {
	return t.do(t.night.Replace(t.env, c.Wrong, c.Right, c.New, c.Reason))
}

// Finish ends a tournament now.
type Finish struct {
	In
	Order []string        `json:"order,omitzero"`
	Deal  []league.Amount `json:"deal,omitzero"`
}

func (c Finish) decide(t *turn) error { return t.do(t.night.Finish(t.env, c.Order, c.Deal)) }

// Cancel takes a tournament out of its league.
type Cancel struct {
	In
	Reason string `json:"reason"`
}

func (c Cancel) decide(t *turn) error { return t.do(t.night.Cancel(c.Reason)) }

// Wind changes the clock.
type Wind struct {
	In
	tournament.Winding
}

func (c Wind) decide(t *turn) error { return t.do(t.night.Wind(t.env, c.Winding)) }

// Bust puts players out of a real-card freezeout.
type Bust struct {
	In
	Players []string `json:"players"`
	Tie     bool     `json:"tie,omitzero"`
	By      []string `json:"by,omitzero"` // who put them out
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

// HandForHand switches whether a freezeout's tables wait for each other.
type HandForHand struct {
	In
	On bool `json:"on"`
}

func (c HandForHand) decide(t *turn) error {
	f, err := t.night.FreezeoutFor(tournament.ToPlay)
	if err != nil {
		return err
	}
	return t.do(f.SetHandForHand(t.env, c.On))
}
