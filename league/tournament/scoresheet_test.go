package tournament_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/games"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

func anyOf[T any](dice *rand.Rand, items []T) T { return items[dice.IntN(len(items))] }

func TestWhatIsSaidToBeComingComesWhateverIsLaid(t *testing.T) {
	for _, game := range games.All() {
		longest := 0
		for seed := range uint64(60) {
			dice := rand.New(rand.NewPCG(seed, 0))
			start := events.HandStarted{Game: game.Rules().Name, Stake: min(game.Rules().Coins, 1), First: 'B'}
			for seat := range events.Seat(2 + seed%4) {
				start.Seats = append(start.Seats, events.Sitter{Seat: 'A' + seat})
			}
			hand := tournament.Hand{Hand: engine.Begin(game, start)}
			for coming := hand.Coming(); len(coming) > 0 && coming[0].Verb != ""; coming = hand.Coming() {
				longest = max(longest, len(coming))
				for _, turn := range slices.DeleteFunc(coming, func(turn tournament.Turn) bool { return turn.Verb == "" }) {
					layAnyCard(t, hand, turn, dice)
				}
			}
		}
		if longest < 5 {
			t.Errorf("in %s no more than %d turns were ever foreseen", game.Rules().Name, longest)
		}
	}
}

// layAnyCard takes a turn with a card drawn at random, which may be a bluff that nobody challenges.
func layAnyCard(t *testing.T, hand tournament.Hand, turn tournament.Turn, dice *rand.Rand) {
	t.Helper()
	rules := hand.Game().Rules()
	bluff := slices.IndexFunc(rules.Verbs, func(verb engine.Verb) bool { return verb.As })
	verb, _ := rules.Verb(turn.Verb)
	var err error
	for range 500 {
		move := engine.Move{Seat: turn.Seat, Verb: turn.Verb, Card: anyOf(dice, rules.Deck)}
		if bluff >= 0 && !verb.Report && dice.IntN(4) == 0 {
			move = engine.Move{Seat: turn.Seat, Verb: rules.Verbs[bluff].Name, As: move.Card.Rank()}
		}
		if err = hand.Play(move); err == nil {
			return
		}
	}
	t.Fatalf("after %v, %+v did not come: %v", hand.Moves(), turn, err)
}

// enter is do for one whole command. It reports whether that was accepted.
func (n *night) enter(by events.Actor, decided []events.Event, err error) bool {
	if err != nil {
		return false
	}
	command := int64(len(n.log) + 1)
	for ; len(decided) > 0; decided, err = n.Due(n.desk) {
		for _, e := range decided {
			e.Seq, e.Command, e.Time, e.By = int64(len(n.log)+1), command, n.desk.Now, by
			n.log = append(n.log, e)
			n.Apply(e)
		}
	}
	if err != nil {
		n.t.Fatal(err)
	}
	return true
}

// record makes a table's next entry: somebody out, the hand dropped, or a line of a summary.
func (n *night) record(table tournament.Table, dice *rand.Rand) (decided []events.Event, err error) {
	switch dice.IntN(12) {
	case 0:
		return n.asFreezeout().Bust(n.desk, []string{anyOf(dice, n.names(table))}, false, nil)
	case 1:
		return n.DropHand(n.desk, table.Number, events.HandID{})
	}
	hand, err := n.Hand(n.desk, table.Number)
	switch {
	case err != nil:
		var counts []tournament.Total
		for _, seat := range table.Seats {
			counts = append(counts, tournament.Total{Who: seat.Seat.String(), Number: 1 + dice.IntN(12)})
		}
		return n.Result(n.desk, 1, table.Number, counts, true)
	case !hand.IsSummary():
		return n.Move(hand, engine.Move{Verb: engine.Summary})
	}
	return n.Move(hand, anyOf(dice, hand.View(engine.Viewer{}).AppendLegal(nil, anyOf(dice, hand.ToAct()))))
}

// Nothing falls due after an undo, so a table's own must leave the room at rest, and every other table as it was.
func TestATablesUndoDisturbsNoOtherInAFreezeout(t *testing.T) {
	past, barred := 0, 0
	for seed := range uint64(150) {
		dice := rand.New(rand.NewPCG(seed, 0))
		plan := settings.Plan{Format: "freezeout", Cards: "real", TableSize: new(4)}
		plan.Coins, plan.LevelHands = new(20), new(3)
		n := newNight(t, plan, samples(14)...).start()
		var last int
		for step := 0; step < 150 && n.State == tournament.Running; step++ {
			table, _ := n.Table(n.desk, 1, anyOf(dice, n.OpenTables()))
			if dice.IntN(5) > 0 {
				if decided, err := n.record(table, dice); n.enter(events.ByScorekeeper, decided, err) {
					last = table.Number
				}
				continue
			}
			undo, err := n.UndoAt(n.desk.Club, table.Number)
			if err != nil {
				barred++
				continue
			}
			before := n.otherTables(table.Number)
			undo[0].Seq = int64(len(n.log) + 1)
			n.log = append(n.log, undo[0])
			n.refold()
			if due, err := n.Due(n.desk); len(due) > 0 || err != nil {
				t.Fatalf("seed %d: after an undo at table %d, %T is due (%v)", seed, table.Number, due[0].Fact, err)
			}
			if last != table.Number && last != 0 {
				past++
				want(t, n.otherTables(table.Number), before)
			}
			last = 0
		}
	}
	if past < 300 || barred < 50 {
		t.Errorf("only %d undos went past another table's entry, and %d were barred", past, barred)
	}
}

func (n *night) refold() {
	n.Tournament = tournament.Tournament{}
	var undone []events.Undone
	for _, e := range n.log {
		if f, ok := e.Fact.(events.Undone); ok {
			undone = append(undone, f)
		}
	}
	for _, e := range n.log {
		if e.Tournament != 0 && !slices.ContainsFunc(undone, func(u events.Undone) bool { return u.Covers(e.Seq) }) {
			n.Apply(e)
		}
	}
}

func (n *night) otherTables(but int) (said string) {
	for _, table := range n.tables() {
		if table.Number != but {
			said += fmt.Sprintln(table.Number, table.Played, table.Closed, n.names(table))
		}
	}
	return said
}
