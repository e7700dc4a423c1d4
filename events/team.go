package events

func init() { Register[TeamJoined]() }

// TeamJoined puts an entered player in one of a tournament's teams, and takes them out of any other.
type TeamJoined struct {
	Player PlayerID `json:"player"`
	Team   string   `json:"team,omitzero" text:"title"` // empty for none
}

// Kind implements Fact.
func (TeamJoined) Kind() Kind { return Kind{Name: "team.joined", Version: 1} }
