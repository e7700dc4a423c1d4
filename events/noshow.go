package events

func init() {
	Register[NoShowMarked]()
	Register[NoShowLifted]()
}

// An Absence is how it is known that a player never came.
type Absence string

// The absences.
const (
	Unseen   Absence = "unseen"   // where Cardroom deals, they opened no link, made no move and did not pay
	Unseated Absence = "unseated" // they had no seat in any round that counts
	Declared Absence = "director" // the director says so
)

// NoShowMarked says that an entrant never played. They have no place and owe no buy-in.
// Any seats that they were given stay on record, so that their opponents keep their results.
type NoShowMarked struct {
	Player  PlayerID `json:"player"`
	Why     Absence  `json:"why"`
	Reason  string   `json:"reason,omitzero" text:"words"` // the director's
	Ejected bool     `json:"ejected,omitzero"`             // it is why they have just been dropped
}

// Kind implements Fact.
func (NoShowMarked) Kind() Kind { return Kind{Name: "player.no-show", Version: 1} }

// NoShowLifted gives a no-show their entry back.
type NoShowLifted struct {
	Player  PlayerID `json:"player"`
	Reason  string   `json:"reason,omitzero" text:"words"`
	Rejoins bool     `json:"rejoins,omitzero"` // they had been taken out of play, and play on
}

// Kind implements Fact.
func (NoShowLifted) Kind() Kind { return Kind{Name: "player.no-show-lifted", Version: 1} }
