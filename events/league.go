package events

func init() {
	Register[LeagueCreated]()
	Register[LeagueChanged]()
	Register[LeagueAdjusted]()
	Register[EventImported]()
	Register[ImportUndone]()
	Register[LeagueTermsSet]()
	Register[LeagueEventSet]()
	Register[LeagueCombined]()
	Register[AdjustmentWithdrawn]()
	Register[LeagueRenamed]()
	Register[LeagueClosed]()
	Register[LeagueRemoved]()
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
	Name   string   `json:"name" text:"title"`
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
	Reason string     `json:"reason" text:"words"`
}

// Kind implements Fact.
func (LeagueAdjusted) Kind() Kind { return Kind{Name: "league.adjusted", Version: 1} }

// EventImported is one night's results from someone's sheet. It replaces any
// that its league has under the same name.
type EventImported struct {
	League   LeagueID  `json:"league"`
	Name     string    `json:"name" text:"title"`
	Date     string    `json:"date,omitzero"`
	Entrants int       `json:"entrants,omitzero"`
	Results  []Placing `json:"results"`
	Before   string    `json:"before,omitzero" text:"title"` // the event that follows it in the sheet, if the league has that already
}

// A Placing is one player's imported result. With no Place, they did not finish.
type Placing struct {
	Player PlayerID `json:"player"`
	Place  int      `json:"place,omitzero"`
	Points *float64 `json:"points,omitzero"` // if they count as given
}

// Kind implements Fact.
func (EventImported) Kind() Kind { return Kind{Name: "league.imported", Version: 1} }

// ImportUndone takes back a league's last import that still stands.
type ImportUndone struct {
	League  LeagueID   `json:"league"`
	Players []PlayerID `json:"players,omitempty"` // whom it added, and who leave the club with it
}

// Kind implements Fact.
func (ImportUndone) Kind() Kind { return Kind{Name: "league.import-undone", Version: 1} }

// Terms are a season's rules beyond its [Scoring].
type Terms struct {
	Guests     GuestRule  `json:"guests,omitzero"`     // none is CloseUp
	Attendance Hundredths `json:"attendance,omitzero"` // points for each event played
	MinEvents  int        `json:"min_events,omitzero"` // that a player needs to qualify
}

// A GuestRule is what a guest's place does to the members'.
type GuestRule string

// The rules for guests.
const (
	CloseUp     GuestRule = "close-up" // members are placed as if the guests had not played
	CountGuests GuestRule = "count"    // places are as they were played
)

// LeagueTermsSet rescores the whole season.
type LeagueTermsSet struct {
	League LeagueID `json:"league"`
	Terms
}

// Kind implements Fact.
func (LeagueTermsSet) Kind() Kind { return Kind{Name: "league.terms-set", Version: 1} }

// An EventID is a tournament, or else imported results by the seq at which they first came.
type EventID struct {
	Tournament TournamentID `json:"tournament,omitzero"`
	Imported   int64        `json:"imported,omitzero"`
}

// LeagueEventSet is all that one league says of one of its events. It replaces whatever it said before.
type LeagueEventSet struct {
	League       LeagueID `json:"league"`
	Event        EventID  `json:"event"`
	Name         string   `json:"name,omitzero" text:"title"`
	Date         string   `json:"date,omitzero"`
	Weight       float64  `json:"weight"`
	AlwaysCounts bool     `json:"always_counts,omitzero"`
	Removed      string   `json:"removed,omitzero" text:"words"` // why, if it is
}

// Kind implements Fact.
func (LeagueEventSet) Kind() Kind { return Kind{Name: "league.event-set", Version: 1} }

// LeagueCombined makes a league a table over other leagues' events.
type LeagueCombined struct {
	League LeagueID   `json:"league"`
	Of     []LeagueID `json:"of"`
	Game   string     `json:"game,omitzero"`  // whose tournaments alone count
	Only   []PlayerID `json:"only,omitempty"` // the members of a division, in order
}

// Kind implements Fact.
func (LeagueCombined) Kind() Kind { return Kind{Name: "league.combined", Version: 1} }

// AdjustmentWithdrawn takes one of a league's adjustments off its table.
type AdjustmentWithdrawn struct {
	League LeagueID `json:"league"`
	Number int      `json:"number"` // from 1, in the order in which they were made
	Reason string   `json:"reason" text:"words"`
}

// Kind implements Fact.
func (AdjustmentWithdrawn) Kind() Kind { return Kind{Name: "league.adjustment-withdrawn", Version: 1} }

// LeagueRenamed changes what a league is called, and frees its old name.
type LeagueRenamed struct {
	League LeagueID `json:"league"`
	Name   string   `json:"name" text:"title"`
}

// Kind implements Fact.
func (LeagueRenamed) Kind() Kind { return Kind{Name: "league.renamed", Version: 1} }

// LeagueClosed ends a season, or with Back opens it again. It names no champion, since a ruling can still change who that is.
type LeagueClosed struct {
	League LeagueID `json:"league"`
	Back   bool     `json:"back,omitzero"`
}

// Kind implements Fact.
func (LeagueClosed) Kind() Kind { return Kind{Name: "league.closed", Version: 1} }

// LeagueRemoved takes a league with no events off the list, and frees its name.
type LeagueRemoved struct {
	League LeagueID `json:"league"`
}

// Kind implements Fact.
func (LeagueRemoved) Kind() Kind { return Kind{Name: "league.removed", Version: 1} }
