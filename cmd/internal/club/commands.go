package club

import (
	"cardroom.example/cardroom.git/engine/notation"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

// clubWide marks a command that needs no tournament loaded.
type clubWide struct{}

func (clubWide) About() (string, bool) { return "", false }

// In names the tournament that a command is about.
type In struct {
	Tournament string `json:"tournament"`
}

// About implements Command.
func (in In) About() (string, bool) { return in.Tournament, true }

// CreateTournament opens a tournament for registration.
type CreateTournament struct {
	clubWide
	league.Founding
	league.Plan
}

func (c CreateTournament) decide(t *turn) error {
	return t.do(t.desk.CreateTournament(c.Founding, c.Plan))
}

// Register enters players.
type Register struct {
	In
	league.Arrivals
}

func (c Register) decide(t *turn) error { return t.do(t.night.Register(t.desk, c.Arrivals)) }

// Start begins play.
type Start struct {
	In
	Paused bool `json:"paused,omitzero"`
}

func (c Start) decide(t *turn) error { return t.do(t.night.Start(t.desk, c.Paused)) }

// Next seats the next round, or finishes after the last.
type Next struct{ In }

func (Next) decide(t *turn) error { return t.do(t.night.Next(t.desk)) }

// Move makes one move at a table.
type Move struct {
	In
	Table int    `json:"table"`
	Move  string `json:"move"` // a line of the notation, in which a name may stand for a seat
}

func (c Move) decide(t *turn) error {
	hand, err := t.night.Hand(t.desk, c.Table)
	if err != nil {
		return err
	}
	move, err := notation.ParseMove(hand.Game().Rules(), c.Move, func(typed string) (events.Seat, error) {
		return t.night.FindSeat(t.desk.Club, c.Table, typed)
	})
	if err != nil {
		return hand.Explain(err)
	}
	if t.by = events.ByPlayer; t.night.Settings.Cards == events.RealCards {
		t.by = events.ByScorekeeper
	}
	return t.do(t.night.Move(hand, move))
}
