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
	table   int  // at which it recorded something, if it did
	frees   bool // it left a new hand in play or under way, so without it the table is between hands
	voids   bool // it gave up a hand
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
		t.actions = append(t.actions, action{Undone: events.Undone{First: e.Seq}, command: e.Command, by: e.By, table: table})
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

// recordedAt returns the table whose record an event is about to add to, or 0.
func (t *Tournament) recordedAt(e events.Event) int {
	switch f := e.Fact.(type) {
	case events.TableTotalled:
		return f.Table
	case events.TableClosed:
		return f.Table
	case events.TableTied:
		return f.Table
	case events.TableReopened:
		return f.Table
	case events.TableUndealt:
		return f.Table
	case events.CoinsCounted:
		return f.Table
	case events.HandVoided:
		return f.Hand.Table
	case events.PlayerOut:
		return t.byPlayer[f.Player].spot().Table
	}
	return e.Hand.Table
}

// A reach is how far beyond its own tables an action's effects go.
type reach uint8

const (
	noFurther reach = iota
	toPlaces        // somebody is out, which places those who go out after them
	toSeating       // it rests on how every table stood, as a move or a new level does
	toEverything
)

// A footprint is what one event touches.
type footprint struct {
	tables []int
	reach  reach
	remark bool // it is about a table, and changes nothing that the table is asked

	underWay    int  // the table that it takes to be playing
	wasUnderWay bool // it records a hand that its table was taken to be playing
}

// footprintOf must be given an event before it is applied. The table is the one that it is recorded at.
func (t *Tournament) footprintOf(e events.Event, table int) footprint {
	if t.dealt() { // there is no scorekeeper
		return footprint{}
	}
	tablesOf := func(player events.PlayerID, more ...int) []int {
		if entry := t.byPlayer[player]; entry != nil {
			return append(more, entry.spot().Table)
		}
		return more
	}
	// A table of an earlier round has only its number in common with this round's.
	inRound := func(round, table int) []int {
		if round != t.Round() {
			return nil
		}
		return []int{table}
	}
	switch f := e.Fact.(type) {
	case events.ClockSet:
		return footprint{}
	case events.TablePlaying: // which leaves a table's next entry meaning what it would have
		return footprint{remark: true, underWay: f.Table}
	case events.HandStarted:
		return footprint{tables: []int{table}, wasUnderWay: t.tableOf(e.Hand).isUnderWay()}
	case events.TableTotalled:
		return footprint{tables: inRound(f.Round, f.Table)}
	case events.PlayerOut:
		return footprint{tables: []int{table}, reach: toPlaces}
	case events.PlayerDropped:
		return footprint{tables: tablesOf(f.Player), reach: toPlaces}
	case events.PlayerRegistered:
		return footprint{tables: tablesOf(f.Player), reach: toSeating}
	case events.PlayerRebought:
		return footprint{tables: tablesOf(f.Player), reach: toSeating}
	case events.BustCredited:
		return footprint{tables: []int{t.byPlayer[f.Player].lastTable()}, remark: true}
	case events.PlayerReplaced:
		return footprint{tables: tablesOf(f.Wrong), reach: toSeating}
	case events.PlayerMoved:
		return footprint{tables: []int{f.From.Table, f.To.Table}, reach: toSeating}
	case events.PlayerSent:
		return footprint{tables: tablesOf(f.Player, f.Table), reach: toSeating}
	case events.TableSeated:
		return footprint{tables: []int{f.Table}, reach: toSeating}
	case events.PlayerAdjusted:
		return footprint{tables: tablesOf(f.Player), remark: true}
	case events.DisputeOpened:
		return footprint{tables: inRound(f.Hand.Round, f.Hand.Table), remark: true}
	case events.DisputeSettled:
		return footprint{tables: t.tablesChangedBy(f), remark: true}
	case events.DisputeRuled:
		if f.Hand.Table != 0 {
			return footprint{tables: inRound(f.Hand.Round, f.Hand.Table)}
		}
	}
	if table == 0 {
		return footprint{reach: toEverything}
	}
	return footprint{tables: []int{table}}
}

