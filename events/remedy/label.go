package remedy

import (
	"cmp"
	"fmt"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
)

// Label returns what the remedy's button says.
func (r Remedy) Label() string {
	if r.label != "" || r.Kind != Retry && r.Kind != Setting {
		return cmp.Or(r.label, phrase.ForPage(commands[r.Route].label))
	}
	switch key := r.subject(); {
	case key.Omit:
		return "Leave out the " + Noun(key.Name)
	case key.Value == nil:
		return "Change the " + Noun(key.Name)
	default:
		return fmt.Sprintf("Set the %s to %v", Noun(key.Name), key.Value)
	}
}

// plain is how a page's sentence names the remedy: a key in words, or else its button.
func (r Remedy) plain() string {
	if r.Route == "" {
		return Noun(r.subject().Name)
	}
	return "“" + cmp.Or(r.Label(), r.Route) + "”"
}

// subject is the key that a setting or a retry is about.
func (r Remedy) subject() Key {
	if at := len(commands[r.Route].args); at < len(r.Keys) {
		return r.Keys[at]
	}
	return Key{}
}

// nouns has the keys that do not read as English. Those of a tournament's settings are registered.
var nouns = map[string]string{
	"dates":      "order of dates",
	"decimal":    "decimal mark",
	"min_events": "fewest nights",
	"of":         "leagues",
	"sheet":      "tab",
}

// RegisterNoun says what pages call a key. It is for the init function of the package that declares the key.
func RegisterNoun(key, noun string) { nouns[key] = noun }

// Noun returns a key in words.
func Noun(key string) string {
	return phrase.ForPage(cmp.Or(nouns[key], strings.ReplaceAll(key, "_", " ")))
}
