package tournament

import (
	"slices"

	"cardroom.example/cardroom.git/events"
)

// An entry is one player's part in a tournament.
type entry struct {
	player  events.PlayerID
	seat    *seat       // in the round being played
	last    *playedHand // that they played to its end
	dropped bool
	out     *events.PlayerOut // how they went out, in a format where players do
	played  bool              // at a table where something has been recorded
	bonus   events.Hundredths
	named   int                // the place that the director gave at the finish
	share   *events.Hundredths // by a deal
	team    string
	stack

	tappedIn bool // the player made it, from a phone that the club knows

	rebuys, addOns int
	falls          []fall // one for each buy-in that has ended

	disqualified bool
	noShow       bool
	ejected      bool // being one of those took them out of play

	firstMove  int64 // the seq of the first that was entered for them in a dealt hand
	vouchedFor bool  // they are known to have come, so only the director can make them a no-show
}

func (e *entry) is(other *entry) bool { return e == other }

// forfeits reports whether a player has no place, whatever their results.
func (e *entry) forfeits() bool { return e.disqualified || e.noShow }

// active reports whether a player is still in play.
func (e *entry) active() bool { return !e.dropped && e.out == nil && !e.noShow }

// applyToField folds in who is entered.
func (t *Tournament) applyToField(e events.Event) {
	switch f := e.Fact.(type) {
	case events.PlayerRegistered:
		if t.byPlayer[f.Player] == nil {
			t.byPlayer[f.Player] = &entry{player: f.Player}
			t.entries = append(t.entries, t.byPlayer[f.Player])
		}
		t.byPlayer[f.Player].enter()
		t.byPlayer[f.Player].tappedIn = e.By == events.ByPlayer
	case events.PlayerDropped:
		t.byPlayer[f.Player].ejected = f.Disqualified
		t.drop(t.byPlayer[f.Player], f.NoShow)
	case events.PlayerDisqualified:
		t.byPlayer[f.Player].disqualified = true
		t.Changes = append(t.Changes, e)
	case events.PlayerRequalified:
		t.byPlayer[f.Player].disqualified = false
		t.byPlayer[f.Player].restore(f.Rejoins)
		t.Changes = append(t.Changes, e)
	case events.NoShowMarked:
		t.byPlayer[f.Player].markNoShow(f)
		if f.Why == events.Declared {
			t.Changes = append(t.Changes, e)
		}
	case events.NoShowLifted:
		t.byPlayer[f.Player].liftNoShow(f)
		t.Changes = append(t.Changes, e)
	case events.PlayerReplaced:
		t.replace(f.Wrong, f.Right)
		t.Changes = append(t.Changes, e)
	case events.PlayerAdjusted:
		t.byPlayer[f.Player].bonus += f.By
		t.Changes = append(t.Changes, e)
	case events.TeamJoined:
		t.byPlayer[f.Player].team = f.Team
	default:
		return
	}
	t.reseating = true
}

// enter takes back a drop. A no-show has bought nothing, so this is their first buy-in.
func (e *entry) enter() {
	if e.noShow {
		e.entries, e.rebuys, e.addOns, e.falls = 0, 0, 0, nil
	}
	e.dropped, e.noShow, e.ejected = false, false, false
}

// replace gives an entry to the right player. If theirs was marked as a no-show, it is the wrong player who never came.
func (t *Tournament) replace(wrong, right events.PlayerID) {
	played, unplayed := t.byPlayer[wrong], t.byPlayer[right]
	delete(t.byPlayer, wrong)
	played.player = right
	played.tappedIn = false
	t.byPlayer[right] = played
	played.vouchedFor = played.vouchedFor || t.opened[wrong]
	if unplayed != nil {
		unplayed.player = wrong
		t.byPlayer[wrong] = unplayed
	}
}

func (t *Tournament) drop(gone *entry, noShow bool) {
	gone.dropped = true
	if s := gone.seat; s != nil && !s.table.closed {
		s.left = true
		gone.played = true
		s.table.recount()
	}
	if !noShow {
		return
	}
	t.entries = slices.DeleteFunc(t.entries, gone.is)
	for _, r := range t.rounds {
		r.byes = slices.DeleteFunc(r.byes, gone.is)
		for _, table := range r.tables { // they may have sat alone, which is a bye too
			table.seats = slices.DeleteFunc(table.seats, func(s *seat) bool { return s.entry == gone })
			table.recount()
		}
	}
	delete(t.byPlayer, gone.player)
}

// Players returns who is entered, in order of registration. A no-show is not.
func (t *Tournament) Players() []events.PlayerID { return playersOf(t.entrants()) }

func (t *Tournament) entrants() []*entry {
	return t.entriesWhere(func(e *entry) bool { return !e.noShow })
}

// Active returns how many of them have neither dropped nor gone out.
func (t *Tournament) Active() (n int) {
	for _, e := range t.entries { // Every phone's view asks, so no list is made.
		if e.active() {
			n++
		}
	}
	return n
}

func (t *Tournament) active() []*entry { return t.entriesWhere((*entry).active) }

func playersOf(entries []*entry) []events.PlayerID {
	players := make([]events.PlayerID, len(entries))
	for i, entry := range entries {
		players[i] = entry.player
	}
	return players
}

// entriesWhere returns those for which something holds, in order of registration.
func (t *Tournament) entriesWhere(holds func(*entry) bool) []*entry {
	return slices.DeleteFunc(slices.Clone(t.entries), func(e *entry) bool { return !holds(e) })
}

func setOf(players []events.PlayerID) map[events.PlayerID]bool {
	set := make(map[events.PlayerID]bool, len(players))
	for _, player := range players {
		set[player] = true
	}
	return set
}

// Whereabouts is where one entrant is.
type Whereabouts struct {
	Spot         events.Spot // zero if they have no seat
	LastTable    int         // at which they sit, or went out of a freezeout
	Bye          bool
	Dropped, Out bool
	Away         bool
	LastHand     events.HandID // of those that have ended
	Disqualified bool

	Rebuys, AddOns int
}

// Whereabouts returns where a player is, if they are entered.
func (t *Tournament) Whereabouts(player events.PlayerID) (Whereabouts, bool) {
	e := t.byPlayer[player]
	if e == nil {
		return Whereabouts{}, false
	}
	w := Whereabouts{
		Spot: e.spot(), LastTable: e.lastTable(),
		Dropped: e.dropped, Out: e.out != nil, Away: t.away[player], Disqualified: e.disqualified,
		Rebuys: e.rebuys, AddOns: e.addOns,
	}
	w.Bye = t.Round() > 0 && slices.Contains(t.round().byes, e)
	if e.last != nil {
		w.LastHand = e.last.id
	}
	return w, true
}
