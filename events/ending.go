package events

func init() {
	Register[PlayoffNamed]()
	Register[PotPaidOut]()
	Register[PotCarried]()
}

// These facts follow a season's closing, at once or later. Opening the season again takes them all back.

// PlayoffNamed has a tournament decide a closed season, in place of any named before. It names
// no winner, since a ruling can still change who that is.
type PlayoffNamed struct {
	League  LeagueID     `json:"league"`
	Playoff TournamentID `json:"playoff"`
}

// Kind implements Fact.
func (PlayoffNamed) Kind() Kind { return Kind{Name: "league.playoff-named", Version: 1} }

// PotPaidOut shares money from a closed season's pot among its first places, whoever holds them.
type PotPaidOut struct {
	League LeagueID     `json:"league"`
	Amount Hundredths   `json:"amount"`
	Shares []Hundredths `json:"shares"` // each place's percentage
}

// Kind implements Fact.
func (PotPaidOut) Kind() Kind { return Kind{Name: "league.paid-out", Version: 1} }

// PotCarried moves money from a closed season's pot to another season's.
type PotCarried struct {
	League LeagueID   `json:"league"`
	To     LeagueID   `json:"to"`
	Amount Hundredths `json:"amount"`
}

// Kind implements Fact.
func (PotCarried) Kind() Kind { return Kind{Name: "league.carried", Version: 1} }
