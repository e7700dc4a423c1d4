package tournament

import (
	"slices"

	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
)

// An Outline is how a tournament's format presents itself. The terminal, the exports
// and the pages draw what it says, and never ask which format that is.
type Outline struct {
	// While it is running:
	Phase
	Progress string `json:"progress,omitzero"` // after its name: "round 2 of 3, 4 tables open"
	Stuck    bool   `json:"stuck,omitzero"`    // ActionNext would be refused for want of players

	// Once the time to end by has come:
	TimeCalled bool  `json:"time_called,omitzero"`
	LastHands  []int `json:"last_hands,omitzero"` // the tables that have a hand to finish

	Continuous bool     `json:"continuous,omitzero"` // its tables play on until they are broken up
	Rounds     []string `json:"rounds,omitzero"`     // or else what each round so far is called: "round 1 of 3"
	Bracket    bool     `json:"bracket,omitzero"`    // those are drawn side by side, with each seat's Fate
	Bye        string   `json:"bye,omitzero"`        // what one is worth, as its player is told

	// Before a draw that will go by them:
	Seeds []string `json:"seeds,omitzero"` // the top one first

	Summary  []Line             `json:"summary"` // of its settings
	Settings []settings.Setting `json:"settings"`

	Columns  []Column `json:"columns"`           // of its standings, after the place and the name
	Explains []string `json:"explains,omitzero"` // how those are ranked
	Unit     string   `json:"unit"`              // of an adjustment: "point"
	Actions  []Action `json:"actions"`
}

// A Phase is how far a running tournament has got, and what comes next.
type Phase struct {
	Stage    string `json:"stage,omitzero"` // as a title: "Round 2 of 3"
	Next     string `json:"next,omitzero"`  // what ActionNext will do: "Seat the final"
	NextEnds bool   `json:"next_ends,omitzero"`
}

// lastPhase returns the phase of a stage after which the tournament finishes.
func lastPhase(stage string) Phase { return Phase{Stage: stage, Next: "Finish", NextEnds: true} }

// A Line is a few words about one subject.
type Line struct {
	Subject string `json:"subject"`
	Says    string `json:"says"`
	Plain   string `json:"plain"` // the same as a page shows it
}

// summarise words one subject. The format is that of [remedy.Say].
func summarise(subject, format string, args ...any) Line {
	said := remedy.Say(format, args...)
	return Line{subject, said.Terminal, said.Plain}
}

// An Action is something that a director can do in some formats, and not in others.
type Action string

// The actions.
const (
	ActionNext        Action = "next"            // go on to another round
	ActionTotals      Action = "totals"          // close a real-card table with its scores, or correct them
	ActionCount       Action = "count"           // count a real-card table's coins
	ActionBust        Action = "bust"            // say who is out at a real-card table
	ActionLevels      Action = "levels"          // move the clock to another level
	ActionHandForHand Action = "hand-for-hand"   // have the tables wait for each other
	ActionLateEntry   Action = "late-entry"      // enter someone after the start
	ActionOrder       Action = "finish-in-order" // name the order of those who are still in
	ActionRebuy       Action = "rebuy"           // buy another starting stack
	ActionAddOn       Action = "add-on"          // buy more coins, once
	ActionCredit      Action = "credit"          // say who put a player out, since that earns money or points
	ActionSeed        Action = "seed"            // reorder the seeds before the start
)

// Offers reports whether the format has an action.
func (o Outline) Offers(action Action) bool { return slices.Contains(o.Actions, action) }

// Continuous reports whether tables play on with no rounds, as a freezeout's do.
func (t *Tournament) Continuous() bool { return t.kind.continuous }

// Phase returns the part of the Outline that every phone shows. It is zero unless the tournament is running.
func (t *Tournament) Phase(env league.Env) Phase {
	if t.State != Running {
		return Phase{}
	}
	return t.format.phase(env)
}

// Outline returns what the tournament's format says of itself now.
func (t *Tournament) Outline(env league.Env) Outline {
	o := t.format.describe(env)
	o.Phase = t.Phase(env)
	o.Continuous = t.Continuous()
	o.Settings = settings.Own(t.Settings)
	if t.Settings.EndBy != "" {
		o.Summary = append(o.Summary, summarise("End by", "%s, when the last hand is called", t.Settings.EndBy))
	}
	if t.TimeCalled(env) {
		o.TimeCalled, o.LastHands = true, t.lastHands()
	}
	return o
}
