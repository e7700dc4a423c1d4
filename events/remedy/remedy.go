// Package remedy holds the way out of a refusal or a warning as data: a route
// and its values, a setting, or a change to the request that was refused.
//
// A [Remedy] is an argument of the sentence that mentions it. A terminal reads it
// as a command or a flag, and a page reads the sentence without it, and offers a
// control. See [Say].
package remedy

import (
	"slices"
)

// A Kind is what a remedy asks of someone.
type Kind string

// The kinds.
const (
	Action   Kind = "action"   // send another request
	Setting  Kind = "setting"  // change one of a tournament's settings
	Retry    Kind = "retry"    // send the refused request again, with some keys changed
	Look     Kind = "look"     // put a question
	Terminal Kind = "terminal" // what only the command line can do
)

// A Remedy is one way out.
type Remedy struct {
	Kind  Kind
	Route string // such as "tournament/start"; a Retry has none
	Keys  []Key

	label string
	form  form
}

// A Key is one of a request's keys. Its Value is as JSON would encode it, or nil if that is still to be asked.
type Key struct {
	Name  string
	Value any
	Omit  bool // it is to be left out
}

// Do is an action, with as many of its command's arguments as are known, in their order.
func Do(route string, args ...any) Remedy { return ofRoute(Action, route, args) }

// See is [Do] for a question.
func See(route string, args ...any) Remedy { return ofRoute(Look, route, args) }

func ofRoute(kind Kind, route string, args []any) Remedy {
	r := Remedy{Kind: kind, Route: route}
	for i, name := range commands[route].args {
		if i < len(args) {
			r = r.With(name, args[i])
		}
	}
	return r
}

// Set changes a tournament's setting: to the value, or if that is nil to one of the director's choosing.
func Set(tournament, setting string, value any) Remedy {
	return ofRoute(Setting, "tournament/set", []any{tournament}).With(setting, value)
}

// Give tries again with that value for a key.
func Give(key string, value any) Remedy { return Remedy{Kind: Retry}.With(key, value) }

// Change tries again with a value for a key that is still to be asked.
func Change(key string) Remedy { return Give(key, nil) }

// Omit tries again without a key.
func Omit(key string) Remedy { return Remedy{Kind: Retry, Keys: []Key{{Name: key, Omit: true}}} }

// Run is a command that has no route, such as "repair".
func Run(command string, args ...any) Remedy {
	r := Remedy{Kind: Terminal, Route: command}
	for _, arg := range args {
		r = r.With("", arg)
	}
	return r
}

// Flag mentions a flag, and offers nothing.
func Flag(key string) Remedy { return Remedy{Kind: Terminal}.With(key, nil) }

// With adds a value that is known.
func (r Remedy) With(key string, value any) Remedy {
	r.Keys = append(slices.Clip(r.Keys), Key{Name: key, Value: value})
	return r
}

// Asking adds keys whose values are not known, and which the command is to show all the same.
func (r Remedy) Asking(keys ...string) Remedy {
	for _, key := range keys {
		r = r.With(key, nil)
	}
	return r
}

// Called gives the remedy a label of its own.
func (r Remedy) Called(format string, args ...any) Remedy {
	r.label = Say(format, args...).Plain
	return r
}

// Needs returns the keys that must still be given a value.
func (r Remedy) Needs() (keys []string) {
	c := commands[r.Route]
	for _, name := range slices.Concat(c.args, c.required) {
		if _, listed := r.key(name); !listed {
			keys = append(keys, name)
		}
	}
	for _, key := range r.Keys {
		if key.Value == nil && !key.Omit {
			keys = append(keys, key.Name)
		}
	}
	return keys
}

func (r Remedy) key(name string) (Key, bool) {
	at := slices.IndexFunc(r.Keys, func(key Key) bool { return key.Name == name })
	if at < 0 {
		return Key{}, false
	}
	return r.Keys[at], true
}
