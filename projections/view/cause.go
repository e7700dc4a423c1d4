package view

import (
	"slices"
	"strings"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/projections"
)

// A cause is who changed a result, when and why.
type cause struct {
	time   time.Time
	actor  events.Actor
	helper string
	author string // whichever of those two it was, in words
	reason string
}

// causeIn takes who and when from an event.
func causeIn(e events.Event, reason string) cause {
	return cause{e.Time, e.By, e.Helper, e.Author(), reason}
}

// causeOf reads a command's first event, and the events that give reasons for it.
func causeOf(tx *projections.Tx, command int64, reasons []int64) (cause, error) {
	var given []string
	for _, seq := range reasons {
		e, err := tx.Event(seq)
		if err != nil {
			return cause{}, err
		}
		if reason := events.ReasonOf(e.Fact); !slices.Contains(given, reason) {
			given = append(given, reason)
		}
	}
	first, err := tx.Event(command)
	return causeIn(first, strings.Join(given, "; ")), err
}

// signature gives "by the director at 21:40 on 8 January 2027".
func (c cause) signature() remedy.Text {
	return remedy.Say("by %s at %s", c.author, phrase.Moment(c.time))
}

// amended is the sentence that tells of some changes.
func (c cause) amended(changes string) remedy.Text {
	return remedy.Say("Amended %s: %s.", c.signature(), changes)
}

// explain follows a sentence with the reason for what it tells.
func (c cause) explain(sentence remedy.Text) remedy.Text {
	switch c.reason {
	case "":
		return remedy.Say("%s No reason was given.", sentence)
	case events.Withheld:
		return sentence
	}
	return remedy.Say("%s Reason: %s", sentence, c.reason)
}

// amendment returns one that has no changes yet, and is told by a sentence and then its reason.
func (c cause) amendment(sentence remedy.Text) Amendment {
	says := c.explain(sentence)
	a := Amendment{Time: c.time, By: string(c.actor), Helper: c.helper, Reason: c.reason, Says: says.Terminal, Plain: says.Plain, cause: c}
	if c.helper != "" {
		a.By = c.helper
	}
	return a
}
