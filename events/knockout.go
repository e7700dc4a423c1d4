package events

func init() {
	Register[KnockoutDrawn]()
	Register[KnockoutCut]()
	Register[TableTied]()
}

// KnockoutDrawn ranks a knockout's players, once, for the seating of every round.
type KnockoutDrawn struct {
	Ranking []PlayerID `json:"ranking"` // the best first
}

// Kind implements Fact.
func (KnockoutDrawn) Kind() Kind { return Kind{Name: "knockout.drawn", Version: 1} }

// KnockoutCut settles who went out in a round. No later correction changes that.
type KnockoutCut struct {
	Round int        `json:"round"`
	Out   []PlayerID `json:"out"`
}

// Kind implements Fact.
func (KnockoutCut) Kind() Kind { return Kind{Name: "knockout.cut", Version: 1} }

// TableTied has a whole table play one more hand, to put some of its players in
// order. It opens the table again, if that had closed.
type TableTied struct {
	Round   int        `json:"round"`
	Table   int        `json:"table"`
	Players []PlayerID `json:"players"`
}

// Kind implements Fact.
func (TableTied) Kind() Kind { return Kind{Name: "table.tied", Version: 1} }
