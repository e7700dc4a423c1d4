package view

import (
	"cmp"
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/wording"
)

// A Table is one table as a spectator or one of its seats sees it.
type Table struct {
	Tournament   string        `json:"tournament"`
	Title        string        `json:"title"`
	Format       events.Format `json:"format"`
	Continuous   bool          `json:"continuous,omitzero"` // it plays on until it is broken up, and its seats have coins and no scores
	Cards        events.Cards  `json:"cards"`
	Rehearsal    bool          `json:"rehearsal"`
	Round        int           `json:"round"`
	Table        int           `json:"table"`
	Seats        []Seat        `json:"seats"`
	Played       int           `json:"played"` // hands, out of Hands
	Hands        int           `json:"hands"`
	Closed       bool          `json:"closed"`
	Waiting      string        `json:"waiting,omitzero"`       // why an open table can begin no hand
	PlainWaiting string        `json:"plain_waiting,omitzero"` // the same, with no command in it
	PlayOff      string        `json:"play_off,omitzero"`      // why it plays past its hands
	PausedBy     string        `json:"paused_by,omitzero"`     // a dispute
	Asides       []Aside       `json:"asides,omitzero"`        // of the hand in play
	Unfinished   bool          `json:"unfinished,omitzero"`    // with real cards, a hand is part recorded
	HoldsUp      bool          `json:"holds_up,omitzero"`      // and the seating waits for it
	TimeUp       bool          `json:"time_up,omitzero"`
	Last         *Hand         `json:"last,omitzero"`
	Keeper       string        `json:"keeper,omitzero"` // the player who has its sheet
	Check        *Check        `json:"check,omitzero"`  // with real cards, once it has figures to agree to
	tournament.Shortfall
	Pending

	Hand     *events.HandID      `json:"hand"` // nil if none is being played
	Stake    int                 `json:"stake,omitzero"`
	First    events.Seat         `json:"first,omitzero"`
	SeedHash events.Hash         `json:"seed_hash,omitzero"`
	As       events.Seat         `json:"as,omitzero"`
	Layout   engine.Layout       `json:"layout,omitzero"`
	Prompt   string              `json:"prompt,omitzero"`
	PromptID tournament.PromptID `json:"prompt_id,omitzero"` // for a move to name
	ToAct    []events.Seat       `json:"to_act"`
	Legal    []string            `json:"legal"`             // the moves of As
	Examples []string            `json:"examples,omitzero"` // the verbs whose cards in Legal are only an example

	latest    events.HandID // the last to begin
	lastEnded events.HandID
}

// Pending is what hangs on the hand at a freezeout's real-card table.
type Pending struct {
	UnderWay  bool     `json:"under_way,omitzero"`  // it is taken to be playing one, of which nothing is recorded
	AfterHand []string `json:"after_hand,omitzero"` // what is waiting for its hand to be entered

	HandForHand bool `json:"hand_for_hand,omitzero"` // it must wait for the others after each hand
}

func pendingAt(tx *projections.Tx, t *tournament.Tournament, table int) Pending {
	freezeout, ok := t.Freezeout()
	if !ok {
		return Pending{}
	}
	return Pending{
		UnderWay:    t.UnderWay(table),
		AfterHand:   freezeout.AfterHand(tx.Env(), table),
		HandForHand: freezeout.HandForHand() && t.Settings.Cards == events.RealCards,
	}
}

// TableOf shows a table, of the round being played if round is nil. It is as a
// spectator sees it, unless the watcher names a seat.
func TableOf(tx *projections.Tx, night string, round *int, number int, watcher Watcher) (Table, error) {
	t, err := tx.TournamentNamed(night)
	if err != nil {
		return Table{}, err
	}
	table, err := describeTable(tx, t, *cmp.Or(round, new(t.Round())), number)
	if err == nil {
		err = addLast(tx, &table, t)
	}
	if err == nil && watcher.As != "" {
		table.As, err = tournament.FindSitter(table.sitters(), tx.Club().CurrentName(watcher.As), phrase.Alike(fmt.Sprint("at table ", number)))
	}
	if err == nil {
		_, err = addHand(tx, &table, t, watcher)
	}
	return table, err
}

