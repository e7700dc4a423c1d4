package api

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

const (
	atNight = `{"tournament":"night"}`
	take    = "POST table/take-sheet"
)

// totalsOf is the request for a table's result, with a number for each seat from A.
func totalsOf(table int, coins bool, numbers ...int) club.Result {
	result := club.Result{In: night, Table: table, Coins: coins}
	for i, number := range numbers {
		result.Totals = append(result.Totals, tournament.Total{Who: string(rune('A' + i)), Number: number})
	}
	return result
}

func (h hall) post(status int, link, route string, request any) string {
	h.t.Helper()
	body, err := json.Marshal(request)
	must(h.t, err)
	return h.want(status, link, "POST "+route, string(body))
}

func (h hall) name(seat events.Seat) string { return h.table().Seats[seat-'A'].Player }

// wantNoSheet holds a player's link to recording nothing, and being sent no sheet.
func (h hall) wantNoSheet(link string) {
	h.t.Helper()
	h.phone(link) // whose first use is logged
	before := len(h.log())
	for table := 1; table <= 2; table++ {
		h.post(http.StatusForbidden, link, "table/move", club.Move{In: night, Table: table, Move: "A door 3"})
		h.post(http.StatusForbidden, link, "table/result", totalsOf(table, false, 0, 0, 0))
	}
	h.post(http.StatusForbidden, link, "tournament/bust", club.Bust{In: night, Players: []string{"Ann"}})
	h.want(http.StatusForbidden, link, "POST tournament/undo", atNight)
	h.post(http.StatusForbidden, link, "hand/drop", club.DropHand{In: night, Table: 1})
	h.want(http.StatusForbidden, link, "POST table/hand-sheet", atNight)
	if view := h.want(http.StatusOK, link, "GET screen/sheet", ""); strings.Contains(view, `"table":{`) || len(h.log()) != before {
		h.t.Errorf("the log has gone from %d events to %d, and the sheet is %s", before, len(h.log()), view)
	}
}

func TestAPlayerRecordsTheirTableOnlyWhileTheyHaveItsSheet(t *testing.T) {
	h := realCards(t, "rounds")
	a, b, c := h.seat('A'), h.seat('B'), h.seat('C')
	h.wantNoSheet(a)
	h.want(http.StatusOK, a, take, atNight)
	h.wantNoSheet(b)
	if told := h.phone(c).Table.Keeper; told != h.name('A') {
		t.Errorf("the table is told that %q has the sheet", told)
	}
	h.want(http.StatusForbidden, a, "POST tournament/undo", atNight) // the start was the director's
	h.post(http.StatusForbidden, a, "table/move", club.Move{In: night, Table: 2, Move: "A door 3"})
	h.post(http.StatusForbidden, a, "table/result", totalsOf(2, false, 0, 0, 0))
	h.post(http.StatusOK, a, "table/move", club.Move{In: night, Table: 1, Move: "A door 3"})

	elsewhere := look(h, Table, TableOf{RoundOf: RoundOf{Of: Of(night)}, Table: 2}).Seats[0].Player
	h.post(http.StatusNotFound, a, "table/hand-sheet", club.HandSheet{In: night, To: elsewhere})
	h.post(http.StatusOK, a, "table/hand-sheet", club.HandSheet{In: night, To: "B"})
	h.wantNoSheet(a)
	for _, move := range []string{"B door 5", "C door 6"} {
		h.post(http.StatusOK, b, "table/move", club.Move{In: night, Table: 1, Move: move})
	}
	for _, move := range []string{"A call B", "held none"} {
		h.post(http.StatusOK, h.link("", 1), "table/move", club.Move{In: night, Table: 1, Move: move})
	}
	var keepers []string
	for _, step := range look(h, Replay, HandAs{ID: firstHand}).Steps[1:5] {
		keepers = append(keepers, step.Keeper)
	}
	if want := []string{h.name('A'), h.name('B'), h.name('B'), ""}; !slices.Equal(keepers, want) {
		t.Errorf("the moves were entered by %q, want %q", keepers, want)
	}
	file := look(h, Evidence, ByID{ID: firstHand})
	if _, err := (Exhibit{file, string(h.table().Last.Receipt)}).Verify(h.Games); err != nil || !strings.Contains(string(file), `"keeper":`) {
		t.Errorf("%v in %s", err, file)
	}
	if _, err := (Exhibit{File: []byte(strings.Replace(string(file), `"keeper":`, `"keeper":1`, 1))}).Verify(h.Games); err == nil {
		t.Error("the receipt does not cover who entered a move")
	}

	if warned := h.want(http.StatusOK, c, take, atNight); !strings.Contains(warned, h.name('B')+" has the sheet") {
		t.Errorf("taking it over is answered %s", warned)
	}
	correction := totalsOf(1, false, 2, -2, 0)
	h.post(http.StatusOK, c, "table/result", correction)
	correction.Correct, correction.Reason = true, "why"
	h.post(http.StatusForbidden, c, "table/result", correction)
	h.want(http.StatusOK, c, "POST tournament/undo", atNight)
	h.post(http.StatusOK, c, "table/result", totalsOf(1, false, 2, -2, 0))
	act(h, Result, totalsOf(2, false, 0, 0, 0))
	act(h, Next, tournament.Next{In: night})
	h.wantNoSheet(c)
	_, err := h.Checker.Verify(t.Context(), "")
	must(t, err)
}

