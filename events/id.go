package events

import (
	"fmt"
	"strconv"
	"strings"
)

// A PlayerID numbers a club's players from 1. It never changes.
type PlayerID int

// A LeagueID numbers a club's leagues from 1.
type LeagueID int

// A TournamentID numbers a club's tournaments from 1.
type TournamentID int

// A Seat is a capital letter. Letters run clockwise.
type Seat byte

// NoSeat is the zero Seat.
const NoSeat Seat = 0

// ParseSeat reads a single letter in either case.
func ParseSeat(text string) (Seat, bool) {
	if len(text) == 1 {
		if letter := strings.ToUpper(text)[0]; letter >= 'A' && letter <= 'Z' {
			return Seat(letter), true
		}
	}
	return NoSeat, false
}

func (s Seat) String() string {
	if s == NoSeat {
		return ""
	}
	return string(rune(s))
}

// MarshalText writes the seat's letter.
func (s Seat) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a seat's letter.
func (s *Seat) UnmarshalText(text []byte) error {
	seat, ok := ParseSeat(string(text))
	if !ok {
		return fmt.Errorf("%q is not a seat", text)
	}
	*s = seat
	return nil
}

// A HandID is short enough to say aloud: "spring-open/r2t3h7".
type HandID struct {
	Tournament           string `text:"title"`
	Round, Table, Number int
}

// ParseHandID reads what String writes, in either letter case.
func ParseHandID(text string) (HandID, bool) {
	slash := strings.LastIndexByte(text, '/')
	if slash < 1 {
		return HandID{}, false
	}
	rest, isHand := strings.CutPrefix(strings.ToLower(text[slash+1:]), "r")
	round, rest, _ := strings.Cut(rest, "t")
	table, number, _ := strings.Cut(rest, "h")
	id := HandID{text[:slash], positive(round), positive(table), positive(number)}
	if !isHand || id.Round == 0 || id.Table == 0 || id.Number == 0 {
		return HandID{}, false
	}
	return id, true
}

// positive returns the number that digits spell, or 0.
func positive(digits string) int {
	n, err := strconv.ParseUint(digits, 10, 31)
	if err != nil {
		return 0
	}
	return int(n)
}

// Short returns the id without its tournament: "r2t3h7".
func (id HandID) Short() string { return string(id.appendShort(make([]byte, 0, 32))) }

func (id HandID) appendShort(b []byte) []byte {
	b = strconv.AppendInt(append(b, 'r'), int64(id.Round), 10)
	b = strconv.AppendInt(append(b, 't'), int64(id.Table), 10)
	return strconv.AppendInt(append(b, 'h'), int64(id.Number), 10)
}

// IsZero reports whether id names no hand.
func (id HandID) IsZero() bool { return id.Number == 0 }

func (id HandID) String() string { return id.Tournament + "/" + id.Short() }

// InWords names the hand on a page: "table 2, hand 9", with its round if that is not the first.
func (id HandID) InWords() string {
	if id.Round > 1 {
		return fmt.Sprintf("round %d, table %d, hand %d", id.Round, id.Table, id.Number)
	}
	return fmt.Sprintf("table %d, hand %d", id.Table, id.Number)
}

// MarshalText writes the id as String does.
func (id HandID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (id *HandID) UnmarshalText(text []byte) error {
	parsed, ok := ParseHandID(string(text))
	if !ok {
		return fmt.Errorf("%q is not a hand's id", text)
	}
	*id = parsed
	return nil
}
