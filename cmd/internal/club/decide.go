package club

import (
	"context"
	"crypto/rand"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// take loads what a job needs, and decides it.
func (w *writer) take(ctx context.Context, j *job, packed *events.Message) (err error) {
	var night *tournament.Tournament
	if name, named := j.Command.About(); named {
		if night, err = w.tournament(ctx, name); err != nil {
			return err
		}
	}
	return w.decide(j, night, storedArchive{ctx, w.db, packed}, packed)
}

// decide adds a job's events to the message that is being packed, unless it is
// refused. What time has brought about comes first, as a command of its own, so that
// it is no part of this one's answer or undoing.
func (w *writer) decide(j *job, night *tournament.Tournament, past archive, packed *events.Message) (err error) {
	// Only a decision that is seen through leaves the state the fold of the log.
	state, sound := w.state, false
	defer func() {
		if !sound {
			w.state = nil
		}
	}()
	defer refusal.Recover(&err)

	now, lead := w.now()
	now = now.Truncate(time.Millisecond)
	if now.Before(state.tip.Time) { // another process has just written, by a clock of its own
		now = state.tip.Time.In(now.Location())
	}
	begin := func(j *job) *turn {
		t := w.newTurn(j, now, lead)
		t.night, t.archive = night, past
		t.desk.Archive = past
		return t
	}

	var idling job
	t, due, idled := begin(j), begin(&job{}), begin(&idling)
	if err := t.admit(); err != nil {
		sound = true
		return err
	}
	if night != nil {
		if err := due.catchUp(); err != nil {
			return err
		}
		pack(packed, "", "due", due.events)
		// This lands only with the command, or a mere look by a wrong clock would date the log.
		if err := idled.recordAll(night.Idled(idled.desk)); err != nil {
			return err
		}
	}

	err = t.decideMinded(j.Command)
	if len(idled.events) > 0 && night.State == tournament.Running && night.Clock(t.desk).Paused { // and not just resumed
		j.outcome.Warnings = append(idling.outcome.Warnings, j.outcome.Warnings...)
	}
	switch {
	case len(t.events) == 0:
		sound = len(idled.events) == 0
		return err
	case j.Trial:
		return err
	case t.dryRun && err == nil:
		j.outcome.DryRun = t.events
		return nil
	case err != nil && !t.noted:
		return err
	}
	sound = !t.refold
	pack(packed, "", "due", idled.events)
	if t.noted { // under an id of its own, or a repeat of what was refused would be told that it had landed
		pack(packed, "", j.digest, t.events)
		return err
	}
	j.outcome.Span = projections.Span{First: t.events[0].Seq, Last: t.events[len(t.events)-1].Seq}
	pack(packed, j.ID, j.digest, t.events)
	return nil
}

// pack adds a command to a message, if it has events. With no id it is given a new one.
func pack(m *events.Message, id, digest string, landing []events.Event) {
	if len(landing) > 0 {
		if id == "" {
			id = rand.Text()
		}
		m.Commands = append(m.Commands, events.Command{ID: id, Digest: digest, Events: landing})
	}
}

// catchUp does what time alone has made due.
func (t *turn) catchUp() error {
	if !t.night.Overdue(t.desk) {
		return nil
	}
	return t.do(t.night.Due(t.desk))
}
