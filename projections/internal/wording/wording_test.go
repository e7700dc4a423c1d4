package wording

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/sentence"
)

var (
	hand  = events.HandID{Tournament: "friday", Round: 1, Table: 2, Number: 3}
	seats = seated{{Seat: 'A', Player: 1}, {Seat: 'B', Player: 2}}
)

func name(player events.PlayerID) string { return []string{"nobody", "Ann", "Bo"}[player] }

// seated is a Night with the same players at every table.
type seated []events.Chair

func (s seated) HandSeats(events.HandID) []events.Chair { return s }
func (s seated) TableSeats(_, _ int) []events.Chair     { return s }
func (seated) EnteredOtherwise(events.PlayerID) bool    { return false }
func (seated) Unit() string                             { return "point" }
func (seated) BreaksTables() bool                       { return false }

// continuous is a Night such as a freezeout.
type continuous struct{ seated }

func (continuous) Unit() string       { return "coin" }
func (continuous) BreaksTables() bool { return true }

// everyFact returns an empty fact of each kind that is not a game's.
func everyFact(t *testing.T) (facts []events.Fact) {
	t.Helper()
	for _, kind := range events.Kinds() {
		e := events.Event{Kind: kind.Name, Version: kind.Version, Data: []byte("{}")}
		if err := e.Decode(); err != nil {
			t.Fatal(err)
		}
		facts = append(facts, e.Fact)
	}
	if !slices.ContainsFunc(facts, func(f events.Fact) bool { return f.Kind() == events.PlayerOut{}.Kind() }) {
		t.Fatalf("the facts are %v", facts)
	}
	return facts
}

func TestEveryKindHasARow(t *testing.T) {
	for _, fact := range everyFact(t) {
		if _, listed := table[reflect.TypeOf(fact)]; !listed {
			t.Errorf("give %T a row, or list it as silent", fact)
		}
	}
}

func TestASentenceIsWholeWithoutAReasonThatIsWithheld(t *testing.T) {
	c := Context{Name: name, Night: seats}
	for _, empty := range everyFact(t) {
		withheld := reflect.New(reflect.TypeOf(empty)).Elem()
		if reason := withheld.FieldByName("Reason"); reason.IsValid() {
			reason.SetString(events.Withheld)
		}
		fact := withheld.Interface().(events.Fact)
		news := c.words(events.Event{Fact: fact}).tell(fact.Kind())
		if news.Reason != "" || news.Says != news.Parts.String() || strings.Contains(news.Says, events.Withheld) {
			t.Errorf("%T is told as %+v", fact, news)
		}
	}
}

var adjusting = events.DisputeRuled{Dispute: 1, Hand: hand, Ruling: events.Adjust, Scores: map[events.Seat]int{'A': -4, 'B': 4}, Reason: "misdeal"}

func TestNews(t *testing.T) {
	correction := events.TableTotalled{Round: 1, Table: 2, Was: map[events.Seat]int{'A': 1, 'B': 2}, Scores: map[events.Seat]int{'A': 1, 'B': 3}, Reason: "misread"}
	for _, test := range []struct {
		fact    events.Fact
		context Context
		want    string
	}{
		{events.PlayerRegistered{Player: 1}, Context{}, ""},
		{events.SeatUsed{Seat: 'A'}, Context{Night: seats}, ""},
		{events.PlayerMoved{Player: 1, To: events.Spot{Table: 2, Seat: 'C'}}, Context{}, "Ann sits at table 2, seat C."},
		{events.PlayerAdjusted{Player: 1, By: -100, Reason: "late"}, Context{Night: seats}, "Ann is adjusted by -1 point: late"},
		{events.PlayerAdjusted{Player: 2, By: 300, Reason: "early"}, Context{Night: continuous{}}, "Bo is adjusted by +3 coins: early"},
		{events.CoinsMoved{Transfer: events.Transfer{From: 1, To: 2, Coins: 1}}, Context{}, "1 coin goes from Ann to Bo."},
		{events.TableClosed{Table: 2}, Context{Night: seats}, ""},
		{events.TableClosed{Table: 2}, Context{Night: seats[:1]}, "Ann is alone at table 2, which is a bye unless someone is moved there."},
		{events.TableClosed{Table: 2}, Context{Night: continuous{seats[:1]}}, "Table 2 is broken up."},
		{adjusting, Context{Night: seats}, "Ruling d1: hand r1t2h3 is adjusted by Ann -4, Bo +4. Reason: misdeal"},
		{adjusting, Context{Night: seated{}}, "Ruling d1: hand r1t2h3 is adjusted by A -4, B +4. Reason: misdeal"},
		{correction, Context{Night: seats}, "Round 1, table 2 is corrected: Bo from 2 to 3. Reason: misread"},
		{events.TournamentFinished{Abandoned: true}, Context{Tournament: "friday", Round: 3}, "friday has finished. Round 3 was not completed, and does not count."},
	} {
		test.context.Name = name
		if got := Tell(events.Event{Fact: test.fact}, test.context).Says; got != test.want {
			t.Errorf("%T\n got %q\nwant %q", test.fact, got, test.want)
		}
	}
}

