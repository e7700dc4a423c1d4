// Package enginetest checks that a game keeps the engine's contract. A game's
// tests call [Run], and give their rules to [Records] as hands in the notation.
package enginetest

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/bot"
	"cardroom.example/cardroom.git/engine/notation"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
)

const (
	seeds    = 150
	maxMoves = 1000
)

// Run plays hands at random, at every table size and in every mix of variants.
// Each is a subtest named for its seed, so -run repeats a failure.
func Run(t *testing.T, game engine.Game) {
	t.Helper()
	for n := range seeds {
		t.Run(fmt.Sprint("seed=", n), func(t *testing.T) {
			seed := events.Seed{byte(n >> 8), byte(n)}
			dice := engine.NewDice(events.Seed(seed.Hash()))
			p := playout{t: t, game: game, dice: dice, hand: engine.Deal(game, RandomStart(game, dice), seed)}
			p.deal = engine.Hands(game, len(p.hand.Start().Seats), seed)
			t.Cleanup(func() {
				if t.Failed() {
					t.Logf("the hand so far:\n%s", notation.Write(p.hand))
				}
			})
			p.playToTheEnd()
			p.checkScores()
			p.checkOutcome()
			p.checkLastSteps()
			p.checkBounds()
			p.checkRecord()
			p.checkEncoding()
			p.checkSecrecy()
		})
	}
}

// RandomStart returns a legal start to a hand: any size of table, with empty
// seats, any mix of variants, and half the time stacks short enough to go broke.
func RandomStart(game engine.Game, dice *engine.Dice) events.HandStarted {
	rules := game.Rules()
	start := events.HandStarted{Game: rules.Name}
	for _, variant := range rules.Variants {
		if mix, err := rules.Mix(append(slices.Clip(start.Variants), variant.Name)); err == nil && dice.Below(2) == 0 {
			start.Variants = mix
		}
	}
	short := false
	if rules.Coins > 0 {
		start.Stake, short = 1+dice.Below(5), dice.Below(2) == 0
	}
	seat := events.Seat('A')
	for range rules.MinSeats + dice.Below(rules.MaxSeats-rules.MinSeats+1) {
		seat += events.Seat(dice.Below(4) / 3)
		sitter := events.Sitter{Seat: seat, Name: "Sample " + seat.String()}
		if short {
			sitter.Coins = 1 + dice.Below(20)
		}
		start.Seats = append(start.Seats, sitter)
		seat++
	}
	start.First = engine.Pick(dice, start.Seats).Seat
	return start
}

// A playout is one random hand under test.
type playout struct {
	t     *testing.T
	game  engine.Game
	dice  *engine.Dice
	hand  *engine.Hand
	deal  []card.Pile
	moves []engine.Move
}

func (p *playout) playToTheEnd() {
	for len(p.hand.ToAct()) > 0 {
		if len(p.moves) == maxMoves {
			p.t.Fatalf("the hand is not over after %d moves", maxMoves)
		}
		p.checkCards()
		p.checkView(engine.Pick(p.dice, p.hand.Start().Seats).Seat)
		if p.dice.Below(len(p.moves)+2) == 0 { // thousands of tries, so not at every move
			p.checkLegal()
		}
		move := p.choose(engine.Pick(p.dice, p.hand.ToAct()))
		if err := p.hand.Play(move); err != nil {
			p.t.Fatalf("%s: %v", move, err)
		}
		p.moves = append(p.moves, move)
	}
	p.checkCards()
}

// choose mixes in bots and timeouts, which tests them, and also reaches late
// turns that random calls would cut off.
func (p *playout) choose(seat events.Seat) engine.Move {
	switch p.dice.Below(4) {
	case 0:
		return engine.Pick(p.dice, p.hand.View(engine.Viewer{Seat: seat}).AppendLegal(nil, seat))
	case 1:
		return bot.Move(p.hand, seat, p.dice)
	}
	return p.hand.Timeout(seat, p.dice)
}

// piles returns every pile on the table as a viewer sees it, the seats' hands first.
func (p *playout) piles(viewer engine.Viewer) []card.Pile {
	layout := p.hand.View(viewer).Layout()
	var piles []card.Pile
	stacks := layout.Middle
	for _, place := range layout.Places {
		piles, stacks = append(piles, place.Hand), append(stacks, place.Stacks...)
	}
	for _, stack := range slices.DeleteFunc(stacks, func(s engine.Stack) bool { return s.Lies == engine.Aside }) {
		piles = append(piles, stack.Cards)
	}
	return piles
}

// checkCards checks that each card dealt lies in exactly one place.
func (p *playout) checkCards() {
	dealt, found := slices.Concat(p.deal...).Sorted(), slices.Concat(p.piles(engine.Viewer{All: true})...).Sorted()
	if !slices.Equal(found, dealt) {
		p.t.Fatalf("cards are not conserved:\ndealt %s\nfound %s", dealt, found)
	}
}

