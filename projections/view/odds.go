package view

import (
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// A CallRecord is a player's calls, against the odds that they could see.
type CallRecord struct {
	CallCount
	Bands []CallBand `json:"bands"` // those that have a call, the longest odds first
	Note  string     `json:"note"`  // what the odds go by
}

// A CallBand is the calls that had much the same chance.
type CallBand struct {
	Name string `json:"name"`
	CallCount

	order int
}

// A CallCount is how some calls turned out.
type CallCount struct {
	Made     int     `json:"made"`
	Right    int     `json:"right"`
	Expected float64 `json:"expected"` // how many the odds would make right: the sum of their chances
	Says     string  `json:"says"`
}

// Add counts a call, unless its chance is not known.
func (c *CallRecord) Add(call engine.Call) {
	if call.Chance == nil {
		return
	}
	c.count(call, "Against the odds")
	c.Note = "The odds go by the caller's own cards and the piles alone. Summaries and cold calls have none."
	band := bandOf(*call.Chance)
	at, found := slices.BinarySearchFunc(c.Bands, band, func(a, b CallBand) int { return a.order - b.order })
	if !found {
		c.Bands = slices.Insert(c.Bands, at, band)
	}
	c.Bands[at].count(call, band.Name)
}

func (c *CallCount) count(call engine.Call, label string) {
	c.Made++
	c.Expected += *call.Chance
	if call.Right {
		c.Right++
	}
	c.Says = fmt.Sprintf("%s: %d of %s right, where the odds would give %s.", label, c.Right, phrase.Count(c.Made, "call"), phrase.Decimal(c.Expected, 1))
}

func bandOf(chance float64) CallBand {
	switch {
	case chance == 0:
		return CallBand{Name: "No chance"}
	case chance < 1.0/3:
		return CallBand{Name: "Under 1 in 3", order: 1}
	case chance < 2.0/3:
		return CallBand{Name: "About even", order: 2}
	}
	return CallBand{Name: "2 in 3 or better", order: 3}
}

// A callBook is the calls of one tournament. It is kept and added to, since every phone
// asks at every move, and each would otherwise read all of its hands again.
type callBook struct {
	changes int // how many the fold had; whatever alters a finished hand is among its Changes, or makes a new fold

	seq      int64                             // that it has read up to
	lastHand map[events.PlayerID]events.HandID // of each player, when they last asked
	calls    map[events.PlayerID]CallRecord
}

// callsOfNight returns a player's calls in a tournament, up to the last hand of theirs that has ended.
func callsOfNight(tx *projections.Tx, t *tournament.Tournament, player events.PlayerID, last events.HandID) (CallRecord, error) {
	book := projections.Memo[callBook](tx, t)
	if book.calls == nil || book.changes != len(t.Changes) {
		*book = callBook{changes: len(t.Changes), lastHand: map[events.PlayerID]events.HandID{}, calls: map[events.PlayerID]CallRecord{}}
	}
	if book.lastHand[player] != last {
		if err := readCalls(tx, t, book); err != nil {
			*book = callBook{} // since it may have some of the new hands
			return CallRecord{}, err
		}
		book.lastHand[player] = last
	}
	calls := book.calls[player]
	calls.Bands = slices.Clone(calls.Bands) // the answer outlives the question
	return calls, nil
}

// readCalls adds the hands that have ended since the book was last read.
func readCalls(tx *projections.Tx, t *tournament.Tournament, book *callBook) error {
	err := tx.EachCounted(projections.HandFilter{Tournament: t.ID, EndedAfter: book.seq}, func(hand projections.StoredHand) {
		start := hand.Start()
		for _, call := range hand.Analysis().Calls {
			caller := hand.Players[start.Index(call.Caller)].Player
			calls := book.calls[caller]
			calls.Add(call)
			book.calls[caller] = calls
		}
	})
	book.seq = tx.Head().Seq
	return err
}
