package club

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/importer"
	"cardroom.example/cardroom.git/league/tournament"
)

// Register enters players.
type Register struct {
	tournament.In
	tournament.Arrivals
	league.Amending
	importer.RosterFile `only:"director" may:"enter players from a file"`
}

func (c Register) decide(t *turn) error {
	if c.File != nil {
		roster, report, err := importer.Players(t.env, c.RosterFile)
		t.report(report)
		if err != nil {
			return err
		}
		c.Roster = &roster
	}
	return t.do(t.night.Register(t.env, c.Arrivals))
}

// Admit enters someone who has asked at the door, and makes them a link that nobody else has had.
type Admit struct {
	tournament.In
	Player  string `json:"player"`
	New     bool   `json:"new,omitzero"`     // to the club
	Entered bool   `json:"entered,omitzero"` // already, so that only the link is wanted
	Guest   bool   `json:"guest,omitzero"`   // if new

	ticket, phone events.Hash
}

// ForPhone returns the command for the phone with those hashes of its ticket and its secret, which the room knows and the desk does not.
func (c Admit) ForPhone(ticket, phone events.Hash) Admit {
	c.ticket, c.phone = ticket, phone
	return c
}

func (c Admit) decide(t *turn) error {
	if err := t.night.MayHandLink(t.env.Club, t.from, c.Player); err != nil {
		return err
	}
	if !c.Entered {
		arrivals := tournament.Arrivals{Players: []string{c.Player}, New: c.New, Guests: c.Guest}
		if err := t.do(t.night.Register(t.env, arrivals)); err != nil {
			return err
		}
	}
	// Even a fresh entry may have had a link, as a no-show has. This comes last, where an undo does not reach it.
	if err := t.do(tournament.ReplaceLink{Player: c.Player}.Decide(t.night, t.env)); err != nil {
		return err
	}
	return t.do(t.night.GrantLink(t.env, c.Player, c.ticket, c.phone))
}
