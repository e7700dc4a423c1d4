package events

func init() {
	Register[PlayerSeeded]()
	Register[KnockoutDrawn]()
	Register[KnockoutCut]()
	Register[TableTied]()
}

// PlayerSeeded gives a player another seed before a ranked draw. Those in between move by one.
type PlayerSeeded struct {
	Player PlayerID `json:"player"`
	Place  int      `json:"place"` // their seed, from 1, among those who are entered
}

// Kind implements Fact.
func (PlayerSeeded) Kind() Kind { return Kind{Name: "player.seeded", Version: 1} }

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
