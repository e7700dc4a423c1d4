// Package wording puts events into English. Each kind of event has one row in one table, in
// the files whose names begin with "of". The row gives the kind's news, what an undo calls it, and what
// makes that news out of date. A test fails for a kind that has no row.
package wording

import (
	"cmp"
	"reflect"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/sentence"
)

// Names gives what each player is called. No sentence takes a player's name from anywhere else.
type Names func(events.PlayerID) string

// A Night answers the questions that sentences ask about their tournament.
type Night interface {
	// HandSeats returns who played a hand, or nobody if the hand has been undone.
	HandSeats(events.HandID) []events.Chair
	// TableSeats returns who sits at a round's table, or nobody if its seating has been undone.
	TableSeats(round, table int) []events.Chair
	// EnteredOtherwise reports whether the same person is playing under another entry.
	EnteredOtherwise(events.PlayerID) bool
	// Unit returns what an adjustment is counted in, in the singular.
	Unit() string
	// BreaksTables reports whether a table closes because its players are sent to others.
	BreaksTables() bool
}

// A Context is what a sentence needs that its event does not hold. An event of the club needs only Name.
type Context struct {
	Name Names
	Night
	Tournament string
	Round      int // the latest to begin
	Currency   events.Currency

	helper string // who entered the event that is being worded, if a helper did
}

// director begins a sentence with whoever did a director's work.
func (c Context) director() string { return cmp.Or(c.helper, "The director") }

func (c Context) player(id events.PlayerID) sentence.Parts { return sentence.Player(c.Name(id)) }

func (c Context) players(ids []events.PlayerID) []sentence.Parts {
	players := make([]sentence.Parts, len(ids))
	for i, id := range ids {
		players[i] = c.player(id)
	}
	return players
}

// sitter returns whoever has a seat among some chairs. If nobody has, sentences give the seat's letter.
func (c Context) sitter(chairs []events.Chair, seat events.Seat) events.Sitter {
	sitter := events.Sitter{Seat: seat}
	at := slices.IndexFunc(chairs, func(chair events.Chair) bool { return chair.Seat == seat })
	if at >= 0 {
		sitter.Name = c.Name(chairs[at].Player)
	}
	return sitter
}

// words are all that is said of one event. Any of them may be left out.
type words struct {
	news     sentence.Parts // with no closing stop; for an aside, it is noted beside the hand
	reason   string         // in a person's own words
	labelled bool           // the reason comes after "Reason:", since the news has a colon of its own
	helper   string         // who entered the event, if a helper did
	signed   bool           // the news says who did it
	gains    []Gain
	hand     events.HandID
	dispute  int

	undone  sentence.Parts // what an undo calls the event
	follows bool           // an undo names the event only if its command began with it

	about   topic   // a later event about the same takes this one's place, or does it again after an undo
	ends    []topic // what else the event puts an end to
	restsOn []topic // what must be unchanged for the news to hold, if that is not just its topic
	lasting bool    // the news holds whatever comes later

	shared bool // the same news of several players is one headline
}

// say is short for the call that nearly every row makes.
var say = sentence.Of

// A row is the wording of one kind of event.
type row struct {
	kind reflect.Type
	word func(events.Fact, Context) words
}

// worded returns the row for the kind F.
func worded[F events.Fact](word func(F, Context) words) row {
	return row{reflect.TypeFor[F](), func(f events.Fact, c Context) words { return word(f.(F), c) }}
}

// silent returns the row for a kind of which nothing is said.
func silent[F events.Fact]() row {
	return worded(func(F, Context) words { return words{} })
}

var table = index(ofEntries, ofSeating, ofResults, ofTheNight, ofHands, ofTheClub)

func index(groups ...[]row) map[reflect.Type]row {
	rows := map[reflect.Type]row{}
	for _, r := range slices.Concat(groups...) {
		if _, taken := rows[r.kind]; taken {
			panic("wording: " + r.kind.String() + " has two rows")
		}
		rows[r.kind] = r
	}
	return rows
}

// words looks an event up. A game's own facts have no row, since the game tells them.
// Whatever takes a reason is a decision, so its news names the helper who made it.
func (c Context) words(e events.Event) words {
	r, ok := table[reflect.TypeOf(e.Fact)]
	if !ok {
		return words{}
	}
	c.helper = e.Helper
	w := r.word(e.Fact, c)
	w.helper = e.Helper
	if w.helper != "" && w.reason != "" && !w.signed {
		w.news = say("%s, as %s decided", w.news, w.helper)
	}
	return w
}
