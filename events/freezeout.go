package events

func init() {
	Register[PlayerOut]()
	Register[CoinsCounted]()
	Register[CoinsMoved]()
	Register[HandForHand]()
}

// PlayerOut takes a player out of a freezeout. Those who go in a later wave rank
// higher, and within a wave those who began its hand with more.
type PlayerOut struct {
	Player PlayerID `json:"player"`
	Wave   int      `json:"wave"`
	Began  int      `json:"began,omitzero"`
	Busted bool     `json:"busted,omitzero"` // on the director's word, with no record of where the coins went
}

// Kind implements Fact.
func (PlayerOut) Kind() Kind { return Kind{Name: "player.out", Version: 1} }

// CoinsCounted is what each seat of a real-card table has.
type CoinsCounted struct {
	Table int          `json:"table"`
	Coins map[Seat]int `json:"coins"`
}

// Kind implements Fact.
func (CoinsCounted) Kind() Kind { return Kind{Name: "coins.counted", Version: 1} }

// CoinsMoved settles what a player is owed, or owes. Short is the part that
// could not be moved.
type CoinsMoved struct {
	Player PlayerID `json:"player"`
	Coins  int      `json:"coins"`
	Short  int      `json:"short,omitzero"`
}

// Kind implements Fact.
func (CoinsMoved) Kind() Kind { return Kind{Name: "coins.moved", Version: 1} }

// HandForHand switches whether tables wait for each other after every hand.
type HandForHand struct {
	On     bool `json:"on"`
	Bubble bool `json:"bubble"` // several tables hold one more player than there are prizes
}

// Kind implements Fact.
func (HandForHand) Kind() Kind { return Kind{Name: "tournament.hand-for-hand", Version: 1} }
