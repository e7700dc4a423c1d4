package tournament

import (
	"cmp"
	"maps"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

// This file decides who goes on from one table of a knockout, by a play-off if there is a tie.

// A playOff is the extra hands at a table that was tied.
type playOff struct {
	began, renewed int64 // the seqs of its first events.TableTied, and its last
	players        []*entry

	// given is the part of each score, when it began, that came from totals and not from recorded hands.
	given tally
	// corrected is the part of that which a ruling gave.
	corrected tally
}

// A tableOrder is how the seats at a table rank.
type tableOrder struct {
	// scores has each seat's in every tally for which its place was at stake.
	scores  map[*seat][]int
	through []*seat
	tied    []*seat // across the cut, or for first in the final
}

// compare puts the better seat first. One whose player has left ranks last.
func (o tableOrder) compare(a, b *seat) int {
	return cmp.Or(falseFirst(a.left, b.left), slices.Compare(o.scores[b], o.scores[a]))
}

func (k *knockout) foldTie(tied events.TableTied, seq int64) {
	tb := k.tableAt(tied.Round, tied.Table)
	p := k.playOffs[tb]
	if p == nil || tb.totalled > p.began {
		p = &playOff{began: seq, given: tb.totals(), corrected: tb.corrections()}
		for _, hand := range tb.begun {
			p.given.add(hand.verdict().Scores, -1)
		}
		k.playOffs[tb] = p
	}
	p.renewed = seq
	p.players = nil
	for _, player := range tied.Players {
		p.players = append(p.players, k.byPlayer[player])
	}
}

// tallies returns a table's scores after its round, and then after each hand of any
// play-off. They are worked out afresh, so that a ruling on any hand counts.
func (k *knockout) tallies(tb *table) (all []tally) {
	if p := k.playOffs[tb]; p != nil {
		soFar := maps.Clone(p.given)
		for _, hand := range tb.begun {
			if hand.began > p.began {
				all = append(all, maps.Clone(soFar))
			}
			soFar.add(hand.verdict().Scores, 1)
		}
		all = append(all, soFar)
		// The table may have been tied again, by a penalty or a drop, after its totals came with a play-off.
		all = slices.Insert(all, 1, afterEach(all[0], tb.playOffReportedBefore(p.began))...)
	}
	totals := tb.totals() // which differ from the last tally if they have ended the play-off
	return slices.Concat(all, []tally{totals}, afterEach(totals, k.latestPlayOff(tb)))
}

// goingOn returns how many go on from a table of that many. It is never all, unless one sits alone.
func goingOn(s events.Settings, seats int) int { return max(min(s.Knockout.Advance, seats-1), 1) }

// order ranks a table by its first tally. Each later one only puts in order those who were still tied.
func (k *knockout) order(tb *table, tallies []tally) tableOrder {
	places := goingOn(tb.round.settings, len(tb.seats))
	if tb.round.Final {
		places = 1
	}
	o := tableOrder{scores: map[*seat][]int{}, tied: tb.playing()}
	ranked := tb.playing()
	for i, scores := range tallies {
		if i > 0 && !scores.hasAll(o.tied) { // it is of an extra hand that was played for another tie
			continue
		}
		for _, s := range o.tied {
			o.scores[s] = append(o.scores[s], scores[s.letter]+s.adjusted+k.adjusted[inRound{s.entry, tb.round.Round}])
		}
		slices.SortStableFunc(ranked, o.compare)
		if places >= len(ranked) || o.compare(ranked[places-1], ranked[places]) != 0 {
			o.through, o.tied = ranked[:min(places, len(ranked))], nil
			break
		}
		level := func(s *seat) bool { return o.compare(s, ranked[places]) == 0 }
		o.through = ranked[:slices.IndexFunc(ranked, level)]
		o.tied = slices.DeleteFunc(tb.playing(), func(s *seat) bool { return !level(s) })
	}
	return o
}

func (k *knockout) orderOf(tb *table) tableOrder { return k.order(tb, k.tallies(tb)) }

// settleTables closes each table whose places are known, and has each that is tied play on.
func (k *knockout) settleTables(league.Env) []events.Fact {
	var facts []events.Fact
	for _, tb := range k.round().idle {
		if k.playOffs[tb] != nil || k.scoredTables.handsLeft(tb) <= 0 || len(tb.playing()) < 2 {
			facts = append(facts, k.settle(tb)...)
		}
	}
	for _, tb := range k.changed {
		if tb.closed || k.playOffs[tb] != nil && tb.inPlay != nil {
			facts = append(facts, k.settle(tb)...)
		}
	}
	return facts
}

func (k *knockout) settle(tb *table) []events.Fact {
	tied := entriesOf(k.orderOf(tb).tied)
	switch {
	case tied == nil && tb.closed:
		return nil
	case tied == nil:
		return append(tb.void("the tie was broken without it"), events.TableClosed{Round: k.Round(), Table: tb.number})
	case tb.closed || !k.isPlayingOff(tb, tied):
		return []events.Fact{events.TableTied{Round: k.Round(), Table: tb.number, Players: playersOf(tied)}}
	}
	return nil
}

// isPlayingOff reports whether a table has been told to play off that very tie, and has not ended a hand since.
func (k *knockout) isPlayingOff(tb *table, tied []*entry) bool {
	p := k.playOffs[tb]
	if p == nil || !slices.Equal(p.players, tied) {
		return false
	}
	return len(tb.hands) == 0 || tb.hands[len(tb.hands)-1].ended <= p.renewed
}

func (k *knockout) handsLeft(tb *table) int {
	if k.playOffs[tb] != nil {
		return 1
	}
	return k.scoredTables.handsLeft(tb)
}

// fates returns what becomes of each player at a table, as far as that is known.
func (k *knockout) fates(tb *table) map[*seat]Fate {
	fates := map[*seat]Fate{}
	var order tableOrder
	decided := tb.closed || k.playOffs[tb] != nil
	wasCut := tb.round.Round <= k.cutRound
	if decided && !wasCut {
		order = k.orderOf(tb)
	}
	for _, s := range tb.seats {
		switch {
		case s.left || wasCut && s.out != nil && s.out.Wave == tb.round.Round:
			fates[s] = KnockedOut
		case !decided:
		case wasCut || slices.Contains(order.through, s):
			fates[s] = Through
		case !slices.Contains(order.tied, s):
			fates[s] = KnockedOut
		case k.State == Running:
			fates[s] = Tied
		default: // it has finished, so they share the place
			fates[s] = Through
		}
		if fates[s] == Through && tb.round.Final {
			fates[s] = Won
		}
	}
	if tb.round.Final && tb.closed {
		k.passOnWin(tb, fates)
	}
	return fates
}

// passOnWin gives a final that a disqualified player or a no-show won to the best of the others.
func (k *knockout) passOnWin(tb *table, fates map[*seat]Fate) {
	var others []*seat
	forfeited := false
	for _, s := range tb.playing() {
		if s.forfeits() {
			forfeited = forfeited || fates[s] == Won
			fates[s] = KnockedOut
		} else {
			others = append(others, s)
		}
	}
	if !forfeited || others == nil {
		return
	}
	compare := k.orderOf(tb).compare
	best := slices.MinFunc(others, compare)
	for _, s := range others {
		if compare(s, best) == 0 {
			fates[s] = Won
		}
	}
}

func (k *knockout) describeTable(tb *table, described *Table) {
	fates := k.fates(tb)
	playOff := tb.reportedPlayOff()
	for i, s := range tb.seats {
		seat := &described.Seats[i]
		by := k.adjusted[inRound{s.entry, tb.round.Round}]
		seat.Score += by
		seat.Adjusted += by
		seat.Fate = fates[s]
		if tb.closed {
			seat.PlayOff = scoresOf(s, playOff)
		}
	}
	if k.playOffs[tb] != nil {
		described.Hands = described.Played
		if !described.Closed {
			described.Hands++
		}
	}
}
