package remedy

import (
	"cmp"
	"fmt"
	"strings"
)

// Label returns what the remedy's button says.
func (r Remedy) Label() string {
	if r.label != "" || r.Kind != Retry && r.Kind != Setting {
		return cmp.Or(r.label, commands[r.Route].label)
	}
	switch key := r.subject(); {
	case key.Omit:
		return "Leave out the " + key.noun()
	case key.Value == nil:
		return "Change the " + key.noun()
	default:
		return fmt.Sprintf("Set the %s to %v", key.noun(), key.Value)
	}
}

// plain is how a page's sentence names the remedy: a key in words, or else its button.
func (r Remedy) plain() string {
	if r.Route == "" {
		return r.subject().noun()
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

// nouns has the keys that do not read as English.
var nouns = map[string]string{
	"add_on":       "price of an add-on",
	"add_on_coins": "coins in an add-on",
	"added":        "money added",
	"buy_in":       "buy-in",
	"dates":        "order of dates",
	"decimal":      "decimal mark",
	"end_by":       "time to end by",
	"late_until":   "last level for late entry",
	"level_hands":  "hands in a level",
	"min_events":   "fewest events",
	"of":           "leagues",
	"rank_by":      "ranking",
	"rebuy":        "price of a rebuy",
	"round_to":     "rounding",
	"sheet":        "tab",
	"team_best":    "players who count for a team",
}

func (k Key) noun() string { return cmp.Or(nouns[k.Name], strings.ReplaceAll(k.Name, "_", " ")) }
