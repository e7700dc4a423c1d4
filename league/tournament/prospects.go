package tournament

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/scoring"
)

// This file tells a season what a running tournament may yet come to.

// Suppose finishes a running tournament as [Finish] would, and returns its results. It changes
// the fold, which must be a spare one that is then thrown away. It reports false if nothing could count yet.
//
// Where a finish would be refused until real coins are counted, those who are still in share the places that are left.
func (t *Tournament) Suppose(env league.Env) (results scoring.Event, counts bool) {
	env.Warn = func(string, ...any) {}
	decided, err := Finish{}.Decide(t, env)
	if f, ok := t.Freezeout(); ok && err != nil && t.State == Running {
		for _, e := range f.active() {
			e.count = lost
		}
		decided, err = t.finishBy(env, ending{}, nil, nil)
	}
	for command := t.lastSeq + 1; err == nil && len(decided) > 0; decided, err = t.Due(env) {
		for _, e := range decided {
			e.Seq, e.Command, e.Time, e.By = t.lastSeq+1, command, env.Now, events.ByDirector
			t.Apply(e)
		}
	}
	if err != nil {
		return results, false
	}
	return t.Results(), true
}

// A Lapse is all that time alone can do to the way that a tournament would finish.
type Lapse struct {
	timeCalled   bool
	coinsUnknown bool
}

// Lapse returns how that stands now.
func (t *Tournament) Lapse(env league.Env) Lapse {
	lapse := Lapse{timeCalled: t.TimeCalled(env)}
	if f, ok := t.Freezeout(); ok && !t.dealt() {
		lapse.coinsUnknown = f.mustKnowCoins(env, f.active()) != nil
	}
	return lapse
}

// A Field is a running tournament's players, some of whose places are settled.
type Field struct {
	scoring.Event     // in which the open places are given out in no order that matters
	Open          int // how many of the first places are still to be decided
	// Playing holds those who have one of them, and have neither left nor lost at their table. Nobody is, once the last result is in.
	Playing map[events.PlayerID]bool
}

// Field returns everyone who is entered. A place is settled for those who are out, and for those who have missed a final.
func (t *Tournament) Field() Field {
	standings, playedOut := t.Standings(), t.isPlayedOut()
	field := Field{Event: t.resultsOf(standings), Playing: map[events.PlayerID]bool{}}
	for i, s := range standings {
		missedFinal := t.InFinal() && s.entry.seat == nil
		if s.Disqualified || s.Out || missedFinal {
			continue
		}
		field.Open++
		field.Finishes[i].Place = field.Open
		field.Playing[s.Player] = !playedOut && !s.entry.dropped && s.Fate != KnockedOut
	}
	return field
}

// isPlayedOut reports whether every table of the last round has closed, so that only the finish is to come.
func (t *Tournament) isPlayedOut() bool {
	isLast := t.InFinal() || t.Round() == t.Settings.Rounds && t.Settings.Final == 0
	return isLast && !slices.ContainsFunc(t.round().tables, func(tb *table) bool { return !tb.closed })
}
