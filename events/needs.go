package events

func init() {
	Register[TableNeeded]()
	Register[KeptApart]()
}

// TableNeeded says that a player must sit at one table in every tournament, or with no Table that they need not.
type TableNeeded struct {
	Player PlayerID `json:"player"`
	Table  int      `json:"table,omitzero"`
}

// Kind implements Fact.
func (TableNeeded) Kind() Kind { return Kind{Name: "need.table", Version: 1, Secrecy: Private} }

// KeptApart says that two players are not to share a table, or with Ended that they may again.
type KeptApart struct {
	Player PlayerID `json:"player"`
	Other  PlayerID `json:"other"`
	Ended  bool     `json:"ended,omitzero"`
}

// Kind implements Fact.
func (KeptApart) Kind() Kind { return Kind{Name: "need.apart", Version: 1, Secrecy: Private} }
