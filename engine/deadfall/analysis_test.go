package deadfall_test

import (
	"math"
	"math/big"
	"reflect"
	"slices"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/bot"
	"cardroom.example/cardroom.git/engine/deadfall"
	"cardroom.example/cardroom.git/engine/enginetest"
	"cardroom.example/cardroom.git/engine/notation"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
)

// read takes a record of Ann, Bo and Cy, with commas between its lines.
func read(t *testing.T, lines string) *engine.Hand {
	t.Helper()
	text := "game deadfall, seat A Ann, seat B Bo, seat C Cy, " + lines
	records, err := notation.Read(engine.Games{deadfall.Game{}}, []byte(strings.ReplaceAll(text, ", ", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	record := slices.Collect(records)[0]
	if record.Fault != nil {
		t.Fatalf("%s: %v", lines, record.Fault)
	}
	return record.Hand
}

func TestHowACallLooked(t *testing.T) {
	const (
		doors = "A door 4, B door 2, C door 7, "
		six   = doors + "B play 6, C call B, "
		cold  = "variants cold-call, " + doors + "B play 6, "
		shows = "A show 6 8 9 9 10, B show 5 8 10 10, C show 3 7 9 10 10"
		none  = -1
	)
	for _, c := range []struct {
		record        string
		chance        float64
		right, thrown bool
		says          string
	}{
		{six + shows, 0.317998, false, false, "By the cards that Cy could see, the 6s were dead 1 time in 3."},
		{six + "held A", 0.317998, false, false, "Cy's own cards and the piles alone"},
		{six + "C show 3 7 9 10 10, held none", 0.317998, true, false, "1 time in 3"},
		{six + "held A C", 0, false, true, "the 6s could not be dead: Cy held one."},
		{doors + "B play 3, C call B, held none", 37. * 36 / 46 / 45, true, false, "6 times in 10"},
		{doors + "B play 2, C call B, held none", 1, true, false, "the 2s were sure to be dead."},
		{"variants blind-start, A play 2, B call A, held C", 37. / 48, false, false, "8 times in 10"},
		{"summary, C call B 6, held A", none, false, false, ""},
		{"summary, C call B 6, held C", none, false, true, ""},
		{"variants cold-call, summary, C cold-call B right 20", none, true, false, ""},
		{cold + "C cold-call B 5 8 10 10, " + shows, none, true, false, ""},
		{cold + "C cold-call B 3 3 10 10, " + shows, none, false, false, ""},
		{cold + "C cold-call B 3 3 3 10, " + shows, none, false, true, ""},
	} {
		hand := read(t, c.record)
		call, steps := hand.Analysis().Calls[0], hand.Replay(engine.Viewer{})
		last, chance := steps[len(steps)-1], float64(none)
		if last.Chance != nil {
			chance = *last.Chance
		}
		told := strings.Join(enginetest.Told(last, engine.AboutOdds), " ")
		if math.Abs(chance-c.chance) > 1e-6 || call.Right != c.right || call.Thrown != c.thrown {
			t.Errorf("%s: the chance is %v, of %+v", c.record, chance, call)
		}
		if !strings.Contains(told, c.says) || (told == "") != (c.says == "") {
			t.Errorf("%s: the replay says %q", c.record, told)
		}
	}
}

func TestABluffIsADeadCardThatGoesRound(t *testing.T) {
	const play = "stake 2, A door 4, B door 2, C door 7, B play 9, C play 5, A play 8, B play 6, C call B, "
	want := []engine.Bluff{{Fact: 8, Seat: 'B', Worth: 18, Says: "Bo played the last 9 in anyone's hand, with 18 coins to lose, and it went round the table uncalled."}}
	for ending, want := range map[string][]engine.Bluff{
		"A show 6 8 10 10, B show 7 8 10, C show 3 7 10 10": want, // Cy's 5 is dead too, but has not gone round
		"A show 6 8 9 10, B show 7 8 10, C show 3 7 10 10":  nil,
		"held A": nil,
	} {
		if got := read(t, play+ending).Analysis().Bluffs; !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", ending, got)
		}
	}
}

// The chance is worked out again from the table's layout: by binomials, and by dealing the unseen cards.
func TestTheChanceIsThatOfDealingTheUnseenCardsAgain(t *testing.T) {
	const deals = 2000
	game, uncertain := deadfall.Game{}, 0
	for n := range 200 {
		dice := engine.NewDice(events.Seed{byte(n)})
		hand := engine.Deal(game, enginetest.RandomStart(game, dice), events.Seed{byte(n), 1})
		for len(hand.ToAct()) > 0 {
			if err := hand.Play(bot.Move(hand, hand.ToAct()[0], dice)); err != nil {
				t.Fatal(err)
			}
		}
		call := hand.Analysis().Calls[0]
		made, plain := hand.Facts()[call.Fact].(deadfall.Call)
		if !plain {
			continue
		}
		unseen, own, held := fromSeat(engine.Resume(game, hand.Facts()[:call.Fact]), call.Caller)
		if own.Count(made.Rank) > 0 {
			if *call.Chance != 0 || !call.Thrown {
				t.Errorf("seed %d: the caller held the rank, and the call is %+v", n, call)
			}
			continue
		}
		u, k, h := int64(len(unseen)), int64(unseen.Count(made.Rank)), int64(held)
		exact, _ := new(big.Rat).SetFrac(new(big.Int).Binomial(u-k, h), new(big.Int).Binomial(u, h)).Float64()
		dead := 0.0
		for range deals {
			for i := range held {
				j := i + dice.Below(len(unseen)-i)
				unseen[i], unseen[j] = unseen[j], unseen[i]
			}
			if unseen[:held].Count(made.Rank) == 0 {
				dead++
			}
		}
		if math.Abs(*call.Chance-exact) > 1e-12 || math.Abs(*call.Chance-dead/deals) > 0.05 || call.Thrown {
			t.Errorf("seed %d: the chance is %v, but %v by binomials and %v by dealing", n, *call.Chance, exact, dead/deals)
		}
		if exact < 1 {
			uncertain++
		}
	}
	if uncertain < 50 {
		t.Errorf("only %d calls were left to chance", uncertain)
	}
}

// fromSeat returns the cards that a seat cannot see, its own, and how many are in other hands.
func fromSeat(hand *engine.Hand, seat events.Seat) (unseen, own card.Pile, held int) {
	unseen = hand.Game().Rules().Deck.Sorted()
	var seen card.Pile
	for _, place := range hand.View(engine.Viewer{Seat: seat}).Layout().Places {
		for _, stack := range place.Stacks {
			seen = append(seen, stack.Cards...)
		}
		if place.Seat == seat {
			own = place.Hand
		} else {
			held += len(place.Hand)
		}
	}
	for _, c := range slices.Concat(seen, own) {
		unseen.Take(c)
	}
	return unseen, own, held
}

func TestTheChanceTellsNothingOfAHandThatWasNeverShown(t *testing.T) {
	replay := func(cy string) []engine.Step {
		deal := "A holds 4 6 8 9 9 10, B holds 2 5 6 8 10 10, C holds 7 " + cy
		return read(t, deal+", A door 4, B door 2, C door 7, B play 6, C call B, held A").Replay(engine.Viewer{Seat: 'B'})
	}
	one, other := replay("3 7 9 10 10"), replay("1 2 3 3 3")
	if !reflect.DeepEqual(one, other) || one[len(one)-1].Chance == nil {
		t.Errorf("Bo is told\n%+v\nor\n%+v", one, other)
	}
}
