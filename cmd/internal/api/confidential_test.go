package api

import (
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

// mentionsDispute matches each way in which a view, an event, a page or a sentence tells of one.
var mentionsDispute = regexp.MustCompile(`"private":true|"dispute":\d|open_disputes|<h2>Disputes|to be ruled on|called the director|looking into`)

// toldOfDisputes asks every question by every link, and lists those whose answers tell of a dispute.
func (s sweep) toldOfDisputes() []string {
	told := map[string]bool{}
	for _, route := range Routes() {
		if route.Method != http.MethodGet {
			continue
		}
		for role, link := range s.links {
			for _, query := range queriesFor(route, sweptValues) {
				_, answer := s.call(link, route.String()+query, "")
				if mentionsDispute.MatchString(s.readable(answer)) {
					told[role+": "+route.Name] = true
				}
			}
		}
	}
	return slices.Sorted(maps.Keys(told))
}

func TestAnOpenPrivateDisputeIsKnownOnlyToTheDirectorAndWhoeverRaisedIt(t *testing.T) {
	h := emptyHall(t, time.Now)
	h.open(room.Options{})
	h.want(http.StatusOK, h.desk, "POST league/create", `{"name":"season"}`)
	h.begin(tournament.Founding{Game: "deadfall"}, settings.Plan{Cards: "real", League: new("season")}, "Ann", "Bo", "Cy")
	act(h, ImportHands, club.ImportHands{In: night, Table: 1, File: []byte(h.summaryAtTable1())})
	s := sweep{hall: h, links: map[string]string{
		"public": h.Site().URL, "claimant": h.link("Ann", 0), "player": h.link("Bo", 0), "scorekeeper": h.link("", 1), "assistant": h.helper("Sam", events.AssistantRole), "director": h.desk,
	}}
	for _, about := range []string{`"hand":"` + firstHand + `"`, `"tournament":"night","table":1`, `"tournament":"night"`} {
		h.want(http.StatusOK, s.links["claimant"], "POST dispute/open", "{"+about+`,"private":true,"claim":"sample"}`)
	}

	want := []string{
		"claimant: dispute/list", "claimant: dispute/show", "claimant: hand/list", "claimant: hand/replay", "claimant: screen/phone",
		"director: dispute/list", "director: dispute/show", "director: hand/list", "director: hand/replay", "director: log/backup", "director: screen/desk",
		"director: tournament/show",
	}
	if got := s.toldOfDisputes(); !slices.Equal(got, want) {
		t.Errorf("during the night, the disputes are told by\n%q, want\n%q", got, want)
	}
	act(h, Result, club.Result{In: night, Table: 1, Totals: []tournament.Total{{Who: "A"}, {Who: "B"}, {Who: "C"}}})
	if answer := h.want(http.StatusOK, s.links["assistant"], "POST tournament/finish", `{"tournament":"night"}`); mentionsDispute.MatchString(answer) {
		t.Errorf("the assistant who finishes the night is told %s", answer)
	}
	if got := s.toldOfDisputes(); !slices.Equal(got, want) {
		t.Errorf("after the finish, the disputes are told by\n%q, want\n%q", got, want)
	}
	withoutDispute, err := Exhibit{File: look(h, Evidence, ByID{firstHand})}.Verify(h.Games)
	must(t, err)

	act(h, Rule, club.Rule{In: night, Dispute: 1, Ruling: events.Stand, Reason: "sample"})
	told := s.toldOfDisputes()
	for _, teller := range []string{"public: dispute/list", "public: hand/evidence", "director: export/site", "director: log/export"} {
		if !slices.Contains(told, teller) {
			t.Errorf("once it is ruled on, the dispute is not told by %s", teller)
		}
	}
	withRuling, err := Exhibit{File: look(h, Evidence, ByID{firstHand}), Receipt: string(withoutDispute.Receipt)}.Verify(h.Games)
	if err != nil || !strings.Contains(strings.Join(withRuling.Rulings, ""), "stands") {
		t.Errorf("by the receipt from before the ruling, the evidence has the rulings %q (%v)", withRuling.Rulings, err)
	}
}
