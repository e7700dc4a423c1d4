package club

import (
	"cardroom.example/cardroom.git/league"
)

// OfLeague names the league that a command is about.
type OfLeague struct {
	clubWide
	Name string `json:"name"`
}

// SetEvent changes how a league counts one of its events, or what it calls it.
type SetEvent struct {
	OfLeague
	Event string `json:"event"`
	league.EventPlan
}

func (c SetEvent) decide(t *turn) error {
	return t.do(t.env.SetEvent(c.Name, c.Event, c.EventPlan))
}

// RenameLeague changes what a league is called.
type RenameLeague struct {
	OfLeague
	To string `json:"to"`
}

func (c RenameLeague) decide(t *turn) error {
	return t.do(t.env.RenameLeague(c.Name, c.To))
}

// RemoveLeague takes a league with no events off the list.
type RemoveLeague struct{ OfLeague }

func (c RemoveLeague) decide(t *turn) error {
	return t.do(t.env.RemoveLeague(c.Name))
}

// CloseLeague ends a season, or opens it again.
type CloseLeague struct {
	OfLeague
	Reopen bool `json:"reopen,omitzero"`
}

func (c CloseLeague) decide(t *turn) error {
	if c.Reopen {
		return t.do(t.env.ReopenLeague(c.Name))
	}
	return t.do(t.env.CloseLeague(c.Name))
}

// UndoImport takes back a league's last import.
type UndoImport struct{ OfLeague }

func (c UndoImport) decide(t *turn) error {
	return t.do(t.env.UndoImport(c.Name))
}
