package tournament

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/scoring"
)

// scoredTables is the tablePlay and the timetable of a format in which each table
// plays a round of so many hands, and closes with its scores.
type scoredTables struct{ *Tournament }

func (scoredTables) hold(league.Env) func(*table) remedy.Text {
	return func(*table) remedy.Text { return remedy.Text{} }
}

func (scoredTables) stake(_ league.Env, rules *engine.Rules) int { return min(rules.Coins, 1) }

func (scoredTables) handsLeft(tb *table) int { return tb.round.settings.Hands - tb.counting() }

// ruled takes the awards that the format would take as an adjustment.
func (s scoredTables) ruled(env league.Env, _ *Dispute, decision Decision) (_ []events.Fact, err error) {
	var amounts []league.Amount
	for _, a := range decision.Awards {
		amounts = append(amounts, league.Amount{Who: env.Club.Name(a.Player), Number: a.By})
	}
	if amounts != nil {
		_, err = s.format.adjust(env, amounts, decision.Reason)
	}
	return nil, err
}

func (scoredTables) describeTable(*table, *Table) {}

// startClock sets the clock for a round, unless there is nothing to set.
func (s scoredTables) startClock(paused bool) []events.Fact {
	clock := events.ClockSet{Left: s.Settings.RoundTime, Paused: paused}
	if clock == s.clock.ClockSet && clock.Left == 0 {
		return nil
	}
	return []events.Fact{clock}
}

// closings closes each table that has played its hands, run out of time or lost its players.
func (s scoredTables) closings(env league.Env) (facts []events.Fact) {
	clock := s.Clock(env)
	timeUp := s.dealt() && clock.Timed && clock.Left == 0
	for _, table := range s.round().idle {
		if s.handsLeft(table) <= 0 || timeUp && table.counting() > 0 || len(table.playing()) < 2 {
			facts = append(facts, events.TableClosed{Round: s.Round(), Table: table.number})
		}
	}
	return facts
}

// mustHaveClosed refuses to go on from a round with a table still open.
func (s scoredTables) mustHaveClosed() error {
	var open []string
	for _, number := range s.OpenTables() {
		open = append(open, strconv.Itoa(number))
	}
	n := len(open)
	if n == 0 {
		return nil
	}
	return refusal.New(refusal.Conflict, "Round %d is not over: %s %s %s still open.",
		s.Round(), phrase.Agree(n, "table", "tables"), phrase.And(phrase.Some(open)), phrase.Agree(n, "is", "are")).
		Advise("{%s says what it is waiting for.}", remedy.See("table/show", s.Name, s.OpenTables()[0]))
}

func (s scoredTables) warnOfLaterRounds(env league.Env) {
	env.Warn("Round %d has begun, and is played as it was set. This is for any that come after it.", s.Round())
}

// outline is the part of an Outline that follows from what each round is called.
func (s scoredTables) outline(name func(*round) string) Outline {
	o := Outline{Unit: "point", Actions: []Action{ActionNext, ActionTotals}}
	for _, r := range s.rounds {
		o.Rounds = append(o.Rounds, name(r))
	}
	if s.State != Running {
		return o
	}
	now := name(s.round())
	o.Stage, o.Progress = phrase.Capital(now), "after "+now
	if open := len(s.round().open); open > 0 {
		o.Progress = fmt.Sprintf("%s, %s open", now, phrase.Count(open, "table"))
	}
	return o
}

// places ranks a table's seats, for ratings.
func (tb *table) places(compare func(a, b *seat) int) []scoring.Finish {
	places := make([]scoring.Finish, len(tb.seats))
	for i, seat := range tb.seats {
		places[i] = scoring.Finish{Player: seat.player, Place: 1}
		for _, other := range tb.seats {
			places[i].Place += max(compare(seat, other), 0)
		}
	}
	return places
}

func (s scoredTables) lengthOf(int) events.Duration {
	if s.Round() == 0 {
		return s.Settings.RoundTime
	}
	return s.round().settings.RoundTime
}

func (scoredTables) rollOver(c events.ClockSet) events.ClockSet { return c }

func (s scoredTables) show(c events.ClockSet) Clock {
	return Clock{Timed: s.lengthOf(0) > 0, Left: time.Duration(c.Left), Paused: c.Paused}
}

func (s scoredTables) step(from events.ClockSet, steps int) (events.ClockSet, error) {
	switch {
	case steps != 0:
		return from, refusal.New(refusal.Invalid, "%s has rounds, and no levels.", s.Name).
			Advise("Go on to the next round{ with %s}.", remedy.Do("tournament/next", s.Name))
	case s.lengthOf(0) > 0:
		return from, nil
	}
	untimed := refusal.New(refusal.Conflict, "This round has no time limit.")
	if s.kind.has("round_time") {
		return from, untimed.Advise("Give later rounds one{ with %s}.", remedy.Set(s.Name, "round_time", "30m").Called("Give later rounds 30 minutes"))
	}
	return from, untimed
}

// Seats can change only at a table with nothing recorded, since its scores are for a whole round.

func (s scoredTables) mayMove(_ league.Env, from *seat) error {
	if from.table.recorded() {
		return s.underWay(from.table)
	}
	return nil
}

