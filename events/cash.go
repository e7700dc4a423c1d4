package events

func init() {
	Register[PlayerRebought]()
	Register[PlayerAddedOn]()
	Register[BustCredited]()
	Register[PlayerPaid]()
}

// CashSettings are all that a night's money depends on besides its buy-in, fee and payout.
type CashSettings struct {
	Cuts       []Cut      `json:"cuts,omitempty"`
	Added      Hundredths `json:"added,omitzero"`    // to the pool
	PotOf      LeagueID   `json:"pot_of,omitzero"`   // the league whose pot that came out of, if it did
	RoundTo    Hundredths `json:"round_to,omitzero"` // every prize but the first is a multiple of it
	AutoPayout bool       `json:"auto_payout,omitzero"`

	// In a freezeout:
	Rebuy      Hundredths `json:"rebuy,omitzero"`
	Rebuys     int        `json:"rebuys,omitzero"` // for each player
	AddOn      Hundredths `json:"add_on,omitzero"`
	AddOnCoins int        `json:"add_on_coins,omitzero"` // 0 if there is no add-on
	Bounty     Hundredths `json:"bounty,omitzero"`       // out of each buy-in
}

// A Cut is money that is set aside for something: an amount out of each buy-in, or else a share of each price.
type Cut struct {
	Name    string     `json:"name" text:"title"`
	Amount  Hundredths `json:"amount"`
	Percent Hundredths `json:"percent,omitzero"` // of each buy-in, rebuy and add-on
}

// PlayerRebought is a freezeout's player buying another starting stack. If they were out,
// they are back in with those coins. Otherwise the coins are owed, and a CoinsMoved brings them.
type PlayerRebought struct {
	Player PlayerID `json:"player"`
	Coins  int      `json:"coins"`
}

// Kind implements Fact.
func (PlayerRebought) Kind() Kind { return Kind{Name: "player.rebought", Version: 1} }

// PlayerAddedOn is a freezeout's player buying their add-on. Its coins are owed, and a CoinsMoved brings them.
type PlayerAddedOn struct {
	Player PlayerID `json:"player"`
	Coins  int      `json:"coins"`
}

// Kind implements Fact.
func (PlayerAddedOn) Kind() Kind { return Kind{Name: "player.added-on", Version: 1} }

// BustCredited says who put a player out of a real-card freezeout, the last time that they went out.
type BustCredited struct {
	Player PlayerID   `json:"player"`
	By     []PlayerID `json:"by"` // in the order named
}

// Kind implements Fact.
func (BustCredited) Kind() Kind { return Kind{Name: "bust.credited", Version: 1} }

// PlayerPaid is money that has gone into the cash box, or below 0 out of it. It is an aside,
// since no undo can make it so that money did not change hands.
type PlayerPaid struct {
	Player PlayerID   `json:"player"`
	Amount Hundredths `json:"amount"`
	Back   bool       `json:"back,omitzero"` // it cancels their last payment, which was noted by mistake
}

// Kind implements Fact.
func (PlayerPaid) Kind() Kind {
	return Kind{Name: "player.paid", Version: 1, Secrecy: Private, Aside: true}
}
