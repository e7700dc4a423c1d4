package tournament

import (
	"fmt"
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

func (scoredTables) enter(league.Env, []latecomer) error { return nil }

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
	o.Progress = "after " + now
	if open := len(s.round().open); open > 0 {
		o.Progress = fmt.Sprintf("%s, %s open", now, phrase.Count(open, "table"))
	}
	return o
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

func (s scoredTables) offers(env league.Env) ([]rowOffer[*entry], []rowOffer[*table]) {
	running := s.mustBeRunning() == nil
	game, err := s.game(env)
	takesPlayer := func(tb *table) bool {
		return tb.round == s.round() && tb.hasRoom(game.Rules().MaxSeats) && !tb.recorded()
	}
	players := []rowOffer[*entry]{
		{ActionMove, running, unopposed(s.againstPlay, s.againstMoving)},
		{ActionSwap, running, unopposed(s.againstPlay, s.againstMoving)},
	}
	tables := []rowOffer[*table]{
		{ActionTotals, s.mustPlayRealCards() == nil, (*table).isOpen},
		{ActionCorrect, s.mayCorrectTotals() == nil, func(tb *table) bool { return !tb.isOpen() }},
		{ActionJoin, running && err == nil, takesPlayer},
	}
	return players, tables
}

// cutShort closes every table on its scores so far, unless none has any.
func (s scoredTables) cutShort(env league.Env, end ending) ending {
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
