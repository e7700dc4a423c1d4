package tournament

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// An action is one command, as undo sees it.
type action struct {
	events.Undone
	command int64
	final   finality
	by      events.Actor
	helper  string // who entered it, if it came by a helper's link
	table   int    // at which it recorded something, if it did
	frees   bool   // it left a new hand in play or under way, so without it the table is between hands
	voids   bool   // it gave up a hand
	footprint
	entryChange
}

// A finality is why an action, and all before it, can no longer be undone.
type finality uint8

const (
	undoable finality = iota
	founding
	played
	dealing
	opening
)

// An entryChange is how one action changed who is entered. One person has one entry, and registering,
// replacing and merging each see to that. An undo can bring back an entry from before a merge, so it must too.
type entryChange struct {
	entered, left []events.PlayerID
	cancelled     bool
}

// Fold returns a tournament from all its events, in order, less those that have
// been undone. After an events.Undone this is the only way to bring one up to date.
func Fold(history []events.Event) *Tournament {
	var undone []events.Undone
	for _, e := range history {
		if f, ok := e.Fact.(events.Undone); ok {
			undone = append(undone, f)
		}
	}
	t := &Tournament{}
	for _, e := range history {
		if slices.ContainsFunc(undone, func(u events.Undone) bool { return u.Covers(e.Seq) }) {
			t.useNumbers(e)
			t.noteEntrant(e)
			t.past.remember(e)
			t.box.fold(e)
		} else {
			t.Apply(e)
		}
	}
	return t
}

// useNumbers notes the hands and disputes that have been given a number. None
// is given twice, even after an undo, so an id always means one thing.
func (t *Tournament) useNumbers(e events.Event) {
	switch f := e.Fact.(type) {
	case events.HandStarted:
		t.begun[[2]int{e.Hand.Round, e.Hand.Table}] = e.Hand.Number
	case events.DisputeOpened:
		t.disputed = f.Dispute
	}
}

// track keeps the actions that undo could reach.
func (t *Tournament) track(e events.Event, table int, touched footprint) {
	if _, undone := e.Fact.(events.Undone); undone || e.Fact.Kind().Aside { // what has been seen cannot be taken back, and stops nothing
		return
	}
	var final finality
	switch e.Fact.(type) {
	case events.TablePlaying:
		if n := len(t.actions); t.actions[n-1].command != e.Command { // time alone has brought it about, and would again
			return
		}
	case events.TournamentCreated:
		final = founding
	case events.HandVoided:
		if t.dealt() {
			final = dealing
		}
	case events.TournamentFinished, events.TournamentCancelled:
		if t.dealt() && t.Round() > 0 {
			final = opening
		}
	}
	switch {
	case e.By == events.ByPlayer && !e.Hand.IsZero() || e.By == events.ByBot:
		final = played
	case t.dealt() && !e.Hand.IsZero():
		final = dealing
	}
	if n := len(t.actions); n == 0 || t.actions[n-1].command != e.Command {
		t.actions = append(t.actions, action{Undone: events.Undone{First: e.Seq}, command: e.Command, by: e.By, helper: e.Helper, table: table})
	}
	last := &t.actions[len(t.actions)-1]
	last.note(e.Fact)
	last.add(e, touched)
	last.Last = e.Seq
	if final != undoable {
		last.final = final
		t.actions = append(t.actions[:0], *last)
	}
}

func (c *entryChange) note(fact events.Fact) {
	switch f := fact.(type) {
	case events.PlayerDropped:
		if f.NoShow {
			c.left = append(c.left, f.Player)
		}
	case events.NoShowLifted:
		c.entered = append(c.entered, f.Player)
	case events.NoShowMarked:
		c.left = append(c.left, f.Player)
	case events.PlayerReplaced:
		c.entered = append(c.entered, f.Right)
		c.left = append(c.left, f.Wrong)
	case events.TournamentCancelled:
		c.cancelled = true
	}
}

// Undo decides to take back the director's or a scorekeeper's last action.
func (t *Tournament) Undo() ([]events.Event, error) {
	toRule := remedy.Say("open a dispute on it{ with %s}, and rule void or adjust.", remedy.Do("dispute/open"))
	switch last := t.actions[len(t.actions)-1]; last.final {
	case founding:
		return nil, refusal.New(refusal.Conflict, "There is nothing left to undo in %s.", t.Name).
			Advise("To be rid of it, {use %s|cancel it}.", remedy.Do("tournament/cancel", t.Name).Asking("reason"))
	case played:
		return nil, refusal.New(refusal.Conflict, "A player has moved since the director's last action, and a move cannot be taken back.").
			Advise("To set a hand right, %s", toRule)
	case dealing:
		return nil, refusal.New(refusal.Conflict, "The last action dealt cards or laid them open, and they may have been seen.").
			Advise("To have a hand dealt again, %s", toRule)
	case opening:
		return nil, refusal.New(refusal.Conflict, "The end of %s opened its seeds, so it cannot be played on.", t.Name).
			Advise("To change a hand's result, %s", toRule)
	default:
		return t.events(last.Undone), nil
	}
}

// MayUndo refuses to take back an action, if that would give one person two entries, or enter someone who is no member.
func (t *Tournament) MayUndo(club *league.Club, undone events.Undone) error {
	at := slices.IndexFunc(t.actions, func(a action) bool { return a.Undone == undone })
	if at < 0 {
		return nil
	}
	change := t.actions[at].entryChange
	players := slices.DeleteFunc(t.Players(), func(id events.PlayerID) bool { return slices.Contains(change.entered, id) })
	for _, d := range club.Doubles(append(players, change.left...)) {
		if change.cancelled || slices.Contains(change.left, d.Kept) || slices.Contains(change.left, d.Merged) {
			return club.WouldDouble(d, t.Name)
		}
	}
	for _, player := range change.left {
		if club.Removed(player) { // which only a stored club can hold, since an entrant now stays a member
			return refusal.New(refusal.Conflict, "That would enter %s, who left the club when an import was undone.", club.Name(player)).
				Advise("Register them as someone new.")
		}
	}
	return nil
}
