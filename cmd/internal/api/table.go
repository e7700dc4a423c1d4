package api

import (
	"context"
	"slices"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/projections"
)

// TableOf is the query for a table, through the eyes of a seat or of a spectator.
type TableOf struct {
	Tournament string `schema:"tournament"`
	Table      int    `schema:"table"`
	As         string `schema:"as,omitempty"`
}

// HandsOf is the query for a list of hands.
type HandsOf struct {
	Tournament string `schema:"tournament,omitempty"`
	Player     string `schema:"player,omitempty"`
}

// HandAs is the query for a replay.
type HandAs struct {
	ID string `schema:"id"`
	As string `schema:"as,omitempty"`
}

// Moved is a table after a move, as a spectator sees it: the next player may be
// looking at the same screen.
type Moved struct {
	projections.Table
	Replay projections.Replay `json:"replay"` // of the move, and what followed
}

// The routes for tables and their hands.
var (
	Table = question("table/show", func(ctx context.Context, c *club.Club, in TableOf) (projections.Table, error) {
		return c.DB.Table(ctx, in.Tournament, in.Table, in.As)
	})
	Move = action("table/move", moved)

	Hands = question("hand/list", func(ctx context.Context, c *club.Club, in HandsOf) ([]projections.Hand, error) {
		return c.DB.Hands(ctx, in.Tournament, in.Player)
	})
	Replay = question("hand/replay", func(ctx context.Context, c *club.Club, in HandAs) (projections.Replay, error) {
		return c.DB.Replay(ctx, in.ID, projections.Watcher{As: in.As, Director: true})
	})
)

func moved(ctx context.Context, c *club.Club, in club.Move, done club.Outcome) (answer Moved, err error) {
	first, err := c.DB.Events(ctx, projections.Span{First: done.First, Last: done.First})
	if err != nil {
		return answer, err
	}
	if answer.Replay, err = c.DB.Replay(ctx, first[0].Hand.String(), projections.Watcher{}); err != nil {
		return answer, err
	}
	// A show is no step of its own, so what it leads to is told under the last one.
	steps := slices.DeleteFunc(answer.Replay.Steps, func(s projections.Step) bool { return s.Seq > done.Last })
	from := slices.IndexFunc(steps, func(s projections.Step) bool { return s.Seq >= done.First })
	if from < 0 {
		from = len(steps) - 1
	}
	answer.Replay.Steps = steps[from:]
	answer.Table, err = c.DB.Table(ctx, in.Tournament, in.Table, "")
	return answer, err
}
