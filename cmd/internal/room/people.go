package room

import (
	"maps"
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

// attend counts a link's pages in or out.
func (r *Room) attend(link league.Link, pages int) {
	if link.RunsNights() {
		return
	}
	if r.present[link] += pages; r.present[link] == 0 {
		delete(r.present, link)
	}
	r.inbox.markDirty(Place{Tournament: link.Tournament, Player: noPlayer})
}

// noPlayer is a place that only the screens of a whole tournament show.
const noPlayer = -1

// seen has the clocks look again at a table to which a screen has come.
func (r *Room) seen(place Place) {
	if place.Player != 0 && place.Table != 0 {
		r.inbox.markDirty(Place{Tournament: place.Tournament, Table: place.Table})
	}
}

// Pages returns how many pages a link has open.
func (r *Room) Pages(link league.Link) int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.present[link]
}

// Ready notes that a player need not be waited for before a hand's first shot clock.
func (r *Room) Ready(link league.Link, hand events.HandID) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if t := r.tablesOf(link.Tournament)[hand.Table]; t != nil && t.hand() == hand {
		t.ready[link.Player] = true
		r.inbox.markDirty(Place{Tournament: link.Tournament, Table: hand.Table})
	}
}

// Go starts a table's shot clocks, or with 0 every table's, without waiting any
// longer for its phones. Only a director's word also ends the wait for those who have called them.
func (r *Room) Go(tournament events.TournamentID, table int, byDirector bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for number, t := range r.tablesOf(tournament) {
		if table != 0 && table != number {
			continue
		}
		t.sentOff = true
		if byDirector {
			r.waive(t)
		}
	}
	r.inbox.markDirty(Place{Tournament: tournament, Table: table})
}

func (r *Room) waive(t *table) {
	for _, dispute := range t.Disputes {
		t.night.waived[dispute] = true
	}
	for _, seat := range t.callers {
		t.spentCalling[seat.ID] = timeToCall
	}
	for _, seat := range t.Seats {
		link := league.Link{Tournament: t.night.id, Player: seat.ID}
		if call, calling := r.calls[link]; calling {
			call.waived = true
			r.calls[link] = call
		}
	}
}

// A Call is a player wanting the director when there is no hand to dispute.
type Call struct {
	Table  int       `json:"table,omitzero"` // if it is that table's scorekeeper who calls
	Player string    `json:"player"`
	Claim  string    `json:"claim"`
	Time   time.Time `json:"time"`

	waived bool // the director has said not to wait for the answer
}

// Call puts a player on the director's desk, and holds their table's clocks, until it is answered.
func (r *Room) Call(link league.Link, call Call) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.calls[link] = call
	r.inbox.markDirty(Place{Tournament: link.Tournament, Player: link.Player})
}

// Answer takes a player's call off the desk.
func (r *Room) Answer(tournament events.TournamentID, player string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	maps.DeleteFunc(r.calls, func(link league.Link, call Call) bool { return link.Tournament == tournament && call.Player == player })
	r.inbox.markDirty(Place{Tournament: tournament, Player: noPlayer})
}

// Calls returns a tournament's unanswered calls, oldest first.
func (r *Room) Calls(tournament events.TournamentID) []Call {
	r.mu.Lock()
	defer r.mu.Unlock()
	var calls []Call
	for link, call := range r.calls {
		if link.Tournament == tournament {
			calls = append(calls, call)
		}
	}
	slices.SortFunc(calls, func(a, b Call) int { return a.Time.Compare(b.Time) })
	return calls
}
