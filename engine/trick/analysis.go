package trick

import (
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/sentence"
)

const ofEachRank = int(card.Spades) // T1

// A review goes through a finished hand again, knowing how it ends. By then every
// card has been shown (T11), so even with real cards it is known who held what.
type review struct {
	*hand
	end       *hand
	passed    map[events.Seat]card.Pile
	lastBluff map[events.Seat]int // where it is in the facts
	engine.Analysis
}

// Analyse implements engine.Analyst.
func (g Game) Analyse(facts []events.Fact) engine.Analysis {
	start := facts[0].(events.HandStarted)
	r := review{hand: g.Begin(start).(*hand), end: g.Begin(start).(*hand), passed: map[events.Seat]card.Pile{}, lastBluff: map[events.Seat]int{}}
	for _, fact := range facts {
		r.end.Apply(fact)
	}
	for i, fact := range facts {
		r.step(i, fact)
	}
	return r.Analysis
}

func (r *review) step(i int, fact events.Fact) {
	switch f := fact.(type) {
	case Pass:
		r.passed[f.Seat] = append(r.passed[f.Seat], f.Card)
		r.Apply(f)
	case Bluff:
		f.Card = r.end.laid[len(r.laid)].card
		r.lastBluff[f.Seat] = i
		r.Apply(f)
		r.noteWhoCouldTell(i, f)
	case Taken:
		r.endTrick(f)
	default:
		r.Apply(f)
	}
}

// noteWhoCouldTell remarks on each other seat that had seen every card of the declared rank.
func (r *review) noteWhoCouldTell(i int, bluff Bluff) {
	for at := range r.players {
		p := &r.players[at]
		if p.Seat == bluff.Seat {
			continue
		}
		p.cards = r.stillToPlay(p.Seat)
		seen := r.seenBy(p)
		// A card that was passed has been seen, but may be in any hand (T2).
		gone := slices.DeleteFunc(slices.Compact(r.passed[p.Seat].Sorted()), seen.Has).Count(bluff.As)
		if seen.Count(bluff.As)+gone < ofEachRank {
			continue
		}
		says := sentence.Of("%s had seen all four %s, and so could tell that this was not one.", p.Sitter, plural(bluff.As))
		if gone > 0 {
			says = sentence.Of("%s had seen all four %s, but had passed %d on, so this could still be one.", p.Sitter, plural(bluff.As), gone)
		}
		r.Remarks = append(r.Remarks, engine.Remark{Fact: i, From: p.Seat, Says: says})
	}
}

// stillToPlay returns what a seat holds after the draft, all of which it goes on to play (T3).
func (r *review) stillToPlay(seat events.Seat) (cards card.Pile) {
	for _, l := range r.end.laid[len(r.laid):] {
		if l.by.Seat == seat {
			cards.Add(l.card)
		}
	}
	return cards
}

// endTrick notes a trick that a lie has won (T9).
func (r *review) endTrick(f Taken) {
	var pot card.Pile
	for _, l := range r.laid {
		if l.taker == nil {
			pot = append(pot, l.card)
		}
	}
	r.Apply(f)
	if !f.Doubled {
		return
	}
	if l := r.laidBy(f.Winner, f.Trick); l.card.Rank() != l.rank {
		won := 2 * worth(pot)
		says := fmt.Sprintf("%s passed off %s as one of the %s, and took %s with it.", l.by.Called(), l.card, plural(l.rank), phrase.Count(won, "point"))
		r.Bluffs = append(r.Bluffs, engine.Bluff{Fact: r.lastBluff[f.Winner], Seat: f.Winner, Worth: won, Says: says})
	}
}

// plural gives "9s" or "kings".
func plural(rank card.Rank) string {
	if rank < card.Jack {
		return rank.String() + "s"
	}
	return []string{"jacks", "queens", "kings", "aces"}[rank-card.Jack]
}
