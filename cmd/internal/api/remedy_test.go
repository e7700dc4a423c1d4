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

func wantJSON(t *testing.T, got any, want string) {
	t.Helper()
	encoded, err := json.Marshal(got)
	must(t, err)
	if string(encoded) != want {
		t.Errorf("got  %s\nwant %s", encoded, want)
	}
}

func (h hall) refusal(t *testing.T, status int, link, route, body string) *refused {
	t.Helper()
	var failed Failure
	must(t, json.Unmarshal([]byte(h.want(status, link, route, body)), &failed))
	return failed.Refusal
}

func TestALinkIsOfferedOnlyTheRemediesThatItMayUse(t *testing.T) {
	h := realCards(t, "rounds")
	const (
		totals  = `{"tournament":"night","table":1,"totals":[{"who":"A","number":2},{"who":"B","number":-2},{"who":"C","number":0}]}`
		correct = `{"kind":"retry","label":"Send these as a correction","route":"table/result","values":{"correct":true},"needs":["reason"]}`
		undo    = `{"kind":"action","label":"Undo the last entry","route":"tournament/undo","values":{"tournament":"night"}}`
	)
	h.want(http.StatusOK, h.desk, "POST table/result", totals)
	second := h.refusal(t, http.StatusConflict, h.desk, "POST table/result", totals)
	second.Details = nil // which tell the time
	wantJSON(t, second, `{"code":"conflict","cause":"Table 1 has its result for round 1 already.",`+
		`"advice":"To change it, add --correct --reason …, or take it back with `+"`cardroom tournament undo night`"+`.",`+
		`"plain_cause":"Table 1 has its result for round 1 already.",`+
		`"plain_advice":"A director can correct it, or whoever entered it can undo it.","remedies":[`+correct+","+undo+"]}")
	wantJSON(t, h.refusal(t, http.StatusConflict, h.link("", 1), "POST table/result", totals).Remedies, "["+undo+"]")
	h.want(http.StatusOK, h.desk, "POST table/result", strings.Replace(totals, `"table":1`, `"table":2`, 1))
	wantJSON(t, h.refusal(t, http.StatusConflict, h.desk, "POST table/result", totals).Remedies, "["+correct+"]")

	const unknown = "GET league/standings?name=none"
	const list = `{"kind":"look","label":"See the seasons","route":"league/list","values":{}}`
	wantJSON(t, h.refusal(t, http.StatusNotFound, h.Site().URL, unknown, "").Remedies, "["+list+"]")
	wantJSON(t, h.refusal(t, http.StatusNotFound, h.desk, unknown, "").Remedies,
		"["+list+`,{"kind":"action","label":"Create a season","route":"league/create","values":{},"needs":["name"]}]`)
}

func TestASettingThatIsOfferedLiftsTheRefusal(t *testing.T) {
	h := realCards(t, "freezeout")
	act(h, Bust, club.Bust{In: night, Players: []string{"Ann"}})
	const again = `{"tournament":"night","players":["Ann"]}`
	offers := h.refusal(t, http.StatusConflict, h.desk, "POST tournament/register", again).Remedies
	wantJSON(t, offers, `[{"kind":"setting","label":"Allow 2 entries each","route":"tournament/set","setting":"entries","values":{"entries":2,"tournament":"night"}}]`)
	body, err := json.Marshal(offers[0].Values)
	must(t, err)
	h.want(http.StatusOK, h.desk, "POST "+offers[0].Route, string(body))
	h.want(http.StatusOK, h.desk, "POST tournament/register", again)

	bad := h.refusal(t, http.StatusBadRequest, h.desk, "POST tournament/set", `{"tournament":"night","shot_clock":"2h"}`)
	if got := fmt.Sprint(bad.Cause, " ", bad.PlainCause); got != "--shot-clock cannot be 2h. Shot clock cannot be 120 minutes." {
		t.Errorf("the causes are %s", got)
	}
}

func TestAWarningHasItsRemedyAndTheTournamentOfItsRequest(t *testing.T) {
	h := newHall(t, tournament.Founding{Game: "deadfall"}, settings.Plan{Cards: "real", TableSize: new(4)}, "Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")
	short := look(h, Table, TableOf{RoundOf: RoundOf{Of: Of(night)}, Table: 2})
	reply, err := Drop.Do(t.Context(), Remote(h.desk), "", tournament.Drop{In: night, Player: short.Seats[0].Player})
	must(t, err)
	wantJSON(t, reply.PlainWarnings[0], `{"text":"Tables now seat from 2 to 4. A move can even them out.","remedies":[`+
		`{"kind":"action","label":"Move a player","route":"tournament/move","values":{"tournament":"night"},"needs":["player","table"]}]}`)
}
