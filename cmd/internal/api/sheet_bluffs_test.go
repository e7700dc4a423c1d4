package api

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

// sheetOf returns what a link's sheet shows.
func (h hall) sheetOf(link string) (view sheet) {
	h.t.Helper()
	must(h.t, json.Unmarshal([]byte(h.want(http.StatusOK, link, "GET screen/sheet", "")), &view))
	return view
}

func TestEachHiddenCardIsAskedForWhenItIsTurnedOver(t *testing.T) {
	h := newHall(t, tournament.Founding{Game: "trick"}, settings.Plan{Cards: "real"}, "Ann", "Bo")
	link := h.link("", 1)
	enter := func(lines string) {
		t.Helper()
		for line := range strings.SplitSeq(lines, ", ") {
			act(h, Move, club.Move{In: night, Table: 1, Move: line})
		}
	}
	wantAsked := func(want string) {
		t.Helper()
		next := h.sheetOf(link).Coming[0]
		if got := fmt.Sprintf("%s %s %d %s", next.Seat, next.Verb, next.Trick, next.Declared); got != want {
			t.Fatalf("the sheet asks for %q, want %q", got, want)
		}
	}

	// A wins trick 1 with a bluff, which stays a secret, and loses trick 3 with another.
	enter("bluff ? as A, 4")
	wantAsked("A play 0 ")
	enter("5, 3, bluff ? as 3, 6")
	wantAsked("A show 3 3")
	for _, way := range []string{"K", "A show K", "A show K from trick 3"} {
		enter(way)
		notes := h.sheetOf(link).Step.Told
		if told := notes[len(notes)-1].Parts.String(); !strings.Contains(told, "card in trick 3, declared 3, was K") {
			t.Errorf("after %q the sheet tells %q", way, told)
		}
		act(h, Undo, club.Undo{In: night})
	}
	enter("play 7") // the lead may also be given first
	act(h, Undo, club.Undo{In: night})
	enter("K, 7, 8, 9, 2, 10, 3, A, bluff ? as 5")

	// A's ace of trick 7 is still on the table, and is not the card that A is asked about.
	wantAsked("B show 7 5")
	enter("B show Q from trick 7")
	wantAsked("A show 1 A")
	enter("A show 2 from trick 1")

	if seats := h.table().Seats; seats[0].Score != 67 || seats[1].Score != 48 {
		t.Errorf("the scores are %+v, want 67 and 48", seats)
	}
	record := look(h, Records, RecordsOf{Tournament: "night"})
	if !strings.Contains(fmt.Sprint(record), "A show K from trick 3\n") {
		t.Errorf("the record is %v", record)
	}
	if _, err := (Exhibit{File: look(h, Evidence, ByID{ID: firstHand})}).Verify(h.Games); err != nil {
		t.Error(err)
	}
}
