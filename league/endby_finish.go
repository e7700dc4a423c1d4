package league

import (
	"slices"
	"strconv"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
)

// tablesNamed writes "table 2" or "tables 2 and 5".
func tablesNamed(numbers []int) string {
	words := make([]string, len(numbers))
	for i, number := range numbers {
		words[i] = strconv.Itoa(number)
	}
	return phrase.Agree(len(numbers), "table ", "tables ") + phrase.And(phrase.Some(words))
}

func (t *Tournament) warnOfLastHands(env Env) {
	if playing := t.lastHands(); playing != nil {
		env.Warn("The last hand has not ended at %s, so it does not count.", tablesNamed(playing))
	}
}

// hasScores reports whether a table has finished a hand that counts, or been given totals.
func (tb *table) hasScores() bool { return tb.counting() > 0 || tb.totalled != 0 }

func (r *round) hasScores() bool { return slices.ContainsFunc(r.tables, (*table).hasScores) }

// unscored returns the numbers of the open tables that have no scores.
func (r *round) unscored() (numbers []int) {
	for _, table := range r.open {
		if !table.hasScores() {
			numbers = append(numbers, table.number)
		}
	}
	return numbers
}

// cutShort closes every table on its scores so far, unless none has any.
func (s scoredTables) cutShort(env Env, end ending) ending {
	r := s.round()
	if len(r.open) > 0 && !r.hasScores() {
		env.Warn("No table has a score in round %d, so that round does not count.", r.Round)
		return end
	}
	if unscored := r.unscored(); unscored != nil {
		env.Warn("There is no score at %s, so everyone there is level in round %d.", tablesNamed(unscored), r.Round)
	}
	for _, table := range r.open {
		end.before = append(end.before, events.TableClosed{Round: r.Round, Table: table.number})
	}
	end.abandoned = false
	return end
}

// cutShort decides each table on its scores so far. There is no time for a
// play-off, so those who are tied stay in, as does a table with no scores.
func (k *knockout) cutShort(env Env, end ending) ending {
	r := k.round()
	if unscored := r.unscored(); unscored != nil {
		env.Warn("There is no score at %s, so everyone there is still in.", tablesNamed(unscored))
	}
	var closings []events.Fact
	beaten := map[*entry]bool{}
	for _, table := range r.open {
		if !table.hasScores() {
			continue
		}
		closings = append(closings, events.TableClosed{Round: r.Round, Table: table.number})
		order := k.orderOf(table)
		for _, s := range table.seats {
			beaten[s.entry] = !slices.Contains(order.through, s) && !slices.Contains(order.tied, s)
		}
	}
	if r.Final { // which is not cut
		return ending{before: closings, contenders: end.contenders}
	}
	left := slices.DeleteFunc(end.contenders, func(e *entry) bool { return beaten[e] })
	return ending{before: append(closings, k.cutTo(left)), contenders: left}
}

// cutTo puts out everyone who is still in, but for those left.
func (k *knockout) cutTo(left []*entry) events.KnockoutCut {
	stays := map[*entry]bool{}
	for _, e := range left {
		stays[e] = true
	}
	cut := events.KnockoutCut{Round: k.Round(), Out: []events.PlayerID{}}
	for _, e := range k.entriesWhere(func(e *entry) bool { return e.out == nil && !stays[e] }) {
		cut.Out = append(cut.Out, e.player)
	}
	return cut
}
