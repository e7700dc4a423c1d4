package trick_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"cardroom.example/cardroom.git/engine"
)

func TestEqualScoresShareAPlace(t *testing.T) {
	want := &engine.Outcome{Scores: []engine.Score{{Seat: 'A', Place: 1, Score: 40}, {Seat: 'B', Place: 1, Score: 40}}}
	if diff := cmp.Diff(want, playOut(t, "summary, A scored 40, B scored 40").Outcome(engine.Viewer{})); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
