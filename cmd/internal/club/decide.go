package club

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"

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

// decide judges one command, and adds whatever is to land to the message that is being packed.
//
// Events are folded into the state as they are decided, whether or not they go on to land.
// So decide takes the state from the writer, and gives it back only if it is still the fold
// of what will be in the log. Otherwise, as after a panic, the writer loads it again.
func (w *writer) decide(j *job, night *tournament.Tournament, past archive, packed *events.Message) (err error) {
	defer refusal.Recover(&err)
	s := w.newScene(night, past)
	if err := s.mustReach(j.From); err != nil {
		return err
	}
	w.state = nil

	// What time has brought about is a command of its own, and so no part of this one's answer or undoing.
	due, err := s.catchUp()
	if err != nil {
		return err
	}
	packUnnamed(packed, dueDigest, due.events)

	// A clock that has been left running is stopped only together with a command
	// that lands. Otherwise a mere look, by a wrong clock, would date the log.
	idle, err := s.stopIdleClock()
	if err != nil {
		return err
	}

	t := s.newTurn(j.From)
	t.mode = j.Mode
	err = t.judge(j.Request)
	j.outcome = t.outcome
	if idle.leftClockStopped() {
		j.outcome.Warnings = slices.Concat(idle.outcome.Warnings, t.outcome.Warnings)
	}

	switch verdictOn(t.events, err, j.Mode != ForReal) {
	case nothingHappened:
		if len(idle.events) == 0 {
			w.state = s.state
		}
	case refusedPartWay:
		// Its events are dropped, with the state that they were folded into.
	case onlyTried:
		j.outcome.WouldLand = s.state.club.Veil().OverAll(t.events)
	case refusedButLogged:
		// It does not use the command's id, or a repeat of what was refused would be told that it had landed.
		packUnnamed(packed, dueDigest, idle.events)
		packUnnamed(packed, j.digest, t.events)
		w.state = s.state
	case accepted:
		packUnnamed(packed, dueDigest, idle.events)
		pack(packed, j.ID, j.digest, t.events)
		j.outcome.Span = projections.Span{First: t.events[0].Seq, Last: t.events[len(t.events)-1].Seq}
		// Without its state the writer ends the message, so the next command is compared with any result that this one gave.
		if !t.gaveResult && !slices.ContainsFunc(t.events, changesThePast) {
			w.state = s.state
		}
	}
	return err
}

// judge decides a request, and then holds what it has come to against the promises that any command could break.
func (t *turn) judge(r Request) error {
	err := t.decideMinded(r.Command)
	if len(t.events) == 0 {
		err = cmp.Or(t.mustHaveSeenSales(r), err)
	}
	if err != nil {
		return err
	}
	if _, isMove := r.Command.(Move); !isMove { // A move says itself what it answers.
		if err := t.mustHaveSeen(r.Seen); err != nil {
			return err
		}
	}
	return t.mindGivenResults(r.Command)
}

// A verdict is what becomes of the events that a command has come to.
type verdict int

const (
	nothingHappened  verdict = iota // there are none: the command was refused at once, or had nothing to do
	refusedPartWay                  // the command was refused after some were decided, and none lands
	onlyTried                       // the command was a dry run, and none lands
	refusedButLogged                // the command was refused, and they put the attempt on the record
	accepted                        // they land, under the command's id
)

func verdictOn(decided []events.Event, err error, dryRun bool) verdict {
	_, logged := errors.AsType[loggedRefusal](err)
	switch {
	case len(decided) == 0:
		return nothingHappened
	case err == nil && dryRun:
		return onlyTried
	case err == nil:
		return accepted
	case logged && !dryRun:
		return refusedButLogged
	}
	return refusedPartWay
}

// changesThePast reports whether an event changes how earlier ones are folded, so that folding it on top of them is not enough.
func changesThePast(e events.Event) bool {
	switch e.Fact.(type) {
	case events.Undone, events.TimeReset:
		return true
	case events.PlayerAnonymised, events.PlayerMerged, events.PlayerUnmerged: // Each may change whose names are hidden.
		return true
	}
	return false
}

// dueDigest is stored, in place of a request's digest, with what time alone has brought about.
const dueDigest = "due"

func pack(m *events.Message, id, digest string, landing []events.Event) {
	m.Commands = append(m.Commands, events.Command{ID: id, Digest: digest, Events: landing})
}

// packUnnamed packs any events that there are as a command whose id nobody knows.
func packUnnamed(m *events.Message, digest string, landing []events.Event) {
	if len(landing) > 0 {
		pack(m, rand.Text(), digest, landing)
	}
}
