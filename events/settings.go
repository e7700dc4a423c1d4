package events

// Settings are how a tournament is played, with every default filled in, so
// that a later change of default leaves old tournaments alone.
type Settings struct {
	Game      string   `json:"game"`
	Variants  []string `json:"variants,omitempty"`
	Format    Format   `json:"format"`
	Cards     Cards    `json:"cards"`
	TableSize int      `json:"table_size"`
	League    LeagueID `json:"league,omitzero"`
	Date      string   `json:"date,omitzero"` // YYYY-MM-DD; if empty, the day that it starts
	Rehearsal bool     `json:"rehearsal,omitzero"`

	Rounds  int     `json:"rounds,omitzero"`
	Hands   int     `json:"hands,omitzero"` // at each table in each round
	Pairing Pairing `json:"pairing,omitzero"`
	RankBy  RankBy  `json:"rank_by,omitzero"`
}

// A Format is the shape of a tournament.
type Format string

// Rounds is the format in which everyone plays every round.
const Rounds Format = "rounds"

// Cards says who shuffles.
type Cards string

// The kinds of cards.
const (
	DealtCards Cards = "dealt" // Cardroom deals
	RealCards  Cards = "real"  // people do, and Cardroom keeps the record
)

// A Pairing is a way to seat a round.
type Pairing string

// RandomPairing draws the tables.
const RandomPairing Pairing = "random"

// RankBy names what standings go by first.
type RankBy string

// The orders of standings.
const (
	RankByPoints RankBy = "points"
	RankByScore  RankBy = "score"
)
