package club

import (
	"context"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
)

// state is what commands are decided from: folds of the log itself, and never query rows.
type state struct {
	head        events.Head // where the log ends
	tip         events.Head // its Seq and Time, once what has been decided lands
	club        league.Club
	tournaments map[events.TournamentID]*league.Tournament // those that commands have named
}

func (w *writer) load(ctx context.Context) (*state, error) {
	head, err := w.db.CatchUp(ctx)
	if err != nil {
		return nil, err
	}
	s := &state{head: head, tip: head, tournaments: map[events.TournamentID]*league.Tournament{}}
	return s, w.fold(ctx, head, 0, s.club.Apply)
}

// tournament returns the fold of a tournament, which it loads if need be.
func (w *writer) tournament(ctx context.Context, name string) (*league.Tournament, error) {
	s := w.state
	id, err := s.club.Tournament(name)
	if err != nil || s.tournaments[id] != nil {
		return s.tournaments[id], err
	}
	var history []events.Event
	err = w.fold(ctx, s.head, id, func(e events.Event) {
		if e.Tournament == id {
			history = append(history, e)
		}
	})
	if err != nil {
		return nil, err
	}
	s.tournaments[id] = league.Fold(history)
	return s.tournaments[id], nil
}

// fold applies the events on the club's subject and a tournament's, once it is
// sure that it has them all. JetStream skips a damaged message in silence, but
// the projections were built along the whole chain, and have counted.
func (w *writer) fold(ctx context.Context, head events.Head, id events.TournamentID, apply func(events.Event)) error {
	var messages []events.Message
	found := 0
	err := w.log.ReadTournament(ctx, id, head, func(m events.Message) {
		messages = append(messages, m)
		for e := range m.Events() {
			if e.Tournament == id {
				found++
			}
		}
	})
	if err != nil {
		return err
	}
	want, err := w.db.Count(ctx, id)
	if err == nil && found != want {
		// A rebuild either names the damaged message, or shows that it was the count that was wrong.
		if _, err = w.db.Rebuild(ctx); err == nil {
			want, err = w.db.Count(ctx, id)
		}
	}
	if err != nil {
		return err
	}
	if found != want {
		return refusal.New(refusal.Damaged, "The log gives %d events where it should hold %d.", found, want).
			Advise("`cardroom log verify` says where it is damaged.")
	}
	for _, m := range messages {
		for e := range m.Events() {
			apply(*e)
		}
	}
	return nil
}

func (s *state) apply(e events.Event) {
	s.club.Apply(e)
	if _, created := e.Fact.(events.TournamentCreated); created {
		s.tournaments[e.Tournament] = &league.Tournament{}
	}
	if e.Tournament != 0 {
		s.tournaments[e.Tournament].Apply(e)
	}
}
