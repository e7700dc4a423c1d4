package events

func init() {
	Register[LeagueCreated]()
	Register[LeagueChanged]()
	Register[LeagueAdjusted]()
	Register[EventImported]()
}

// Scoring is how a league turns places into a table.
type Scoring struct {
	Points string `json:"points"`        // a preset's name, a list by place, or a formula
	Best   int    `json:"best,omitzero"` // how many results count for each player
	Drop   int    `json:"drop,omitzero"` // or how many events do not
}

// LeagueCreated opens a season.
type LeagueCreated struct {
	League LeagueID `json:"league"`
	Name   string   `json:"name"`
	Scoring
}

// Kind implements Fact.
func (LeagueCreated) Kind() Kind { return Kind{Name: "league.created", Version: 1} }

// LeagueChanged rescores the whole season.
type LeagueChanged struct {
	League LeagueID `json:"league"`
	Scoring
}

// Kind implements Fact.
func (LeagueChanged) Kind() Kind { return Kind{Name: "league.changed", Version: 1} }

// LeagueAdjusted is a bonus or a penalty, which is never dropped.
type LeagueAdjusted struct {
	League LeagueID   `json:"league"`
	Player PlayerID   `json:"player"`
	By     Hundredths `json:"by"`
	Reason string     `json:"reason"`
}

// Kind implements Fact.
func (LeagueAdjusted) Kind() Kind { return Kind{Name: "league.adjusted", Version: 1} }

// EventImported is one night's results from someone's sheet. It replaces any
// that its league has under the same name.
type EventImported struct {
	League   LeagueID  `json:"league"`
	Name     string    `json:"name"`
	Date     string    `json:"date,omitzero"`
	Entrants int       `json:"entrants,omitzero"`
	Results  []Placing `json:"results"`
}

// A Placing is one player's imported result. With no Place, they did not finish.
type Placing struct {
	Player PlayerID `json:"player"`
	Place  int      `json:"place,omitzero"`
	Points *float64 `json:"points,omitzero"` // if they count as given
}

// Kind implements Fact.
func (EventImported) Kind() Kind { return Kind{Name: "league.imported", Version: 1} }
