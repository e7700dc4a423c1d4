package api

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

const aboutNight = `{"tournament":"night"}`

// helper adds one, and returns their link.
func (h hall) helper(name string, role events.HelperRole) string {
	h.t.Helper()
	return act(h, AddHelper, league.AddHelper{Name: name, Role: string(role)}).URL
}

func (h hall) deskOf(link string) (d desk) {
	h.t.Helper()
	must(h.t, json.Unmarshal([]byte(h.want(http.StatusOK, link, "GET screen/desk?tournament=night", "")), &d))
	return d
}

func (h hall) lastHelper() string {
	log := h.log()
	return log[len(log)-1].Helper
}

// totalsOfThree is the request for the totals of a table of three, with any more keys.
func totalsOfThree(table int, more string) string {
	return fmt.Sprintf(`{"tournament":"night","table":%d,"totals":[{"who":"A","number":2},{"who":"B","number":-2},{"who":"C","number":0}]%s}`, table, more)
}

func TestAHelpersLinkLastsUntilTheyAreRemoved(t *testing.T) {
	h := realCards(t, "rounds")
	added := act(h, AddHelper, league.AddHelper{Name: "  Sam   Ortiz "})
	if listed := look(h, Helpers, None{}); added.Name != "Sam Ortiz" || added.Role != "assistant" || !slices.Equal(listed, []Helper{added}) {
		t.Fatalf("%+v was added, and the list is %+v", added, listed)
	}
	for body, status := range map[string]int{
		`{"name":"sam ortiz"}`: 409, `{"name":"Director"}`: 400, `{"name":" "}`: 400, `{"name":"Rae","role":"boss"}`: 400,
	} {
		h.want(status, h.desk, "POST helper/add", body)
	}
	h.want(http.StatusNotFound, h.desk, "POST helper/remove", `{"name":"Rae"}`)

	screen := h.watch(added.URL, "screen/desk")
	act(h, RemoveHelper, league.RemoveHelper{Name: "SAM ORTIZ"})
	h.until("their page to end", func() bool { return screen.has("link has ended") })
	_, err := h.Submit(t.Context(), club.Request{Command: tournament.Drop{In: night, Player: "Ann"}, From: league.Link{Helper: 1}})
	wantRefusal(t, err, refusal.NotFound) // as is one that was waiting its turn

	again := h.helper("Sam Ortiz", events.AssistantRole)
	_, err = h.Submit(t.Context(), club.Request{Command: club.ReplaceDesk{}})
	must(t, err)
	h.want(http.StatusNotFound, added.URL, "GET screen/desk", "")
	h.want(http.StatusOK, again, "GET screen/desk", "")
}

func TestEachHelperHasIdsOfTheirOwn(t *testing.T) {
	h := realCards(t, "rounds")
	sam, rae := h.helper("Sam", events.AssistantRole), h.helper("Rae", events.DirectorRole)
	h.want(http.StatusOK, sam, "POST table/result", totalsOfThree(1, ""), idHeader, "tap")
	h.want(http.StatusOK, rae, "POST table/result", totalsOfThree(2, ""), idHeader, "tap")
	retried := h.want(http.StatusOK, sam, "POST table/result", totalsOfThree(1, ""), idHeader, "tap")
	if !strings.Contains(retried, `"repeat":true`) || h.count("table.totalled") != 2 || h.lastHelper() != "Rae" {
		t.Errorf("the last event is by %q, and the retry is answered %s", h.lastHelper(), retried)
	}
}

func TestNoHelperIsHandedALinkAboveTheirOwn(t *testing.T) {
	h := realCards(t, "rounds")
	links := map[string]string{"assistant": h.helper("Sam", events.AssistantRole), "helper": h.helper("Rae", events.DirectorRole)}
	for link, want := range map[string][]string{
		h.desk:                               nil,
		h.helper("Pat", events.DirectorRole): nil,
		links["assistant"]:                   {"helper: GET helper/list"},
		h.link("Ann", 0):                     {"helper: GET tournament/links"},
		h.link("", 1):                        {"helper: GET tournament/links"},
	} {
		s := sweep{h, links, map[string]bool{}, map[string]bool{}, path.Base(link)}
		s.everything()
		if got := slices.Sorted(maps.Keys(s.told)); !slices.Equal(got, want) {
			t.Errorf("a key is told by %q, want %q", got, want)
		}
	}
}

