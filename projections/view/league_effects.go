package view

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
)

// A TableChange is what a command does to one league's table.
type TableChange struct {
	League string      `json:"league"`
	Rows   []RowChange `json:"rows"`
}

// A RowChange is one player's. Was is nil if they are new to the table, and Now if they leave it.
type RowChange struct {
	Player string `json:"player"`
	Was    *Rung  `json:"was"`
	Now    *Rung  `json:"now"`
}

// A Rung is where a player stands in a league.
type Rung struct {
	Place  int     `json:"place"`
	Points float64 `json:"points"`
}

// TableChanges compares every league just before some of the club's own events with just after them. They need not have landed.
func TableChanges(tx *projections.Tx, of []events.Event) ([]TableChange, error) {
	if len(of) == 0 {
		return nil, nil
	}
	var changes []TableChange
	before := tx.WithClubAt(of[0].Seq - 1)
	after := tx.WithClubAt(of[0].Seq-1, of...)
	for _, id := range before.Club().Leagues() {
		// A formula that fails has no table, and must not stand in the way of the change that mends it.
		was, _ := scoreLeague(before, id)
		now, _ := scoreLeague(after, id)
		if rows := rowChanges(was.Rows, now.Rows); rows != nil && after.Club().LeagueName(id) != "" {
			changes = append(changes, TableChange{now.League.Name, rows})
		}
	}
	return changes, tx.Err()
}

// Rung returns where the row's player stands.
func (s LeagueStanding) Rung() *Rung { return &Rung{s.Place, s.Points} }

// rowChanges goes by id, so that a player is still themselves under a new name.
func rowChanges(was, now []LeagueStanding) (changes []RowChange) {
	for before, after := range paired(was, now, func(s LeagueStanding) events.PlayerID { return s.id }) {
		switch {
		case before == nil:
			changes = append(changes, RowChange{Player: after.Player, Now: after.Rung()})
		case after == nil:
			changes = append(changes, RowChange{Player: before.Player, Was: before.Rung()})
		case moved(*before, *after):
			changes = append(changes, RowChange{Player: after.Player, Was: before.Rung(), Now: after.Rung()})
		}
	}
	return changes
}

// moved reports whether a player's place or total in a league has changed.
func moved(was, now LeagueStanding) bool { return was.Place != now.Place || was.Points != now.Points }
