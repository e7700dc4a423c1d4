// Package refusal holds the one error that Cardroom shows to people. It is the
// same value in the rules, on the wire and at the terminal.
package refusal

import (
	"errors"
	"fmt"
	"strings"

	"cardroom.example/cardroom.git/events/remedy"
)

// A Code tells a program what sort of refusal it met.
type Code string

// The codes. After any of them but Unsure, nothing has changed.
const (
	Invalid   Code = "invalid"   // the request makes no sense in any state
	NotFound  Code = "not-found" // it names something that the club does not have
	Conflict  Code = "conflict"  // it cannot be done as things stand
	Illegal   Code = "illegal"   // the rules of the game forbid it
	TooLarge  Code = "too-large" // it is past a limit on size
	Forbidden Code = "forbidden" // the link that it came by may not do it
	Stale     Code = "stale"     // it answers a prompt that has gone
	Entered   Code = "entered"   // somebody else has entered that hand, or seems to have
	Busy      Code = "busy"      // another command holds the club
	Full      Code = "full"      // there is no room to store it
	Damaged   Code = "damaged"   // the log fails a check
	Upgrade   Code = "upgrade"   // the log was written by a newer Cardroom
	Unsure    Code = "unsure"    // a write may or may not have landed
)

// Notation is the rule cited where no numbered rule applies.
const Notation = "notation"

// An Error says why something was refused, and what to do instead.
type Error struct {
	Code    Code     `json:"code"`
	Rule    string   `json:"rule,omitempty"`    // such as "D7"
	Cause   string   `json:"cause"`             // one sentence
	Details []string `json:"details,omitempty"` // one for each fault, where there are several
	Advice  string   `json:"advice,omitempty"`  // the way out
	Seq     int64    `json:"seq,omitempty"`     // of the last event that it tells of, if the sender had not seen that

	cause, advice *remedy.Text // of those that mention a remedy
}

// New returns a refusal whose cause is the formatted sentence. Here and in
// [Error.Advise] an argument can be a remedy, as in [remedy.Say].
func New(code Code, format string, args ...any) *Error {
	e := &Error{Code: code}
	e.Cause, e.cause = split(remedy.Say(format, args...))
	return e
}

func split(text remedy.Text) (string, *remedy.Text) {
	if text.Remedies == nil && text.Plain == text.Terminal {
		return text.Terminal, nil
	}
	return text.Terminal, new(text)
}

// ByRule returns the refusal of a move that breaks the rule.
func ByRule(rule, format string, args ...any) *Error {
	e := New(Illegal, format, args...)
	e.Rule = rule
	return e
}

// Advise sets the way out, and returns e.
func (e *Error) Advise(format string, args ...any) *Error {
	e.Advice, e.advice = split(remedy.Say(format, args...))
	return e
}

// Texts returns the cause and the advice with their remedies, and as a page shows them.
func (e *Error) Texts() (cause, advice remedy.Text) {
	return join(e.Cause, e.cause), join(e.Advice, e.advice)
}

// join goes by the exported field, if that has been written over.
func join(said string, text *remedy.Text) remedy.Text {
	if text == nil || text.Terminal != said {
		return remedy.Text{Terminal: said, Plain: said}
	}
	return *text
}

func (e *Error) Error() string {
	switch {
	case e.Code == Unsure:
		return "unsure: " + e.Explanation()
	case e.Rule != "":
		return fmt.Sprintf("refused (%s): %s", e.Rule, e.Explanation())
	}
	return "refused: " + e.Explanation()
}

// Explanation returns the cause, its details and the advice, a line each.
func (e *Error) Explanation() string {
	var b strings.Builder
	b.WriteString(e.Cause)
	for _, detail := range e.Details {
		b.WriteString("\n  " + detail)
	}
	if e.Advice != "" {
		b.WriteString("\n" + e.Advice)
	}
	return b.String()
}

// AtLine writes the refusal on one line, as one of several faults in a file.
func (e *Error) AtLine(number int) string {
	return fmt.Sprintf("line %d: %s", number, strings.ReplaceAll(e.Error(), "\n", " "))
}

// From returns the refusal in err's chain, if there is one.
func From(err error) (*Error, bool) { return errors.AsType[*Error](err) }

// Is reports whether err is a refusal with that code.
func Is(err error, code Code) bool {
	e, ok := From(err)
	return ok && e.Code == code
}
