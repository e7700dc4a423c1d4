package events

import (
	"strconv"
)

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
	EndBy     string   `json:"end_by,omitzero"` // HH:MM, when the last hand is called

	Calendar CalendarSettings `json:"calendar,omitzero"`

	ShotClock      Duration `json:"shot_clock,omitzero"`      // for a move; 0 for no limit
	ChallengeClock Duration `json:"challenge_clock,omitzero"` // for a move that seats race to make

	BuyIn  Hundredths   `json:"buy_in,omitzero"`
	Fee    Hundredths   `json:"fee,omitzero"`     // the part of the buy-in that is not played for
	Payout []Hundredths `json:"payout,omitempty"` // percentages, by place
	Cash   CashSettings `json:"cash,omitzero"`

	TeamBest int `json:"team_best,omitzero"` // how many of a team count; 0 for as many as the smallest has

	RoundsSettings
	FreezeoutSettings
	// Later formats are nested, since encoding/json drops both of two embedded fields with one key.
	Knockout KnockoutSettings `json:"knockout,omitzero"`
}

// CalendarSettings say when a tournament is expected. No rule of play goes by them.
type CalendarSettings struct {
	At string `json:"at,omitzero"` // HH:MM, when it is to start
}

// RoundsSettings are zero in any other format, but for a knockout's Hands.
type RoundsSettings struct {
	Rounds    int      `json:"rounds,omitzero"`
	Hands     int      `json:"hands,omitzero"` // at each table in each round
	Pairing   Pairing  `json:"pairing,omitzero"`
	RankBy    RankBy   `json:"rank_by,omitzero"`
	Final     int      `json:"final,omitzero"` // how many play in it
	RoundTime Duration `json:"round_time,omitzero"`
}

// FreezeoutSettings are zero in any other format.
type FreezeoutSettings struct {
	Coins      int      `json:"coins,omitzero"`
	Levels     []Level  `json:"levels,omitempty"`
	LevelTime  Duration `json:"level_time,omitzero"`
	LevelHands int      `json:"level_hands,omitzero"` // in place of LevelTime
	LateUntil  int      `json:"late_until,omitzero"`  // the last level in which anyone may enter
	Entries    int      `json:"entries,omitzero"`     // for each player
}

// KnockoutSettings are zero in any other format.
type KnockoutSettings struct {
	Advance int  `json:"advance,omitzero"` // how many go on from each table
	Draw    Draw `json:"draw,omitzero"`
}

// A Draw is how a knockout's players are ranked for its seating.
type Draw string

// The draws.
const (
	RandomDraw Draw = "random"
	RankedDraw Draw = "ranked" // in the order in which they were registered
)

// A Level is a stake, or else a break.
type Level struct {
	Stake int      `json:"stake,omitzero"`
	Break Duration `json:"break,omitzero"`
	Time  Duration `json:"time,omitzero"` // of a stake that does not last the usual LevelTime
}

func (l Level) String() string {
	switch {
	case l.Break > 0:
		return "break:" + l.Break.String()
	case l.Time > 0:
		return strconv.Itoa(l.Stake) + ":" + l.Time.String()
	}
	return strconv.Itoa(l.Stake)
}

// InWords writes the level for a page: "2", "2 for 20 minutes" or "a break of 10 minutes".
func (l Level) InWords() string {
	switch {
	case l.Break > 0:
		return "a break of " + l.Break.InWords()
	case l.Time > 0:
		return strconv.Itoa(l.Stake) + " for " + l.Time.InWords()
	}
	return strconv.Itoa(l.Stake)
}

// A Format is the shape of a tournament.
type Format string

// The formats.
const (
	Rounds    Format = "rounds"    // everyone plays every round
	Freezeout Format = "freezeout" // the last player with coins wins
	Knockout  Format = "knockout"  // only the best at each table go on
)

// Cards says who shuffles.
type Cards string

// The kinds of cards.
const (
	DealtCards Cards = "dealt" // Cardroom deals
	RealCards  Cards = "real"  // people do, and Cardroom keeps the record
)

// A Pairing is a way to seat a round.
type Pairing string

// The pairings.
const (
	SocialPairing Pairing = "social"
	SwissPairing  Pairing = "swiss"
	RandomPairing Pairing = "random"
)

// RankBy names what standings go by first.
type RankBy string

// The orders of standings.
const (
	RankByPoints RankBy = "points"
	RankByScore  RankBy = "score"
)