// addHand shows a table's hand through the eyes of its As. It returns the zero Hand if there is none.
func addHand(tx *projections.Tx, table *Table, t *tournament.Tournament, watcher Watcher) (none tournament.Hand, err error) {
	if table.Closed || table.Waiting != "" {
		return none, nil
	}
	hand, err := t.Hand(tx.Env(), table.Table)
	if err != nil {
		return none, err
	}
	said, _ := t.Case(hand.ID) // with real cards it may not have begun
	watcher.Spectator = true
	viewer, err := handAccess{Case: said, of: t}.viewer(watcher, table.As)
	if err != nil {
		return none, err
	}
	table.show(hand, viewer)
	table.Asides = asidesOf(tx, t, said)
	return hand, nil
}

func (t *Table) sitters() []events.Sitter {
	sitters := make([]events.Sitter, len(t.Seats))
	for i, seat := range t.Seats {
		sitters[i] = events.Sitter{Seat: seat.Seat, Name: seat.Player}
	}
	return sitters
}

func describeTable(tx *projections.Tx, t *tournament.Tournament, round, number int) (Table, error) {
	state, err := t.Table(tx.Env(), round, number)
	if err != nil {
		return Table{}, err
	}
	game, err := tx.Games().Find(t.Settings.Game)
	if err != nil {
		return Table{}, err
	}
	clock := t.Clock(tx.Env())
	table := Table{
		Tournament: t.Name, Title: game.Rules().Describe(state.Variants), Format: t.Settings.Format, Cards: t.Settings.Cards, Rehearsal: t.Settings.Rehearsal,
		Round: state.Round, Table: number, Seats: seatsAt(tx, state), Played: state.Played, Hands: state.Hands, Closed: state.Closed,
		Waiting: state.Waiting, PlainWaiting: state.PlainWaiting, Shortfall: state.Shortfall,
		PausedBy: pausedBy(t, state), TimeUp: clock.Timed && clock.Left == 0 && !state.Closed,
		latest: state.Latest, lastEnded: state.Last,
	}
	if round == t.Round() {
		table.Unfinished, table.HoldsUp = t.Unfinished(tx.Club(), number)
		table.Pending = pendingAt(tx, t, number)
	}
	table.Continuous, table.PlayOff = t.Continuous(), playOff(table.Seats)
	addPaper(tx, &table, t, state)
	return table, nil
}

// addLast adds the row of the last hand to end at a table, if one has.
func addLast(tx *projections.Tx, table *Table, t *tournament.Tournament) error {
	if table.lastEnded.IsZero() {
		return nil
	}
	row, err := tx.Hand(t.ID, table.lastEnded)
	if err != nil {
		return err
	}
	ruled, err := t.Case(table.lastEnded)
	table.Last = new(describeHand(tx, row))
	table.Last.Void = ruled.Void
	return err
}

func playOff(seats []Seat) string {
	var tied []string
	for _, seat := range seats {
		if seat.Fate == tournament.Tied {
			tied = append(tied, seat.Player)
		}
	}
	if tied == nil {
		return ""
	}
	return wording.PlayOff(tied)
}

func pausedBy(t *tournament.Tournament, table tournament.Table) string {
	if table.PausedBy == nil {
		return ""
	}
	return tournament.DisputeID(t.Name, table.PausedBy.Dispute)
}

func (t *Table) show(hand tournament.Hand, viewer engine.Viewer) {
	start, view := hand.Start(), hand.View(viewer)
	t.Hand, t.Stake, t.First, t.SeedHash = &hand.ID, start.Stake, start.First, start.SeedHash
	t.Layout, t.Prompt, t.PromptID = view.Layout(), view.Prompt(), hand.PromptID()
	if t.PausedBy == "" {
		t.ToAct = view.AppendToAct(nil)
		t.offer(view.AppendLegal(nil, viewer.Seat))
	}
}

func (t *Table) offer(moves []engine.Move) {
	for _, move := range moves {
		t.Legal = append(t.Legal, move.String())
		if move.Cards != nil && !slices.Contains(t.Examples, move.Verb) {
			t.Examples = append(t.Examples, move.Verb)
		}
	}
}
