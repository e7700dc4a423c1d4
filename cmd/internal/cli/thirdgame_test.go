package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/enginetest"
	"cardroom.example/cardroom.git/engine/games"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/sentence"
)

// Topcard is a game that nothing outside this file knows. Each seat is dealt two
// cards and plays one. The first of the highest takes a stake from everyone else.
type topcard struct{}

var topcardRules = engine.Rules{
	Name: "topcard", Title: "Topcard", Deck: topcardDeck(), MinSeats: 2, MaxSeats: 6, SeatsRule: "C1", Coins: 10,
	Verbs:    []engine.Verb{{Name: engine.Holds, Cards: true, Report: true}, {Name: "play", Title: "Play", Card: true}},
	Defaults: engine.Defaults{TableSize: 4, Hands: 3, Rounds: 2},
}

func topcardDeck() (deck card.Pile) {
	for rank := card.Rank(2); rank <= card.Ace; rank++ {
		deck = append(deck, card.Of(rank, card.Spades))
	}
	return deck
}

func (topcard) Rules() *engine.Rules { return &topcardRules }
func (topcard) HandSize(int) int     { return 2 }

func (topcard) Begin(start events.HandStarted) engine.State {
	return &topcardHand{HandStarted: start, held: map[events.Seat]card.Pile{}, laid: map[events.Seat]card.Pile{}}
}

func (topcard) Statistics(facts []events.Fact, seat events.Seat) []engine.Tally {
	var aces engine.Counter
	for _, fact := range facts {
		play, ok := fact.(topcardPlay)
		aces.If(ok && play.Seat == seat && play.Card.Rank() == card.Ace)
	}
	return []engine.Tally{aces.As("aces played")}
}

type topcardHolds struct {
	Seat  events.Seat `json:"seat"`
	Cards card.Pile   `json:"cards"`
}

type topcardPlay struct {
	Seat events.Seat `json:"seat"`
	Card card.Card   `json:"card"`
}

func init() {
	events.Register[topcardHolds]()
	events.Register[topcardPlay]()
}

func (topcardHolds) Kind() events.Kind {
	return events.Kind{Name: "topcard.holds", Version: 1, Secrecy: events.SecretCards}
}

func (f topcardHolds) Move() engine.Move {
	return engine.Move{Seat: f.Seat, Verb: engine.Holds, Cards: f.Cards}
}

func (f topcardHolds) Veil(seat events.Seat) events.Fact {
	if seat != f.Seat {
		f.Cards = card.Backs(len(f.Cards))
	}
	return f
}

func (topcardPlay) Kind() events.Kind   { return events.Kind{Name: "topcard.play", Version: 1} }
func (f topcardPlay) Move() engine.Move { return engine.Move{Seat: f.Seat, Verb: "play", Card: f.Card} }

type topcardHand struct {
	events.HandStarted
	held, laid map[events.Seat]card.Pile
	best       topcardPlay
	over       bool
}

func (h *topcardHand) turn() events.Seat {
	return h.Seats[(h.Index(h.First)+len(h.laid))%len(h.Seats)].Seat
}

func (h *topcardHand) Apply(fact events.Fact) {
	switch f := fact.(type) {
	case topcardHolds:
		h.held[f.Seat] = f.Cards.Sorted()
	case topcardPlay:
		held := h.held[f.Seat]
		held.Take(f.Card)
		if h.held[f.Seat], h.laid[f.Seat] = held, (card.Pile{f.Card}); f.Card > h.best.Card {
			h.best = f
		}
	case events.HandEnded:
		h.over = true
	}
}

func (h *topcardHand) Decide(m engine.Move) (events.Fact, error) {
	switch {
	case m.Verb == engine.Holds && h.held[m.Seat] == nil && len(h.laid) == 0:
		return topcardHolds{m.Seat, m.Cards}, nil
	case m.Verb == "play" && slices.ContainsFunc(h.AppendLegal(nil, m.Seat), func(l engine.Move) bool { return l.Card == m.Card }):
		return topcardPlay{m.Seat, m.Card}, nil
	}
	return nil, refusal.ByRule("C2", "Each plays one of their own cards, in turn.")
}

