package events

func init() {
	Register[PlayerOut]()
	Register[CoinsCounted]()
	Register[CoinsOwed]()
	Register[CoinsMoved]()
	Register[PlayerReinstated]()
	Register[HandForHand]()
	Register[TablePlaying]()
	Register[TableUndealt]()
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

// A Transfer is coins changing hands on the director's word. With no From they
// are issued, and with no To they leave the game.
type Transfer struct {
	From  PlayerID `json:"from,omitzero"`
	To    PlayerID `json:"to,omitzero"`
	Coins int      `json:"coins"`
	Hand  HandID   `json:"hand,omitzero"` // that was ruled on
}

// CoinsOwed is a transfer to be made once the payer is between hands.
type CoinsOwed struct {
	Transfer
	Dispute int `json:"dispute,omitzero"` // whose DisputeSettled it follows from
}

// Kind implements Fact.
func (CoinsOwed) Kind() Kind { return Kind{Name: "coins.owed", Version: 1} }

// CoinsMoved makes a transfer.
type CoinsMoved struct {
	Transfer
	Owed  int64 `json:"owed,omitzero"`  // the seq of the event that made the debt
	Short int   `json:"short,omitzero"` // how many more were owed, and could not be moved
}

// Kind implements Fact.
func (CoinsMoved) Kind() Kind { return Kind{Name: "coins.moved", Version: 1} }

// PlayerReinstated brings back a player whom a hand put out, once it is ruled on.
type PlayerReinstated struct {
	Player PlayerID `json:"player"`
}

// Kind implements Fact.
func (PlayerReinstated) Kind() Kind { return Kind{Name: "player.reinstated", Version: 1} }

// HandForHand switches whether tables wait for each other after every hand.
type HandForHand struct {
	On     bool `json:"on"`
	Bubble bool `json:"bubble"` // several tables hold one more player than there are prizes
}

// Kind implements Fact.
func (HandForHand) Kind() Kind { return Kind{Name: "tournament.hand-for-hand", Version: 1} }

// TablePlaying takes a real-card table to have begun a hand, of which nothing is recorded yet.
// That hand is for this stake, and for those who are seated there now.
type TablePlaying struct {
	Table     int  `json:"table"`
	Stake     int  `json:"stake"`
	Step      int  `json:"step,omitzero"`      // of the clock, which has that stake
	Unchanged bool `json:"unchanged,omitzero"` // it was dealt before the last hand was entered, and so to that hand's players
}

// Kind implements Fact.
func (TablePlaying) Kind() Kind { return Kind{Name: "table.playing", Version: 1} }

// TableUndealt says that a table has not dealt the hand that it was taken to be playing.
type TableUndealt struct {
	Table     int  `json:"table"`
	DealsNext bool `json:"deals_next,omitzero"` // it will as soon as it may; otherwise it is between hands until it records one
}

// Kind implements Fact.
func (TableUndealt) Kind() Kind { return Kind{Name: "table.undealt", Version: 1} }
