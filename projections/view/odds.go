package view

import (
	"fmt"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/digest"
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
}

// A CallCount is how some calls turned out.
type CallCount struct {
	Made     int     `json:"made"`
	Right    int     `json:"right"`
	Expected float64 `json:"expected"` // how many the odds would make right: the sum of their chances
	Says     string  `json:"says"`
}

// CallRecordOf sets some calls against their odds. With none, it is the zero CallRecord.
func CallRecordOf(wagers []digest.Wager) (record CallRecord) {
	if len(wagers) == 0 {
		return record
	}
	record.CallCount = countCalls("Against the odds", wagers)
	record.Note = "The odds go by the caller's own cards and the piles alone. Summaries and cold calls have none."
	inBand := map[string][]digest.Wager{}
	for _, wager := range wagers {
		band := bandOf(wager.Chance)
		inBand[band] = append(inBand[band], wager)
	}
	for _, band := range []string{noChance, longOdds, evenOdds, shortOdds} {
		if inBand[band] != nil {
			record.Bands = append(record.Bands, CallBand{band, countCalls(band, inBand[band])})
		}
	}
	return record
}

func countCalls(label string, wagers []digest.Wager) CallCount {
	c := CallCount{Made: len(wagers)}
	for _, wager := range wagers {
		c.Expected += wager.Chance
		if wager.Right {
			c.Right++
		}
	}
	c.Says = fmt.Sprintf("%s: %d of %s right, where the odds would give %s.", label, c.Right, phrase.Count(c.Made, "call"), phrase.Decimal(c.Expected, 1))
	return c
}

// The names of the bands.
const (
	noChance  = "No chance"
	longOdds  = "Under 1 in 3"
	evenOdds  = "About even"
	shortOdds = "2 in 3 or better"
)

func bandOf(chance float64) string {
	switch {
	case chance == 0:
		return noChance
	case chance < 1.0/3:
		return longOdds
	case chance < 2.0/3:
		return evenOdds
	}
	return shortOdds
}

// A callBook is the calls of one tournament. It is kept and added to, since every phone
// asks at every move, and each would otherwise read all of its hands again.
type callBook struct {
	changes int // how many the fold had; whatever alters a finished hand is among its Changes, or makes a new fold

	seq      int64                             // that it has read up to
	lastHand map[events.PlayerID]events.HandID // of each player, when they last asked
	wagers   map[events.PlayerID][]digest.Wager
	calls    map[events.PlayerID]CallRecord // worded once for each hand, and never changed, since an answer outlives its question
}

// callsOfNight returns a player's calls in a tournament, up to the last hand of theirs that has ended.
func callsOfNight(tx *projections.Tx, t *tournament.Tournament, player events.PlayerID, last events.HandID) (CallRecord, error) {
	book := projections.Memo[callBook](tx, t)
	if book.calls == nil || book.changes != len(t.Changes) {
		*book = callBook{
			changes:  len(t.Changes),
			lastHand: map[events.PlayerID]events.HandID{},
			wagers:   map[events.PlayerID][]digest.Wager{},
			calls:    map[events.PlayerID]CallRecord{},
		}
	}
	if book.lastHand[player] != last {
		if err := readCalls(tx, t, book); err != nil {
			*book = callBook{} // since it may have some of the new hands
			return CallRecord{}, err
		}
		book.lastHand[player] = last
	}
	return book.calls[player], nil
}

// readCalls adds the hands that have ended since the book was last read.
func readCalls(tx *projections.Tx, t *tournament.Tournament, book *callBook) error {
	err := tx.EachCounted(projections.HandFilter{Tournament: t.ID, EndedAfter: book.seq}, func(hand projections.StoredHand) {
		calls := hand.Analysis().Calls
		for _, chair := range hand.Players {
			if made := digest.WagersOf(chair.Seat, calls); made != nil {
				book.wagers[chair.Player] = append(book.wagers[chair.Player], made...)
				book.calls[chair.Player] = CallRecordOf(book.wagers[chair.Player])
			}
		}
	})
	book.seq = tx.Head().Seq
	return err
}
