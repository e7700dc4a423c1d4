package api

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/wire"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

func TestOnlyANoShowsOwnKeyIsToldThatTheyAreOne(t *testing.T) {
	h := newHall(t, tournament.Founding{Game: "trick", Seed: "7"}, settings.Plan{}, "Ann", "Bo", "Cy", "Di")
	replaced := h.link("Di", 0)
	act(h, ReplaceLink, tournament.ReplaceLink{In: night, Player: "Di"})
	own := h.link("Di", 0)
	h.want(http.StatusOK, h.desk, "POST tournament/drop", `{"tournament":"night","player":"Di"}`)

	for link, want := range map[string]string{own: "as a no-show", replaced: "link is wrong", own[:len(own)-1]: "link is wrong"} {
		if told := h.want(http.StatusNotFound, link, "GET screen/phone", ""); !strings.Contains(told, want) {
			t.Errorf("%s is told %s, and not %q", link, told, want)
		}
	}
	act(h, Register, club.Register{In: night, Arrivals: tournament.Arrivals{Players: []string{"Di"}}})
	if p := h.phone(own); p.Player != "Di" {
		t.Errorf("once Di is entered again, the link is for %q", p.Player)
	}
}

func TestAShowdownGivesWayToATurnThatHasNoClock(t *testing.T) {
	t.Parallel()
	e := newEvening(t, "7", settings.Plan{Variants: []string{"blind-start"}, ShotClock: new(events.Duration(0))}, "Ann", "Bo", "Cy")
	e.playOut("Ann", "Bo", "Cy")
	leader := e.table().ToAct[0]
	for _, waited := range []bool{false, true} {
		for _, player := range []string{"Ann", "Bo", "Cy"} {
			p := e.shown(player)
			if gone, want := p.Showdown == nil, waited && p.Spot.Seat == leader; gone != want {
				t.Errorf("with the wait for Ready over: %t, the showdown of %s has gone: %t", waited, player, gone)
			}
		}
		e.pass(16 * time.Second)
	}
}

func TestAShowdownIsEachPlayersOwnAndFollowsWhatIsSaidOfItsHand(t *testing.T) {
	t.Parallel()
	h := newHall(t, tournament.Founding{Game: "deadfall", Seed: "7"}, settings.Plan{}, "Ann", "Bo", "Cy")
	for h.table().Played == 0 {
		h.play("")
	}
	wantOnPhones := func(when, text string) {
		t.Helper()
		for _, seat := range []events.Seat{'A', 'B', 'C'} {
			showdown := h.phone(h.seat(seat)).Showdown
			sent, err := wire.Marshal(showdown)
			must(t, err)
			if showdown.As != seat || !strings.Contains(string(sent), text) {
				t.Errorf("%s, the showdown of seat %s should be its own, and have %q: %s", when, seat, text, sent)
			}
		}
	}
	wantOnPhones("at first", "Ann")
	h.direct("player/rename", `{"player":"Ann","name":"Annie"}`)
	wantOnPhones("after a rename", "Annie")
	h.direct("dispute/open", `{"hand":%q,"claim":"a sample claim"}`, firstHand)
	wantOnPhones("after a dispute", "a sample claim")
	act(h, Rule, club.Rule{In: night, Dispute: 1, Ruling: events.Stand, Reason: "a sample reason"})
	wantOnPhones("after a ruling", "a sample reason")
}

func TestAHiddenHandLooksAsItDoesToASpectatorOfThatTable(t *testing.T) {
	t.Parallel()
	players := []string{"Ann", "Bo", "Cy", "Di", "Ed", "Flo"}
	h := newHall(t, tournament.Founding{Game: "trick", Seed: "7"}, settings.Plan{TableSize: new(3)}, players...)
	for range 6 {
		h.play("")
		for _, player := range players {
			p := h.phone(h.link(player, 0))
			table := look(h, Table, TableOf{RoundOf: RoundOf{Of: Of{Tournament: night.Tournament}}, Table: p.Spot.Table})
			if diff := cmp.Diff(table.Layout, p.Onlooker.Layout, cmpopts.EquateEmpty()); diff != "" {
				t.Fatalf("%s, at table %d: %s", player, p.Spot.Table, diff)
			}
			if own, public := p.Step.Move, p.Onlooker.Step.Move; own != public {
				t.Fatalf("%s is told of move %d, and of move %d once their cards are hidden", player, own, public)
			}
		}
	}
}

func TestOnlyAFormatWithLateEntryOffersAWayBack(t *testing.T) {
	t.Parallel()
	for format, want := range map[string]bool{"rounds": true, "freezeout": true, "knockout": false} {
		h := newHall(t, tournament.Founding{Game: "deadfall", Seed: "7"}, settings.Plan{Format: format}, "Ann", "Bo", "Cy", "Di")
		h.play("")
		mover := h.name(h.phone(h.seat('A')).Step.Seat)
		link := h.link(mover, 0)
		if h.phone(link).MayComeBack {
			t.Errorf("%s: a player who is still in is offered a way back", format)
		}
		h.direct("tournament/drop", `{"tournament":"night","player":%q}`, mover)
		if p := h.phone(link); !p.Dropped || p.MayComeBack != want {
			t.Errorf("%s: dropped is %t, and may come back is %t", format, p.Dropped, p.MayComeBack)
		}
	}
}