func (h *topcardHand) Due() events.Fact {
	if h.over || len(h.laid) < len(h.Seats) {
		return nil
	}
	scores := map[events.Seat]int{}
	for _, sitter := range h.Seats {
		paid := h.Stake
		if sitter.Coins > 0 {
			paid = min(paid, sitter.Coins)
		}
		scores[sitter.Seat] -= paid
		scores[h.best.Seat] += paid
	}
	return events.HandEnded{Scores: scores, Winners: []events.Seat{h.best.Seat}}
}

func (*topcardHand) Tacit(engine.Move) (engine.Move, bool) { return engine.Move{}, false }

func (h *topcardHand) Timeout(seat events.Seat, dice *engine.Dice) engine.Move {
	return engine.Pick(dice, h.AppendLegal(nil, seat))
}

func (*topcardHand) Deed(choice events.Fact) sentence.Parts {
	return sentence.Of("<lays|lay> %s", choice.(topcardPlay).Card)
}

func (*topcardHand) Notes(events.Fact) []engine.Note { return nil }

func (h *topcardHand) AppendToAct(seats []events.Seat) []events.Seat {
	if h.over {
		return seats
	}
	return append(seats, h.turn())
}

func (h *topcardHand) AppendLegal(moves []engine.Move, seat events.Seat) []engine.Move {
	cards, dealt := h.held[seat]
	if !dealt {
		cards = topcardRules.Deck
	}
	for i := 0; i < len(cards) && !h.over && seat == h.turn(); i++ {
		moves = append(moves, topcardPlay{seat, cards[i]}.Move())
	}
	return moves
}

func (h *topcardHand) Prompt() string { return h.Seats[h.Index(h.turn())].Called() + " is to play." }

func (h *topcardHand) Layout() (layout engine.Layout) {
	for _, s := range h.Seats {
		layout.Places = append(layout.Places, engine.Place{Seat: s.Seat, Hand: h.held[s.Seat], Stacks: []engine.Stack{{Name: "played", Cards: h.laid[s.Seat]}}})
	}
	return layout
}

func TestAThirdGameKeepsTheContract(t *testing.T) { enginetest.Run(t, topcard{}) }

func TestAThirdGameNeedsNoChangeElsewhere(t *testing.T) {
	dir := t.TempDir()
	run := func(line, want string) string {
		t.Helper()
		var out bytes.Buffer
		a := &app{stdout: &out, stderr: &out, games: append(games.All(), topcard{})}
		if code := a.main(t.Context(), append(strings.Fields(line), "--club", dir)); code != 0 || !strings.Contains(out.String(), want) {
			t.Fatalf("%s: exit code %d, and no %q in:\n%s", line, code, want, &out)
		}
		return out.String()
	}
	run("league create season", "")
	for _, format := range []string{"rounds", "freezeout"} {
		run(fmt.Sprintf("tournament create %s --format %[1]s --game topcard --seed 7 --league season", format), "Topcard")
		run("tournament register --new "+format+" Ann Bo Cy Di Ed Flo Gus Hal Ivy", "")
		run("tournament start "+format, "")
		var table struct {
			ToAct []string `json:"to_act"`
			Legal []string
		}
		show := "table show --json " + format + " 1"
		_ = json.Unmarshal([]byte(run(show, "to_act")), &table) // or the next line fails
		_ = json.Unmarshal([]byte(run(show+" --as "+table.ToAct[0], "legal")), &table)
		run("table move "+format+" 1 "+table.Legal[0], "lays")
		run("tournament autoplay "+format, "")
		run("tournament show --json "+format, `"state": "finished"`)
	}
	run("hand replay rounds/r2t1h3", "lays")
	run("dispute open rounds/r1t1h1 --by A --claim sample", "")
	run("dispute rule rounds/d1 void --reason sample", "void")
	for export, check := range map[string]string{"hand export --tournament freezeout": "hand check ", "hand export rounds/r1t2h1 --evidence": "hand verify "} {
		file := filepath.Join(t.TempDir(), "exported")
		if err := os.WriteFile(file, []byte(run(export, "topcard")), 0o600); err != nil {
			t.Fatal(err)
		}
		run(check+file, "")
	}
	run("rebuild", "")
	run("log verify", "The log is whole")
	run("league standings season --json", `"played": 2`)
	run("player show Ann --rehearsals", "aces played")
	run("player ratings --game topcard --rehearsals", "Ivy")
}
