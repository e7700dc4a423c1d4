package tournament

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
)

// A scorekeeper may take back their table's last entry, though other tables have played on. This file
// notes what each action touches, to tell whether anything since rests on that entry.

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

// tablesChangedBy returns those of this round whose players a ruling, yet to be applied, gives to or takes from.
func (t *Tournament) tablesChangedBy(f events.DisputeSettled) (tables []int) {
	dispute, _ := t.Dispute(f.Dispute)
	if f.Round == t.Round() && (f.Scores != nil || dispute.Decision().Scores != nil) {
		tables = append(tables, f.Table)
	}
	for _, a := range slices.Concat(dispute.awards, t.awardsOf(f.Awards)) {
		tables = append(tables, a.spot().Table)
	}
	return tables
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

// touches reports whether an action may rest on how a table stood.
func (a action) touches(table int) bool {
	return slices.Contains(a.tables, table) || a.reach == toEverything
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
		if last.touches(table) {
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
