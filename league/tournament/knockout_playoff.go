package tournament

import (
	"maps"
	"math"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// This file takes the totals of a knockout's real-card table, together with the extra hands that broke any tie in them.

// result refuses totals that leave a tie still to be played off.
func (k *knockout) result(env league.Env, tb *table, given report) ([]events.Fact, error) {
	scores, err := k.resultOf(env, tb, given.totals, given.coins)
	if err != nil {
		return nil, err
	}
	tallies := []tally{scores}
	if k.playOffs[tb] != nil {
		tallies = append(k.tallies(tb), scores)
	}
	playOff, err := k.breakTie(env, tb, tallies, given.playOff)
	if err != nil {
		return nil, err
	}
	return k.closeWith(env, tb, scores, playOff), nil
}

// breakTie reads the extra hands that follow a table's tallies, of which the last is its totals.
// There must be just enough hands to leave no tie.
func (k *knockout) breakTie(env league.Env, tb *table, tallies []tally, hands [][]Total) (playOff []map[events.Seat]int, _ error) {
	totals := tallies[len(tallies)-1]
	tied := k.order(tb, tallies).tied
	for _, hand := range hands {
		if tied == nil {
			return nil, needlessHand(tb, len(playOff))
		}
		scores, err := k.extraHand(env, tb, hand, tied, len(playOff)+1)
		if err != nil {
			return nil, err
		}
		playOff = append(playOff, scores)
		tied = k.order(tb, slices.Concat(tallies, afterEach(totals, playOff))).tied
	}
	if tied != nil {
		return nil, stillTied(env, tb, tied, len(playOff))
	}
	return playOff, nil
}

// extraHand returns the tied seats' scores in one hand. The whole table plays it, so the
// others' scores may be given too. Those are checked, and decide nothing.
func (k *knockout) extraHand(env league.Env, tb *table, given []Total, tied []*seat, number int) (map[events.Seat]int, error) {
	game, err := k.game(env)
	if err != nil {
		return nil, err
	}
	scores, err := read(env.Club, given, tb.seats, nil, tb.where())
	if err != nil {
		return nil, err
	}
	if !tally(scores).hasAll(tied) {
		return nil, refusal.New(refusal.Invalid, "Extra hand %d needs a score for each of %s, who are tied.", number, listNames(env, entriesOf(tied))).
			Advise("Give every tied player's, even one of 0.")
	}
	rules := game.Rules()
	if err := (playSpan{rules, tb, 1}).mustAllow(env.Club, scores); err != nil {
		return nil, err
	}
	total := sum(slices.Collect(maps.Values(scores)))
	if rules.Coins > 0 && tally(scores).hasAll(tb.playing()) && total != 0 {
		return nil, refusal.New(refusal.Invalid, "The scores of extra hand %d add up to %s, and they must add up to 0.", number, phrase.Signed(total)).
			Advise("Give what each player won or lost in that hand alone.")
	}
	maps.DeleteFunc(scores, func(letter events.Seat, _ int) bool { return !slices.Contains(tied, tb.seatAt(letter)) })
	return scores, nil
}

// atStake completes "tied …".
func atStake(tb *table) string {
	if tb.round.Final {
		return "for first place"
	}
	return "for the last place that goes through"
}

func stillTied(env league.Env, tb *table, tied []*seat, handsPlayed int) error {
	names := listNames(env, entriesOf(tied))
	playOff := remedy.Change("play_off")
	if handsPlayed > 0 {
		return refusal.New(refusal.Conflict, "%s are still tied %s after %s.", names, atStake(tb), phrase.Count(handsPlayed, "extra hand")).
			Advise("The whole table plays another. Then give its scores too{, with one more %s}.", playOff)
	}
	return refusal.New(refusal.Conflict, "%s are tied %s.", names, atStake(tb)).
		Advise("Play it off: the whole table plays one more hand. Then give these totals again, with the tied players' scores in that extra hand{: add %s, as in %s=7,%s=-1}.",
			playOff, tied[0].letter, tied[1].letter)
}

func needlessHand(tb *table, handsNeeded int) error {
	if handsNeeded > 0 {
		return refusal.New(refusal.Invalid, "Extra hand %d broke the tie, so no hand after it counts.", handsNeeded).Advise("Leave the later hands out.")
	}
	return refusal.New(refusal.Invalid, "Nobody is tied %s on these totals, so there is nothing to play off.", atStake(tb)).
		Advise("Give the totals as they were before the extra hand, or {leave out %s|send them alone}.", withoutPlayOff)
}

// afterEach returns a tally for each extra hand, of the seats that it was played for. Those seats were
// level in the hands before it, so only its own scores need adding to the totals.
func afterEach(totals tally, playOff []map[events.Seat]int) (tallies []tally) {
	for _, hand := range playOff {
		after := tally{}
		for letter, score := range hand {
			after[letter] = totals[letter] + score
		}
		tallies = append(tallies, after)
	}
	return tallies
}

// latestPlayOff returns the extra hands that came with a table's totals, unless the table has been tied again since.
func (k *knockout) latestPlayOff(tb *table) []map[events.Seat]int {
	if p := k.playOffs[tb]; p != nil && p.began > tb.totalled {
		return nil
	}
	return tb.reportedPlayOff()
}

// reportedPlayOff returns the extra hands that came with the totals that a table has now.
func (tb *table) reportedPlayOff() []map[events.Seat]int {
	return tb.playOffReportedBefore(math.MaxInt64)
}

// playOffReportedBefore returns the extra hands that came with a table's last totals before that seq. Totals from a ruling have none.
func (tb *table) playOffReportedBefore(seq int64) []map[events.Seat]int {
	for _, l := range slices.Backward(tb.written()) {
		if l.Hand.IsZero() && l.Seq < seq {
			totalled, _ := l.Fact.(events.TableTotalled)
			return totalled.PlayOff
		}
	}
	return nil
}

// scoresOf returns a seat's scores in the extra hands that were played for it.
func scoresOf(s *seat, playOff []map[events.Seat]int) (scores []int) {
	for _, hand := range playOff {
		if score, wasTied := hand[s.letter]; wasTied {
			scores = append(scores, score)
		}
	}
	return scores
}
