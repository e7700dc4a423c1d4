package league

import (
	"fmt"
	"maps"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

const maxScore = 1_000_000_000

// A Total is a number that is given for someone at a table.
type Total struct {
	Who    string `json:"who"` // a seat's letter, a name, or the start of one
	Number int    `json:"number"`
}

// Result decides to close a real-card table with its scores for the round. With
// coins, the totals are what each player has left of the coins that they began
// with. In a freezeout that is a count, and the table plays on.
func (t *Tournament) Result(d Desk, round, number int, totals []Total, coins bool) ([]events.Event, error) {
	earlier, err := t.tableIn(round, number)
	if err != nil {
		return nil, err
	}
	if earlier.closed && !t.dealt() && !t.isFreezeout() {
		return nil, refusal.New(refusal.Conflict, "Table %d has its result for round %d already.", number, round).
			Advise("To change it, add --correct --reason …, or if it was the last thing entered use `cardroom tournament undo %s`.", phrase.Arg(t.Name))
	}
	table, err := t.realTable(number)
	if err != nil {
		return nil, err
	}
	if t.isFreezeout() {
		return t.countCoins(d, table, totals, coins)
	}
	scores, err := t.scores(d, table, totals, coins)
	if err != nil {
		return nil, err
	}
	if n := len(table.hands); n > 0 {
		d.Warn("These totals are taken to be for the whole round, including the %s already recorded.", phrase.Count(n, "hand"))
	}
	return t.events(append(table.void(partRecorded),
		events.TableTotalled{Round: t.Round(), Table: number, Scores: scores},
		events.TableClosed{Round: t.Round(), Table: number})...), nil
}

// Correct decides to replace the totals of a table that has closed, in any round.
// That changes the standings, and never a seating already made.
func (t *Tournament) Correct(d Desk, round, number int, totals []Total, coins bool, reason string) ([]events.Event, error) {
	table, err := t.tableIn(round, number)
	switch {
	case err != nil:
		return nil, err
	case t.State == Cancelled:
		return nil, t.mustBeRunning()
	case t.dealt():
		return nil, refusal.New(refusal.Conflict, "Cardroom dealt %s, so its totals are those of its hands.", t.Name).
			Advise("Open a dispute on the hand with `cardroom dispute open`, or use `cardroom tournament adjust`.")
	case t.isFreezeout():
		return nil, refusal.New(refusal.Conflict, "A freezeout has no totals to correct.").Advise("Count the coins again, without --correct.")
	case !table.closed:
		return nil, refusal.New(refusal.Conflict, "Table %d has no result in round %d, so there is nothing to correct.", number, round).
			Advise("Leave out --correct, or say which round with --round.")
	}
	corrected := events.TableTotalled{Round: round, Table: number, Was: map[events.Seat]int{}}
	if corrected.Reason, err = TidyWords("reason", reason); err != nil {
		return nil, err
	}
	if corrected.Scores, err = t.scores(d, table, totals, coins); err != nil {
		return nil, err
	}
	for _, seat := range table.seats {
		corrected.Was[seat.letter] = seat.score
	}
	if maps.Equal(corrected.Was, corrected.Scores) {
		d.Warn("Those are the table's totals already.")
		return nil, nil
	}
	return t.events(corrected), nil
}

const partRecorded = "it was only part recorded when the table moved on"

// scores reads and checks a table's totals. A player who has left and is not
// given keeps the score that they had.
func (t *Tournament) scores(d Desk, table *table, totals []Total, coins bool) (map[events.Seat]int, error) {
	game, err := t.game(d)
	if err != nil {
		return nil, err
	}
	scores, err := read(d.Club, totals, table.seats, table.playing(), table.where())
	if err != nil {
		return nil, err
	}
	rules := game.Rules()
	for _, seat := range table.seats {
		if _, given := scores[seat.letter]; !given {
			if scores[seat.letter] = seat.score; coins {
				scores[seat.letter] += rules.Coins
			}
		}
	}
	if err := balance(rules, scores, coins); err != nil {
		return nil, err
	}
	for _, seat := range table.seats {
		if scores[seat.letter] == seat.score { // what is on record stands
			continue
		}
		if err := reachable(rules, d.Club.Name(seat.player), scores[seat.letter], table.round.settings.Hands); err != nil {
			return nil, err
		}
	}
	return scores, nil
}

// reachable refuses a total that no play of that many hands could give.
func reachable(rules *engine.Rules, name string, total, hands int) error {
	switch most := rules.MaxScore * hands; {
	case rules.Coins == 0 && total < 0:
		return refusal.New(refusal.Invalid, "Nobody can score %d: points in %s are never below 0.", total, rules.Title).
			Advise("Check the total for %s.", name)
	case most > 0 && total > most:
		return refusal.New(refusal.Invalid, "Nobody can score %d: a hand of %s gives at most %d, so a round of %s gives at most %d.",
			total, rules.Title, rules.MaxScore, phrase.Count(hands, "hand"), most).Advise("Check the total for %s.", name)
	}
	return nil
}

// read returns a number for each seat that is given, which must include the required ones.
func read(club *Club, totals []Total, seats, required []*seat, where string) (map[events.Seat]int, error) {
	everyone := sitters(club, seats)
	numbers := map[events.Seat]int{}
	for _, total := range totals {
		letter, err := FindSitter(everyone, club.Now(total.Who), where)
		if err != nil {
			return nil, err
		}
		if _, twice := numbers[letter]; twice {
			return nil, refusal.New(refusal.Invalid, "%s is given twice.", everyone[slices.IndexFunc(seats, func(s *seat) bool { return s.letter == letter })].Name).
				Advise("A single letter is a seat, and the seats are %s.", lettered(everyone))
		}
		if total.Number > maxScore || total.Number < -maxScore {
			return nil, refusal.New(refusal.Invalid, "%d is too large: the limit is 1,000,000,000 either way.", total.Number)
		}
		numbers[letter] = total.Number
	}
	missing := slices.DeleteFunc(sitters(club, required), func(s events.Sitter) bool {
		_, given := numbers[s.Seat]
		return given
	})
	if len(missing) > 0 {
		return nil, refusal.New(refusal.Invalid, "Nothing is given for %s.", lettered(missing)).
			Advise("Give every player %s, even one with 0.", where)
	}
	return numbers, nil
}

// balance refuses totals that do not add up, and turns counts of
// coins into scores.
func balance(rules *engine.Rules, scores map[events.Seat]int, coins bool) error {
	sum := sum(slices.Collect(maps.Values(scores)))
	if rules.Coins == 0 {
		if coins {
			return refusal.New(refusal.Invalid, "%s is not played for coins.", rules.Title).Advise("Leave out --coins, and give each player's points.")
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
			Advise("They look like the coins that each player has left. If so, add --coins.")
	case sum != 0:
		return refusal.New(refusal.Invalid, "The totals add up to %s, and they must add up to 0: every coin won was lost by someone.", phrase.Signed(sum)).
			Advise("That is %s. Check the signs, and count again.", surplus(sum))
	}
	return nil
}

func surplus(n int) string {
	if n < 0 {
		return fmt.Sprint(-n, " too few")
	}
	return fmt.Sprint(n, " too many")
}
