package remedy

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
)

// A command is how a route is offered.
type command struct {
	label    string
	args     []string // the keys that are its arguments at the terminal; any other is a flag
	required []string // the other keys that it cannot do without
}

func keys(names string) []string { return strings.Fields(names) }

// commands has each route that a remedy names.
var commands = map[string]command{
	"dispute/list":          {label: "See the disputes"},
	"dispute/open":          {"Open a dispute", keys("hand"), keys("claim")},
	"dispute/rule":          {"Rule on the dispute", keys("tournament dispute ruling"), keys("reason")},
	"hand/drop":             {label: "Drop the hand", args: keys("tournament table")},
	"hand/evidence":         {label: "Save the evidence", args: keys("id")},
	"hand/list":             {label: "See the hands"},
	"hand/replay":           {label: "See the replay", args: keys("id")},
	"league/adjust":         {"Adjust league points", keys("name amounts"), keys("reason")},
	"league/close":          {label: "Close the league", args: keys("name")},
	"league/create":         {label: "Create a league", args: keys("name")},
	"league/event":          {label: "Change the event", args: keys("name event")},
	"league/list":           {label: "See the leagues"},
	"league/remove":         {label: "Remove the league", args: keys("name")},
	"log/reset-time":        {label: "Go by this computer's time"},
	"player/add":            {label: "Add a player", args: keys("names")},
	"player/anonymise":      {label: "Anonymise a member", args: keys("player")},
	"player/list":           {label: "See the members"},
	"player/merge":          {label: "Merge two players", args: keys("player into")},
	"player/set":            {label: "Change a player", args: keys("player")},
	"player/show":           {label: "See a player's record", args: keys("name")},
	"player/unmerge":        {label: "Undo the merge", args: keys("player")},
	"table/move":            {label: "Make a move", args: keys("tournament table move")},
	"table/result":          {label: "Enter a result", args: keys("tournament table totals")},
	"table/show":            {label: "See the table", args: keys("tournament table")},
	"tournament/adjust":     {"Give a penalty or a bonus", keys("tournament amounts"), keys("reason")},
	"tournament/cancel":     {"Cancel the tournament", keys("tournament"), keys("reason")},
	"tournament/clock":      {label: "Change the clock", args: keys("tournament")},
	"tournament/create":     {label: "Create another tournament", args: keys("name")},
	"tournament/disqualify": {label: "Disqualify a player", args: keys("tournament player")},
	"tournament/drop":       {label: "Drop a player", args: keys("tournament player")},
	"tournament/finish":     {label: "Finish now", args: keys("tournament")},
	"tournament/list":       {label: "See the tournaments"},
	"tournament/move":       {label: "Move a player", args: keys("tournament player table")},
	"tournament/next":       {label: "Go on to the next round", args: keys("tournament")},
	"tournament/register":   {"Enter a player", keys("tournament"), keys("players")},
	"tournament/replace":    {"Give an entry to someone else", keys("tournament wrong right"), keys("reason")},
	"tournament/reorder":    {"Change their place", keys("tournament player place"), keys("reason")},
	"tournament/seating":    {label: "See the seating", args: keys("tournament")},
	"tournament/set":        {label: "Change the settings", args: keys("tournament")},
	"tournament/show":       {label: "See who is entered", args: keys("tournament")},
	"tournament/standings":  {label: "See the standings", args: keys("tournament")},
	"tournament/start":      {label: "Start the tournament", args: keys("tournament")},
	"tournament/swap":       {label: "Swap two players", args: keys("tournament players")},
	"tournament/undo":       {label: "Undo the last entry", args: keys("tournament")},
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
			words = append(words, flag+" "+argument(key.Value))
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