func TestAnAssistantRunsANightAndCannotChangeItAfterwards(t *testing.T) {
	h := realCards(t, "rounds")
	h.want(http.StatusOK, h.desk, "POST tournament/set", `{"tournament":"night","rounds":2,"buy_in":5}`)
	sam := h.helper("Sam", events.AssistantRole)
	for _, step := range []struct {
		status      int
		route, body string
	}{
		{200, "POST tournament/register", `{"tournament":"night","players":["Gus"],"new":true,"guests":true}`},
		{200, "POST tournament/drop", `{"tournament":"night","player":"Gus"}`},
		{403, "POST tournament/register", `{"tournament":"night","file":"SGFsCg=="}`},
		{200, "POST tournament/clock", `{"tournament":"night","paused":true}`},
		{200, "POST tournament/clock", `{"tournament":"night","paused":false}`},
		{200, "POST table/result", totalsOfThree(1, "")},
		{200, "POST table/result", totalsOfThree(2, "")},
		{403, "POST table/result", totalsOfThree(1, `,"correct":true,"reason":"misread"`)},
		{403, "POST tournament/drop", `{"tournament":"night","player":"Ann","no_show":true,"reason":"never came"}`},
		{403, "GET screen/night?tournament=night&as_of=9", ""},
		{403, "GET export/standings?tournament=night&format=csv&as_of=9", ""},
		{200, "POST tournament/next", aboutNight},
		{200, "POST tournament/finish", aboutNight},
		{403, "POST tournament/undo", aboutNight},
		{403, "POST tournament/register", `{"tournament":"night","players":["Ann"],"team":"Reds"}`},
		{200, "POST tournament/paid", `{"tournament":"night","players":["Ann"]}`},
	} {
		h.want(step.status, sam, step.route, step.body)
	}
	if floor := h.deskOf(sam).Floor; floor.Tournament.State != tournament.Finished || floor.Actions != nil || h.lastHelper() != "Sam" {
		t.Errorf("the night is %s, and offers %v", floor.Tournament.State, floor.Actions)
	}
	h.want(http.StatusOK, h.helper("Rae", events.DirectorRole), "POST tournament/undo", aboutNight)
}

func TestAnAssistantIsOfferedOnlyWhatTheyMayDo(t *testing.T) {
	h := realCards(t, "rounds")
	sam := h.helper("Sam", events.AssistantRole)
	h.want(http.StatusOK, h.desk, "POST table/result", totalsOfThree(1, ""))
	h.want(http.StatusOK, h.link("Ann", 0), "POST room/call", `{"claim":"in confidence"}`)
	d := h.deskOf(sam)
	offered := slices.Concat(d.Floor.Actions, d.Floor.Tables[0].Actions, d.Floor.Tables[1].Actions, d.Floor.Standings[0].Actions)
	slices.Sort(offered)
	if want := []tournament.Action{"door", "drop", "enter", "enter-hands", "pause", "teams", "totals"}; !slices.Equal(offered, want) {
		t.Errorf("an assistant is offered %v, want %v", offered, want)
	}
	if *d.Helper != (Helper{Name: "Sam", Role: "assistant"}) || !slices.Contains(d.Barred, "POST dispute/rule") || len(d.Calls) > 0 {
		t.Errorf("%+v is barred from %v, and shown the calls %v", d.Helper, d.Barred, d.Calls)
	}
	const toCorrect = `"correct":true`
	for link, want := range map[string]bool{h.desk: true, sam: false} {
		if answer := h.want(http.StatusConflict, link, "POST table/result", totalsOfThree(1, "")); strings.Contains(answer, toCorrect) != want {
			t.Errorf("a second result is answered %s", answer)
		}
	}
}

