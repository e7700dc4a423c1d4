//go:build toy

package tournament

import (
	"cmp"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/internal/seating"
	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/league/settings"
)

// This file is a whole format, and is built only to test the contract:
//
//	go test -tags toy ./cmd/internal/club -run SimulatedNights

// A real format is written into the list of formats, and into the rows of its settings.
func init() {
	hands := settings.Find("hands")
	hands.Formats = append(hands.Formats, "sprint")
	formats = append(formats, formatKind{
		name: "sprint", title: "Sprint", about: "a sprint, where nobody goes out",
		configure: func(d *settings.Draft) error {
			d.Hands = cmp.Or(d.Hands, 1)
			return d.LayOwn()
		},
		open: func(t *Tournament) format { return sprint{scoredTables{t}} },
	})
}

// A sprint is one round, and the lowest score wins.
type sprint struct{ scoredTables }

func (sprint) fold(events.Event)                                         {}
func (sprint) change(league.Env, events.Settings) ([]events.Fact, error) { return nil, nil }
func (sprint) leave(league.Env, *seat, bool) bool                        { return true }
func (sprint) contests() [][]scoring.Finish                              { return nil }

func (s sprint) finish(league.Env, []*entry) (ending, error) {
	return ending{contenders: s.entries}, nil
}

func (s sprint) start(env league.Env, paused bool) ([]events.Fact, error) {
	tables, byes := seating.Snake(s.Players(), s.Settings.TableSize)
	return append(s.seatTables(env, events.RoundStarted{Round: 1}, tables, byes...), s.startClock(paused)...), nil
}

func (s sprint) next(league.Env) ([]events.Fact, error) {
	return []events.Fact{events.TournamentFinished{}}, s.mustHaveClosed()
}

func (s sprint) due(env league.Env) []events.Fact {
	if s.State != Running {
		return nil
	}
	return firstDue(env, s.redeals, s.closings)
}

func (sprint) admit(league.Env) error {
	return refusal.New(refusal.Conflict, "Nobody joins a sprint late.")
}

func (sprint) adjust(league.Env, []league.Amount, string) ([]events.Fact, error) {
	return nil, refusal.New(refusal.Invalid, "A sprint has no adjustments.")
}

func (sprint) rank(standings []Standing) {
	for i := range standings {
		if seat := standings[i].entry.seat; seat != nil {
			standings[i].InBracket = InBracket{Reached: 1, TableScore: seat.score}
		}
	}
	rank(standings, func(a, b Standing) int { return cmp.Compare(a.TableScore, b.TableScore) })
}

func (sprint) phase(league.Env) Phase { return lastPhase("The sprint") }

func (s sprint) describe(league.Env) Outline {
	o := s.outline(func(*round) string { return "the sprint" })
	o.Summary = []Line{summarise("Format", "a sprint of %s", phrase.Count(s.Settings.Hands, "hand"))}
	o.Columns = []Column{tableScoreColumn}
	return o
}
