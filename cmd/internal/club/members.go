package club

import (
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/importer"
)

// AddPlayers adds members.
type AddPlayers struct {
	clubWide
	Names []string `json:"names"`
}

func (c AddPlayers) decide(t *turn) error { return t.do(t.env.AddPlayers(c.Names)) }

// ImportPlayers adds those in a roster whom the club does not know.
type ImportPlayers struct {
	clubWide
	importer.RosterFile
}

func (c ImportPlayers) decide(t *turn) error {
	roster, report, err := importer.Players(t.env, c.RosterFile)
	t.report(report)
	return t.do(roster.Added, err)
}

// Rename changes a player's name.
type Rename struct {
	clubWide
	Player string `json:"player"`
	Name   string `json:"name"`
}

func (c Rename) decide(t *turn) error { return t.do(t.env.Rename(c.Player, c.Name)) }

// Merge joins two entries for one person.
type Merge struct {
	clubWide
	Player string `json:"player"`
	Into   string `json:"into"`
}

func (c Merge) decide(t *turn) error { return t.do(t.env.Merge(c.Player, c.Into)) }

// Unmerge gives a merged player their own results back.
type Unmerge struct {
	clubWide
	Player string `json:"player"`
}

func (c Unmerge) decide(t *turn) error { return t.do(t.env.Unmerge(c.Player)) }

// Retire leaves a player out when everyone is registered.
type Retire struct {
	clubWide
	Player string `json:"player"`
	Back   bool   `json:"back,omitzero"`
}

func (c Retire) decide(t *turn) error { return t.do(t.env.Retire(c.Player, c.Back)) }

// SetPlayer changes what the club knows of a player.
type SetPlayer struct {
	clubWide
	Player string `json:"player"`
	Guest  *bool  `json:"guest,omitzero"` // or else a member
	From   string `json:"from,omitzero"`  // the day of the first event that it applies to
	league.NeedsPlan
}

func (c SetPlayer) decide(t *turn) error {
	switch {
	case c.Guest == nil && c.Table == nil && len(c.Apart)+len(c.NotApart) == 0:
		return refusal.New(refusal.Invalid, "That changes nothing.").Advise("Say whether they are a guest or a member, or give a seating need.")
	case c.Guest == nil && c.From != "":
		return refusal.New(refusal.Invalid, "A seating need holds from now on, and not from a day.").Advise("Leave the day out.")
	}
	decided, err := t.env.SetNeeds(c.Player, c.NeedsPlan)
	if err != nil || c.Guest == nil {
		return t.do(decided, err)
	}
	status, err := t.env.SetGuest(c.Player, *c.Guest, c.From)
	return t.do(append(decided, status...), err)
}
