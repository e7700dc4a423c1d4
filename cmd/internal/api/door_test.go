package api

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

// arriving is an evening that has not started, with its door open and three members who have yet to come.
func arriving(t *testing.T) *evening {
	t.Helper()
	e := &evening{}
	e.hall = emptyHall(t, clockOf(&e.wall))
	e.serve()
	act(e.hall, AddPlayers, league.AddPlayers{Names: []string{"Ann", "Bo", "José García"}})
	act(e.hall, CreateTournament, club.CreateTournament{Founding: tournament.Founding{Name: "night", Game: "deadfall"}, Plan: settings.Plan{Cards: "real"}})
	act(e.hall, setDoor, doorSetting{night, true})
	return e
}

func (h hall) public() string { return strings.Split(h.desk, "/k/")[0] }

func ticketOf(phone int) string { return fmt.Sprintf("%032d", phone) }

// knockFrom knocks with a phone's ticket, from a device behind a proxy.
func (h hall) knockFrom(device, phone int, name string, status int) {
	h.t.Helper()
	body, _ := json.Marshal(knocking{night, withTicket{ticketOf(phone)}, name})
	h.want(status, h.public(), "POST door/knock", string(body), "X-Forwarded-For", fmt.Sprint("192.0.2.", device))
}

// knock returns the request as the desk shows it.
func (h hall) knock(phone int, name string) deskKnock {
	h.t.Helper()
	h.knockFrom(phone, phone, name, http.StatusOK)
	knocks := h.knocks()
	return knocks[len(knocks)-1]
}

func (h hall) knocks() []deskKnock {
	h.t.Helper()
	var d struct{ Knocks []deskKnock }
	must(h.t, json.Unmarshal([]byte(h.want(http.StatusOK, h.desk, "GET screen/desk", "")), &d))
	return d.Knocks
}

func (h hall) answerTo(ticket string) (own ownKnock) {
	h.t.Helper()
	must(h.t, json.Unmarshal([]byte(h.want(http.StatusOK, h.public(), "GET screen/door?ticket="+ticket, "")), &own))
	return own
}

func (h hall) wantAnswer(phone int, want string) (link string) {
	h.t.Helper()
	own := h.answerTo(ticketOf(phone))
	if string(own.Answer) != want || (own.Page != "") != (want == "admitted") {
		h.t.Errorf("phone %d is told %+v, want %s", phone, own, want)
	}
	return h.public() + own.Page
}

func admitting(k deskKnock) admission {
	return admission{club.Admit{In: night, Player: k.Player, New: k.New, Entered: k.Entered}, k.ID}
}

func TestOnlyThePhoneThatIsLetInGetsTheLink(t *testing.T) {
	h := arriving(t)
	before := len(h.log())
	stranger, ann := h.knock(1, "ANN"), h.knock(2, "Ann")
	if !ann.Contested || stranger.Player != "Ann" || ann.Number == stranger.Number || h.answerTo(ticketOf(2)).Number != ann.Number {
		t.Errorf("the desk shows %+v and %+v", stranger, ann)
	}
	body, _ := json.Marshal(admitting(ann))
	h.want(http.StatusOK, h.desk, "POST door/admit?dry_run", string(body))
	h.wantAnswer(2, "waiting")
	if after := len(h.log()); after != before {
		t.Errorf("the log has grown from %d to %d", before, after)
	}

	for _, repeat := range []bool{false, true} {
		if reply, err := admit.Do(t.Context(), Remote(h.desk), "click", admitting(ann)); err != nil || reply.Repeat != repeat {
			t.Errorf("got %v, %v", reply.Repeat, err)
		}
	}
	first := h.wantAnswer(2, "admitted")
	h.wantAnswer(1, "taken")
	if first != h.link("Ann", 0) {
		t.Errorf("the phone was given %s", first)
	}
	for _, guess := range []string{"", ann.ID, fmt.Sprint(ann.Number)} {
		if own := h.answerTo(guess); own != (ownKnock{Answer: "gone"}) {
			t.Errorf("%q fetches %+v", guess, own)
		}
	}
	for _, answered := range []deskKnock{ann, stranger} {
		_, err := admit.Do(t.Context(), Remote(h.desk), "", admitting(answered))
		wantRefusal(t, err, refusal.Stale)
	}

	// An entry that is taken back and made again does not bring its first link back.
	act(h.hall, Undo, club.Undo{In: night})
	act(h.hall, admit, admitting(h.knock(3, "Ann")))
	second := h.wantAnswer(3, "admitted")
	h.want(http.StatusNotFound, first, "GET screen/phone", "")
	h.phone(second)

	// Nor does a lost phone keep its own.
	lost := h.knock(4, "Ann")
	act(h.hall, admit, admitting(lost))
	h.want(http.StatusNotFound, second, "GET screen/phone", "")
	h.want(http.StatusNotFound, h.wantAnswer(3, "admitted"), "GET screen/phone", "")
	if player := h.phone(h.wantAnswer(4, "admitted")).Player; !lost.Entered || player != "Ann" || h.count("player.registered") != 2 {
		t.Errorf("%+v became %s", lost, player)
	}
}

