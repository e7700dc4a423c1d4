package events

func init() {
	Register[PlayerDisqualified]()
	Register[PlayerRequalified]()
	Register[PlayerReordered]()
	Register[PlayerUnbusted]()
}

// PlayerDisqualified takes away a player's place and prize. If they are still playing, a PlayerDropped follows.
type PlayerDisqualified struct {
	Player PlayerID `json:"player"`
	Reason string   `json:"reason" text:"words"`
}

// Kind implements Fact.
func (PlayerDisqualified) Kind() Kind { return Kind{Name: "player.disqualified", Version: 1} }

// PlayerRequalified lifts a disqualification.
type PlayerRequalified struct {
	Player  PlayerID `json:"player"`
	Rejoins bool     `json:"rejoins,omitzero"` // it took them out of play, and they play on
	Reason  string   `json:"reason,omitzero" text:"words"`
}

// Kind implements Fact.
func (PlayerRequalified) Kind() Kind { return Kind{Name: "player.requalified", Version: 1} }

// PlayerReordered gives a player another place in the order of going out of a freezeout.
type PlayerReordered struct {
	Player PlayerID `json:"player"`
	Was    int      `json:"was"`
	Place  int      `json:"place"`
	// Order is everyone for whom play is over, as they now rank. Those who are level are together.
	Order  [][]PlayerID `json:"order"`
	Reason string       `json:"reason" text:"words"`
}

// Kind implements Fact.
func (PlayerReordered) Kind() Kind { return Kind{Name: "player.reordered", Version: 1} }

// PlayerUnbusted brings back a player who was put out of a real-card freezeout by mistake. Their coins are uncounted.
type PlayerUnbusted struct {
	Player PlayerID `json:"player"`
	Reason string   `json:"reason" text:"words"`
}

// Kind implements Fact.
func (PlayerUnbusted) Kind() Kind { return Kind{Name: "player.unbusted", Version: 1} }
