package events

import (
	"slices"
	"strconv"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
)

func init() {
	Register[HandStarted]()
	Register[HandSeeded]()
	Register[HandEnded]()
	Register[HandVoided]()
}

// A Sitter is one of a hand's players.
type Sitter struct {
	Seat   Seat     `json:"seat"`
	Player PlayerID `json:"player,omitzero"`
	Name   string   `json:"name,omitzero" text:"name"`
	Coins  int      `json:"coins,omitzero"` // before the ante; set only where players can go broke
}

// Called returns what sentences call the sitter: their name, or else their
// letter. A record's names can hold anything, so one that would not print is quoted.
func (s Sitter) Called() string {
	switch {
	case s.Name == "":
		return s.Seat.String()
	case strings.ContainsFunc(s.Name, phrase.Unprintable):
		return strconv.Quote(s.Name)
	}
	return s.Name
}

// HandStarted opens every hand of every game. It holds all that the rules need,
// so that a hand can be judged away from its club.
type HandStarted struct {
	Game     string   `json:"game"`
	Variants []string `json:"variants,omitempty"`
	Stake    int      `json:"stake,omitzero"` // in a game with coins
	Seats    []Sitter `json:"seats"`          // in letter order
	First    Seat     `json:"first"`
	SeedHash Hash     `json:"seed_hash,omitzero"` // set if Cardroom deals
}

// Kind implements Fact.
func (HandStarted) Kind() Kind { return Kind{Name: "hand.started", Version: 1} }

// Dealt reports whether Cardroom shuffles for this hand.
func (h *HandStarted) Dealt() bool { return h.SeedHash != Hash{} }

// Index returns where a seat is in Seats, or -1.
func (h *HandStarted) Index(seat Seat) int {
	if at := int(seat - 'A'); at < len(h.Seats) && h.Seats[at].Seat == seat { // as it is, unless a chair is empty
		return at
	}
	return slices.IndexFunc(h.Seats, func(s Sitter) bool { return s.Seat == seat })
}

// Names returns what sentences call the players in those seats.
func (h *HandStarted) Names(seats []Seat) []string {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = h.Seats[h.Index(seat)].Called()
	}
	return names
}

// HandSeeded holds the seed that HandStarted promised.
type HandSeeded struct {
	Seed Seed `json:"seed"`
}

// Kind implements Fact.
func (HandSeeded) Kind() Kind { return Kind{Name: "hand.seeded", Version: 1, Secrecy: SecretSeed} }

// HandEnded closes every hand that is played out.
type HandEnded struct {
	Scores  map[Seat]int `json:"scores"` // the change in coins, or the points
	Winners []Seat       `json:"winners"`
	Receipt Receipt      `json:"receipt,omitzero"` // set when the hand is stored
}

// Kind implements Fact.
func (HandEnded) Kind() Kind { return Kind{Name: "hand.ended", Version: 1} }

// HandVoided gives up a hand in progress. It counts for nothing, and has no receipt.
type HandVoided struct {
	Hand HandID `json:"hand"`
	Why  string `json:"why"`
}

// ByRuling is the Why of a hand that a ruling has made void.
const ByRuling = "the director ruled so"

// Because returns Why as it is shown, given the event's Helper. The stored words name nobody, since no veil covers them.
func (f HandVoided) Because(helper string) string {
	if f.Why == ByRuling {
		return ByDirector.Author(helper) + " ruled so"
	}
	return f.Why
}

// Kind implements Fact.
func (HandVoided) Kind() Kind { return Kind{Name: "hand.voided", Version: 1} }
