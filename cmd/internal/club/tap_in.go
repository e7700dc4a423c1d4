package club

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/tournament"
)

// TapIn enters a member from a phone that the club knows as theirs, and gives that phone their link.
// It comes from the link that they are about to have.
type TapIn struct {
	tournament.In
	Name   string      `json:"name"`   // as the phone gave it
	Phone  events.Hash `json:"phone"`  // of its secret
	Ticket events.Hash `json:"ticket"` // of its knock
}

func (c TapIn) decide(t *turn) error {
	owner, known := t.env.Club.PhoneOwner(c.Phone)
	named, _ := t.env.Club.Known(c.Name)
	if !known || named != owner || t.from.Player != owner {
		return refusal.New(refusal.Forbidden, "This phone has not been let in as %s.", phrase.Quote(c.Name))
	}
	if err := t.night.MayTapIn(t.env.Club, owner); err != nil {
		return err
	}
	if err := t.do(t.night.Register(t.env, tournament.Arrivals{Players: []string{c.Name}})); err != nil {
		return err
	}
	// Nobody has had the link of a first entry, so it need not be replaced. The phone is known already.
	return t.do(t.night.GrantLink(t.env, c.Name, c.Ticket, events.Hash{}))
}
