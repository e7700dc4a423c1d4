package view

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
)

// A Floor is a whole tournament as the room sees it. It holds no card.
type Floor struct {
	Tournament   Tournament     `json:"tournament"`
	Clock        Clock          `json:"clock"`
	Tables       []FloorTable   `json:"tables"` // of the round being played
	Byes         []string       `json:"byes"`
	Standings    []Standing     `json:"standings"`
	Teams        []TeamStanding `json:"teams,omitzero"`
	Bracket      []BracketRound `json:"bracket,omitzero"`
	AverageStack int            `json:"average_stack,omitzero"`
	Disputes     []Dispute      `json:"disputes"`
	News         []Headline     `json:"news"`               // the latest first
	Misseated    string         `json:"misseated,omitzero"` // who should be in this round since a correction, and is not

	everyDispute []Dispute // with those that only the director may know of
}

// Unsealed returns the floor as the director sees it, with every dispute and its claim.
func (f Floor) Unsealed() Floor {
	f.Disputes = make([]Dispute, len(f.everyDispute))
	for i, dispute := range f.everyDispute {
		f.Disputes[i] = dispute.Unsealed()
	}
	return f
}

// A FloorTable is how far one table has got.
type FloorTable struct {
	SeatedTable
	Played     int           `json:"played"`
	Hands      int           `json:"hands"`
	Closed     bool          `json:"closed"`
	Latest     events.HandID `json:"latest,omitzero"`     // the last hand to begin
	Unfinished bool          `json:"unfinished,omitzero"` // with real cards, that hand is part recorded
	HoldsUp    bool          `json:"holds_up,omitzero"`   // and the seating waits for it
	PausedBy   string        `json:"paused_by,omitzero"`
	Keeper     string        `json:"keeper,omitzero"` // the player who has its sheet
	Coins      int           `json:"coins,omitzero"`  // that a count there must add up to, if that is known
	Pending
}

// FloorOf returns a tournament as the room sees it.
func FloorOf(tx *projections.Tx, name string) (f Floor, err error) {
	t, err := tx.TournamentNamed(name)
	if err != nil {
		return f, err
	}
	standings, err := rankPlayers(tx, t)
	if err != nil {
		return f, err
	}
	tables, byes, _ := t.Seating(t.Round()) // before the start there are none
	f = Floor{
		Tournament: standings.Tournament, Clock: readClock(tx, t), Byes: Names(tx, byes),
		Standings: standings.Rows, Teams: standings.Teams, Bracket: standings.Bracket,
		Misseated: t.Misseated(tx.Club()),
		Disputes:  describeDisputes(tx, t, t.Disputes, anyone), everyDispute: describeDisputes(tx, t, t.Disputes, Watcher{Director: true}),
	}
	var shouldReach map[int]int
	if freezeout, ok := t.Freezeout(); ok {
		f.AverageStack = freezeout.AverageStack()
		shouldReach = freezeout.CountsShouldReach(t.OpenTables()...)
	}
	for _, table := range tables {
		seated := seatedTable(tx, table)
		unfinished, holdsUp := t.Unfinished(tx.Club(), table.Number)
		f.Tables = append(f.Tables, FloorTable{seated, table.Played, table.Hands, table.Closed, table.Latest, unfinished, holdsUp, pausedBy(t, table), keeperName(tx, table.Keeper), shouldReach[table.Number], pendingAt(tx, t, table.Number)})
	}
	f.News, err = headlines(tx, t, tables)
	return f, err
}
