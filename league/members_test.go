package league_test

import (
	"fmt"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
)

// A club is a fold in memory, with what its decisions have warned of.
type club struct {
	league.Env
	t        *testing.T
	seq      int64
	warnings []string
}

func newClub(t *testing.T, members ...string) *club {
	t.Helper()
	c := &club{t: t}
	c.Club = &league.Club{}
	c.Warn = func(format string, args ...any) { c.warnings = append(c.warnings, fmt.Sprintf(format, args...)) }
	c.do(league.AddPlayers{Names: members}.Decide(c.Env))
	return c
}

func (c *club) do(decided []events.Event, err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
	for _, e := range decided {
		c.seq++
		e.Seq = c.seq
		c.Club.Apply(e)
	}
}

// refused returns a check that a decision is a refusal with those words in it.
func refused(t *testing.T, words string) func(any, error) {
	t.Helper()
	return func(_ any, err error) {
		t.Helper()
		if _, ok := refusal.From(err); !ok || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want a refusal that says %q", err, words)
		}
	}
}

func TestNamesThatAreTheSame(t *testing.T) {
	c := newClub(t, "  Zoë   Strauß ")
	for _, typed := range []string{"zoë strauß", "ZOË STRAUSS", "Zoe\u0308 Strauß", "Zoë\u00a0Strauß", "Ｚoë\u200b Strauß"} {
		player, err := c.Club.Player(typed)
		if err != nil || c.Club.Name(player) != "Zoë Strauß" {
			t.Errorf("%q: %v", typed, err)
		}
	}
}

func TestACurledApostropheIsTheSameName(t *testing.T) {
	c := newClub(t, "O'Sample")
	refused(t, "already has a player")(league.AddPlayers{Names: []string{"O’Sample"}}.Decide(c.Env))
}

func TestAccentsCountAndAreWarnedOf(t *testing.T) {
	c := newClub(t, "René", "Søren")
	refused(t, "Did you mean René?")(c.Club.Player("Rene"))
	c.do(league.AddPlayers{Names: []string{"Rene", "Soren"}}.Decide(c.Env))
	if members := c.Club.Players(); len(members) != 4 || len(c.warnings) != 2 {
		t.Errorf("the club has %d members, and was warned: %q", len(members), c.warnings)
	}
}

func TestANameThatCannotBeShownIsRefused(t *testing.T) {
	c := newClub(t)
	for name, words := range map[string]string{
		" ": "empty", "\u200b": "empty", "\x1b[2J": "control", "Ann\u202e": "control", "\xff": "control", strings.Repeat("é", 101): "at most 100",
	} {
		refused(t, words)(league.AddPlayers{Names: []string{name}}.Decide(c.Env))
	}
}