func (s scoredTables) destination(env league.Env, e *entry, number int) (*table, error) {
	game, err := s.game(env)
	if err != nil {
		return nil, err
	}
	if e.seat == nil && number == len(s.round().tables)+1 { // for latecomers, when no table will do
		return nil, nil
	}
	to, err := s.tableIn(s.Round(), number)
	if err != nil {
		return nil, err
	}
	if err := mayJoin(env.Club, e, to, game.Rules().MaxSeats); err != nil {
		return nil, err
	}
	if to.recorded() {
		return nil, s.underWay(to)
	}
	var from *table
	if e.seat != nil {
		from = e.seat.table
	}
	s.warnIfUneven(env, from, to)
	if size := s.round().settings.TableSize; len(to.seats) >= size {
		env.Warn("Table %d now seats %d, where the others seat up to %d.", number, len(to.seats)+1, size)
	}
	return to, nil
}

// warnOfEmptySeat is for someone who leaves a table at which nothing is recorded.
func (s scoredTables) warnOfEmptySeat(env league.Env, leaving *seat) {
	s.warnIfUneven(env, leaving.table, nil)
	s.warnIfPlaying(env, leaving, remedy.Say("enter its totals first"))
}

func (s scoredTables) underWay(table *table) error {
	return refusal.New(refusal.Conflict, "Table %d has something recorded in this round, so its seats cannot change.", table.number).
		Advise("Everyone is seated afresh {by %s|for the next round}.", remedy.Do("tournament/next", s.Name))
}

// warnIfUneven looks at a round's tables as they will be once a player has left
// one and joined another, either of which may be nil.
func (s scoredTables) warnIfUneven(env league.Env, from, to *table) {
	var sizes []int
	for _, table := range s.round().tables {
		n := len(table.seats)
		switch table {
		case from:
			n--
		case to:
			n++
		}
		if n > 0 {
			sizes = append(sizes, n)
		}
	}
	if len(sizes) > 1 && (slices.Max(sizes)-slices.Min(sizes) > 1 || slices.Min(sizes) == 1) {
		env.Advise("Tables now seat from %d to %d. {%s|A move} can even them out.", slices.Min(sizes), slices.Max(sizes), remedy.Do("tournament/move"))
	}
}

// rejoin lets them play on, unless the round is the final and its table has finished without them.
func (s scoredTables) rejoin(env league.Env, e *entry) comeback {
	if e.seat == nil {
		if !s.InFinal() && !slices.Contains(s.round().byes, e) {
			env.Advise("%s has no seat in round %d. {%s|A move} seats them now, at a table with nothing recorded.",
				env.Club.Name(e.player), s.Round(), remedy.Do("tournament/move", s.Name).Asking("player", "table").Called("Seat them now"))
		}
		return comeback{playsOn: true}
	}
	if e.seat.leftTooFew() {
		return comeback{playsOn: true, before: e.seat.table.reopen()}
	}
	return comeback{playsOn: !s.InFinal() || !e.seat.table.closed}
}

// leftTooFew reports whether a seat's table has closed because its player left, and too few were left to play.
func (s *seat) leftTooFew() bool {
	return s.left && s.table.closed && s.table.totalled == 0 && len(s.table.playing()) < 2
}

// reopen has a closed table play on. If it has played all its hands, it closes again at once.
func (tb *table) reopen() []events.Fact {
	return []events.Fact{events.TableReopened{Round: tb.round.Round, Table: tb.number}}
}

func (s scoredTables) result(env league.Env, tb *table, totals []Total, coins bool) ([]events.Fact, error) {
	scores, err := s.resultOf(env, tb, totals, coins)
	if err != nil {
		return nil, err
	}
	return s.closeWith(env, tb, scores), nil
}

// resultOf returns the scores that some totals give a table, if it can take them.
func (s scoredTables) resultOf(env league.Env, tb *table, totals []Total, coins bool) (map[events.Seat]int, error) {
	if tb.closed && !s.dealt() {
		refused := refusal.New(refusal.Conflict, "Table %d has its result for round %d already.", tb.number, tb.round.Round)
		refused.Details = s.enteredFirst(env, tb, totals, coins)
		return nil, refused.
			Advise("{To change it, add %s|The director can correct it}, or if it was the last thing entered {use %s|it can be undone}.",
				remedy.Give("correct", true).Asking("reason").Called("Send these as a correction"), remedy.Do("tournament/undo", s.Name))
	}
	if _, err := s.realTable(tb.number); err != nil {
		return nil, err
	}
	return s.scores(env, tb, totals, coins)
}

func (s scoredTables) closeWith(env league.Env, tb *table, scores map[events.Seat]int) []events.Fact {
	if n := len(tb.hands); n > 0 {
		env.Warn("These totals are taken to be for the whole round, including the %s already recorded.", phrase.Count(n, "hand"))
	}
	return append(tb.void(partRecorded),
		events.TableTotalled{Round: s.Round(), Table: tb.number, Scores: scores},
		events.TableClosed{Round: s.Round(), Table: tb.number})
}

func (s scoredTables) correct(env league.Env, tb *table, totals []Total, coins bool, reason string) (_ []events.Fact, err error) {
	if !tb.closed {
		return nil, refusal.New(refusal.Conflict, "Table %d has no result in round %d, so there is nothing to correct.", tb.number, tb.round.Round).
			Advise("{Leave out %s|Send it as the result}, or say which round{ with %s}.", remedy.Omit("correct").Called("Send it as the result"), remedy.Change("round"))
	}
	corrected := events.TableTotalled{Round: tb.round.Round, Table: tb.number, Was: tb.totals()}
	if corrected.Reason, err = league.TidyWords("reason", reason); err != nil {
		return nil, err
	}
	if corrected.Scores, err = s.scores(env, tb, totals, coins); err != nil {
		return nil, err
	}
	if maps.Equal(corrected.Was, corrected.Scores) {
		env.Warn("Those are the table's totals already.")
		return nil, nil
	}
	return []events.Fact{corrected}, nil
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
