package events

import (
	"reflect"
	"sync"
)

// Withheld stands in for a reason or a claim that is not shown.
const Withheld = "(withheld)"

// A Rewriter changes the text that people have typed into facts. Each field that holds
// such text has a tag, which says which of these functions it is given to.
type Rewriter struct {
	// Name is for `text:"name"`: the name of the Player that is in the same struct.
	Name func(player PlayerID, name string) string
	// Helper is for `text:"helper"`, and for an event's own Helper: the name of a helper.
	Helper func(string) string
	// Title is for `text:"title"`: the name of a night, a league, a team, a cut, the club or its venue.
	Title func(string) string
	// Words is for `text:"words"`: a reason or a claim.
	Words func(string) string
	// Address is for `text:"address"`: a way to reach the club, which is of no use unless it is exact.
	Address func(string) string
	// Source is for `text:"source"`: what the program reads and never shows, such as a seed.
	Source func(string) string
}

// Rewrite returns an event with its text changed, and reports whether any in its fact was. A function that
// is nil leaves its text alone. The event's Data stays as it was stored, and so does the original fact.
func (r Rewriter) Rewrite(e Event) (Event, bool) {
	if !e.Hand.IsZero() && r.Title != nil {
		e.Hand.Tournament = r.Title(e.Hand.Tournament)
	}
	if e.Helper != "" && r.Helper != nil {
		e.Helper = r.Helper(e.Helper)
	}
	if !holdsText(reflect.TypeOf(e.Fact)) {
		return e, false
	}
	fact := reflect.New(reflect.TypeOf(e.Fact)).Elem()
	fact.Set(reflect.ValueOf(e.Fact))
	if !r.rewrite(fact) {
		return e, false
	}
	e.Fact = fact.Interface().(Fact)
	return e, true
}

// rewrite changes a struct or a slice in place, and reports whether it has.
func (r Rewriter) rewrite(v reflect.Value) (changed bool) {
	if v.Kind() == reflect.Slice {
		if v.Len() > 0 { // The original fact shares the elements.
			v.Set(reflect.AppendSlice(reflect.Zero(v.Type()), v))
		}
		for i := range v.Len() {
			changed = r.rewrite(v.Index(i)) || changed
		}
		return changed
	}
	for field, value := range v.Fields() {
		if sort, tagged := field.Tag.Lookup("text"); tagged {
			changed = r.rewriteField(sort, value, v) || changed
		} else if holdsText(field.Type) {
			changed = r.rewrite(value) || changed
		}
	}
	return changed
}

// rewriteField changes one of a struct's strings, or a pointer to one, and reports whether it has.
func (r Rewriter) rewriteField(sort string, field, in reflect.Value) bool {
	if field.Kind() == reflect.Pointer {
		if field.IsNil() {
			return false
		}
		field.Set(reflect.ValueOf(new(field.Elem().String()))) // The original fact shares the string.
		field = field.Elem()
	}
	typed := field.String()
	field.SetString(r.text(sort, typed, in))
	return field.String() != typed
}

// text returns what takes the place of one field of a struct.
func (r Rewriter) text(sort, typed string, in reflect.Value) string {
	switch {
	case typed == "":
		return ""
	case sort == "name" && r.Name != nil:
		return r.Name(PlayerID(in.FieldByName("Player").Int()), typed)
	case sort == "helper" && r.Helper != nil:
		return r.Helper(typed)
	case sort == "title" && r.Title != nil:
		return r.Title(typed)
	case sort == "words" && r.Words != nil:
		return r.Words(typed)
	case sort == "address" && r.Address != nil:
		return r.Address(typed)
	case sort == "source" && r.Source != nil:
		return r.Source(typed)
	}
	return typed
}

// textHolders remembers holdsText for each type, since most events are moves and hold none.
var textHolders sync.Map

// holdsText reports whether a type has a tagged field, at any depth of structs and slices.
func holdsText(t reflect.Type) bool {
	if known, ok := textHolders.Load(t); ok {
		return known.(bool)
	}
	holds := false
	switch t.Kind() {
	case reflect.Slice:
		holds = holdsText(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			_, tagged := field.Tag.Lookup("text")
			holds = holds || tagged || holdsText(field.Type)
		}
	}
	textHolders.Store(t, holds)
	return holds
}
