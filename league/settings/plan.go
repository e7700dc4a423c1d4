package settings

import (
	"iter"

	"cardroom.example/cardroom.git/events"
)

// A Plan is the settings that a director asks for, much as they were typed.
// What is left out stays as it is, or takes the game's default.
//
// A command's help lists the flags in the order of these fields.
type Plan struct {
	Variants  []string `json:"variants,omitzero"`
	Format    string   `json:"format,omitzero"`
	Cards     string   `json:"cards,omitzero"`
	TableSize *int     `json:"table_size,omitzero"`
	League    *string  `json:"league,omitzero"` // "" for none
	Date      string   `json:"date,omitzero"`
	At        string   `json:"at,omitzero"`     // a time of day, or "none"
	EndBy     string   `json:"end_by,omitzero"` // likewise

	BuyIn  *events.Hundredths `json:"buy_in,omitzero"`
	Fee    *events.Hundredths `json:"fee,omitzero"`
	Payout []string           `json:"payout,omitzero"`
	CashPlan

	ShotClock      *events.Duration `json:"shot_clock,omitzero"` // 0 for none
	ChallengeClock *events.Duration `json:"challenge_clock,omitzero"`

	RoundsPlan
	TeamBest *int `json:"team_best,omitzero"` // 0 for as many as the smallest team has

	FreezeoutPlan
	KnockoutPlan
}

// A RoundsPlan is the part of a Plan for rounds. Other formats may take some of it.
type RoundsPlan struct {
	Rounds    *int             `json:"rounds,omitzero"`
	Hands     *int             `json:"hands,omitzero"`
	Pairing   string           `json:"pairing,omitzero"`
	RankBy    string           `json:"rank_by,omitzero"`
	Final     *int             `json:"final,omitzero"`
	RoundTime *events.Duration `json:"round_time,omitzero"`
}

// A FreezeoutPlan is the part of a Plan that only a freezeout has.
type FreezeoutPlan struct {
	Coins      *int             `json:"coins,omitzero"`
	Levels     []string         `json:"levels,omitzero"`
	LevelTime  *events.Duration `json:"level_time,omitzero"`
	LevelHands *int             `json:"level_hands,omitzero"`
	LateUntil  *int             `json:"late_until,omitzero"`
	Entries    *int             `json:"entries,omitzero"`
}

// A KnockoutPlan is the part of a Plan that only a knockout has.
type KnockoutPlan struct {
	Advance *int   `json:"advance,omitzero"`
	Draw    string `json:"draw,omitzero"`
}

// A CashPlan is the part of a Plan for money beyond the buy-in, the fee and the payout.
type CashPlan struct {
	Cuts    []events.Cut       `json:"cut,omitzero"`   // each takes the place of any of its name, and 0 ends that
	Added   string             `json:"added,omitzero"` // an amount, or "pot"
	RoundTo *events.Hundredths `json:"round_to,omitzero"`

	// Only a freezeout has these.
	Rebuy      *events.Hundredths `json:"rebuy,omitzero"`
	Rebuys     *int               `json:"rebuys,omitzero"`
	AddOn      *events.Hundredths `json:"add_on,omitzero"`
	AddOnCoins *int               `json:"add_on_coins,omitzero"`
	Bounty     *events.Hundredths `json:"bounty,omitzero"`
}

// Fields yields each setting in the order of the plan's fields, with a pointer to its field.
func (p *Plan) Fields() iter.Seq2[*Row, any] {
	return func(yield func(*Row, any) bool) {
		for _, f := range planFields {
			row := Find(f.key)
			if !yield(row, row.given(p).Addr().Interface()) {
				return
			}
		}
	}
}