func TestARequestOutlastsARefusalAndNotARestart(t *testing.T) {
	h := arriving(t)
	jose := h.knock(1, "Jose Garcia")
	if !jose.New || !slices.Equal(jose.Near, []string{"José García"}) {
		t.Errorf("the desk shows %+v", jose)
	}
	act(h.hall, CreateTournament, club.CreateTournament{Founding: tournament.Founding{Name: "other", Like: "night"}})
	for code, wrong := range map[refusal.Code]club.Admit{
		refusal.Invalid:  {In: tournament.In{Tournament: "other"}, Player: "Bo"},
		refusal.NotFound: {In: night, Player: "Bo", Entered: true},
	} {
		_, err := admit.Do(t.Context(), Remote(h.desk), "", admission{wrong, jose.ID})
		wantRefusal(t, err, code)
	}
	h.wantAnswer(1, "waiting")
	_, err := knock.Do(t.Context(), Remote(h.public()), "", knocking{tournament.In{Tournament: "other"}, withTicket{ticketOf(9)}, "Bo"})
	wantRefusal(t, err, refusal.Conflict) // each has a door of its own

	jose.deskClaim = jose.Meant[0]
	act(h.hall, admit, admitting(jose))
	if player := h.phone(h.wantAnswer(1, "admitted")).Player; player != "José García" || h.count("player.added") != 3 {
		t.Errorf("the phone is %s's", player)
	}

	h.knock(2, "Bo")
	h.stop()
	h.serve()
	h.wantAnswer(2, "gone")
	h.knockFrom(2, 2, "Bo", http.StatusConflict)
}

func TestARequestEndsWithItsNight(t *testing.T) {
	h := arriving(t)
	h.knock(1, "Ann")
	h.direct("tournament/cancel", `{"tournament":"night","reason":"the hall is shut"}`)
	h.wantAnswer(1, "gone")
}

func TestRequestsAreFewAndRunOut(t *testing.T) {
	h := arriving(t)
	for _, name := range []string{" ", "Ann\x00", strings.Repeat("n", 101)} {
		h.knockFrom(1, 1, name, http.StatusBadRequest)
	}
	h.want(http.StatusBadRequest, h.public(), "POST door/knock", `{"tournament":"night","name":"Ann","ticket":"1234"}`)
	for phone := range 3 {
		h.knockFrom(1, phone, "Ann", http.StatusOK)
	}
	h.knockFrom(1, 0, "Ann", http.StatusOK) // the same again
	h.knockFrom(1, 0, "Bo", http.StatusConflict)
	h.knockFrom(1, 3, "Ann", http.StatusServiceUnavailable)
	for phone := 3; phone < 40; phone++ {
		h.knockFrom(phone, phone, "Bo", http.StatusOK)
	}
	h.knockFrom(40, 40, "Bo", http.StatusServiceUnavailable)

	knocks := h.knocks()
	act(h.hall, decline, ofKnock{knocks[0].ID})
	h.wantAnswer(0, "declined")
	h.want(http.StatusOK, h.public(), "POST door/withdraw", `{"ticket":"`+ticketOf(3)+`"}`)
	h.wantAnswer(3, "gone")
	act(h.hall, admit, admitting(knocks[1]))

	h.monotonic.Add(int64(10*time.Minute - time.Second))
	h.settle()
	h.knock(40, "Bo")
	h.wantAnswer(4, "waiting")
	h.pass(time.Second)
	h.wantAnswer(4, "gone")
	h.wantAnswer(40, "waiting")
	h.wantAnswer(1, "admitted")

	act(h.hall, setDoor, doorSetting{night, false})
	h.wantAnswer(40, "gone")
}

func TestOnlyAProxyOnThisMachineSpeaksForADevice(t *testing.T) {
	for peer, want := range map[string]string{"127.0.0.1:5": "192.0.2.2", "192.0.2.9:5": "192.0.2.9"} {
		r := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", http.NoBody)
		r.RemoteAddr = peer
		r.Header.Set("X-Forwarded-For", "192.0.2.1, 192.0.2.2")
		if got := deviceOf(r).String(); got != want {
			t.Errorf("from %s, got %s", peer, got)
		}
	}
}
