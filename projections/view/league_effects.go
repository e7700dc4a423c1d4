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

func rowChanges(was, now []LeagueStanding) (changes []RowChange) {
	before := map[events.PlayerID]*Rung{}
	for _, row := range was {
		before[row.id] = &Rung{row.Place, row.Points}
	}
	for _, row := range now {
		if old, rung := before[row.id], (Rung{row.Place, row.Points}); old == nil || *old != rung {
			changes = append(changes, RowChange{row.Player, old, &rung})
		}
		delete(before, row.id)
	}
	for _, row := range was {
		if old := before[row.id]; old != nil {
			changes = append(changes, RowChange{Player: row.Player, Was: old})
		}
	}
	return changes
}
