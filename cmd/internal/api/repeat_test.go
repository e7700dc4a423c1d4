package api

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

func TestARepeatOfWhatWasUndoneIsStillARepeat(t *testing.T) {
	const totals = `table/result {"tournament":"night","table":1,"totals":[{"who":"A","number":1},{"who":"B","number":-1}]}`
	const move = `table/move {"tournament":"night","table":1,"move":"A door 5"}`
	for _, requests := range [][]string{
		{totals, `tournament/next {"tournament":"night"}`},
		{totals},
		{move},
		{move, `dispute/open {"hand":"` + firstHand + `","by":"Ann","claim":"sample","at":1}`},
		{`tournament/register {"tournament":"night","players":["Cy"],"new":true}`},
	} {
		h := newHall(t, tournament.Founding{Game: "deadfall"}, settings.Plan{Cards: "real"}, "Ann", "Bo")
		send := func(request string) string {
			route, body, _ := strings.Cut(request, " ")
			return h.want(http.StatusOK, h.desk, "POST "+route, body, idHeader, route)
		}
		for _, request := range requests {
			send(request)
		}
		for range len(requests) + 2 { // back through the start and the entries
			h.want(http.StatusOK, h.desk, "POST tournament/undo", `{"tournament":"night"}`)
			events := len(h.log())
			if answer := send(requests[len(requests)-1]); !strings.Contains(answer, `"repeat":true,"undone":true`) || len(h.log()) != events {
				t.Errorf("%s: got %s", requests, answer)
			}
		}
	}
}

func TestAPanicInARouteIsAnErrorForThatRequest(t *testing.T) {
	h := trick(t, settings.Plan{})
	broken := httptest.NewRecorder()
	// With no room, a phone's screen cannot read its clocks.
	request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, h.seat('A')+prefix+"screen/phone", nil)
	mux := http.NewServeMux()
	(&Server{Club: h.Club, Keys: h.Keys}).Mount(mux)
	if mux.ServeHTTP(broken, request); broken.Code != http.StatusInternalServerError || !strings.Contains(broken.Body.String(), "a bug in Cardroom") {
		t.Errorf("got %d: %s", broken.Code, broken.Body)
	}
	h.play("")
}

func TestTheSitesOwnAddressIsTrustedBehindAProxy(t *testing.T) {
	h := trick(t, settings.Plan{})
	mux := http.NewServeMux()
	proxied := &Server{Club: h.Club, Keys: h.Keys, Room: h.Room}
	proxied.SetSite(Site{URL: "http://Cards.example:80"})
	proxied.Mount(mux)
	for origin, want := range map[string]int{"http://cards.example": http.StatusOK, "http://other.example": http.StatusForbidden} {
		request := httptest.NewRequestWithContext(t.Context(), http.MethodPost, h.desk+prefix+"room/go", strings.NewReader(`{"tournament":"night"}`))
		request.Header.Set("Origin", origin)
		answer := httptest.NewRecorder()
		if mux.ServeHTTP(answer, request); answer.Code != want {
			t.Errorf("from %s: got %d", origin, answer.Code)
		}
	}
}

func TestADryRunWarnsAndShowsNothing(t *testing.T) {
	h := newHall(t, tournament.Founding{Game: "deadfall"}, settings.Plan{}, "Ann", "Bo", "Cy")
	before, table := len(h.log()), h.table()
	const late = `{"tournament":"night","players":["Di"],"new":true}`
	answer := h.want(http.StatusOK, h.desk, "POST tournament/register?dry_run", late, idHeader, "same")
	if !strings.HasPrefix(answer, `{"result":null,"dry_run":true,"warnings":["Round 1 is under way`) {
		t.Errorf("got %s", answer)
	}
	if answer := h.want(http.StatusOK, h.desk, "POST hand/reveal?dry_run", `{"hand":"`+firstHand+`","reason":"sample"}`); answer != `{"result":null,"dry_run":true}`+"\n" {
		t.Errorf("got %s", answer)
	}
	h.want(http.StatusBadRequest, h.desk, "POST table/move?dry_run", `{"tournament":"night","table":1,"move":"A door 5"}`)
	h.want(http.StatusConflict, h.desk, "POST tournament/next?dry_run", `{"tournament":"night"}`)
	if len(h.log()) != before || h.table().SeedHash != table.SeedHash {
		t.Error("a dry run has changed the club")
	}
	if answer := h.want(http.StatusOK, h.desk, "POST tournament/register", late, idHeader, "same"); !strings.Contains(answer, `"registered":["Di"]`) {
		t.Errorf("its id is used up: %s", answer)
	}
}

func TestOnlyARouteWithAPreviewTakesTheKeyForOne(t *testing.T) {
	h := realCards(t, "rounds")
	before := len(h.log())
	const drop = `{"tournament":"night","player":"Ann","dry_run":%s}`
	if answer := h.want(http.StatusOK, h.desk, "POST tournament/drop", fmt.Sprintf(drop, "true"), idHeader, "same"); !strings.Contains(answer, `"effects":`) {
		t.Errorf("the preview is %s", answer)
	}
	if answer := h.want(http.StatusOK, h.desk, "POST tournament/drop?dry_run", fmt.Sprintf(drop, "true")); !strings.HasPrefix(answer, `{"result":null`) {
		t.Errorf("the trial is %s", answer)
	}
	h.want(http.StatusBadRequest, h.desk, "POST tournament/drop", fmt.Sprintf(drop, `"yes"`))
	h.want(http.StatusBadRequest, h.desk, "POST tournament/cancel", `{"tournament":"night","reason":"sample","dry_run":true}`)
	const totals = `{"tournament":"night","table":1,"totals":[{"who":"A","number":2},{"who":"B","number":-2},{"who":"C","number":0}],"dry_run":true}`
	h.want(http.StatusForbidden, h.link("", 1), "POST table/result", totals)
	if len(h.log()) != before {
		t.Error("a dry run has changed the club")
	}
	h.want(http.StatusOK, h.desk, "POST tournament/drop", fmt.Sprintf(drop, "false"), idHeader, "same")
	if len(h.log()) == before {
		t.Error("the drop has not landed")
	}
}
