package projections

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/tournament"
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

// add leaves out a call whose chance is not known.
func (c *CallRecord) add(call engine.Call) {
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
	// An undo makes a new fold, and whatever else alters a finished hand is among its Changes.
	fold    *tournament.Tournament
	changes int

	seq      int64                             // that it has read up to
	lastHand map[events.PlayerID]events.HandID // of each player, when they last asked
	calls    map[events.PlayerID]CallRecord
}

// callsOfNight returns a player's calls in a tournament, up to the last hand of theirs that has ended.
func (r *rows) callsOfNight(ctx context.Context, t *tournament.Tournament, player events.PlayerID, last events.HandID) (CallRecord, error) {
	book := r.callBookOf(t)
	if book.lastHand[player] != last {
		if err := r.readCalls(ctx, book); err != nil {
			delete(r.callBooks, t.ID) // since it may have some of the new hands
			return CallRecord{}, err
		}
		book.lastHand[player] = last
	}
	calls := book.calls[player]
	calls.Bands = slices.Clone(calls.Bands) // the answer outlives the question
	return calls, nil
}

func (r *rows) callBookOf(t *tournament.Tournament) *callBook {
	if book := r.callBooks[t.ID]; book != nil && book.fold == t && book.changes == len(t.Changes) {
		return book
	}
	if r.callBooks == nil {
		r.callBooks = map[events.TournamentID]*callBook{}
	}
	maps.DeleteFunc(r.callBooks, func(id events.TournamentID, book *callBook) bool { return book.fold != r.tournaments[id] })
	r.callBooks[t.ID] = &callBook{
		fold: t, changes: len(t.Changes),
		lastHand: map[events.PlayerID]events.HandID{}, calls: map[events.PlayerID]CallRecord{},
	}
	return r.callBooks[t.ID]
}

// readCalls adds the hands that have ended since the book was last read.
func (r *rows) readCalls(ctx context.Context, book *callBook) error {
	// The plus keeps SQLite from the tournament's index, by which it would go through all of its hands.
	err := r.eachAsCorrected(ctx, "ended > ? AND NOT void AND +tournament = ?", []any{book.seq, book.fold.ID}, func(hand storedHand) {
		start := hand.Start()
		for _, call := range hand.Analysis().Calls {
			caller := hand.Players[start.Index(call.Caller)].Player
			calls := book.calls[caller]
			calls.add(call)
			book.calls[caller] = calls
		}
	})
	book.seq = r.Head.Seq
	return err
}
