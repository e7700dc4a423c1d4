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
		configure: func(Desk, *events.Settings, events.Settings, *engine.Rules, Plan) error { return err },
		open:      func(t *Tournament) format { return unknownFormat{scoredTables{t}, err} },
	}
}

func (unknownFormat) fold(events.Event)            {}
func (unknownFormat) due(Desk) []events.Fact       { return nil }
func (unknownFormat) leave(Desk, *seat, bool) bool { return true }
func (unknownFormat) rank([]Standing)              {}
func (unknownFormat) contests() [][]scoring.Finish { return nil }
func (unknownFormat) describe(Desk) Outline        { return Outline{} }

func (u unknownFormat) start(Desk, bool) ([]events.Fact, error)              { return nil, u.err }
func (u unknownFormat) next(Desk) ([]events.Fact, error)                     { return nil, u.err }
func (u unknownFormat) change(Desk, events.Settings) ([]events.Fact, error)  { return nil, u.err }
func (u unknownFormat) finish(Desk, []*entry) (ending, error)                { return ending{}, u.err }
func (u unknownFormat) admit(Desk) error                                     { return u.err }
func (u unknownFormat) enter(Desk, []events.PlayerID) error                  { return u.err }
func (u unknownFormat) adjust(Desk, []Amount, string) ([]events.Fact, error) { return nil, u.err }
