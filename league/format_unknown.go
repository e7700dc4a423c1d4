package league

import (
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/scoring"
)

// An unknownFormat lets a tournament from a later build be folded, since a fold
// cannot fail. It ranks nobody, and decides nothing.
type unknownFormat struct {
	scoredTables
	err error
}

func unknownKind(name events.Format, err error) formatKind {
	return formatKind{
		name:      name,
		settings:  func(events.Settings) []Setting { return nil },
		configure: func(Env, *events.Settings, events.Settings, *engine.Rules, Plan) error { return err },
		open:      func(t *Tournament) format { return unknownFormat{scoredTables{t}, err} },
	}
}

func (unknownFormat) fold(events.Event)            {}
func (unknownFormat) due(Env) []events.Fact       { return nil }
func (unknownFormat) leave(Env, *seat, bool) bool { return true }
func (unknownFormat) rank([]Standing)              {}
func (unknownFormat) contests() [][]scoring.Finish { return nil }
func (unknownFormat) describe(Env) Outline        { return Outline{} }

func (u unknownFormat) start(Env, bool) ([]events.Fact, error)              { return nil, u.err }
func (u unknownFormat) next(Env) ([]events.Fact, error)                     { return nil, u.err }
func (u unknownFormat) change(Env, events.Settings) ([]events.Fact, error)  { return nil, u.err }
func (u unknownFormat) finish(Env, []*entry) (ending, error)                { return ending{}, u.err }
func (u unknownFormat) admit(Env) error                                     { return u.err }
func (u unknownFormat) enter(Env, []events.PlayerID) error                  { return u.err }
func (u unknownFormat) adjust(Env, []Amount, string) ([]events.Fact, error) { return nil, u.err }
