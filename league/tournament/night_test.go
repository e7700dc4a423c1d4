package tournament_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom.example/cardroom.git/engine/games"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

// A night is a tournament run in memory, with its log.
type night struct {
	tournament.Tournament
	t        testing.TB
	desk     league.Env
	log      []events.Event
	warnings []string
}

// newNight opens a rehearsal of Deadfall.
func newNight(tb testing.TB, plan settings.Plan, players ...string) *night {
	tb.Helper()
	return found(tb, tournament.Founding{Game: "deadfall", Seed: "1"}, plan, players...)
}

func found(tb testing.TB, f tournament.Founding, plan settings.Plan, players ...string) *night {
	tb.Helper()
	n := &night{t: tb}
	n.desk = league.Env{
		Club: &league.Club{}, Games: games.All(), Now: time.Date(2027, 1, 8, 19, 0, 0, 0, time.UTC),
		Archive: onlyNight{},
		Warn:    func(format string, args ...any) { n.warnings = append(n.warnings, fmt.Sprintf(format, args...)) },
	}
	f.Name = "night"
	n.do(tournament.Create(n.desk, f, plan))
	n.register(players...)
	return n
}

// onlyNight is the archive of a club that has had no other tournament.
type onlyNight struct{ league.Archive }

func (onlyNight) SharedBy(_, _ []events.PlayerID) (string, error) { return "", nil }

func samples(n int) []string {
	names := make([]string, n)
	for i := range names {
		names[i] = fmt.Sprint("P", i+1)
	}
	return names
}

// do applies a decision, and all that falls due.
func (n *night) do(decided []events.Event, err error) {
	n.t.Helper()
	for ; err == nil && len(decided) > 0; decided, err = n.Due(n.desk) {
		for _, e := range decided {
			e.Seq, e.Time = int64(len(n.log)+1), n.desk.Now
			n.log = append(n.log, e)
			if n.desk.Club.Apply(e); e.Tournament != 0 {
				n.Apply(e)
			}
		}
	}
	if err != nil {
		n.t.Fatal(err)
	}
}

func (n *night) register(players ...string) {
	n.t.Helper()
	n.do(n.Register(n.desk, tournament.Arrivals{Players: players, New: true}))
}

func (n *night) start() *night {
	n.t.Helper()
	n.do(n.decide(tournament.Start{}))
	return n
}

func (n *night) asFreezeout() *tournament.Freezeout {
	n.t.Helper()
	f, ok := n.Freezeout()
	if !ok {
		n.t.Fatal("the night is not a freezeout")
	}
	return f
}

func (n *night) tables() []tournament.Table {
	n.t.Helper()
	tables, _, err := n.Seating(n.Round())
	if err != nil {
		n.t.Fatal(err)
	}
	return tables
}

func (n *night) names(table tournament.Table) []string {
	var names []string
	for _, seat := range table.Seats {
		names = append(names, n.desk.Club.Name(seat.Player))
	}
	return names
}

// wait lets time pass, and then does what the next command would do first.
func (n *night) wait(d time.Duration) {
	n.t.Helper()
	if n.desk.Now = n.desk.Now.Add(d); n.Overdue(n.desk) {
		n.do(n.Due(n.desk))
	}
}

func (n *night) playRound(order ...string) {
	n.t.Helper()
	n.giveTotals(order...)
	n.do(n.decide(tournament.Next{}))
}

// giveTotals closes each open real-card table. Whoever is named first beats
// those named later, and the rest are level behind them.
func (n *night) giveTotals(order ...string) {
	n.t.Helper()
	rank := func(name string) int { return len(order) - slices.Index(append(slices.Clip(order), name), name) }
	for _, table := range n.tables() {
		if table.Closed {
			continue
		}
		var totals []tournament.Total
		for i, name := range n.names(table) {
			total := tournament.Total{Who: table.Seats[i].Seat.String()}
			for _, other := range n.names(table) {
				total.Number += cmp.Compare(rank(name), rank(other))
			}
			totals = append(totals, total)
		}
		n.do(n.Result(n.desk, n.Round(), table.Number, totals, false))
	}
}

// table writes the standings as "place name points score".
func (n *night) table() string {
	var rows []string
	for _, s := range n.Standings() {
		rows = append(rows, fmt.Sprintf("%d %s %s %d", s.Place, n.desk.Club.Name(s.Player), s.Points.RatString(), s.Score))
	}
	return strings.Join(rows, ", ")
}

func want[T comparable](tb testing.TB, got, want T) {
	tb.Helper()
	if got != want {
		tb.Errorf("\ngot  %v\nwant %v", got, want)
	}
}

// refused returns a check that a decision is a refusal with those words in it.
func refused(tb testing.TB, words string) func(any, error) {
	tb.Helper()
	return func(_ any, err error) {
		tb.Helper()
		if _, ok := refusal.From(err); !ok || !strings.Contains(err.Error(), words) {
			tb.Errorf("got %v, want a refusal that says %q", err, words)
		}
	}
}

// decide returns what a request comes to, and records nothing.
func (n *night) decide(request tournament.Request) ([]events.Event, error) {
	return request.Decide(&n.Tournament, n.desk)
}
