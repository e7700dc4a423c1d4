package projections

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
)

// A Watcher is who is looking at a hand, and through whose eyes. The zero
// Watcher is anyone in the room, and sees all that they may.
type Watcher struct {
	Director bool
	Link     league.Link // that they came by, if they are not

	As        string // a seat or a player, whose cards are shown
	Spectator bool   // no hidden card is shown, whatever they may see
	Revealed  bool   // the director sees all of a hand in progress, which must have been logged
	At        *int   // the move to stop after
	Layouts   bool   // each step comes with the table as it then stood
}

// A sight is one hand, as far as it bears on who may see what.
type sight struct {
	league.Case
	of   *league.Tournament
	over bool
}

// open reports whether every card is open to the watcher.
func (s sight) open(w Watcher) bool { return s.of.State != league.Running || w.Director && s.over }

// own returns the watcher's own seat, if they have one.
func (s sight) own(w Watcher) events.Seat {
	if at := slices.IndexFunc(s.Players, func(c events.Chair) bool { return c.Player == w.Link.Player }); at >= 0 && s.of.ID == w.Link.Tournament {
		return s.Players[at].Seat
	}
	return events.NoSeat
}

// viewer returns the eyes that a watcher gets: those of a seat if they name one,
// and otherwise the best that they may have.
func (s sight) viewer(w Watcher, as events.Seat) (engine.Viewer, error) {
	switch {
	case as == events.NoSeat && w.Spectator:
		return engine.Viewer{}, nil
	case as == events.NoSeat:
		revealed := w.Director && w.Revealed && noted(s.Case, func(events.HandRevealed) bool { return true })
		if s.open(w) || revealed {
			return engine.Viewer{All: true}, nil
		}
		return engine.Viewer{Seat: s.own(w)}, nil
	case s.open(w) || as == s.own(w):
	case !w.Director:
		return engine.Viewer{}, refusal.New(refusal.Forbidden, "The cards of seat %s are not yours to see.", as).
			Advise("They open to all when %s ends.", s.of.Name)
	case s.of.Guarded(s.ID, as) && !noted(s.Case, func(f events.SeatUsed) bool { return f.Seat == as && !f.Moved }):
		return engine.Viewer{}, refusal.New(refusal.Conflict, "A look at the cards of seat %s must be logged, and this one was not.", as).Advise("Look again.")
	}
	return engine.Viewer{Seat: as}, nil
}
