package tournament

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// Seats can change only at a table with nothing recorded, since its scores are for a whole round.

func (s scoredTables) againstLeaving(from *seat) objection {
	if !from.table.recorded() {
		return nil
	}
	return func(league.Env, *entry) error { return s.underWay(from.table) }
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

func (s scoredTables) underWay(table *table) error {
	return refusal.New(refusal.Conflict, "Table %d has something recorded in this round, so its seats cannot change.", table.number).
		Advise("Everyone is seated afresh {by %s|for the next round}.", remedy.Do("tournament/next", s.Name))
}

// warnOfEmptySeat is for someone who leaves a table at which nothing is recorded.
func (s scoredTables) warnOfEmptySeat(env league.Env, leaving *seat) {
	s.warnIfUneven(env, leaving.table, nil)
	s.warnIfPlaying(env, leaving, remedy.Say("enter its totals first"))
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
			name := env.Club.Name(e.player)
			env.Advise("%s has no seat in round %d. %s", name, s.Round(), s.toSeatNow(name))
		}
		return comeback{playsOn: true}
	}
	if e.seat.leftTooFew() {
		return comeback{playsOn: true, before: e.seat.table.reopen()}
	}
	return comeback{playsOn: !s.InFinal() || !e.seat.table.closed}
}

// toSeatNow says how to seat someone in the round that is being played. With no name, it asks for one.
func (s scoredTables) toSeatNow(name any) remedy.Text {
	move := remedy.Do("tournament/move", s.Name, name).Asking("table").Called("Seat them now")
	return remedy.Say("{%s seats them|You can seat them} now, at a table with nothing recorded.", move)
}

// leftTooFew reports whether a seat's table has closed because its player left, and too few were left to play.
func (s *seat) leftTooFew() bool {
	return s.left && s.table.closed && s.table.totalled == 0 && len(s.table.playing()) < 2
}

// reopen has a closed table play on. If it has played all its hands, it closes again at once.
func (tb *table) reopen() []events.Fact {
	return []events.Fact{events.TableReopened{Round: tb.round.Round, Table: tb.number}}
}
