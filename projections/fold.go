package projections

import (
	"context"
	"io"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/scoring"
)

// An event's scope is the widest fold that needs it.
const (
	scopeHand = iota
	scopeTournament
	scopeClub
)

// thisHand picks one hand's rows, given handKey's arguments.
const thisHand = "tournament = ?1 AND round = ?2 AND table_no = ?3 AND hand_no = ?4"

// thisSeat picks one of its seats, given the letter next.
const thisSeat = "seat = ?5 AND hand = (SELECT started FROM hands WHERE " + thisHand + ")"

func handKey(tournament events.TournamentID, hand events.HandID, more ...any) []any {
	return append([]any{tournament, hand.Round, hand.Table, hand.Number}, more...)
}

// catchUp wraps in a logError any failure that is not the rows' own, and keeps what it had folded by then.
func (r *rows) catchUp(ctx context.Context, log Log) error {
	var failed error
	_, err := log.Read(ctx, r.Head, func(m events.Message, head events.Head) error {
		failed = r.fold(ctx, m, head)
		return failed
	})
	if failed == nil {
		failed = r.settle(ctx)
	}
	if failed == nil && err != nil {
		return logError{err}
	}
	return failed
}

// ofAnotherClub reports whether the rows and the log were founded apart. If so,
// their disagreeing says nothing against the log.
func (r *rows) ofAnotherClub(ctx context.Context, log Log) (another bool) {
	founded, err := only(r.events(ctx, "WHERE seq = 1"))
	if err == nil {
		_, _ = log.Read(ctx, events.Head{}, func(m events.Message, _ events.Head) error {
			another = m.Commands[0].Events[0].Fact != founded.Fact
			return io.EOF // one message is enough, and if there is none it is the log that is at fault
		})
	}
	return another
}

func (r *rows) fold(ctx context.Context, m events.Message, head events.Head) error {
	if err := r.begin(ctx); err != nil {
		return err
	}
	for _, c := range m.Commands {
		err := r.exec(ctx, "INSERT INTO commands VALUES (?, ?, ?, ?)", c.ID, c.Digest, c.Events[0].Seq, c.Events[len(c.Events)-1].Seq)
		if err != nil {
			return err
		}
	}
	for e := range m.Events() {
		if err := r.foldEvent(ctx, e, m.Hash); err != nil {
			return err
		}
	}
	if r.Head = head; r.folded != nil {
		r.folded(m)
	}
	return nil
}

func (r *rows) foldEvent(ctx context.Context, e *events.Event, message events.Hash) error {
	scope := r.scopeOf(e)
	r.add(e, scope)
	err := r.exec(ctx, "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, FALSE)",
		e.Seq, e.Time.Format(time.RFC3339Nano), e.Kind, e.Version, int64(e.Tournament),
		e.Hand.Round, e.Hand.Table, e.Hand.Number, string(e.By), string(e.Data), e.Command, scope)
	if err != nil {
		return err
	}
	r.club.Apply(*e)
	if t := r.tournaments[e.Tournament]; t != nil {
		t.Apply(*e)
	}
	if e.Tournament != 0 && e.Hand.IsZero() && !e.Fact.Kind().Aside {
		r.changed[e.Tournament] = message
	}
	switch f := e.Fact.(type) {
	case events.TournamentCreated:
		return r.exec(ctx, "INSERT INTO tournaments (id, name) VALUES (?, ?)", e.Tournament, f.Name)
	case events.PlayerRegistered, events.PlayerDropped:
		r.entered[e.Tournament] = true
	case events.PlayerReplaced, events.DisputeRuled:
		r.rescored[e.Tournament] = true
	case events.Undone:
		return r.undo(ctx, e.Tournament, f)
	case events.HandStarted:
		return r.startHand(ctx, e, f)
	case events.HandEnded:
		return r.endHand(ctx, e, f)
	case events.HandVoided:
		return r.exec(ctx, "UPDATE hands SET ended = ?5, void = TRUE WHERE "+thisHand, handKey(e.Tournament, f.Hand, e.Seq)...)
	}
	return nil
}

