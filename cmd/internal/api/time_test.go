package api

import (
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"testing"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

func TestADoubleTapCountsOnceAndAStaleOneIsRefused(t *testing.T) {
	h := newHall(t, tournament.Founding{Game: "deadfall", Seed: "7"}, settings.Plan{}, "Ann", "Bo", "Cy")
	a, b := h.seat('A'), h.seat('B')
	first, second := h.phone(a).Table, h.phone(b).Table
	for _, repeat := range []bool{false, true} {
		if reply, err := h.tap(a, "tap", first.Legal[0], first.PromptID); err != nil || reply.Repeat != repeat {
			t.Errorf("got %v, %v", reply.Repeat, err)
		}
	}
	_, err := h.tap(a, "another", first.Legal[0], first.PromptID)
	wantRefusal(t, err, refusal.Stale)
	// B was asked at the same time, and is still being asked. Its ids are its own.
	_, err = h.tap(b, "tap", second.Legal[0], second.PromptID)
	if must(t, err); h.count("deadfall.door") != 2 {
		t.Errorf("%d door cards were picked", h.count("deadfall.door"))
	}
}

// toABluff plays some cards after the draft, and then a bluff. It returns the two seats that may challenge.
func (h hall) toABluff(cards int) (prompt tournament.PromptID, first, second events.Seat) {
	for range 2*3*3 + cards {
		h.play("")
	}
	h.play("bluff")
	table := h.table()
	return table.PromptID, table.ToAct[0], table.ToAct[1]
}

func TestALateChallengeIsRefusedAndNotedOnce(t *testing.T) {
	for name, cards := range map[string]int{"in the first trick": 0, "on the last card of the hand": 20} {
		for _, tapped := range []bool{true, false} {
			h := trick(t, settings.Plan{})
			prompt, first, second := h.toABluff(cards)
			_, err := h.tap(h.seat(first), "", first.String()+" challenge", prompt)
			if must(t, err); !tapped {
				prompt = tournament.PromptID{}
			}
			for _, seat := range []events.Seat{second, second, first} {
				if _, err := h.tap(h.seat(seat), "same", seat.String()+" challenge", prompt); err == nil {
					t.Errorf("%s: a second challenge counted", name)
				}
			}
			asides := look(h, Replay, HandAs{ID: firstHand}).Asides
			if want := h.table().Seats[second-'A'].Player + "'s challenge came too late, and did not count."; len(asides) != 1 || asides[0].Says != want {
				t.Errorf("%s: the replay notes %+v", name, asides)
			}
			look(h, VerifyLog, Noted{})
		}
	}
}

func TestAChallengeAfterLettingItStandIsOnlyRefused(t *testing.T) {
	h := trick(t, settings.Plan{})
	prompt, first, _ := h.toABluff(0)
	h.play("let-stand")
	_, err := h.tap(h.seat(first), "", first.String()+" challenge", prompt)
	if wantRefusal(t, err, refusal.Stale); h.count("hand.late") != 0 {
		t.Error("it was noted as late")
	}
}

func (h hall) held(link, why string) {
	h.t.Helper()
	h.until("the clocks to be held for "+why, func() bool { return string(h.phone(link).Clocks.Held) == why })
}

func (h hall) timeouts() int {
	return len(slices.DeleteFunc(look(h, Replay, HandAs{ID: firstHand}).Steps, func(s view.Step) bool { return s.By != events.ByTimeout }))
}

func TestShotClocksWaitForPhonesReadyPausesAndDisputes(t *testing.T) {
	h := trick(t, settings.Plan{ShotClock: new(events.Duration(time.Hour))})
	a, ready := h.seat('A'), `{"hand":"`+firstHand+`"}`
	h.watch(a, "screen/phone")
	h.watch(h.seat('B'), "screen/phone")
	h.until("C to be missed", func() bool { return slices.Equal(h.phone(a).Clocks.Absent, []events.Seat{'C'}) })
	h.watch(h.seat('C'), "screen/phone")
	h.held(a, "ready")
	h.play("") // which is accepted meanwhile, and is as good as Ready
	h.want(http.StatusOK, h.seat('B'), "POST room/ready", ready)
	h.want(http.StatusOK, h.seat('C'), "POST room/ready", ready)
	h.until("A's clock", func() bool { return h.phone(a).Clocks.Running['A'].Limit == time.Hour.Milliseconds() })

	act(h, Wind, tournament.Wind{In: night, Winding: tournament.Winding{Paused: new(true)}})
	h.held(a, "paused")
	act(h, Wind, tournament.Wind{In: night, Winding: tournament.Winding{Paused: new(false)}})
	h.held(a, "")
	h.want(http.StatusOK, a, "POST dispute/open", `{"hand":"`+firstHand+`","claim":"wait"}`)
	h.held(a, "paused")
	act(h, Rule, club.Rule{In: night, Dispute: 1, Ruling: events.Stand, Reason: "go on"})
	if h.held(a, ""); h.timeouts() > 0 {
		t.Error("somebody has timed out")
	}
}

func TestTwoTimeoutsMakeASeatAwayUntilItIsBack(t *testing.T) {
	h := trick(t, settings.Plan{ShotClock: new(events.Duration(20 * time.Millisecond))})
	a := h.seat('A')
	h.held(a, "phones")
	h.want(http.StatusOK, h.desk, "POST room/go", `{"tournament":"night"}`)
	for seat := range events.Seat(3) {
		h.want(http.StatusOK, h.seat('A'+seat), "POST room/ready", `{"hand":"`+firstHand+`"}`)
	}
	// Each lets a pass and a discard go by, and then the table waits.
	if h.held(a, "deserted"); h.timeouts() != 6 || !h.phone(a).Away {
		t.Fatalf("there have been %d timeouts", h.timeouts())
	}

	act(h, Change, club.Change{In: night, Plan: settings.Plan{ShotClock: new(events.Duration(time.Hour))}})
	h.want(http.StatusOK, h.seat('C'), "POST room/back", `{"tournament":"night"}`)
	h.until("A and B to be moved for at once", func() bool { return h.timeouts() == 10 && h.phone(a).Clocks.Running['C'].Left > 0 })
	if toAct := h.table().ToAct; !slices.Equal(toAct, []events.Seat{'C'}) {
		t.Errorf("it is the turn of %v", toAct)
	}
}

// A stalled phone has stopped taking what it is sent.
type stalled struct {
	*httptest.ResponseRecorder
	writing  chan bool
	deadline time.Time
}

func (s *stalled) SetReadDeadline(time.Time) error { return nil }

func (s *stalled) SetWriteDeadline(deadline time.Time) error {
	s.deadline = deadline
	return nil
}

func (s *stalled) Write([]byte) (int, error) {
	s.writing <- true
	<-s.writing
	return 0, os.ErrDeadlineExceeded
}

func TestAStalledPhoneDelaysNobodyAndIsDropped(t *testing.T) {
	h := trick(t, settings.Plan{})
	mux, stuck, dropped := http.NewServeMux(), &stalled{ResponseRecorder: httptest.NewRecorder(), writing: make(chan bool)}, make(chan bool)
	h.Mount(mux)
	request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, h.seat('B')+prefix+"screen/phone", nil)
	request.Header.Set("Accept", eventStream)
	go func() {
		mux.ServeHTTP(stuck, request)
		close(dropped)
	}()
	<-stuck.writing

	other := h.watch(h.seat('C'), "screen/phone")
	for range 4 {
		h.play("")
		prompt, _ := h.table().PromptID.MarshalText()
		h.until("the move to reach another phone", func() bool { return other.has(string(prompt)) })
	}
	if stuck.deadline.IsZero() {
		t.Error("the write has no deadline")
	}
	stuck.writing <- true
	<-dropped
}

func TestAMoveCanWaitForTheHandToEnd(t *testing.T) {
	h := newHall(t, tournament.Founding{Game: "deadfall", Seed: "7"}, settings.Plan{Format: "freezeout"}, "Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")
	h.play("")
	before := h.table()
	move, link := tournament.Reseat{In: night, Player: before.Seats[0].Player, Table: 2}, h.seat('A')
	_, err := Reseat.Do(t.Context(), Remote(h.desk), "", move)
	wantRefusal(t, err, refusal.Conflict)
	move.AfterHand = true
	for act(h, Reseat, move); *h.table().Hand == *before.Hand; h.play("") {
		if at := h.phone(link).Spot; at.Table != 1 {
			t.Fatalf("in the middle of the hand, they are at %v", at)
		}
	}
	if phone := h.phone(link); phone.Spot.Table != 2 || phone.Showdown == nil {
		t.Errorf("after it, they are at %v, and see the showdown %v", phone.Spot, phone.Showdown)
	}
}
