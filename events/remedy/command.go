package remedy

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
)

// A command is how a route is offered. The table of them is generated from the routes, which this package lies below.
type command struct {
	label    string
	args     []string // the keys that are its arguments at the terminal; any other is a flag
	required []string // the other keys that it cannot do without
}

// A form is how much of its command a remedy spells out.
type form int

const (
	whole form = iota
	brief
	lastFlag
)

// Brief has the terminal name the command and its known flags, and no argument.
func (r Remedy) Brief() Remedy {
	r.form = brief
	return r
}

// AsFlag has the terminal name only the last key, where the sentence says what it is given to.
func (r Remedy) AsFlag() Remedy {
	r.form = lastFlag
	return r
}

// unknown stands for what the reader has to fill in.
const unknown = "…"

// String words the remedy for a terminal: a command in backquotes, or else flags.
func (r Remedy) String() string {
	if r.form == lastFlag && r.Keys != nil {
		r = Remedy{Keys: r.Keys[len(r.Keys)-1:]}
	}
	name, args, flags := r.spelt()
	if name == "" {
		return strings.Join(flags, " ")
	}
	if r.form == brief {
		args = nil
	}
	return "`" + strings.Join(slices.Concat([]string{"cardroom", name}, args, flags), " ") + "`"
}

// spelt knows where a command is not simply its route, its arguments and its flags.
func (r Remedy) spelt() (name string, args, flags []string) {
	name, args, flags = strings.ReplaceAll(r.Route, "/", " "), r.args(), r.flags()
	switch {
	case r.Route == "hand/evidence":
		return "hand export", args, append(flags, "--evidence")
	case r.Route == "dispute/rule" && len(args) > 1:
		tournament, _ := r.key("tournament")
		id := fmt.Sprintf("%v/d%s", tournament.Value, args[1])
		return name, append([]string{phrase.Arg(id)}, args[2:]...), flags
	case r.Route == "player/set" && slices.Equal(flags, []string{"--guest false"}):
		return name, args, []string{"--member"}
	case r.Route == "tournament/clock" && len(flags) == 1 && clockChanges[flags[0]] != "":
		return name, append(args, clockChanges[flags[0]]), nil
	}
	if len(flags) > 0 && len(args) == 0 && len(commands[r.Route].args) > 0 {
		args = []string{unknown}
	}
	return name, args, flags
}

// clockChanges are the keys that the clock's command takes as a word.
var clockChanges = map[string]string{"--steps 1": "next", "--paused false": "resume"}

// placeholders are what an argument that is asked for is called, if not its key in capitals.
var placeholders = map[string]string{"id": "HAND", "names": "NAME…", "totals": unknown}

// args goes as far as the last argument that the remedy lists.
func (r Remedy) args() (words []string) {
	last := 0
	for _, name := range commands[r.Route].args {
		switch key, listed := r.key(name); {
		case !listed:
			words = append(words, unknown)
			continue
		case key.Value == nil:
			words = append(words, cmp.Or(placeholders[name], strings.ToUpper(name)))
		default:
			words = append(words, argument(key.Value))
		}
		last = len(words)
	}
	words = words[:last]
	for _, key := range r.Keys {
		if key.Name == "" {
			words = append(words, argument(key.Value))
		}
	}
	return words
}

func (r Remedy) flags() (words []string) {
	for _, key := range r.Keys {
		flag := "--" + strings.ReplaceAll(key.Name, "_", "-")
		switch {
		case key.Name == "" || slices.Contains(commands[r.Route].args, key.Name):
		case key.Value == true:
			words = append(words, flag)
		case key.Value != nil:
			for value := range strings.SplitSeq(fmt.Sprint(key.Value), "\n") { // a flag that is repeated has a line for each time
				words = append(words, flag+" "+phrase.Arg(value))
			}
		case r.form == brief:
		case len(r.Keys) == 1: // the sentence is about the flag itself
			words = append(words, flag)
		default:
			words = append(words, flag+" "+unknown)
		}
	}
	return words
}

func argument(value any) string { return phrase.Arg(fmt.Sprint(value)) }
