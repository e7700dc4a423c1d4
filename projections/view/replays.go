package view

import (
	"slices"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// A Replay is a hand as it was played, move by move, with the rules that decided
// it. What has been ruled since stands beside that.
type Replay struct {
	ID        events.HandID  `json:"id"`
	Title     string         `json:"title"`
	Stake     int            `json:"stake,omitzero"`
	Rehearsal bool           `json:"rehearsal"`
	SeedHash  events.Hash    `json:"seed_hash,omitzero"`
	As        events.Seat    `json:"as,omitzero"`
	Open      bool           `json:"open,omitzero"` // the watcher may see every seat
	Own       events.Seat    `json:"own,omitzero"`  // the seat that is theirs
	MayReveal bool           `json:"may_reveal,omitzero"`
	Seats     []Seat         `json:"seats"` // with the scores as played, once it has ended
	Steps     []Step         `json:"steps"`
	Winners   []events.Seat  `json:"winners,omitzero"`
	Receipt   events.Receipt `json:"receipt,omitzero"`

	Outcome *engine.Outcome `json:"outcome,omitzero"` // as played, once it has ended

	Layout engine.Layout `json:"layout,omitzero"` // where it stops
	Prompt string        `json:"prompt,omitzero"`
	Void   string        `json:"void,omitzero"` // why it was given up, if it was

	PlainVoid string `json:"plain_void,omitzero"` // the same as a page shows it

	Asides    []Aside   `json:"asides,omitzero"`
	Disputes  []Dispute `json:"disputes,omitzero"`
	Corrected *Replay   `json:"corrected,omitzero"`
	Counts    []Seat    `json:"counts,omitzero"` // the scores after rulings, if they differ

	MayDispute bool `json:"may_dispute,omitzero"` // on the director's page, if it has ended and awaits no ruling
	Director   bool `json:"director,omitzero"`    // it is on the director's page, which may rule on it and put it on the wall
}

// A Step is a move, with when and by whom it was entered.
type Step struct {
	engine.Step
	Seq    int64        `json:"seq,omitzero"`
	Time   time.Time    `json:"time,omitzero"`
	By     events.Actor `json:"by,omitzero"`
	Player string       `json:"player,omitzero"`
	Keeper string       `json:"keeper,omitzero"` // who entered it, if a player with the sheet did
	Helper string       `json:"helper,omitzero"` // or if a helper did

	// In a whole replay, what is told comes as plain sentences too:
	Notes []string `json:"notes,omitempty"`
	Odds  []string `json:"odds,omitempty"` // how the move looked from a seat

	Layout engine.Layout `json:"layout,omitzero"` // after it, if that was asked for
}

// ReplayOf tells the hand with that id.
func ReplayOf(tx *projections.Tx, id string, watcher Watcher) (Replay, error) {
	hand, err := tx.StoredHand(id)
	if err != nil {
		return Replay{}, err
	}
	return replayHand(tx, hand, watcher)
}

// ReplayOfMove tells a spectator of the move that some events record, and of what followed from it.
func ReplayOfMove(tx *projections.Tx, move projections.Span) (Replay, error) {
	first, err := tx.Event(move.First)
	if err != nil {
		return Replay{}, err
	}
	replay, err := ReplayOf(tx, first.Hand.String(), Watcher{Spectator: true, since: move.First})
	if err != nil {
		return Replay{}, err
	}
	steps := slices.DeleteFunc(replay.Steps, func(s Step) bool { return s.Seq > move.Last })
	from := slices.IndexFunc(steps, func(s Step) bool { return s.Seq >= move.First })
	if from < 0 { // A show is no step of its own, so what it leads to is told under the last one.
		from = len(steps) - 1
	}
	replay.Steps = steps[from:]
	return replay, nil
}

func replayHand(tx *projections.Tx, hand projections.StoredHand, watcher Watcher) (_ Replay, err error) {
	var as events.Seat
	if watcher.As != "" {
		if as, err = tournament.FindSitter(hand.Start().Seats, tx.Club().CurrentName(watcher.As), phrase.Either("in "+hand.ID.String(), "in this hand")); err != nil {
			return Replay{}, err
		}
	}
	viewer, err := accessTo(hand).viewer(watcher, as)
	if err != nil {
		return Replay{}, err
	}
	shown := hand.Hand
	if watcher.At != nil {
		if shown, err = hand.UpTo(*watcher.At); err != nil {
			return Replay{}, err
		}
	}
	replay := watcher.tell(shown, hand.Events, viewer)
	for i, step := range replay.Steps {
		replay.Steps[i].Keeper = keeperName(tx, hand.Events[step.Fact].Keeper)
	}
	replay.Rehearsal, replay.Asides, replay.Disputes = hand.Of.Settings.Rehearsal, asidesOf(tx, hand.Of, hand.Case), describeDisputes(tx, hand.Of, hand.Disputes, watcher)
	replay.Open, replay.Own = accessTo(hand).open(watcher), accessTo(hand).own(watcher)
	replay.MayReveal = watcher.Director && !replay.Open
	replay.Director = watcher.Director && watcher.Layouts
	replay.MayDispute = replay.Director && replay.Receipt != "" && hand.Of.State != tournament.Cancelled && !hand.AwaitsRuling()
	if shown == hand.Hand {
		err = addRulings(tx, &replay, hand, watcher, viewer)
	}
	return replay, err
}

// tell returns the replay of a hand, with as much of the steps as the watcher wants.
func (w Watcher) tell(hand *engine.Hand, stored []events.Event, viewer engine.Viewer) Replay {
	if w.endOnly {
		return replayWith(hand, hand.LastSteps(viewer, 1), stored, viewer)
	}
	// At most, each later event begins a step, and the one before them is wanted too.
	earlier := max(slices.IndexFunc(stored, func(e events.Event) bool { return e.Seq >= w.since }), 0)
	mostSteps := len(hand.Facts()) - earlier + 1
	replay := replayWith(hand, hand.LastSteps(viewer, mostSteps), stored, viewer)
	for i := range replay.Steps {
		replay.Steps[i].spellOut()
	}
	if w.Layouts {
		for i, layout := range hand.Layouts(viewer) {
			replay.Steps[i].Layout = layout
		}
	}
	return replay
}

// Tell returns the replay of a hand. It takes times from the events that the hand was read from, if there are any.
func Tell(hand *engine.Hand, stored []events.Event, viewer engine.Viewer) Replay {
	return anyone.tell(hand, stored, viewer)
}

func (s *Step) spellOut() {
	for _, note := range s.Told {
		if note.About == engine.AboutOdds {
			s.Odds = append(s.Odds, note.Parts.String())
		} else {
			s.Notes = append(s.Notes, note.Parts.String())
		}
	}
}

func replayWith(hand *engine.Hand, steps []engine.Step, stored []events.Event, viewer engine.Viewer) Replay {
	start := hand.Start()
	result, over := hand.Result()
	view := hand.View(viewer)
	replay := Replay{
		Title: hand.Game().Rules().Describe(start.Variants), Stake: start.Stake, SeedHash: start.SeedHash, As: viewer.Seat,
		Seats: ScoredSeats(start, result.Scores), Winners: result.Winners, Outcome: hand.Outcome(viewer),
		Steps: describeSteps(steps, start, stored), Layout: view.Layout(),
	}
	if !over {
		replay.Prompt = view.Prompt()
	}
	if stored != nil {
		replay.ID = stored[0].Hand
		if over {
			replay.Receipt = stored[len(stored)-1].Fact.(events.HandEnded).Receipt
		}
	}
	return replay
}

func describeSteps(told []engine.Step, start events.HandStarted, stored []events.Event) []Step {
	steps := make([]Step, len(told))
	for i := range steps {
		step := &steps[i]
		step.Step = told[i]
		if stored != nil {
			e := stored[step.Fact]
			step.Seq, step.Time, step.By, step.Helper = e.Seq, e.Time, e.By, e.Helper
		}
		if step.Seat != events.NoSeat {
			step.Player = start.Seats[start.Index(step.Seat)].Called()
		}
	}
	return steps
}

// ScoredSeats returns the seats of a hand, with some scores for it.
func ScoredSeats(start events.HandStarted, scores map[events.Seat]int) []Seat {
	seats := make([]Seat, len(start.Seats))
	for i, sitter := range start.Seats {
		seats[i] = Seat{Seat: sitter.Seat, Player: sitter.Called(), Score: scores[sitter.Seat]}
	}
	return seats
}

func addRulings(tx *projections.Tx, replay *Replay, hand projections.StoredHand, watcher Watcher, viewer engine.Viewer) error {
	replay.Void = hand.GivenUp
	replay.PlainVoid = phrase.ForPage(hand.GivenUp)
	if replay.Void != "" {
		replay.Prompt = ""
	}
	if counts := ScoredSeats(hand.Start(), hand.Scores); !slices.EqualFunc(counts, replay.Seats, haveSameScore) {
		replay.Counts = counts
	}
	if hand.Record == "" {
		return nil
	}
	corrected, err := tx.Corrected(hand)
	if err == nil {
		replay.Corrected = new(watcher.tell(corrected, nil, viewer))
		replay.Corrected.ID = replay.ID
	}
	return err
}

func haveSameScore(a, b Seat) bool { return a.Score == b.Score }
