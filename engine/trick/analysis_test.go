package trick_test

import (
	"slices"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/enginetest"
	"cardroom.example/cardroom.git/engine/trick"
	"cardroom.example/cardroom.git/events"
)

func playOut(t *testing.T, moves string) *engine.Hand {
	t.Helper()
	start := events.HandStarted{Game: "trick", First: 'A', Seats: []events.Sitter{{Seat: 'A', Name: "Ann"}, {Seat: 'B', Name: "Bo"}}}
	hand := engine.Begin(trick.Game{}, start)
	if err := play(t, hand, strings.Split(moves, ", ")...); err != nil {
		t.Fatal(err)
	}
	if err := hand.Close(); err != nil {
		t.Fatal(err)
	}
	return hand
}

func odds(hand *engine.Hand, viewer engine.Viewer) (told []string) {
	for _, step := range hand.Replay(viewer) {
		told = append(told, enginetest.Told(step, engine.AboutOdds)...)
	}
	return told
}

func TestWhoHadSeenAllFour(t *testing.T) {
	const (
		deal  = "A holds 2C 3C 4C 5C 6C 7C 8C 9C AC AD, B holds 2D 3D 4D 5D 6D 7D KC KD KH KS, "
		draft = "A pass 3C, A discard 4C, B pass 3C, B discard KC, A pass 3C, A discard 5C, B pass 3C, B discard 2D, A pass 3C, A discard 6C, "
		sure  = "Bo had seen all four kings, and so could tell that this was not one."
	)
	tricks := func(last string) string {
		return "A bluff 2C as K, B play 3D, A play AC, B play KD, A play AD, B play KH, A play 9C, B play 4D, " +
			"A play 8C, B play 5D, A play 7C, B play 6D, " + last
	}
	for name, c := range map[string]struct{ moves, want string }{
		"held and discarded": {deal + draft + "B pass 3C, B discard 7D, " + tricks("A play 3C, B play KS"), sure},
		"passed to the bluffer": {
			deal + draft + "B pass KS, B discard 7D, " + tricks("A play KS, B play 3C"),
			"Bo had seen all four kings, but had passed 1 on, so this could still be one.",
		},
		"with real cards, a discard is not known": {tricks("A play 3C, B play KS"), ""},
		"with real cards, played before and after": {
			"A play K, B play 2, A bluff ? as K, B play 3, A play A, B play K, A play A, B play K, A play A, B play K, A play 9, B play 4, A play 9, B play 4, A show 2", sure,
		},
		"one is face down": {
			"A bluff K as A, B play 2, A bluff 2 as K, B play 3, A play A, B play K, A play A, B play K, A play A, B play K, A play 9, B play 4, A play 9, B play 4", "",
		},
	} {
		hand := playOut(t, c.moves)
		for _, viewer := range []engine.Viewer{{All: true}, {Seat: 'B'}} {
			if got := strings.Join(odds(hand, viewer), " "); got != c.want {
				t.Errorf("%s: %+v is told %q", name, viewer, got)
			}
		}
		unfinished := engine.Resume(hand.Game(), hand.Facts()[:len(hand.Facts())-1])
		if got := slices.Concat(odds(hand, engine.Viewer{}), odds(hand, engine.Viewer{Seat: 'A'}), odds(unfinished, engine.Viewer{All: true})); len(got) > 0 {
			t.Errorf("%s: %q is told to someone else, or too soon", name, got)
		}
	}
}

func TestABluffIsALieThatTakesATrick(t *testing.T) {
	hand := playOut(t, "A play Q, B play Q, A bluff ? as A, B play K, A bluff A as A, B play 3, "+
		"A play 9, B play 4, A play 9, B play 4, A play 9, B play 4, A play 9, B play 4, A show 2")
	bluffs := hand.Analysis().Bluffs
	want := engine.Bluff{Fact: 4, Seat: 'A', Worth: 36, Says: "Ann passed off 2 as one of the aces, and took 36 points with it."}
	if len(bluffs) != 1 || bluffs[0] != want {
		t.Errorf("got %+v", bluffs)
	}
}
