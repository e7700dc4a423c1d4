package scoring_test

import (
	"fmt"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/scoring"
)

// table scores a season in which each event is its players' letters in order of
// finish, with a space between places: "A BC D".
func table(t *testing.T, points string, season ...string) []string {
	t.Helper()
	rule, err := scoring.Parse(points)
	if err != nil {
		t.Fatal(err)
	}
	held := make([]scoring.Event, len(season))
	for i, order := range season {
		for sharing := range strings.FieldsSeq(order) {
			place := len(held[i]) + 1
			for _, letter := range sharing {
				held[i] = append(held[i], scoring.Finish{Player: events.PlayerID(letter), Place: place})
			}
		}
	}
	var rows []string
	for _, s := range scoring.Season(rule, held) {
		rows = append(rows, fmt.Sprintf("%d %c %.8g", s.Place, rune(s.Player), s.Points))
	}
	return rows
}

func TestSeason(t *testing.T) {
	for name, c := range map[string]struct {
		points string
		season []string
		want   string
	}{
		"sqrt, of 16":                   {"", []string{"A B C D EFGHIJKLMNOP"}, "1 A 40, 2 B 28.284271, 3 C 23.094011, 4 D 20"},
		"a list runs out":               {"9, 6.5", []string{"A B C"}, "1 A 9, 2 B 6.5, 3 C 0"},
		"a shared place is the mean":    {"9,6,4", []string{"A BCD"}, "1 A 9, 2 B 3.3333333, 2 C 3.3333333, 2 D 3.3333333"},
		"most firsts break a tie":       {"4,2", []string{"A B", "C B A"}, "1 A 4, 2 C 4, 3 B 4"},
		"then the latest event":         {"4,2", []string{"A B", "B A"}, "1 B 6, 2 A 6"},
		"in which absent is worst":      {"4", []string{"A", "B"}, "1 B 4, 2 A 4"},
		"the last bits do not break it": {"0.3,0.2,0.1", []string{"A B", "C D B"}, "1 C 0.3, 2 A 0.3, 3 B 0.3"},
	} {
		if got := strings.Join(table(t, c.points, c.season...), ", "); !strings.HasPrefix(got, c.want) {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestARuleThatIsNoRuleIsRefused(t *testing.T) {
	for _, text := range []string{"square", "9,,4", "9,6,", "9;6", "NaN", "inf", "1e300"} {
		if _, err := scoring.Parse(text); !refusal.Is(err, refusal.Invalid) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
