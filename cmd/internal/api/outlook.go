package api

import (
	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections/view"
)

// A tableView is the view of a screen at one table, of which a room may have a thousand.
// Any other view is drawn again whatever happens.
type tableView interface {
	// outlook says what part of the room the view shows.
	outlook() room.Outlook
	clocks() clocks
	// withClocks returns a copy of the view that shows other clocks.
	withClocks(clocks) tableView
}

func (p phone) outlook() room.Outlook {
	place := room.Place{Tournament: p.link.Tournament, Table: p.Spot.Table, Player: p.link.Player}
	return room.Outlook{Place: place, Heeds: heeds(p.Glance)}
}

func (s sheet) outlook() room.Outlook {
	place := room.Place{Tournament: s.tournament, Table: s.Number}
	return room.Outlook{Place: place, Heeds: heeds(s.Glance)}
}

// heeds returns how much of the play at other tables can change a view.
func heeds(glance view.Glance) room.Reach {
	switch {
	case glance.Cards != events.DealtCards:
		return room.WithinHand
	case glance.Table == nil || glance.Table.Hand == nil:
		return room.BetweenHands
	}
	return room.BeyondHands
}
