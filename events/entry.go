package events

func init() {
	Register[PlayerRegistered]()
	Register[PlayerMoved]()
	Register[PlayerSent]()
	Register[PlayerDropped]()
	Register[PlayerAdjusted]()
	Register[PlayerReplaced]()
}

// PlayerRegistered enters a player in a tournament, or enters them again.
type PlayerRegistered struct {
	Player PlayerID `json:"player"`
	Top    bool     `json:"top,omitzero"` // as one of the top of a league, or of another tournament
}

// Kind implements Fact.
func (PlayerRegistered) Kind() Kind { return Kind{Name: "player.registered", Version: 1} }

// A Spot is a seat at a table. The zero Spot is none.
type Spot struct {
	Table int  `json:"table"`
	Seat  Seat `json:"seat"`
}

// A Cause is why a player was moved.
type Cause string

// The causes.
const (
	ByHand     Cause = "director"
	Arriving   Cause = "entry"
	Leaving    Cause = "drop"
	Balancing  Cause = "balance"
	Breaking   Cause = "break"
	FinalTable Cause = "final"
	Qualifying Cause = "qualify"
)

// PlayerMoved takes a player out of a seat, or puts them in one, or both. It
// ends any bye that they had for the round.
type PlayerMoved struct {
	Player PlayerID `json:"player"`
	From   Spot     `json:"from,omitzero"`
	To     Spot     `json:"to,omitzero"`
	Why    Cause    `json:"why"`
}

// Kind implements Fact.
func (PlayerMoved) Kind() Kind { return Kind{Name: "player.moved", Version: 1} }

// PlayerSent has a player move to a freezeout's table once their hand has ended, if it then has room.
type PlayerSent struct {
	Player PlayerID `json:"player"`
	Table  int      `json:"table"`
}

// Kind implements Fact.
func (PlayerSent) Kind() Kind { return Kind{Name: "player.sent", Version: 1} }

// PlayerDropped is a player leaving. A no-show was never entered at all.
type PlayerDropped struct {
	Player PlayerID `json:"player"`
	NoShow bool     `json:"no_show,omitzero"`

	Disqualified bool `json:"disqualified,omitzero"` // and that is why they leave
}

// Kind implements Fact.
func (PlayerDropped) Kind() Kind { return Kind{Name: "player.dropped", Version: 1} }

// PlayerAdjusted is a penalty or a bonus: points in rounds, and in a freezeout
// coins, which are then CoinsOwed.
type PlayerAdjusted struct {
	Player PlayerID   `json:"player"`
	By     Hundredths `json:"by"`
	Reason string     `json:"reason" text:"words"`
}

// Kind implements Fact.
func (PlayerAdjusted) Kind() Kind { return Kind{Name: "player.adjusted", Version: 1} }

// PlayerReplaced gives an entry made under the wrong name to the right player.
type PlayerReplaced struct {
	Wrong  PlayerID `json:"wrong"`
	Right  PlayerID `json:"right"`
	Reason string   `json:"reason" text:"words"`
}

// Kind implements Fact.
func (PlayerReplaced) Kind() Kind { return Kind{Name: "player.replaced", Version: 1} }
