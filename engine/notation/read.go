// Package notation reads and writes hands as plain text, as
// docs/hand-notation.md describes. It knows the form of a record and no rule of
// any game: each move is judged by the engine that also runs dealt hands.
package notation

import (
	"iter"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/plaintext"
	"cardroom.example/cardroom.git/events/refusal"
)

// MaxBytes is the size of the largest file that Read takes.
const MaxBytes = 32 << 20

// A Record is one hand of a file, judged.
type Record struct {
	Line int          // where it starts, counting from the top of the file
	Hand *engine.Hand // played to its end, if the record is legal

	Fault     *refusal.Error // why it is not
	FaultLine int            // the first line that cannot be right
}

// Read judges each record of a file in turn. A bad record does not stop the
// next; only a file that is too large, or holds nothing, is an error.
func Read(games engine.Games, file []byte) (iter.Seq[Record], error) {
	return ReadIn("", games, file)
}

// ReadIn is [Read] for a file in the encoding that a WHATWG label names, such as windows-1252.
func ReadIn(encoding string, games engine.Games, file []byte) (iter.Seq[Record], error) {
	if err := CheckSize(int64(len(file))); err != nil {
		return nil, err
	}
	text, err := plaintext.Decode(file, encoding)
	if err != nil {
		return nil, err
	}
	for range lines(text) {
		return func(yield func(Record) bool) { judge(games, text, yield) }, nil
	}
	return nil, refusal.New(refusal.Invalid, "The file holds no record of a hand.").
		Advise("A record starts with a line such as \"game %s\".", games[0].Rules().Name)
}

// CheckSize refuses a file past MaxBytes, so that a caller need not read it first.
func CheckSize(bytes int64) error {
	if bytes > MaxBytes {
		return refusal.New(refusal.Invalid, "The file is larger than %d MB, the limit for records of hands.", MaxBytes>>20).
			Advise("Split it before any \"game\" line.")
	}
	return nil
}

func judge(games engine.Games, text string, yield func(Record) bool) {
	var r *reading
	for l := range lines(text) {
		if r != nil && l.keyword == "game" {
			if !yield(r.close()) {
				return
			}
			r = nil
		}
		if r == nil {
			r = &reading{games: games, record: Record{Line: l.number}}
		}
		r.read(l)
	}
	yield(r.close())
}

// A reading is a record that is part read.
type reading struct {
	games    engine.Games
	record   Record
	headers  *headers
	hand     *engine.Hand // from the first move on
	lastLine int
}

func (r *reading) read(l line) {
	if r.record.Fault == nil {
		r.lastLine = l.number
		r.blame(r.take(l))
	}
}

func (r *reading) take(l line) error {
	switch {
	case l.keyword == "game":
		game, err := r.games.Find(l.words())
		if err == nil {
			r.headers = newHeaders(game)
		}
		return err
	case r.headers == nil:
		return malformed("This text is not part of a record: %s.", phrase.Quote(l.text)).
			Advise("Start a record with a \"game\" line, and a comment with #.")
	case l.keyword == "note":
		return nil
	case isHeader(l.keyword) && r.hand != nil:
		return malformed("The %q line comes too late: headers go before all moves.", l.keyword)
	case isHeader(l.keyword):
		return r.headers.take(l)
	}
	move, err := ParseMove(r.headers.game.Rules(), l.text, nil)
	if err != nil {
		return err
	}
	if err := r.begin(); err != nil {
		return err
	}
	if move.Gist != "" && !r.headers.given[engine.Summary] {
		return malformed("That is how a summary has this move, and this record is not one.").Advise("Add the header %q, or give every move.", engine.Summary)
	}
	return r.hand.Play(move)
}

func (r *reading) begin() error {
	if r.hand != nil {
		return nil
	}
	start, err := r.headers.close()
	if err != nil {
		return err
	}
	r.hand = engine.Begin(r.headers.game, start)
	if r.headers.given[engine.Summary] {
		return r.hand.Play(engine.Move{Verb: engine.Summary})
	}
	return nil
}

func (r *reading) close() Record {
	if r.record.Fault == nil {
		r.blame(r.begin())
	}
	if r.record.Fault == nil {
		r.blame(r.hand.Close())
	}
	if r.record.Fault == nil {
		r.record.Hand = r.hand
	}
	return r.record
}

// blame lays a fault, if there is one, on the last line read.
func (r *reading) blame(err error) {
	if err == nil {
		return
	}
	fault, ok := refusal.From(err)
	if !ok {
		fault = malformed("%v", err)
	}
	if fault.Rule == "" {
		fault.Rule = refusal.Notation
	}
	r.record.Fault, r.record.FaultLine = fault, r.lastLine
}

func malformed(format string, args ...any) *refusal.Error {
	return refusal.ByRule(refusal.Notation, format, args...)
}
