package api

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

func newRealNight(t *testing.T) hall {
	t.Helper()
	h := emptyHall(t, time.Now)
	h.open(room.Options{})
	h.begin(tournament.Founding{Game: "deadfall"}, settings.Plan{Cards: "real"}, "Ann", "Bo", "Cy")
	return h
}

// wantReceipt asks as the public and as `log verify` does. The receipt stands unless some changes are given, each by a part of its sentence.
func (h hall) wantReceipt(receipt events.Receipt, changes ...string) view.ReceiptCheck {
	h.t.Helper()
	check, err := Question[ofReceipt, view.ReceiptCheck]{"receipt/check"}.Ask(h.t.Context(), Remote(h.Site().URL), ofReceipt{strings.ToLower(string(receipt))})
	must(h.t, err)
	noted := look(h, VerifyLog, Noted{receipt}).Noted
	if stands := changes == nil; check.Stands != stands || noted.Stands != stands || len(check.Amendments) != len(changes) {
		h.t.Fatalf("got %+v and %+v, want the changes %q", check, noted, changes)
	}
	for i, change := range changes {
		if says := check.Amendments[i].Says; !strings.Contains(says, change) {
			h.t.Errorf("change %d is %q, want %q", i, says, change)
		}
	}
	return check
}

func TestANightsReceiptStandsWhileItsResultDoes(t *testing.T) {
	t.Parallel()
	h := newRealNight(t)
	receipt := func() events.Receipt { return look(h, Tournament, Of{Tournament: "night"}).Receipt }
	h.direct("tournament/set", `{"tournament":"night","buy_in":10,"payout":["100"]}`)
	h.direct("table/result", `{"tournament":"night","table":1,"totals":[{"who":"Ann","number":2},{"who":"Bo","number":0},{"who":"Cy","number":-2}]}`)
	h.direct("tournament/finish", `{"tournament":"night"}`)
	first := receipt()
	if check := h.wantReceipt(first); check.Tournament != "night" || !check.Hand.IsZero() {
		t.Errorf("got %+v", check)
	}

	h.direct("dispute/open", `{"tournament":"night","claim":"a sample"}`)
	h.wantReceipt(first)

	h.direct("tournament/undo", `{"tournament":"night","reason":"too soon"}`)
	h.wantReceipt(first, "Its finish was undone by the director")
	h.direct("tournament/finish", `{"tournament":"night"}`)
	h.wantReceipt(first)

	h.direct("tournament/set", `{"tournament":"night","payout":["60","40"],"reason":"as was announced"}`)
	second := receipt()
	h.wantReceipt(first, "Ann 1st, 30.00 → 18.00; Bo 2nd, 0.00 → 12.00. Reason: as was announced")
	h.wantReceipt(second)

	h.direct("tournament/undo", `{"tournament":"night"}`)
	h.wantReceipt(first)
	h.wantReceipt(second, "Ann 1st, 18.00 → 30.00; Bo 2nd, 12.00 → 0.00. No reason was given.")

	page := h.want(http.StatusOK, h.desk, "GET export/site?stored=true", "")
	for _, listed := range []string{
		string(first) + "</code> <small>", string(second) + "</code> <small>", string(receipt()) + "</code> <small>", "has since been changed", "as was announced",
	} {
		if !strings.Contains(h.readable(page), listed) {
			t.Errorf("the site lacks %s", listed)
		}
	}
}

func TestAHandsReceiptStandsWhileItsScoresDo(t *testing.T) {
	t.Parallel()
	h := newRealNight(t)
	h.direct("hand/import", `{"tournament":"night","table":1,"file":%q}`, asFile(h.summaryAtTable1()))
	receipt := look(h, Hands, HandsOf{})[0].Receipt
	if check := h.wantReceipt(receipt); check.Hand.String() != firstHand {
		t.Errorf("got %+v", check)
	}
	undo := func() { h.direct("tournament/undo", `{"tournament":"night"}`) }

	h.direct("dispute/open", `{"hand":%q,"claim":"a secret","private":true}`, firstHand)
	h.direct("dispute/rule", `{"tournament":"night","dispute":1,"ruling":"stand","reason":"as played"}`)
	h.wantReceipt(receipt)
	undo()
	h.direct("dispute/rule", `{"tournament":"night","dispute":1,"ruling":"void","reason":"a misdeal"}`)
	h.wantReceipt(receipt, "is void. Reason: a misdeal")
	undo()
	undo()

	h.direct("tournament/replace", `{"tournament":"night","wrong":"Cy","right":"Di","new":true,"reason":"the wrong tick"}`)
	h.wantReceipt(receipt, "Reason: the wrong tick")
	undo()
	h.direct("tournament/cancel", `{"tournament":"night","reason":"power cut"}`)
	h.wantReceipt(receipt, "night is cancelled. Reason: power cut")
	undo()
	h.wantReceipt(receipt)
	undo()
	h.wantReceipt(receipt, "The hand was taken back.")
}

func TestAReceiptThatWasNeverGivenIsRefused(t *testing.T) {
	t.Parallel()
	h := newRealNight(t)
	h.want(http.StatusNotFound, h.Site().URL, "GET receipt/check?receipt=0000-0000-0000-0000", "")
	h.want(http.StatusBadRequest, h.Site().URL, "GET receipt/check?receipt=7KQ2", "")
	h.want(http.StatusBadRequest, h.Site().URL, "GET receipt/check", "")
}

func TestOnlyADirectorsReasonChangesAClosedSeason(t *testing.T) {
	t.Parallel()
	h := emptyHall(t, time.Now)
	h.open(room.Options{})
	h.direct("league/create", `{"name":"season"}`)
	h.begin(tournament.Founding{Game: "deadfall"}, settings.Plan{Cards: "real", Format: "freezeout", League: new("season")}, "Ann", "Bo")
	h.direct("tournament/bust", `{"tournament":"night","players":["Bo"]}`)
	h.direct("league/close", `{"name":"season"}`)
	h.direct("tournament/undo", `{"tournament":"night","reason":"the wrong player"}`)
	const bust = `{"tournament":"night","players":["Ann"],"reason":"trust me"}`
	if said := h.want(http.StatusConflict, h.link("", 1), "POST tournament/bust", bust); !strings.Contains(said, "Ask the director") {
		t.Errorf("the scorekeeper is told %s", said)
	}
	h.direct("tournament/bust", bust)
}
