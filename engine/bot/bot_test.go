package bot_test

import (
	"math"
	"testing"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/bot"
	"cardroom.example/cardroom.git/engine/deadfall"
	"cardroom.example/cardroom.git/engine/games"
	"cardroom.example/cardroom.git/engine/trick"
	"cardroom.example/cardroom.git/events"
)

const hands = 300

// playHands deals seeded hands to four seats. All are bots but those in random.
func playHands(t *testing.T, game engine.Game, variants []string, random map[events.Seat]bool) []*engine.Hand {
	t.Helper()
	played := make([]*engine.Hand, hands)
	dice := engine.NewDice(events.Seed{})
	for n := range played {
		start := events.HandStarted{
			Variants: variants, Stake: 1, First: events.Seat('A' + n%4),
			Seats: []events.Sitter{{Seat: 'A'}, {Seat: 'B'}, {Seat: 'C'}, {Seat: 'D'}},
		}
		hand := engine.Deal(game, start, events.Seed{byte(n >> 8), byte(n), 1})
		for len(hand.ToAct()) > 0 {
			seat := engine.Pick(dice, hand.ToAct())
			move := bot.Move(hand, seat, dice)
			if random[seat] {
				move = engine.Pick(dice, hand.View(engine.Viewer{Seat: seat}).AppendLegal(nil, seat))
			}
			if err := hand.Play(move); err != nil {
				t.Fatal(err)
			}
		}
		played[n] = hand
	}
	return played
}

func TestBotsBeatRandomPlay(t *testing.T) {
	for _, game := range games.All() {
		lead := 0
		for _, hand := range playHands(t, game, nil, map[events.Seat]bool{'B': true, 'D': true}) {
			result, _ := hand.Result()
			lead += result.Scores['A'] + result.Scores['C'] - result.Scores['B'] - result.Scores['D']
		}
		t.Logf("%s: two bots lead two random players by %.1f a hand", game.Rules().Title, float64(lead)/hands)
		if lead < 2*hands {
			t.Errorf("%s: that is too little", game.Rules().Title)
		}
	}
}

// count returns how often facts of type F come up, and how often they pass a test.
func count[F events.Fact](played []*engine.Hand, test func(F) bool) (all, passed float64) {
	for _, hand := range played {
		for _, fact := range hand.Facts() {
			if f, ok := fact.(F); ok {
				if all++; test == nil || test(f) {
					passed++
				}
			}
		}
	}
	return all, passed
}

func within(t *testing.T, what string, got, least, most float64) {
	t.Helper()
	t.Logf("%s: %.2f", what, got)
	if !(got >= least && got <= most) {
		t.Errorf("%s is %.2f, and at a lively table it is from %.2f to %.2f", what, got, least, most)
	}
}

func TestDeadfallBotsPlayOnAndAreSometimesTrapped(t *testing.T) {
	played := playHands(t, deadfall.Game{}, []string{"cold-call"}, nil)
	plays, _ := count[deadfall.Play](played, nil)
	cold, _ := count[deadfall.ColdCall](played, nil)
	var caller events.Seat
	_, right := count(played, func(fact events.Fact) bool {
		if mover, ok := fact.(engine.Mover); ok && mover.Move().Target != events.NoSeat {
			caller = mover.Move().Seat
		}
		settled, ok := fact.(deadfall.Settled)
		return ok && settled.Winner == caller
	})
	within(t, "cards played a hand", plays/hands, 4, 18)
	within(t, "the share of calls that are right", right/hands, 0.4, 0.9)
	within(t, "the share that are cold calls", cold/hands, 0.01, 0.5)
}

func TestTrickBotsLieAndTellTheTruth(t *testing.T) {
	played := playHands(t, trick.Game{}, nil, nil)
	bluffs, lies := count(played, func(f trick.Bluff) bool { return f.Card.Rank() != f.As })
	challenges, caught := count(played, func(f trick.Judged) bool { return !f.Truthful })
	within(t, "bluffs a hand", bluffs/hands, 2, 12)
	within(t, "the share that are lies", lies/bluffs, 0.15, 0.7)
	within(t, "the share that are challenged", challenges/bluffs, 0.15, 0.7)
	within(t, "the share of challenges that are right", caught/challenges, 0.25, 0.9)
}

func TestNoneHeld(t *testing.T) {
	// Two cards among ten, of which three are held: 7/10 × 6/9.
	if got := bot.NoneHeld(2, 3, 10); math.Abs(got-7.0/15) > 1e-12 {
		t.Errorf("got %v", got)
	}
	if got := bot.NoneHeld(3, 8, 10); got != 0 {
		t.Errorf("three cards cannot hide among two, but got %v", got)
	}
}
