package club

import (
	"cmp"
	"reflect"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

// Which commands an assistant may send is for their routes to say. This file narrows those, and so do
// the assistant's minders, and the rules in package tournament for an undo and for a phone at the door.

// mustKeepToOwnKeys refuses an assistant a command that has a value for any key which is tagged only:"director".
// The key's `may` tag says what it does.
func (t *turn) mustKeepToOwnKeys(command Command) error {
	if !t.byAssistant() {
		return nil
	}
	request := reflect.ValueOf(command)
	for _, field := range reflect.VisibleFields(request.Type()) {
		if field.Tag.Get("only") == "director" && !request.FieldByIndex(field.Index).IsZero() {
			return refusal.New(refusal.Forbidden, "Only a director may %s.", cmp.Or(field.Tag.Get("may"), "do that")).Advise("Ask the director.")
		}
	}
	return nil
}

// mustLeaveDealtTables keeps an assistant from acting where Cardroom deals. Even whether a move is refused can tell a hidden card.
func (t *turn) mustLeaveDealtTables() error {
	if t.byAssistant() && t.night.Settings.Cards != events.RealCards {
		return refusal.New(refusal.Forbidden, "Cardroom deals the cards in %s, and an assistant records only what is played with real ones.", t.night.Name).
			Advise("Ask the director.")
	}
	return nil
}
