package projections

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"maps"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/internal/pages"
)

// A rebuild holds this many commands in memory, so as to index them in order.
const commandsHeld = 1 << 19

// catchUp wraps in a logError any failure that is not the rows' own, and keeps what it had folded by then.
func (r *rows) catchUp(ctx context.Context, log Log) error {
	var failed error
	_, err := log.Read(ctx, r.Head, func(m events.Message, head events.Head) error {
		failed = r.fold(ctx, m, head)
		if failed == nil && r.folded != nil {
			r.folded(m, head)
		}
		return failed
	})
	if failed == nil {
		failed = r.summariseChanged(ctx)
	}
	if failed == nil && err != nil {
		return logError{err}
	}
	return failed
}

// ofAnotherClub reports whether the rows and the log begin with different events.
// If so, a checkpoint that is not in the log is no sign that the log is damaged.
func (r *rows) ofAnotherClub(ctx context.Context, log Log) (another bool) {
	founded, err := r.read(ctx).Event(1)
	if err == nil {
		_, _ = log.Read(ctx, events.Head{}, func(m events.Message, _ events.Head) error {
			another = m.Commands[0].Events[0].Fact != founded.Fact
			return io.EOF // one message is enough, and if there is none it is the log that is at fault
		})
	}
	return another
}

func (r *rows) fold(ctx context.Context, m events.Message, head events.Head) (err error) {
	defer refusal.Recover(&err)
	if err := r.begin(ctx); err != nil {
		return err
	}
	for _, command := range m.Commands {
		if err := r.foldCommand(ctx, command, head); err != nil {
			return err
		}
	}
	r.Head = head
	for id := range r.changed {
		if t := r.tournaments[id]; t.State.Over() || t.EverFinished() {
			// A closed league reads its rows. And this frees its fold, or a rebuild would end with every season in memory.
			return r.summariseChanged(ctx)
		}
	}
	if len(r.commands) < commandsHeld {
		return nil
	}
	return r.writeCommands(ctx)
}

// foldCommand is given the head after the command's message.
func (r *rows) foldCommand(ctx context.Context, c events.Command, head events.Head) error {
	r.commands = append(r.commands, Landed{Span: Span{c.Events[0].Seq, c.Events[len(c.Events)-1].Seq}, ID: c.ID, Digest: c.Digest})
	for i := range c.Events {
		e := &c.Events[i]
		if err := r.foldEvent(ctx, e); err != nil {
			return err
		}
		r.revisions.note(e, r.club)
		_, raised := e.Fact.(events.DisputeRaised) // these two are asides, but a tournament's row counts its disputes
		_, withdrawn := e.Fact.(events.DisputeWithdrawn)
		if raised || withdrawn || e.Tournament != 0 && OutsideHands(*e) {
			r.changed[e.Tournament] = head
		}
	}
	return r.writeEditions(ctx, c.Events)
}

func (r *rows) foldEvent(ctx context.Context, e *events.Event) error {
	if err := r.pages.Append(ctx, pages.Log, e); err != nil {
		return err
	}
	if league.ConcernsClub(*e) {
		if err := r.pages.Append(ctx, pages.Club, e); err != nil {
			return err
		}
		if err := r.applyToClub(ctx, *e); err != nil {
			return err
		}
	}
	if e.Tournament == 0 {
		return nil
	}
	if league.ConcernsClub(*e) { // as all that names a format does
		if err := tournament.CheckFormat(r.club.Settings(e.Tournament).Format); err != nil {
			return err
		}
	}
	if _, created := e.Fact.(events.TournamentCreated); created {
		r.tournaments[e.Tournament] = &tournament.Tournament{}
		if err := r.exec(ctx, "INSERT INTO tournaments (id) VALUES (?)", e.Tournament); err != nil {
			return err
		}
	}
	t, err := r.tournament(ctx, e.Tournament)
	if err == nil && !dispensable(t, e) {
		err = r.pages.Append(ctx, pages.Tournament(e.Tournament), e)
		r.keep(t, e)
	}
	if err != nil {
		return err
	}
	r.unsaved[e.Tournament] = t
	shown := r.club.Veil().Over(*e)
	return r.applyToTournament(ctx, t, &shown)
}

func (r *rows) applyToClub(ctx context.Context, e events.Event) error {
	veil := r.club.Veil()
	r.club.Apply(e)
	r.noteUndoOrReset(e)
	if r.club.Veil() == veil {
		return nil
	}
	// Other names are hidden now, so each fold that is in memory is made again.
	for _, id := range slices.Collect(maps.Keys(r.tournaments)) {
		delete(r.tournaments, id)
		if _, err := r.tournament(ctx, id); err != nil {
			return err
		}
	}
	return nil
}

func (r *rows) noteUndoOrReset(e events.Event) {
	switch e.Fact.(type) {
	case events.Undone:
		e.Data = bytes.Clone(e.Data) // or it would keep its whole message in memory
		r.undone = append(r.undone, e)
	case events.TimeReset:
		e.Data = bytes.Clone(e.Data)
		r.resets = append(r.resets, e)
		for _, t := range r.tournaments {
			t.Apply(e)
		}
	}
}