func (r *rows) scopeOf(e *events.Event) int {
	switch e.Fact.(type) {
	case events.HandStarted, events.HandEnded:
		return scopeTournament
	}
	switch {
	case league.ConcernsClub(*e):
		return scopeClub
	case e.Hand.IsZero() || r.club.Settings(e.Tournament).Cards == events.RealCards: // where undo can reach into any hand
		return scopeTournament
	}
	return scopeHand
}

func (r *rows) startHand(ctx context.Context, e *events.Event, f events.HandStarted) error {
	for _, sitter := range f.Seats {
		if err := r.exec(ctx, "INSERT INTO seats (hand, seat, player) VALUES (?, ?, ?)", e.Seq, sitter.Seat.String(), sitter.Player); err != nil {
			return err
		}
	}
	return r.exec(ctx, "INSERT INTO hands (tournament, round, table_no, hand_no, started) VALUES (?, ?, ?, ?, ?)", handKey(e.Tournament, e.Hand, e.Seq)...)
}

func (r *rows) endHand(ctx context.Context, e *events.Event, f events.HandEnded) error {
	for seat, score := range f.Scores {
		// Added, since a ruling may have adjusted the hand while it was in play.
		if err := r.exec(ctx, "UPDATE seats SET score = score + ?6 WHERE "+thisSeat, handKey(e.Tournament, e.Hand, seat.String(), score)...); err != nil {
			return err
		}
	}
	return r.exec(ctx, "UPDATE hands SET ended = ?5, receipt = ?6 WHERE "+thisHand, handKey(e.Tournament, e.Hand, e.Seq, f.Receipt)...)
}

// settle brings up to date the rows that are written from a tournament's fold.
func (r *rows) settle(ctx context.Context) error {
	for id, message := range r.changed {
		if err := r.summarise(context.WithoutCancel(ctx), id, message); err != nil {
			return err
		}
	}
	clear(r.changed)
	clear(r.rescored)
	clear(r.entered)
	return nil
}

// summarise writes a tournament's row and its results afresh from its fold, so
// that no rule of a tournament is stated a second time in SQL.
func (r *rows) summarise(ctx context.Context, id events.TournamentID, message events.Hash) error {
	t, err := r.tournament(ctx, id)
	if err != nil {
		return err
	}
	s, receipt := t.Settings, events.Receipt("")
	if t.State == league.Finished {
		receipt = message.Receipt()
	}
	err = r.exec(ctx, "UPDATE tournaments SET game = ?, format = ?, state = ?, date = ?, league = ?, players = ?, disputes = ?, rehearsal = ?, receipt = ? WHERE id = ?",
		s.Game, s.Format, t.State, s.Date, s.League, len(t.Players()), len(t.Disputes), s.Rehearsal, receipt, id)
	if err != nil {
		return err
	}
	if r.rescored[id] {
		if err := r.rescore(ctx, t); err != nil {
			return err
		}
	}
	var finishes []scoring.Finish
	switch {
	case t.State == league.Finished:
		finishes = t.Results().Finishes
		delete(r.tournaments, id) // or a rebuild would end with every season in memory
	case r.entered[id] || r.rescored[id] || t.State == league.Cancelled:
		for _, player := range t.Players() {
			finishes = append(finishes, scoring.Finish{Player: player})
		}
	default:
		return nil
	}
	err = r.exec(ctx, "DELETE FROM results WHERE tournament = ?", id)
	for i := 0; i < len(finishes) && err == nil; i++ {
		err = r.exec(ctx, "INSERT INTO results VALUES (?, ?, ?, ?)", id, finishes[i].Player, finishes[i].Place, finishes[i].Entries)
	}
	return err
}

// rescore writes who played each hand, and what it now counts for.
func (r *rows) rescore(ctx context.Context, t *league.Tournament) error {
	for _, hand := range t.Cases() {
		if err := r.exec(ctx, "UPDATE hands SET void = ?5 WHERE "+thisHand, handKey(t.ID, hand.ID, hand.Void)...); err != nil {
			return err
		}
		for _, chair := range hand.Players {
			args := handKey(t.ID, hand.ID, chair.Seat.String(), chair.Player, hand.Scores[chair.Seat])
			if err := r.exec(ctx, "UPDATE seats SET player = ?6, score = ?7 WHERE "+thisSeat, args...); err != nil {
				return err
			}
		}
	}
	return nil
}