// add takes in another of an action's events.
func (a *action) add(e events.Event, more footprint) {
	for _, table := range more.tables {
		if table != 0 && !slices.Contains(a.tables, table) {
			a.tables = append(a.tables, table)
		}
	}
	a.reach = max(a.reach, more.reach)
	a.remark = more.remark && (a.remark || e.Seq == a.First)
	switch e.Fact.(type) {
	case events.ClockSet:
		if e.Seq != a.First { // hands have raised the level
			a.reach = max(a.reach, toSeating)
		}
	case events.HandStarted:
		a.wasUnderWay = a.wasUnderWay || more.wasUnderWay
		a.frees = !a.wasUnderWay
	case events.HandEnded:
		a.frees = false
	case events.TablePlaying:
		a.frees = a.frees || more.underWay == a.table && !a.wasUnderWay
	case events.HandVoided:
		a.voids = true
	}
}

// LastChangeAt returns the seq of the last action that added to a real-card table's record or
// changed its seats. While it stays the same, so does what the table's next card means.
func (t *Tournament) LastChangeAt(table int) int64 {
	for _, a := range slices.Backward(t.actions) {
		if !a.remark && slices.Contains(a.tables, table) {
			return a.First
		}
	}
	return 0
}

// UndoAt decides to take back the last entry of one table's scorekeeper. What has
// been done since is no bar, unless it may rest on that entry.
func (t *Tournament) UndoAt(club *league.Club, table int) ([]events.Event, error) {
	for at, last := range slices.Backward(t.actions) {
		if last.table == table && last.by == events.ByScorekeeper && last.final == undoable {
			if f, ok := t.Freezeout(); ok && f.dependsOn(club, at) {
				return nil, refusal.New(refusal.Forbidden, "What has happened since at other tables rests on table %d's last entry, so it cannot be taken back.", table).
					Advise("Ask the director to put it right.")
			}
			return t.events(last.Undone), nil
		}
		if slices.Contains(last.tables, table) || last.reach == toEverything {
			break
		}
	}
	return nil, refusal.New(refusal.Forbidden, "Table %d has no entry of its own that can still be taken back.", table).
		Advise("Ask the director to put it right.")
}

// dependsOn reports whether the other tables depend on the action at that index. In no other format can they.
func (f *Freezeout) dependsOn(club *league.Club, at int) bool {
	entry := f.actions[at]
	restedOn := slices.ContainsFunc(f.actions[at+1:], func(later action) bool { return f.restsOn(later, entry) })
	return restedOn || f.holdsUpSeating(club, entry)
}

// restsOn reports whether a later action, elsewhere, might have gone otherwise without an entry.
func (f *Freezeout) restsOn(later, entry action) bool {
	switch {
	case entry.reach == toSeating:
		return true
	case len(later.tables) == 0 && later.reach == noFurther: // the clock
		return false
	case f.HandForHand():
		return true
	case entry.reach == toPlaces:
		return later.reach != noFurther || entry.voids
	}
	return false
}

// holdsUpSeating reports whether an entry is all that keeps someone from being moved, for balance or for a
// seating need. Nothing falls due after an undo, so it must leave the seating with nothing to do.
func (f *Freezeout) holdsUpSeating(club *league.Club, entry action) bool {
	return entry.frees && f.waitsFor(f.needs(club), f.tableAt(1, entry.table))
}

// One person has one entry in a tournament. Registering, replacing and merging each
// see to that. An undo can bring back an entry from before a merge, so it must too.

// An entryChange is how one action changed who is entered.
type entryChange struct {
	entered, left []events.PlayerID
	cancelled     bool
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
		c.entered, c.left = append(c.entered, f.Right), append(c.left, f.Wrong)
	case events.TournamentCancelled:
		c.cancelled = true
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