func (r *rows) applyToTournament(ctx context.Context, t *tournament.Tournament, e *events.Event) error {
	var about events.HandID
	switch f := e.Fact.(type) {
	case events.HandEnded:
		seqs := append(seqsOf(t.HandSoFar(e.Hand)), e.Seq)
		t.Apply(*e)
		receipt := ReceiptRow{Receipt: f.Receipt, Tournament: t.ID, OfHand: true, Seq: e.Seq}
		return cmp.Or(r.writeHand(ctx, t, e.Hand, seqs, e.Seq, f.Receipt), r.writeReceipt(ctx, receipt))
	case events.HandVoided:
		seqs := seqsOf(t.HandSoFar(f.Hand))
		t.Apply(*e)
		return r.writeHand(ctx, t, f.Hand, seqs, e.Seq, "")
	case events.Undone:
		return r.undo(ctx, t.ID, f)
	case events.DisputeWithdrawn: // whose hand can be found only before it is applied
		if dispute, err := t.Dispute(f.Dispute); err == nil {
			about = dispute.Hand
		}
	}
	t.Apply(*e)
	switch f := e.Fact.(type) {
	case events.PlayerDropped, events.NoShowMarked, events.NoShowLifted:
		r.entered[t.ID] = true
	case events.PlayerRegistered:
		r.entered[t.ID] = true
		return r.noteEntrant(ctx, f.Player)
	case events.PlayerReplaced:
		r.entered[t.ID] = true
		return cmp.Or(r.noteEntrant(ctx, f.Right), r.rescore(ctx, t.ID, t.Cases()...))
	case events.DisputeOpened:
		about = f.Hand
	case events.DisputeRuled:
		about = f.Hand
	case events.HandRevealed:
		about = f.Hand
	case events.SeatUsed:
		about = f.Hand
	case events.MoveLate:
		about = f.Hand
	}
	if about.IsZero() {
		return nil
	}
	if hand, err := t.Case(about); err == nil { // one that has not begun has no row
		return r.rescore(ctx, t.ID, hand)
	}
	return nil
}

// summariseChanged brings up to date the rows that sum up many events.
func (r *rows) summariseChanged(ctx context.Context) (err error) {
	defer refusal.Recover(&err)
	for id, message := range r.changed {
		if err := r.summarise(ctx, id, message); err != nil {
			return err
		}
	}
	clear(r.changed)
	clear(r.entered)
	return nil
}

// summarise writes a tournament's row and its results afresh from its fold, so
// that no rule of a tournament is stated a second time in SQL.
func (r *rows) summarise(ctx context.Context, id events.TournamentID, message events.Head) error {
	t, err := r.tournament(ctx, id)
	if err != nil {
		return err
	}
	s, receipt := t.Settings, events.Receipt("")
	if t.State == tournament.Finished {
		receipt = message.Hash.Receipt()
		if err := r.writeReceipt(ctx, ReceiptRow{Receipt: receipt, Tournament: id, Seq: message.Seq}); err != nil {
			return err
		}
	}
	err = r.exec(ctx, "UPDATE tournaments SET game = ?, format = ?, state = ?, date = ?, league = ?, players = ?, teams = ?, disputes = ?, rehearsal = ?, receipt = ?, changed = ?, finished = ? WHERE id = ?",
		s.Game, s.Format, t.State, s.Date, s.League, len(t.Players()), t.HasTeams(), len(t.Disputes), s.Rehearsal, receipt, message.Seq, t.FinishedSince(), id)
	if err != nil {
		return err
	}
	if err := r.writePurchases(ctx, t); err != nil {
		return err
	}
	if t.EverFinished() {
		if err := r.writeDigest(ctx, t); err != nil {
			return err
		}
	}
	r.revisions.listings = max(r.revisions.listings, message.Seq)
	if t.State.Over() {
		r.revisions.results = max(r.revisions.results, message.Seq)
		delete(r.tournaments, id)
		if err := r.saveInPlay(ctx, id); err != nil {
			return err
		}
	}
	var finishes []scoring.Finish
	switch {
	case t.State == tournament.Finished:
		finishes = t.Results().Finishes
	case r.entered[id] || t.State == tournament.Cancelled:
		for _, player := range t.Players() {
			finishes = append(finishes, scoring.Finish{Player: player})
		}
	default:
		return nil
	}
	err = r.exec(ctx, "DELETE FROM results WHERE tournament = ?", id)
	for i := 0; i < len(finishes) && err == nil; i++ {
		f := finishes[i]
		err = r.exec(ctx, "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?)", id, f.Player, f.Place, f.Entries, f.Extras, f.Knockouts)
	}
	return err
}

// undo folds a tournament again without a command, and takes out the hands that it ended.
func (r *rows) undo(ctx context.Context, id events.TournamentID, f events.Undone) error {
	delete(r.tournaments, id)
	t, err := r.tournament(ctx, id)
	if err != nil {
		return err
	}
	r.entered[id] = true
	return cmp.Or(r.exec(ctx, "DELETE FROM hands WHERE ended BETWEEN ? AND ?", f.First, f.Last), r.rescore(ctx, id, t.Cases()...))
}

func (r *rows) noteEntrant(ctx context.Context, player events.PlayerID) error {
	return r.exec(ctx, "INSERT OR IGNORE INTO entrants VALUES (?)", player)
}
