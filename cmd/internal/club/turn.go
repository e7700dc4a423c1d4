package club

import (
	"cmp"
	"crypto/rand"
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/importer"
	"cardroom.example/cardroom.git/league/tournament"
)

// A turn is one command being decided. Each event that it records is folded in
// at once, so the next decision sees it.
type turn struct {
	state   *state
	desk    league.Env
	from    league.Link // that the command came by
	by      events.Actor
	keeper  events.PlayerID // see asKeeper
	archive archive
	lead    time.Duration          // of the desk's time over the laptop's
	night   *tournament.Tournament // the one that the command names
	events  []events.Event
	outcome *Outcome

	dryRun bool // its events are not to land
	refold bool // the state must be loaded again once they have
	noted  bool // it is refused, and its events land all the same
}

func (w *writer) newTurn(j *job, now time.Time, lead time.Duration) *turn {
	outcome, by := &j.outcome, events.ByDirector
	if j.From.Player != 0 {
		by = events.ByPlayer
	} else if j.From.Table != 0 {
		by = events.ByScorekeeper
	}
	return &turn{state: w.state, from: j.From, by: by, lead: lead, outcome: outcome, desk: league.Env{
		Club: &w.state.club, Games: w.games, Now: now, Entropy: entropy,
		Warn: func(format string, args ...any) {
			outcome.Warnings = append(outcome.Warnings, remedy.Say(format, args...))
		},
	}}
}

// report adds to the outcome how a file was understood.
func (t *turn) report(r importer.Report) {
	t.outcome.Reading = r.Reading
	t.outcome.Notes = append(t.outcome.Notes, r.Notes...)
}

func entropy() (seed events.Seed) {
	rand.Read(seed[:])
	return seed
}

// do records a decision, and then all that falls due because of it.
func (t *turn) do(decided []events.Event, err error) error {
	for err == nil && len(decided) > 0 {
		if t.state.tip.Seq == 0 {
			decided = append([]events.Event{{Fact: events.ClubFounded{ID: rand.Text()}}}, decided...)
		}
		if err := t.recordAll(decided); err != nil {
			return err
		}
		if t.night == nil {
			break
		}
		decided, err = t.night.Due(t.desk)
	}
	return err
}

// refuse returns a refusal, and has some asides logged in spite of it.
func (t *turn) refuse(refused error, asides []events.Event) error {
	if err := t.recordAll(asides); err != nil {
		return err
	}
	t.noted = true
	return refused
}

func (t *turn) recordAll(decided []events.Event) error {
	t.events = slices.Grow(t.events, len(decided))
	for _, e := range decided {
		if err := t.record(e); err != nil {
			return err
		}
	}
	return nil
}

func (t *turn) record(e events.Event) error {
	tip := &t.state.tip
	tip.Seq, tip.Time = tip.Seq+1, t.desk.Now
	e.Seq, e.Time, e.By = tip.Seq, tip.Time, cmp.Or(e.By, t.by)
	e.Keeper = t.keeper
	e.Command = e.Seq - int64(len(t.events))
	if err := e.Encode(); err != nil {
		return err
	}
	if ended, ok := e.Fact.(events.HandEnded); ok {
		var err error
		if ended.Receipt, err = events.HandReceipt(append(t.night.HandSoFar(e.Hand), e)); err != nil {
			return err
		}
		e.Fact = ended
		if err := e.Encode(); err != nil {
			return err
		}
	}
	t.state.apply(e)
	t.events = append(t.events, e)
	return nil
}