func TestTheSheetLapsesWhenItsKeeperLeavesTheTable(t *testing.T) {
	h := newHall(t, tournament.Founding{Game: "deadfall"}, settings.Plan{Cards: "real", Format: "freezeout", TableSize: new(4)}, "Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
	a, b := h.seat('A'), h.seat('B')
	other := look(h, Table, TableOf{RoundOf: RoundOf{Of: Of(night)}, Table: 2}).Seats[0].Player
	h.want(http.StatusOK, a, take, atNight)
	swap := tournament.Swap{In: night, Players: [2]string{h.name('A'), other}}
	act(h, Swap, swap)
	h.wantNoSheet(a)
	act(h, Swap, swap)
	h.wantNoSheet(a)

	h.want(http.StatusOK, b, take, atNight)
	h.post(http.StatusForbidden, b, "tournament/bust", club.Bust{In: night, Players: []string{other}})
	own := `{"tournament":"night","players":["` + h.name('B') + `"]}`
	h.want(http.StatusOK, b, "POST tournament/bust", own, idHeader, "out")
	if again := h.want(http.StatusOK, b, "POST tournament/bust", own, idHeader, "out"); !strings.Contains(again, `"repeat":true`) {
		t.Errorf("a retry is answered %s", again)
	}
	h.wantNoSheet(b)
	h.want(http.StatusForbidden, b, take, atNight)
}

func TestAKeeperWhoseEntryBreaksTheTableIsStillToldTheNewSeats(t *testing.T) {
	h := newHall(t, tournament.Founding{Game: "deadfall"}, settings.Plan{Cards: "real", Format: "freezeout", TableSize: new(3)}, "Ann", "Bo", "Cy", "Di")
	seats := look(h, Table, TableOf{RoundOf: RoundOf{Of: Of(night)}, Table: 2}).Seats
	keeper := h.link(seats[0].Player, 0)
	h.want(http.StatusOK, keeper, take, atNight)
	h.post(http.StatusOK, keeper, "tournament/bust", club.Bust{In: night, Players: []string{seats[1].Player}})
	h.wantNoSheet(keeper)
	if view := h.want(http.StatusOK, keeper, "GET screen/sheet", ""); !strings.Contains(view, seats[0].Player+" moves from table 2") {
		t.Errorf("the sheet is %s", view)
	}
}

func TestNoSheetShowsOrMovesADealtHand(t *testing.T) {
	h := trick(t, settings.Plan{})
	a := h.seat('A')
	h.want(http.StatusForbidden, a, take, atNight)
	h.post(http.StatusForbidden, a, "table/result", totalsOf(1, false, 0, 0, 0))
	h.want(http.StatusForbidden, a, "POST tournament/undo", atNight)
	if view := h.want(http.StatusOK, a, "GET screen/sheet", ""); strings.Contains(view, `"table":{`) {
		t.Errorf("the sheet is %s", view)
	}
}

func TestASecondResultSaysWhoWasFirstAndHowItDiffers(t *testing.T) {
	h := realCards(t, "rounds")
	h.want(http.StatusOK, h.seat('C'), take, atNight)
	h.post(http.StatusOK, h.seat('C'), "table/result", totalsOf(1, false, 2, -2, 0))
	for want, result := range map[string]club.Result{
		fmt.Sprintf(`.","%s has -2 there, and 0 in yours.","%s has 0 there, and -2 in yours."]`, h.name('B'), h.name('C')): totalsOf(1, false, 2, 0, -2),

		"Your scores are the same": totalsOf(1, true, 52, 48, 50),
		"The totals add up to +3":  totalsOf(1, false, 1, 1, 1),
	} {
		got := h.post(http.StatusConflict, h.link("", 1), "table/result", result)
		if !strings.Contains(got, "It was entered by "+h.name('C')) || !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestASecondSummaryOfAHandIsComparedWithTheFirst(t *testing.T) {
	h := realCards(t, "rounds")
	h.want(http.StatusOK, h.seat('C'), take, atNight)
	var before sheet
	must(t, json.Unmarshal([]byte(h.want(http.StatusOK, h.link("", 1), "GET screen/sheet", "")), &before))
	summary := func(rank string) club.Move {
		return club.Move{In: night, Table: 1, Move: "summary", Then: []string{"A call B " + rank, "held none"}, After: before.Mark}
	}
	h.post(http.StatusOK, h.seat('C'), "table/move", summary("6"))
	for rank, want := range map[string]string{"6": "Your scores are the same.", "8": h.name('B') + " has -7 there, and -9 in yours."} {
		got := h.post(http.StatusConflict, h.link("", 1), "table/move", summary(rank))
		if !strings.Contains(got, "Hand 1 was entered by "+h.name('C')) || !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func agreeTo(c view.Check) club.Agree {
	return club.Agree{In: night, Round: c.Round, Table: c.Table, Figures: c.Figures}
}

// agree taps Agree under the latest check on a phone.
func (h hall) agree(link string) {
	h.t.Helper()
	h.post(http.StatusOK, link, "table/agree", agreeTo(h.phone(link).Checks[0].Check))
}

// wantAgreed is about table 1 in round 1.
func (h hall) wantAgreed(when string, want bool) {
	h.t.Helper()
	check := look(h, Table, TableOf{RoundOf: RoundOf{Of: Of(night), Round: new(1)}, Table: 1}).Check
	if got := check != nil && check.Agreed; got != want {
		h.t.Errorf("%s, the check is %+v", when, check)
	}
}

func TestAnAgreementIsASecondPersonsAndToTheFiguresThatStand(t *testing.T) {
	h := realCards(t, "rounds")
	a, b, stranger := h.seat('A'), h.seat('B'), h.link(look(h, Table, TableOf{RoundOf: RoundOf{Of: Of(night)}, Table: 2}).Seats[0].Player, 0)
	h.want(http.StatusOK, a, take, atNight)
	for _, move := range []string{"A door 3", "B door 5", "C door 6", "A call B", "held none"} {
		h.post(http.StatusOK, a, "table/move", club.Move{In: night, Table: 1, Move: move})
	}
	if p := h.phone(b); len(p.Lines) != 1 || p.Lines[0].EnteredBy != h.name('A') || p.Checks != nil {
		t.Errorf("after one hand, a phone has %+v and %+v", p.Lines, p.Checks)
	}
	h.post(http.StatusOK, a, "table/result", totalsOf(1, false, 2, -2, 0))
	first := agreeTo(h.phone(b).Checks[0].Check)
	h.post(http.StatusForbidden, stranger, "table/agree", first)
	h.agree(a)
	h.wantAgreed("on the word of whoever entered it", false)
	h.agree(b)
	h.agree(b)
	h.wantAgreed("on another's", true)
	if n := h.count("table.agreed"); n != 2 {
		t.Errorf("%d agreements are logged", n)
	}

	h.want(http.StatusOK, a, "POST tournament/undo", atNight)
	h.post(http.StatusConflict, b, "table/agree", first)
	h.post(http.StatusOK, a, "table/result", totalsOf(1, false, 2, -2, 0))
	h.wantAgreed("once it is undone and entered again", false)
	h.post(http.StatusConflict, b, "table/agree", first)

	act(h, Result, totalsOf(2, false, 0, 0, 0))
	act(h, Next, tournament.Next{In: night})
	h.agree(b)
	act(h, Undo, club.Undo{In: night})
	h.wantAgreed("given in the next round, which is then undone", true)
	act(h, Next, tournament.Next{In: night})

	act(h, Finish, tournament.Finish{In: night})
	correction := totalsOf(1, false, 3, -3, 0)
	correction.Round, correction.Correct, correction.Reason = new(1), true, "misread"
	screen := h.watch(b, "screen/phone")
	act(h, Result, correction)
	h.wantAgreed("after a correction", false)
	h.until("the phone to ask again", func() bool { return screen.has(`"kind":"correction"`) })
	h.agree(a)
	h.wantAgreed("after the finish", true)

	h.want(http.StatusOK, b, "POST dispute/open", `{"hand":"`+firstHand+`","claim":"miscounted"}`)
	act(h, Rule, club.Rule{In: night, Dispute: 1, Ruling: events.Stand, Reason: "it was right"})
	h.wantAgreed("after a ruling that changes nothing", true)
	seen := agreeTo(h.phone(b).Checks[0].Check)
	act(h, Rule, club.Rule{In: night, Dispute: 1, Ruling: events.Void, Reason: "it was not"})
	h.wantAgreed("after one that changes the scores", false)
	h.post(http.StatusConflict, b, "table/agree", seen)

	h.agree(b)
	h.want(http.StatusOK, a, "POST dispute/open", `{"tournament":"night","round":1,"table":1,"claim":"still wrong"}`)
	h.wantAgreed("while it is queried", true)
	act(h, Rule, club.Rule{In: night, Dispute: 2, Ruling: events.Correct, Reason: "recounted", Totals: totalsOf(1, false, 9, -9, 0).Totals})
	h.wantAgreed("after a ruling on the table", false)
	if by := h.phone(b).Checks[0].EnteredBy; !slices.Equal(by, []string{"the director"}) {
		t.Errorf("the ruling's totals were entered by %q", by)
	}
}

func TestAFreezeoutAgreesToItsLastCount(t *testing.T) {
	h := realCards(t, "freezeout")
	a, c, each := h.seat('A'), h.seat('C'), look(h, Tournament, Of(night)).Coins
	act(h, Result, totalsOf(1, true, each+1, each-1, each))
	h.agree(a)
	h.wantAgreed("after a count", true)
	act(h, Result, totalsOf(1, true, 2*each, each, 0))
	h.wantAgreed("after the next", false)
	h.agree(c)
	h.wantAgreed("on the word of someone whom it put out", true)
}

func TestAKnockoutsLosersCanStillAgree(t *testing.T) {
	h := realCards(t, "knockout")
	loser := h.seat('C')
	act(h, Result, totalsOf(1, false, 5, 1, -6))
	act(h, Result, totalsOf(2, false, 5, 1, -6))
	act(h, Next, tournament.Next{In: night})
	if p := h.phone(loser); !p.Out {
		t.Fatalf("the loser is shown %+v", p)
	}
	h.agree(loser)
	h.wantAgreed("once they are out", true)
}
