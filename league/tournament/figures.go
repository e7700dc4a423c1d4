package tournament

import (
	"cardroom.example/cardroom.git/events"
)

// Figures are what a row of standings shows of a place. A row has only the groups that its format gives.
type Figures struct {
	*InRounds
	*InFreezeout
	*InBracket
}

// IsOut reports whether the player has gone out, in a format where players do.
func (f Figures) IsOut() bool { return f.InFreezeout != nil && f.Out }

// InRounds is what a place in rounds rests on.
type InRounds struct {
	Points   float64 `json:"points"`
	Score    int     `json:"score"`
	Strength float64 `json:"strength"` // of opponents
	Rounds   int     `json:"rounds"`
	Final    *int    `json:"final,omitzero"` // their score there
}

// InFreezeout is what a place rests on where players go out.
type InFreezeout struct {
	Coins   *int `json:"coins"` // nil until real ones are counted
	Out     bool `json:"out"`
	Entries int  `json:"entries"`
	Owed    int  `json:"owed,omitzero"` // the coins still to come to them, or below 0 to be paid

	Rebuys    int               `json:"rebuys,omitzero"`
	AddOn     bool              `json:"add_on,omitzero"`    // they have had theirs
	Knockouts float64           `json:"knockouts,omitzero"` // of which a split counts as its share
	Bounty    events.Hundredths `json:"bounty,omitzero"`    // won so far
}

// InBracket is how far a player got in a bracket.
type InBracket struct {
	Reached    int  `json:"reached"`       // the last round that they were in
	TableScore int  `json:"table_score"`   // in it
	Fate       Fate `json:"fate,omitzero"` // in it, while it is being played
}

// The columns that a format may list in its Outline.
var (
	pointsColumn = declare(Column{Key: "points", Title: "Points", Decimals: AsNeeded, Brief: 1},
		inRounds, func(in *InRounds) (float64, bool) { return always(in.Points) })
	scoreColumn = declare(Column{Key: "score", Title: "Score", Brief: 2},
		inRounds, func(in *InRounds) (float64, bool) { return always(in.Score) })
	strengthColumn = declare(Column{Key: "strength", Title: "Opponents", Decimals: 2},
		inRounds, func(in *InRounds) (float64, bool) { return always(in.Strength) })
	finalColumn = declare(Column{Key: "final", Title: "Final", Foremost: true},
		inRounds, func(in *InRounds) (float64, bool) { return ifKnown(in.Final) })

	coinsColumn = declare(Column{Key: "coins", Title: "Coins", Brief: 1},
		inFreezeout, func(in *InFreezeout) (float64, bool) { return ifKnown(in.Coins) })
	owedColumn = declare(Column{Key: "owed", Title: "Owed", Change: true},
		inFreezeout, func(in *InFreezeout) (float64, bool) { return ifAny(in.Owed) })
	entriesColumn = declare(Column{Key: "entries", Title: "Entries"},
		inFreezeout, func(in *InFreezeout) (float64, bool) { return always(in.Entries) })
	rebuysColumn = declare(Column{Key: "rebuys", Title: "Rebuys"},
		inFreezeout, func(in *InFreezeout) (float64, bool) { return ifAny(in.Rebuys) })
	knockoutsColumn = declare(Column{Key: "knockouts", Title: "Knockouts", Decimals: AsNeeded},
		inFreezeout, func(in *InFreezeout) (float64, bool) { return ifAny(in.Knockouts) })
	bountyColumn = declare(Column{Key: "bounty", Title: "Bounties", Decimals: 2},
		inFreezeout, func(in *InFreezeout) (float64, bool) { return ifAny(in.Bounty.Float()) })

	reachedColumn = declare(Column{Key: "reached", Title: "Round", Foremost: true},
		inBracket, func(in *InBracket) (float64, bool) { return always(in.Reached) })
	tableScoreColumn = declare(Column{Key: "table_score", Title: "Score", Brief: 1},
		inBracket, func(in *InBracket) (float64, bool) { return always(in.TableScore) })
)

// A Column is one figure in a row of standings.
type Column struct {
	Key   string `json:"key"` // in the row's JSON
	Title string `json:"title"`
	// Decimals is how many it is written with, or AsNeeded.
	Decimals int `json:"decimals,omitzero"`
	// Where there is little room, only the columns with a Brief are shown, 1 first.
	Brief int `json:"brief,omitzero"`
	// A Foremost figure ranks the rows that have it before any other does, so it is shown even there.
	Foremost bool `json:"foremost,omitzero"`
	// A Change is written with its sign, and left out if it is 0.
	Change bool `json:"change,omitzero"`
	// Currency is the club's, if the figure is money.
	Currency events.Currency `json:"currency,omitzero"`
}

// AsNeeded is as few decimals as tell a column's figures apart.
const AsNeeded = -1

// Value returns a row's figure under the column, if the row has one.
func (c Column) Value(row Figures) (value float64, ok bool) {
	read, declared := readers[c.Key]
	if !declared {
		return 0, false
	}
	return read(row)
}

// readers has each column's way to its value. It goes by key, since the command line is sent its columns as JSON.
var readers = map[string]func(Figures) (float64, bool){}

// declare gives a column its value, which comes from one group of figures.
func declare[Group any](column Column, groupOf func(Figures) *Group, value func(*Group) (float64, bool)) Column {
	readers[column.Key] = func(row Figures) (float64, bool) {
		group := groupOf(row)
		if group == nil {
			return 0, false
		}
		return value(group)
	}
	return column
}

func inRounds(row Figures) *InRounds { return row.InRounds }

func inFreezeout(row Figures) *InFreezeout { return row.InFreezeout }

func inBracket(row Figures) *InBracket { return row.InBracket }

func always[N int | float64](n N) (float64, bool) { return float64(n), true }

// ifAny leaves a column blank for the many who have none.
func ifAny[N int | float64](n N) (float64, bool) { return float64(n), n != 0 }

func ifKnown(n *int) (float64, bool) {
	if n == nil {
		return 0, false
	}
	return float64(*n), true
}

// Figures returns what the tournament's format shows of a standing.
func (t *Tournament) Figures(s *Standing) Figures { return t.format.figures(s) }

func (*rounds) figures(s *Standing) Figures {
	points, _ := s.Points.Float64()
	strength, _ := s.Strength.Float64()
	return Figures{InRounds: &InRounds{Points: points, Score: s.Score, Strength: strength, Rounds: s.Rounds, Final: s.Final}}
}

func (*Freezeout) figures(s *Standing) Figures { return Figures{InFreezeout: &s.InFreezeout} }

// figures says who is out, and how far each player has got once they have been drawn into a round.
func (scoredTables) figures(s *Standing) Figures {
	figures := Figures{InFreezeout: &s.InFreezeout}
	if s.Reached > 0 {
		figures.InBracket = &s.InBracket
	}
	return figures
}
