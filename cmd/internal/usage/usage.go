// Package usage describes commands as data: their help, their arguments and their flags.
// The command line, its completions and the wording of remedies are all made from that.
package usage

import "strings"

// Help is all that people are told of an action: its command at the terminal, and how a refusal offers it as a remedy.
type Help struct {
	Short   string
	Long    string
	Example string // one command to a line
	Args    Args
	Flags   []Flag // a flag that is read in a way of its own is added where the command is bound
	DryRun  string // describes the command's dry run, if it has one

	// Label is on the button of a remedy that leads to the route. A route with none cannot be a remedy.
	Label string
	// RemedyArgs are the keys that a remedy gives as arguments, where Args does not say.
	RemedyArgs []string
	// RemedyNeeds are keys that a remedy must ask for, besides its arguments and the required flags.
	RemedyNeeds []string
}

// An Arg is one of a command's arguments.
type Arg struct {
	Word       string // stands for it in the help, as TOURNAMENT does
	Key        string // is the request's key that it fills; with none, the command reads it for itself
	Takes      Kind
	Choices    []string // are its only values, if it has few
	Optional   bool
	Repeats    bool   // it takes all the arguments that are left
	NotANumber string // is said of a number that cannot be read, in place of the usual words
}

// Args are a command's arguments, in their order.
type Args []Arg

// A Flag fills the request's key of the same name.
type Flag struct {
	Key      string
	Help     string // a word in backquotes stands for its value
	Takes    Kind
	Required bool
	NonEmpty bool // an empty value would quietly mean something else
	Commas   bool // its list is typed as one word, as in 50,30,20
}

// A Kind is the sort of thing that an argument or a flag names, and so what Tab offers for it.
type Kind string

// The kinds.
const (
	Anything       Kind = ""
	Files          Kind = "files"
	Tournaments    Kind = "tournaments"
	Leagues        Kind = "leagues"
	Events         Kind = "events" // of the league that the first argument names
	Disputes       Kind = "disputes"
	Hands          Kind = "hands"
	Members        Kind = "members"
	Helpers        Kind = "helpers"
	Entrants       Kind = "entrants"       // of the tournament that the first argument names
	Seated         Kind = "seated"         // at the table that the first two arguments name
	MemberAmounts  Kind = "member amounts" // such as Ann=5
	EntrantAmounts Kind = "entrant amounts"
	SeatedAmounts  Kind = "seated amounts"
	RulingDetails  Kind = "ruling details" // a file for a correction, and otherwise amounts
)

// The arguments that many commands have.
var (
	Tournament = Arg{Word: "TOURNAMENT", Key: "tournament", Takes: Tournaments}
	Table      = Arg{Word: "TABLE", Key: "table"}
	League     = Arg{Word: "LEAGUE", Key: "name", Takes: Leagues}
	Entrant    = Arg{Word: "PLAYER", Key: "player", Takes: Entrants}
	Member     = Arg{Word: "PLAYER", Key: "player", Takes: Members}
	File       = Arg{Word: "FILE", Takes: Files}
)

// Reason is the flag of an action that must be explained.
var Reason = Flag{Key: "reason", Help: "why, in `words` that everyone will see", Required: true}

// ReasonToAmend is the flag of any other action that can change a result which has been given out.
var ReasonToAmend = Flag{Key: "reason", Help: "if this changes a result that has been given out: why, in `words` that everyone will see"}

// The usual descriptions of a dry run.
const (
	ShowChanges = "show what would change, and change nothing"
	ShowReading = "show how the file is read and what it holds, and change nothing"
	ShowResult  = "show what it would do, and change nothing"
)

// String returns the argument as a usage line has it.
func (a Arg) String() string {
	word := a.Word
	if a.Repeats {
		word += "…"
	}
	if a.Optional {
		return "[" + word + "]"
	}
	return word
}

// At returns the argument that a position is for, counting from 0, and false if that is one too many.
func (args Args) At(position int) (Arg, bool) {
	if position < len(args) {
		return args[position], true
	}
	if len(args) > 0 && args[len(args)-1].Repeats {
		return args[len(args)-1], true
	}
	return Arg{}, false
}

// Name returns the flag's name at the terminal.
func (f Flag) Name() string { return strings.ReplaceAll(f.Key, "_", "-") }

// RemedyKeys returns the keys that a remedy gives as arguments, and the others that it cannot do without.
func (h Help) RemedyKeys() (args, needs []string) {
	for _, arg := range h.Args {
		if arg.Key != "" && !arg.Optional {
			args = append(args, arg.Key)
		}
	}
	if h.RemedyArgs != nil {
		args = h.RemedyArgs
	}
	for _, flag := range h.Flags {
		if flag.Required {
			needs = append(needs, flag.Key)
		}
	}
	return args, append(needs, h.RemedyNeeds...)
}