// checkView checks that a seat sees all of its own hand, and that any other
// card that it is shown really lies there.
func (p *playout) checkView(seat events.Seat) {
	start, truth := p.hand.Start(), p.piles(engine.Viewer{All: true})
	for i, seen := range p.piles(engine.Viewer{Seat: seat}) {
		own := i == start.Index(seat)
		if !slices.EqualFunc(seen, truth[i], func(s, c card.Card) bool { return s == c || s == card.Unknown && !own }) {
			p.t.Fatalf("seat %s sees %s where there is %s", seat, seen, truth[i])
		}
	}
}

func (p *playout) checkScores() {
	result, over := p.hand.Result()
	if !over || len(result.Winners) == 0 {
		p.t.Fatalf("nobody is to act, but the result is %+v", result)
	}
	coins, total := p.game.Rules().Coins > 0, 0
	for _, sitter := range p.hand.Start().Seats {
		score, scored := result.Scores[sitter.Seat]
		if most := p.game.Rules().MaxScore; most > 0 && score > most {
			p.t.Errorf("seat %s scores %d, and the game's limit is %d", sitter.Seat, score, most)
		}
		if mayOwe := coins && sitter.Coins == 0; !scored || !mayOwe && sitter.Coins+score < 0 {
			p.t.Errorf("seat %s, with %d coins, scores %v", sitter.Seat, sitter.Coins, result.Scores)
		}
		total += score
	}
	if coins && total != 0 {
		p.t.Errorf("coins are not conserved: %v", result.Scores)
	}
}

// checkOutcome checks that the payments, or the sources of points, account for every score.
func (p *playout) checkOutcome() {
	outcome := p.hand.Outcome(engine.Viewer{})
	accounted := map[events.Seat]int{}
	for _, payment := range outcome.Payments {
		accounted[payment.From] -= payment.Coins
		accounted[payment.To] += payment.Coins
	}
	if left := accounted[events.NoSeat]; left != 0 {
		p.t.Errorf("the pot is left with %d: %+v", left, outcome.Payments)
	}
	for _, score := range outcome.Scores {
		for _, source := range score.Sources {
			accounted[score.Seat] += source.Count
		}
		explained := outcome.Payments != nil || score.Sources != nil
		if explained && accounted[score.Seat] != score.Score {
			p.t.Errorf("seat %s scores %d, and the outcome accounts for %d", score.Seat, score.Score, accounted[score.Seat])
		}
	}
}

// checkLastSteps checks that the end of a replay is told the same without its beginning.
func (p *playout) checkLastSteps() {
	const most = 2
	steps := p.hand.Replay(engine.Viewer{})
	if diff := cmp.Diff(steps[max(len(steps)-most, 0):], p.hand.LastSteps(engine.Viewer{}, most)); diff != "" {
		p.t.Errorf("the last steps differ (-replay +alone):\n%s", diff)
	}
}

// checkBounds checks that the hand's scores would be taken as a summary, or as a table's totals.
func (p *playout) checkBounds() {
	rules, start := p.game.Rules(), p.hand.Start()
	if rules.Bounds == nil {
		return
	}
	bounds := rules.Bounds(len(start.Seats), start.Variants).Over(max(start.Stake, 1)) // a stake multiplies as more hands do
	result, _ := p.hand.Result()
	taken := 0
	for _, score := range result.Scores {
		if score < bounds.Least {
			p.t.Errorf("a seat scores %d, and the game's bounds are %+v", score, bounds)
		}
		taken += bounds.Taken(score)
	}
	if taken > bounds.Shared {
		p.t.Errorf("the scores are %v, and the game's bounds are %+v", result.Scores, bounds)
	}
}

// checkRecord checks that the hand, written down and read back, ends the same.
func (p *playout) checkRecord() {
	record := readOne(p.t, p.game, notation.Write(p.hand))
	if record.Fault != nil {
		p.t.Fatalf("line %d of the hand's own record: %v", record.FaultLine, record.Fault)
	}
	want, _ := p.hand.Result()
	got, _ := record.Hand.Result()
	if diff := cmp.Diff(want, got); diff != "" {
		p.t.Errorf("the record ends otherwise (-played +read):\n%s", diff)
	}
}

// checkEncoding checks that each fact comes back from the log as it went in.
func (p *playout) checkEncoding() {
	for _, fact := range p.hand.Facts() {
		e := events.Event{Fact: fact}
		if err := e.Encode(); err != nil {
			p.t.Fatal(err)
		}
		if err := e.Decode(); err != nil {
			p.t.Fatal(err)
		}
		if diff := cmp.Diff(fact, e.Fact); diff != "" {
			p.t.Errorf("%s changes in the log:\n%s", e.Kind, diff)
		}
		if mover, ok := fact.(engine.Mover); ok && e.Kind != p.game.Rules().Name+"."+mover.Move().Verb {
			p.t.Errorf("the kind of %q is %s, and not its game and its verb", mover.Move(), e.Kind)
		}
	}
}
