package view

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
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

	endOnly bool  // only the last step is told
	since   int64 // the steps that ended before the event with this seq need not be told
}

// anyone is the watcher of whatever is the same for all, such as a file that is sent out.
var anyone = Watcher{}

// mayKnowOf reports whether the watcher may be told that there is such a dispute. Until a private
// one is ruled on, it would only cast doubt on the players of its hand and expose whoever raised it.
func (w Watcher) mayKnowOf(d *tournament.Dispute) bool {
	confidential := d.Confided != "" && d.IsOpen()
	raisedIt := d.Player != 0 && d.Player == w.Link.Player && d.Opened.Tournament == w.Link.Tournament
	return !confidential || w.Director || raisedIt
}

// known returns the disputes that the watcher may know of. Every view takes its disputes from here.
func (w Watcher) known(disputes []*tournament.Dispute) []*tournament.Dispute {
	return slices.DeleteFunc(slices.Clone(disputes), func(d *tournament.Dispute) bool { return !w.mayKnowOf(d) })
}

// A handAccess is one hand, as far as it bears on who may see what.
type handAccess struct {
	tournament.Case
	of   *tournament.Tournament
	over bool
}

func accessTo(hand projections.StoredHand) handAccess {
	return handAccess{hand.Case, hand.Of, hand.Over()}
}

// open reports whether every card is open to the watcher.
func (a handAccess) open(w Watcher) bool {
	return a.of.State != tournament.Running || w.Director && a.over
}

// own returns the watcher's own seat, if they have one.
func (a handAccess) own(w Watcher) events.Seat {
	if at := slices.IndexFunc(a.Players, func(c events.Chair) bool { return c.Player == w.Link.Player }); at >= 0 && a.of.ID == w.Link.Tournament {
		return a.Players[at].Seat
	}
	return events.NoSeat
}

// viewer returns a seat's view if the watcher names one, and otherwise the fullest
// that they may have.
func (a handAccess) viewer(w Watcher, as events.Seat) (engine.Viewer, error) {
	switch {
	case as == events.NoSeat && w.Spectator:
		return engine.Viewer{}, nil
	case as == events.NoSeat:
		revealed := w.Director && w.Revealed && noted(a.Case, func(events.HandRevealed) bool { return true })
		if a.open(w) || revealed {
			return engine.Viewer{All: true}, nil
		}
		return engine.Viewer{Seat: a.own(w)}, nil
	case a.open(w) || as == a.own(w):
	case !w.Director:
		return engine.Viewer{}, refusal.New(refusal.Forbidden, "The cards of seat %s are not yours to see.", as).
			Advise("They open to all when %s ends.", a.of.Name)
	case a.of.Guarded(a.ID, as) && !noted(a.Case, func(f events.SeatUsed) bool { return f.Seat == as && !f.Moved }):
		return engine.Viewer{}, refusal.New(refusal.Conflict, "A look at the cards of seat %s must be logged, and this one was not.", as).Advise("Look again.")
	}
	return engine.Viewer{Seat: as}, nil
}
