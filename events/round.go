package events

func init() {
	Register[RoundsPlanned]()
	Register[RoundStarted]()
	Register[ByeGiven]()
	Register[PlayerQualified]()
}

// A Lineup is who shares a table in one round, before seats are drawn.
type Lineup struct {
	Tables [][]PlayerID `json:"tables"`
	Bye    PlayerID     `json:"bye,omitzero"`
}

// RoundsPlanned is social pairing's plan for the rounds after the one just
// seated. It holds until the field changes.
type RoundsPlanned struct {
	Lineups []Lineup `json:"lineups"`
}

// Kind implements Fact.
func (RoundsPlanned) Kind() Kind { return Kind{Name: "round.planned", Version: 1} }

// RoundStarted comes before a round's tables are seated. A freezeout is round 1.
type RoundStarted struct {
	Round int        `json:"round"`
	Final bool       `json:"final,omitzero"`
	Drawn []PlayerID `json:"drawn,omitempty"` // those level across a final's cut, in the order drawn
}

// Kind implements Fact.
func (RoundStarted) Kind() Kind { return Kind{Name: "round.started", Version: 1} }

// ByeGiven sits the odd player out for a round.
type ByeGiven struct {
	Round  int      `json:"round"`
	Player PlayerID `json:"player"`
}

// Kind implements Fact.
func (ByeGiven) Kind() Kind { return Kind{Name: "round.bye", Version: 1} }

// PlayerQualified puts a player into a round that has been seated, because a result
// of an earlier one has changed. The moves that give them the other's seat or bye follow it.
type PlayerQualified struct {
	Player    PlayerID `json:"player"`
	InPlaceOf PlayerID `json:"in_place_of"`
	Drawn     bool     `json:"drawn,omitzero"` // by lot, among some who were level
}

// Kind implements Fact.
func (PlayerQualified) Kind() Kind { return Kind{Name: "round.qualified", Version: 1} }
