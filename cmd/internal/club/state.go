package club

import (
	"context"
	"maps"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
)

// state is what commands are decided from: folds of stored events.
type state struct {
	head        events.Head // where the log ends
	tip         events.Head // its Seq and Time, once what has been decided lands
	club        league.Club
	tournaments map[events.TournamentID]*tournament.Tournament // those that commands have named
}

// load makes the state that of the log's end, unless it is known to be.
func (w *writer) load(ctx context.Context) error {
	if w.state != nil && !w.log.Shared() {
		return nil
	}
	if head, err := w.db.CatchUp(ctx); err != nil || w.state != nil && w.state.head.Hash == head.Hash {
		return err
	}
	club, head, err := w.db.FoldClub(ctx)
	if err == nil {
		w.state = &state{head: head, tip: head, club: *club, tournaments: map[events.TournamentID]*tournament.Tournament{}}
	}
	return err
}

// tournament returns the fold of a tournament, which it loads if need be.
func (w *writer) tournament(ctx context.Context, name string) (*tournament.Tournament, error) {
	s := w.state
	id, err := s.club.Tournament(name)
	if err != nil || s.tournaments[id] != nil {
		return s.tournaments[id], err
	}
	night, err := w.db.FoldTournament(ctx, id, s.head, s.club.Veil())
	if err == nil {
		s.tournaments[id] = night
	}
	return night, err
}

// maxLoaded is how many tournaments the writer keeps, unless more are running.
const maxLoaded = 16

// unload is for between messages, when any tournament can be loaded again.
func (s *state) unload() {
	if len(s.tournaments) > maxLoaded {
		maps.DeleteFunc(s.tournaments, func(_ events.TournamentID, t *tournament.Tournament) bool { return t.State != tournament.Running })
	}
}

func (s *state) apply(e events.Event) {
	s.club.Apply(e)
	if _, created := e.Fact.(events.TournamentCreated); created {
		s.tournaments[e.Tournament] = &tournament.Tournament{}
	}
	// A command that names no tournament may reach one that is not loaded. It has landed before any command can name that one.
	if night := s.tournaments[e.Tournament]; night != nil {
		night.Apply(s.club.Veil().Over(e))
	}
}
