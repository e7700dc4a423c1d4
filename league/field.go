package league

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

	rebuys, addOns int
	falls          []fall // one for each buy-in that has ended

	disqualified bool
	ejected      bool // that took them out of play
}

// applyToField folds in who is entered.
func (t *Tournament) applyToField(e events.Event) {
	switch f := e.Fact.(type) {
	case events.PlayerRegistered:
		if t.byPlayer[f.Player] == nil {
			t.byPlayer[f.Player] = &entry{player: f.Player}
			t.entries = append(t.entries, t.byPlayer[f.Player])
		}
		t.byPlayer[f.Player].dropped = false
	case events.PlayerDropped:
		t.byPlayer[f.Player].ejected = f.Disqualified
		t.drop(t.byPlayer[f.Player], f.NoShow)
	case events.PlayerDisqualified:
		t.byPlayer[f.Player].disqualified = true
		t.Changes = append(t.Changes, e)
	case events.PlayerRequalified:
		t.requalify(t.byPlayer[f.Player], f.Rejoins)
		t.Changes = append(t.Changes, e)
	case events.PlayerReplaced:
		entry := t.byPlayer[f.Wrong]
		delete(t.byPlayer, f.Wrong)
		entry.player, t.byPlayer[f.Right] = f.Right, entry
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

func (t *Tournament) drop(gone *entry, noShow bool) {
	gone.dropped = true
	if s := gone.seat; s != nil && !s.table.closed {
		s.left, gone.played = true, true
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

// Players returns who is entered, in order of registration.
func (t *Tournament) Players() []events.PlayerID { return playersOf(t.entries) }

// Active returns how many of them have neither dropped nor gone out.
func (t *Tournament) Active() int { return len(t.active()) }

func (t *Tournament) active() []*entry {
	return t.entriesWhere(func(e *entry) bool { return !e.dropped && e.out == nil })
}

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