func TestAnAssistantUndoesOnlyTheirOwnEntries(t *testing.T) {
	h := realCards(t, "rounds")
	sam, kim := h.helper("Sam", events.AssistantRole), h.helper("Kim", events.AssistantRole)
	h.want(http.StatusForbidden, sam, "POST tournament/undo", aboutNight) // the start was the director's
	h.want(http.StatusOK, sam, "POST table/result", totalsOfThree(1, ""))
	h.want(http.StatusForbidden, kim, "POST tournament/undo", aboutNight)
	h.want(http.StatusOK, h.desk, "POST table/result", totalsOfThree(2, ""))
	h.want(http.StatusOK, sam, "POST tournament/undo", aboutNight)
	if open := look(h, Tournament, Of(night)).OpenTables; !slices.Equal(open, []int{1}) {
		t.Errorf("the open tables are %v", open)
	}
	h.want(http.StatusForbidden, sam, "POST tournament/undo", aboutNight)

	h.want(http.StatusOK, sam, "POST table/result", totalsOfThree(1, ""))
	act(h, Next, tournament.Next{In: night})
	h.want(http.StatusForbidden, sam, "POST tournament/undo", aboutNight)

	// What someone entered as a director is not theirs to undo as an assistant.
	h.want(http.StatusOK, h.helper("Rae", events.DirectorRole), "POST tournament/adjust", `{"tournament":"night","amounts":[{"who":"Bo","number":1}],"reason":"why"}`)
	act(h, RemoveHelper, league.RemoveHelper{Name: "Rae"})
	h.want(http.StatusForbidden, h.helper("Rae", events.AssistantRole), "POST tournament/undo", aboutNight)
}

func TestAnAssistantLearnsNothingOfADealtHand(t *testing.T) {
	h := trick(t, settings.Plan{})
	sam := h.helper("Sam", events.AssistantRole)
	legal := h.phone(h.seat('A')).Table.Legal[0]
	for _, move := range []string{legal, "A challenge", "nonsense"} {
		h.want(http.StatusForbidden, sam, "POST table/move", `{"tournament":"night","table":1,"move":"`+move+`"}`)
	}
	for _, look := range []string{"GET table/show?tournament=night&table=1", "GET hand/replay?id=" + firstHand} {
		h.want(http.StatusForbidden, sam, look+"&as=A", "")
		if got, public := h.want(http.StatusOK, sam, look, ""), h.want(http.StatusOK, h.public(), look, ""); got != public {
			t.Errorf("an assistant sees\n%s\nand the room\n%s", got, public)
		}
	}
	h.want(http.StatusOK, h.helper("Rae", events.DirectorRole), "GET table/show?tournament=night&table=1&as=A", "")
	if h.count("hand.seat-used") != 1 || h.lastHelper() != "Rae" {
		t.Errorf("a helper's look is logged %d times, as by %q", h.count("hand.seat-used"), h.lastHelper())
	}
}

func TestAnAssistantGivesNoSeatedPlayersLinkAway(t *testing.T) {
	h := realCards(t, "rounds")
	sam := h.helper("Sam", events.AssistantRole)
	h.want(http.StatusOK, sam, "POST door/set", `{"tournament":"night","open":true}`)
	phones := 0
	// letIn has the assistant admit a new phone, and holds what their page says of it to what happens.
	letIn := func(status int, name, more string) {
		t.Helper()
		phones++
		h.knock(phones, name)
		k := h.deskOf(sam).Knocks[0]
		if k.Barred != (status == http.StatusForbidden) {
			t.Errorf("the knock of %s is barred: %t", name, k.Barred)
		}
		request := fmt.Sprintf(`{"tournament":"night","knock":%q,"player":%q%s}`, k.ID, name, more)
		h.want(status, sam, "POST door/admit", request, idHeader, k.ID)
		h.want(status, sam, "POST door/admit", request, idHeader, k.ID)
		h.want(http.StatusOK, sam, "POST door/decline", fmt.Sprintf(`{"knock":%q}`, k.ID))
	}
	letIn(http.StatusForbidden, "Ann", `,"entered":true`)
	letIn(http.StatusOK, "Gus", `,"new":true`)
	letIn(http.StatusForbidden, "Gus", `,"entered":true`)

	// Dropping someone first is no way round it.
	h.phone(h.link("Bo", 0))
	h.want(http.StatusOK, sam, "POST tournament/drop", `{"tournament":"night","player":"Bo"}`)
	letIn(http.StatusForbidden, "Bo", "")
	if n := h.count("link.replaced"); n != 1 {
		t.Errorf("%d links were replaced", n)
	}
}

func TestAnAssistantNeitherSeesNorEndsAWaitForTheDirector(t *testing.T) {
	h := trick(t, settings.Plan{})
	sam := h.helper("Sam", events.AssistantRole)
	h.want(http.StatusOK, h.seat('A'), "POST room/call", `{"claim":"in confidence"}`)
	h.want(http.StatusOK, sam, "POST room/go", aboutNight)
	h.until("the table to wait for the director", func() bool { return h.deskOf(h.desk).Tables[1].Held == "director" })
	if held := h.deskOf(sam).Tables[1].Held; held != "" {
		t.Errorf("an assistant is told that the table is held for %q", held)
	}
}
