package events

func init() {
	Register[ClubFounded]()
	Register[PlayerAdded]()
	Register[LeagueCreated]()
}

// ClubFounded is the first event of every log.
type ClubFounded struct {
	ID string `json:"id"` // random, so that one club's files are not taken for another's
}

// Kind implements Fact.
func (ClubFounded) Kind() Kind { return Kind{Name: "club.founded", Version: 1} }

// PlayerAdded makes someone a member of the club.
type PlayerAdded struct {
	Player PlayerID `json:"player"`
	Name   string   `json:"name"`
}

// Kind implements Fact.
func (PlayerAdded) Kind() Kind { return Kind{Name: "player.added", Version: 1} }

// LeagueCreated opens a season.
type LeagueCreated struct {
	League LeagueID `json:"league"`
	Name   string   `json:"name"`
	Points string   `json:"points"` // a preset's name, or a list by place
}

// Kind implements Fact.
func (LeagueCreated) Kind() Kind { return Kind{Name: "league.created", Version: 1} }
