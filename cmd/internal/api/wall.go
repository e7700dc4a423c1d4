package api

import (
	"context"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// The routes of the wall: its screen, and the director's way to put a hand on it.
var (
	_ = live("screen/display", anyone, showDisplay)
	_ = signal("room/wall", Director, putOnWall)
)

type wall struct {
	display
	Grids   *wallGrids `json:"grids,omitzero"` // once play has begun
	Exhibit *exhibit   `json:"exhibit,omitzero"`
}

// An exhibit is a hand that the director has put on the wall, as a spectator sees it.
type exhibit struct {
	Replay     view.Replay `json:"replay"`
	Move       int         `json:"move"`
	AsRecorded bool        `json:"as_recorded,omitzero"`
}

func showDisplay(ctx context.Context, c caller, in tonightOr) (w wall, err error) {
	if w.display, err = read(readDisplay)(ctx, c, in); err != nil {
		return w, err
	}
	if err := w.addSeason(ctx, c); err != nil {
		return w, err
	}
	w.Site = c.Site()
	if w.Floor != nil {
		w.Grids = takeWallGrids(w.Floor)
	}
	w.Exhibit, err = onWall(ctx, c)
	return w, err
}

// onWall returns the hand that the wall shows, or nil. One that has been undone since it was put up is shown no longer.
func onWall(ctx context.Context, c caller) (*exhibit, error) {
	if c.Room == nil {
		return nil, nil
	}
	shown, ok := c.Room.Exhibit()
	if !ok {
		return nil, nil
	}
	replay, err := publicReplay(ctx, c, shown)
	if refusal.Is(err, refusal.NotFound) {
		return nil, nil
	}
	return &exhibit{replay, shown.Move, shown.AsRecorded}, err
}

// publicReplay is made for nobody in particular, so that even a wall on the director's link shows no hidden card.
func publicReplay(ctx context.Context, c caller, of room.Exhibit) (view.Replay, error) {
	return projections.Read(ctx, c.DB, func(tx *projections.Tx) (view.Replay, error) {
		return view.ReplayOf(tx, of.Hand.String(), view.Watcher{Spectator: true, Layouts: true})
	})
}

// exhibiting names a hand to put on the wall, or none to take it down.
type exhibiting struct {
	club.OfHand
	Move       int  `json:"move,omitzero"`
	AsRecorded bool `json:"as_recorded,omitzero"` // before any correction
}

func putOnWall(ctx context.Context, c caller, in exhibiting) error {
	shown := room.Exhibit{Hand: in.Hand, Move: max(in.Move, 0), AsRecorded: in.AsRecorded}
	if !in.Hand.IsZero() {
		if _, err := publicReplay(ctx, c, shown); err != nil {
			return err
		}
	}
	c.Room.SetExhibit(shown)
	return nil
}
