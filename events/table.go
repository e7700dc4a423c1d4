package events

func init() {
	Register[TableSeated]()
	Register[TableTotalled]()
	Register[TableClosed]()
	Register[TableReopened]()
}

// A Chair is a seat and the player in it.
type Chair struct {
	Seat   Seat     `json:"seat"`
	Player PlayerID `json:"player"`
}

// TableSeated opens a table.
type TableSeated struct {
	Round int     `json:"round"`
	Table int     `json:"table"`
	Seats []Chair `json:"seats"` // in letter order
}

// Kind implements Fact.
func (TableSeated) Kind() Kind { return Kind{Name: "table.seated", Version: 1} }

// TableTotalled gives a real-card table's scores for the whole round. They take
// the place of whatever its recorded hands came to.
type TableTotalled struct {
	Round  int          `json:"round"`
	Table  int          `json:"table"`
	Scores map[Seat]int `json:"scores"`
	Was    map[Seat]int `json:"was,omitempty"`                // in a correction, the scores that it replaces
	Reason string       `json:"reason,omitzero" text:"words"` // and why

	// PlayOff has the extra hands that broke a tie in a knockout's Scores, which do not include them.
	// Each hand has the score of every seat that was still tied when it was dealt.
	PlayOff []map[Seat]int `json:"play_off,omitempty"`
}

// Kind implements Fact.
func (TableTotalled) Kind() Kind { return Kind{Name: "table.totalled", Version: 1} }

// TableClosed ends play at a table.
type TableClosed struct {
	Round int `json:"round"`
	Table int `json:"table"`
}

// Kind implements Fact.
func (TableClosed) Kind() Kind { return Kind{Name: "table.closed", Version: 1} }

// TableReopened has a table play on, which closed for want of a player who is now back.
type TableReopened struct {
	Round int `json:"round"`
	Table int `json:"table"`
}

// Kind implements Fact.
func (TableReopened) Kind() Kind { return Kind{Name: "table.reopened", Version: 1} }
