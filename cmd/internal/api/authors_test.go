package api

import (
	"fmt"
	"net/http"
	"testing"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

func TestARealHandIsRecordedAsEnteredByWhoeverEnteredIt(t *testing.T) {
	h := newHall(t, tournament.Founding{Game: "deadfall"}, settings.Plan{Cards: "real"}, "Ann", "Bo", "Cy")
	scorekeeper := h.link("", 1)
	const summary = `{"tournament":"night","table":1,"move":"summary","then":["C call B 6","held A"]}`

	h.want(http.StatusOK, scorekeeper, "POST table/move", summary)
	act(h, ImportHands, club.ImportHands{In: night, Table: 1, Summaries: [][]string{{"A call B 7", "held none"}}})
	act(h, ImportHands, club.ImportHands{In: night, Table: 1, File: []byte(h.summaryAtTable1())})
	h.want(http.StatusOK, h.desk, "POST table/move", summary)
	for _, move := range []string{"summary", "B call A 8", "held none"} {
		act(h, Move, club.Move{In: night, Table: 1, Move: move})
	}

	var authors []events.Actor
	for _, entry := range h.log() {
		if entry.Kind == (events.HandEnded{}).Kind().Name {
			authors = append(authors, entry.By)
		}
	}
	if got, want := fmt.Sprint(authors), "[scorekeeper director director director director]"; got != want {
		t.Errorf("the hands were entered by %s, want %s", got, want)
	}
	// So the table's link cannot take back what the director entered.
	h.want(http.StatusForbidden, scorekeeper, "POST tournament/undo", `{"tournament":"night"}`)
}
