package view

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// A Floor is a whole tournament as the room sees it. It holds no card.
type Floor struct {
	Tournament   Tournament     `json:"tournament"`
	Clock        Clock          `json:"clock"`
	Tables       []FloorTable   `json:"tables"` // of the round being played
	Byes         []string       `json:"byes"`
	Standings    []FloorRow     `json:"standings"`
	Teams        []TeamStanding `json:"teams,omitzero"`
	Bracket      []BracketRound `json:"bracket,omitzero"`
	AverageStack int            `json:"average_stack,omitzero"`
	Disputes     []Dispute      `json:"disputes"`
	News         []Headline     `json:"news"`               // the latest first
	Misseated    string         `json:"misseated,omitzero"` // who should be in this round since a correction, and is not

	Actions []tournament.Action `json:"actions,omitzero"` // that are allowed on the night as a whole; only the desk is told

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

// A FloorRow is one player's place.
type FloorRow struct {
	Standing
	Actions []tournament.Action `json:"actions,omitzero"` // that are allowed on the player; only the desk is told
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
	Keeper     string        `json:"keeper,omitzero"`     // the player who has its sheet
	Coins      int           `json:"coins,omitzero"`      // that a count there must add up to, if that is known
	CoinsSure  bool          `json:"coins_sure,omitzero"` // any other count would be refused
	Pending

	Actions []tournament.Action `json:"actions,omitzero"` // that are allowed on the table; only the desk is told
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
		Standings: make([]FloorRow, len(standings.Rows)), Teams: standings.Teams, Bracket: standings.Bracket,
		Misseated: t.Misseated(tx.Club()),
		Disputes:  describeDisputes(tx, t, t.Disputes, anyone), everyDispute: describeDisputes(tx, t, t.Disputes, Watcher{Director: true}),
	}
	for i, row := range standings.Rows {
		f.Standings[i].Standing = row
	}
	var shouldReach map[int]tournament.ExpectedCount
	if freezeout, ok := t.Freezeout(); ok {
		f.AverageStack = freezeout.AverageStack()
		shouldReach = freezeout.CountsShouldReach(t.OpenTables()...)
	}
	for _, table := range tables {
		unfinished, holdsUp := t.Unfinished(tx.Club(), table.Number)
		f.Tables = append(f.Tables, FloorTable{
			SeatedTable: seatedTable(tx, table), Played: table.Played, Hands: table.Hands, Closed: table.Closed, Latest: table.Latest,
			Unfinished: unfinished, HoldsUp: holdsUp, PausedBy: pausedBy(t, table), Keeper: keeperName(tx, table.Keeper),
			Coins: shouldReach[table.Number].Coins, CoinsSure: shouldReach[table.Number].Sure,
			Pending: pendingAt(tx, t, table.Number),
		})
	}
	f.News, err = headlines(tx, t, tables)
	return f, err
}

// AddActions gives the night, each player and each table the actions that a director's or an assistant's link may take on it now.
func (f *Floor) AddActions(tx *projections.Tx, link league.Link) error {
	t, err := tx.Tournament(f.Tournament.ID)
	if err != nil {
		return err
	}
	f.Actions = t.NightActions(tx.Env(), link)
	allowed := t.Allowed(tx.Env(), link)
	for i, row := range f.Standings {
		f.Standings[i].Actions = allowed.ForPlayer(row.Player)
	}
	for i, table := range f.Tables {
		f.Tables[i].Actions = allowed.AtTable(t.Round(), table.Table)
	}
	return nil
}

// A PastRound is a round that has been played, as the desk shows it.
type PastRound struct {
	Tables []FloorTable `json:"tables"`
	Byes   []string     `json:"byes"`
}

// PastRoundOf returns a round's tables, each with the actions that a link may take on it.
func PastRoundOf(tx *projections.Tx, name string, round int, link league.Link) (PastRound, error) {
	t, err := tx.TournamentNamed(name)
	if err != nil {
		return PastRound{}, err
	}
	tables, byes, err := t.Seating(round)
	if err != nil {
		return PastRound{}, err
	}
	past := PastRound{Byes: Names(tx, byes)}
	allowed := t.Allowed(tx.Env(), link)
	for _, table := range tables {
		past.Tables = append(past.Tables, FloorTable{SeatedTable: seatedTable(tx, table), Closed: table.Closed, Actions: allowed.AtTable(round, table.Number)})
	}
	return past, nil
}