func TestARulingIsToldAsData(t *testing.T) {
	want := News{
		Kind:  "dispute.ruled",
		Says:  "Ruling d1: hand r1t2h3 is adjusted by Ann -4, Bo +4. Reason: misdeal",
		Plain: "Ruling: table 2, hand 3 is adjusted by Ann -4, Bo +4. Reason: misdeal",
		Parts: sentence.Parts{
			{Text: "Ruling d1", Plain: new("Ruling")},
			{Text: ": "},
			{Text: "hand r1t2h3", Plain: new("table 2, hand 3")},
			{Text: " is adjusted by "},
			{Text: "Ann", Player: "Ann", Seat: 'A', You: "you"},
			{Text: " -4, "},
			{Text: "Bo", Player: "Bo", Seat: 'B', You: "you"},
			{Text: " +4."},
		},
		Reason:  "misdeal",
		Gains:   []Gain{{To: "Ann", Amount: -400}, {To: "Bo", Amount: 400}},
		Hand:    hand,
		Dispute: 1,
	}
	if diff := cmp.Diff(want, Tell(events.Event{Fact: adjusting}, Context{Name: name, Night: seats})); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// A move is one of any game's.
type move struct{ secrecy events.Secrecy }

func (m move) Kind() events.Kind { return events.Kind{Name: "sample", Secrecy: m.secrecy} }
func (move) Move() engine.Move   { return engine.Move{Seat: 'A', Verb: "pass", Target: 'B'} }

func TestUndone(t *testing.T) {
	for want, facts := range map[string][]events.Fact{
		"the start and the seating of round 1":           {events.TournamentStarted{}, events.RoundStarted{Round: 1}, events.TableSeated{}, events.ClockSet{}},
		"the setting of the clock":                       {events.ClockSet{}},
		"the move of Ann":                                {events.PlayerSent{Player: 1}, events.PlayerMoved{Player: 1}},
		"everything from the start of hand 3 at table 2": {events.HandStarted{}, events.HandEnded{}, events.HandStarted{}},
		"all of hand 3 at table 2":                       {events.HandStarted{}, move{}, events.HandEnded{}},
		"Ann's pass of seat B in hand 3 at table 2":      {move{}, events.HandEnded{}},
		"Ann's pass in hand 3 at table 2":                {move{events.SecretCards}},
		"the dropping of hand 3 at table 2":              {events.HandVoided{Hand: hand}},
	} {
		var covered []events.Event
		in := hand
		for i, fact := range facts {
			e := events.Event{Seq: int64(7 + i), Fact: fact}
			switch fact.(type) {
			case events.HandStarted, move:
				e.Hand = in
			case events.HandEnded:
				e.Hand = in
				in.Number++
			}
			covered = append(covered, e)
		}
		if got := Undone(events.Undone{First: 7}, covered, Context{Name: name, Night: seats[:1]}).String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAside(t *testing.T) {
	for fact, want := range map[events.Fact]string{
		events.SeatUsed{Seat: 'A'}:                    "The director looked at Ann's cards.",
		events.SeatUsed{Seat: 'B', Moved: true}:       "The director moved for Bo.",
		events.MoveLate{Seat: 'B', Verb: "challenge"}: "Bo's challenge came too late, and did not count.",
	} {
		if got := Aside(events.Event{Fact: fact}, Context{Name: name, Night: seats}).Says; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
