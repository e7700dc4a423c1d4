package club

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
)

// TakeSheet has the player whose link it came by record their table.
type TakeSheet struct{ tournament.In }

func (TakeSheet) decide(t *turn) error { return t.do(t.night.TakeSheet(t.env, t.from.Player)) }

// HandSheet passes the sheet of the player whose link it came by to another at their table.
type HandSheet struct {
	tournament.In
	To string `json:"to,omitzero"` // a seat or a player; with none, it is put down
}

func (c HandSheet) decide(t *turn) error { return t.do(t.night.HandSheet(t.env, t.from.Player, c.To)) }

// Agree is the word of the player whose link it came by that a table's figures are right.
type Agree struct {
	tournament.In
	Round   int    `json:"round"`
	Table   int    `json:"table"`
	Figures string `json:"figures"` // as the table's check names them; it is refused if they have changed
}

func (c Agree) decide(t *turn) error {
	return t.do(t.night.Agree(t.env, t.from.Player, c.Round, c.Table, c.Figures))
}

// asKeeper refuses a player who does not have their table's sheet. For one who does,
// the command goes on as if it had come by that table's link, with their name on its events.
func (t *turn) asKeeper() error {
	if t.from.Player == 0 {
		return nil
	}
	table, err := t.night.KeptBy(t.env, t.from.Player)
	if err != nil {
		return err
	}
	t.by, t.keeper = events.ByScorekeeper, t.from.Player
	t.from = league.Link{Tournament: t.from.Tournament, Table: table}
	return nil
}
