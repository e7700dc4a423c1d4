package tournament

import (
	"maps"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

func (s scoredTables) result(env league.Env, tb *table, given report) ([]events.Fact, error) {
	scores, err := s.resultOf(env, tb, given.totals, given.coins)
	if err != nil {
		return nil, err
	}
	return s.closeWith(env, tb, scores, nil), nil
}

// resultOf returns the scores that some totals give a table, if it can take them.
func (s scoredTables) resultOf(env league.Env, tb *table, totals []Total, coins bool) (map[events.Seat]int, error) {
	if tb.closed && !s.dealt() {
		refused := refusal.New(refusal.Conflict, "Table %d has its result for round %d already.", tb.number, tb.round.Round)
		refused.Details = s.enteredFirst(env, tb, totals, coins)
		correct := remedy.Give("correct", true).Asking("reason").Called("Send these as a correction")
		if !s.actions[len(s.actions)-1].touches(tb.number) { // so an undo would take back something else
			return nil, refused.Advise("{To change it, add %s|A director can correct it}.", correct)
		}
		return nil, refused.Advise("{To change it, add %s|A director can correct it}, or {take it back with %s|whoever entered it can undo it}.", correct, remedy.Do("tournament/undo", s.Name))
	}
	if _, err := s.realTable(tb.number); err != nil {
		return nil, err
	}
	return s.scores(env, tb, totals, coins)
}

func (s scoredTables) closeWith(env league.Env, tb *table, scores map[events.Seat]int, playOff []map[events.Seat]int) []events.Fact {
	if n := len(tb.hands); n > 0 {
		env.Warn("These totals are taken to be for the whole round, including the %s already recorded.", phrase.Count(n, "hand"))
	}
	return append(tb.void(partRecorded),
		events.TableTotalled{Round: s.Round(), Table: tb.number, Scores: scores, PlayOff: playOff},
		events.TableClosed{Round: s.Round(), Table: tb.number})
}

func (s scoredTables) correct(env league.Env, tb *table, given report, reason string) ([]events.Fact, error) {
	corrected, err := s.correctionOf(env, tb, given, reason)
	if err != nil {
		return nil, err
	}
	return unlessOnRecord(env, tb, corrected), nil
}

// correctionOf returns the fact that gives a table other totals, if it can take them.
func (s scoredTables) correctionOf(env league.Env, tb *table, given report, reason string) (corrected events.TableTotalled, err error) {
	if !tb.closed {
		return corrected, refusal.New(refusal.Conflict, "Table %d has no result in round %d, so there is nothing to correct.", tb.number, tb.round.Round).
			Advise("{Leave out %s|Send it as the result}, or say which round{ with %s}.", remedy.Omit("correct").Called("Send it as the result"), remedy.Change("round"))
	}
	corrected = events.TableTotalled{Round: tb.round.Round, Table: tb.number, Was: tb.totals()}
	if corrected.Reason, err = league.TidyWords("reason", reason); err != nil {
		return corrected, err
	}
	corrected.Scores, err = s.scores(env, tb, given.totals, given.coins)
	return corrected, err
}

// unlessOnRecord returns a correction, or nothing if it would change neither the totals nor their play-off.
func unlessOnRecord(env league.Env, tb *table, corrected events.TableTotalled) []events.Fact {
	samePlayOff := corrected.PlayOff == nil || slices.EqualFunc(corrected.PlayOff, tb.reportedPlayOff(), maps.Equal)
	if samePlayOff && maps.Equal(corrected.Was, corrected.Scores) {
		env.Warn("Those are the table's totals already.")
		return nil
	}
	return []events.Fact{corrected}
}

// scores reads and checks a table's totals. A player who has left and is not
// given keeps the score that they had.
func (s scoredTables) scores(env league.Env, table *table, totals []Total, coins bool) (map[events.Seat]int, error) {
	game, err := s.game(env)
	if err != nil {
		return nil, err
	}
	scores, err := read(env.Club, totals, table.seats, table.playing(), table.where())
	if err != nil {
		return nil, err
	}
	rules := game.Rules()
	for _, seat := range table.seats {
		if _, given := scores[seat.letter]; !given {
			scores[seat.letter] = seat.total()
			if coins {
				scores[seat.letter] += rules.Coins
			}
		}
	}
	if err := balance(rules, scores, coins); err != nil {
		return nil, err
	}
	return scores, checkTotals(env, rules, table, scores, s.kind.playOffHands)
}

// balance refuses totals that do not add up, and turns counts of
// coins into scores.
func balance(rules *engine.Rules, scores map[events.Seat]int, coins bool) error {
	sum := sum(slices.Collect(maps.Values(scores)))
	if rules.Coins == 0 {
		if coins {
			return refusal.New(refusal.Invalid, "%s is not played for coins.", rules.Title).
				Advise("{Leave out %s, and give|Give} each player's points.", remedy.Omit("coins").Called("Send them as points"))
		}
		return nil
	}
	issued := rules.Coins * len(scores)
	switch {
	case coins && sum != issued:
		return refusal.New(refusal.Invalid, "The coins add up to %d, which is %s: %d players began with %d each.",
			sum, surplus(sum-issued), len(scores), rules.Coins).Advise("Count them again.")
	case coins:
		for seat := range scores {
			scores[seat] -= rules.Coins
		}
	case sum == issued:
		return refusal.New(refusal.Invalid, "The totals add up to %s, and they must add up to 0.", phrase.Signed(sum)).
			Advise("They look like the coins that each player has left.{ If so, add %s.}", asCoinsLeft)
	case sum != 0:
		return refusal.New(refusal.Invalid, "The totals add up to %s, and they must add up to 0: every coin won was lost by someone.", phrase.Signed(sum)).
			Advise("That is %s. Check the signs, and count again.", surplus(sum))
	}
	return nil
}
