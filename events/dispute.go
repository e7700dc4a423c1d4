package events

import (
	"maps"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
)

func init() {
	Register[DisputeOpened]()
	Register[DisputeRuled]()
	Register[DisputeRaised]()
	Register[DisputeSettled]()
	Register[ClaimConfided]()
	Register[DisputeWithdrawn]()
	Register[HandRevealed]()
	Register[Undone]()
}

// DisputeOpened is a complaint about a hand. It pauses a hand in progress.
type DisputeOpened struct {
	Dispute int      `json:"dispute"` // from 1, in its tournament
	Hand    HandID   `json:"hand"`
	Player  PlayerID `json:"player"`             // 0 for the director
	Claim   string   `json:"claim" text:"words"` // "" if a ClaimConfided follows
	Move    int      `json:"move,omitzero"`
}

// Kind implements Fact.
func (DisputeOpened) Kind() Kind { return Kind{Name: "dispute.opened", Version: 1} }

// DisputeRaised is a complaint about one round's table, or with neither about the
// tournament. It holds nothing up. It is numbered among those that are about hands.
type DisputeRaised struct {
	Dispute int      `json:"dispute"`
	Round   int      `json:"round,omitzero"`
	Table   int      `json:"table,omitzero"`
	Player  PlayerID `json:"player,omitzero"`             // 0 for the director
	Claim   string   `json:"claim,omitzero" text:"words"` // "" if a ClaimConfided follows
}

// Kind implements Fact.
func (DisputeRaised) Kind() Kind { return Kind{Name: "dispute.raised", Version: 1, Aside: true} }

// ClaimConfided is the claim of a dispute, where it is for the director alone.
type ClaimConfided struct {
	Dispute int    `json:"dispute"`
	Claim   string `json:"claim" text:"words"`
}

// Kind implements Fact.
func (ClaimConfided) Kind() Kind {
	return Kind{Name: "dispute.confided", Version: 1, Secrecy: Private, Aside: true}
}

// DisputeWithdrawn is a player taking back their own dispute, before any ruling on it.
type DisputeWithdrawn struct {
	Dispute int `json:"dispute"`
}

// Kind implements Fact.
func (DisputeWithdrawn) Kind() Kind { return Kind{Name: "dispute.withdrawn", Version: 1, Aside: true} }

// A Ruling is what the director decides about a dispute.
type Ruling string

// The rulings.
const (
	Stand   Ruling = "stand"   // nothing changes
	Void    Ruling = "void"    // the hand counts for nothing
	Correct Ruling = "correct" // another record takes its place, or other totals take a table's
	Adjust  Ruling = "adjust"  // its scores change by given amounts
)

// Rescores reports whether the ruling comes with scores.
func (r Ruling) Rescores() bool { return r == Correct || r == Adjust }

// Effect says what becomes of a hand or a table, up to any scores: "is void", "is adjusted by".
func (r Ruling) Effect() string {
	return map[Ruling]string{Stand: "stands", Void: "is void", Correct: "is corrected to", Adjust: "is adjusted by"}[r]
}

// DisputeRuled settles a dispute about a hand, in place of any earlier ruling on it. The hand's
// own events stay as they were.
type DisputeRuled struct {
	Dispute int          `json:"dispute"`
	Hand    HandID       `json:"hand"`
	Ruling  Ruling       `json:"ruling"`
	Reason  string       `json:"reason" text:"words"`
	Scores  map[Seat]int `json:"scores,omitempty"`              // the corrected scores, or the adjustments
	Record  string       `json:"record,omitzero" text:"source"` // the corrected hand, in the notation
}

// Kind implements Fact.
func (DisputeRuled) Kind() Kind { return Kind{Name: "dispute.ruled", Version: 1} }

// DisputeSettled is the ruling on a DisputeRaised, in place of any earlier one.
type DisputeSettled struct {
	Dispute int          `json:"dispute"`
	Round   int          `json:"round,omitzero"`
	Table   int          `json:"table,omitzero"`
	Ruling  Ruling       `json:"ruling"`
	Reason  string       `json:"reason" text:"words"`
	Scores  map[Seat]int `json:"scores,omitempty"` // a table's corrected totals, or the adjustments to them
	Awards  []Award      `json:"awards,omitempty"` // the adjustments, where there are no such totals
}

// An Award is a bonus or a penalty, in the unit of a PlayerAdjusted.
type Award struct {
	Player PlayerID   `json:"player"`
	By     Hundredths `json:"by"`
}

// Kind implements Fact.
func (DisputeSettled) Kind() Kind { return Kind{Name: "dispute.settled", Version: 1} }

// HandRevealed is the director looking at every card of a hand in progress.
type HandRevealed struct {
	Hand   HandID `json:"hand"`
	Reason string `json:"reason" text:"words"`
}

// Kind implements Fact.
func (HandRevealed) Kind() Kind { return Kind{Name: "hand.revealed", Version: 1, Aside: true} }

// Undone takes a command back. Its tournament is folded again without that
// command's events, so no event needs an inverse.
type Undone struct {
	First int64 `json:"first"`
	Last  int64 `json:"last"`
}

// Covers reports whether the event with that seq is among those taken back.
func (u Undone) Covers(seq int64) bool { return u.First <= seq && seq <= u.Last }

// Kind implements Fact.
func (Undone) Kind() Kind { return Kind{Name: "command.undone", Version: 1} }

// Outcome says what becomes of the hand: "is adjusted by Ann -4, Bo +4".
func (f DisputeRuled) Outcome(name func(Seat) string) string {
	if !f.Ruling.Rescores() {
		return f.Ruling.Effect()
	}
	var scores []string
	for _, seat := range slices.Sorted(maps.Keys(f.Scores)) {
		scores = append(scores, name(seat)+" "+phrase.Signed(f.Scores[seat]))
	}
	return f.Ruling.Effect() + " " + strings.Join(scores, ", ")
}
