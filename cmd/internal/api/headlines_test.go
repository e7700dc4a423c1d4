package api

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

func (h hall) floor() view.Floor {
	h.t.Helper()
	floor, err := projections.ReadWith(h.t.Context(), h.DB, view.FloorOf, night.Tournament)
	must(h.t, err)
	return floor
}

// seatsNow returns where each player sits.
func seatsNow(floor view.Floor) map[string]events.Spot {
	spots := map[string]events.Spot{}
	for _, table := range floor.Tables {
		for _, seat := range table.Seats {
			spots[seat.Player] = events.Spot{Table: table.Table, Seat: seat.Seat}
		}
	}
	return spots
}

// newsIs wants the news to be just so many headlines that begin so, and every move in it to hold.
func (h hall) newsIs(beginnings ...string) []view.Headline {
	h.t.Helper()
	floor := h.floor()
	var says []string
	for _, headline := range floor.News {
		says = append(says, headline.Says)
		if headline.Moves == nil {
			continue
		}
		for _, move := range headline.Moves.Seats {
			if now := seatsNow(floor)[move.Player]; now != move.Spot {
				h.t.Errorf("%s sits at %v, and the news is %q", move.Player, now, headline.Says)
			}
		}
	}
	if !slices.EqualFunc(says, beginnings, strings.HasPrefix) {
		h.t.Fatalf("the news is\n%s\nand should begin\n%s", strings.Join(says, "\n"), strings.Join(beginnings, "\n"))
	}
	return floor.News
}

func TestTheNewsOfAFreezeoutIsWhatHoldsNow(t *testing.T) {
	plan := settings.Plan{Format: "freezeout", Cards: "real", TableSize: new(3), FreezeoutPlan: settings.FreezeoutPlan{Entries: new(2)}}
	h := newHall(t, tournament.Founding{Game: "deadfall", Seed: "7"}, plan, "Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
	bust := func(players ...string) { act(h, Bust, club.Bust{In: night, Players: players}) }
	undo := func() { act(h, Undo, club.Undo{In: night}) }
	tables := h.floor().Tables
	one, two, last := tables[0].Seats[0].Player, tables[1].Seats[0].Player, tables[2].Seats

	bust(one)
	h.newsIs(one + " is out.")
	act(h, Register, club.Register{In: night, Arrivals: tournament.Arrivals{Players: []string{one}}})
	h.newsIs(one + " sits at table")
	undo()
	h.newsIs("Undone: the entry of "+one+".", one+" is out.")

	bust(two)
	broken := h.newsIs("Table 3 is broken up. ", two+" is out.", "Undone: the entry", one+" is out.")[0]
	if len(broken.Moves.Seats) != len(last) || strings.Count(broken.Says, "moves from table 3") != len(last) {
		t.Errorf("table 3 had %v, and the news is %+v", last, broken)
	}
	undo()
	undone := h.newsIs("Undone: "+two+" going out. "+two+" goes back to table 2, seat A.", "Undone: the entry", one+" is out.")[0]
	for _, seat := range last {
		if want := fmt.Sprintf("%s goes back to table 3, seat %s.", seat.Player, seat.Seat); !strings.Contains(undone.Says, want) {
			t.Errorf("%q does not say %q", undone.Says, want)
		}
	}
	bust(two)
	h.newsIs("Table 3 is broken up. ", two+" is out.", "Undone: the entry", one+" is out.")

	var out []string
	for _, seat := range h.floor().Tables[0].Seats {
		out = append(out, seat.Player)
	}
	bust(out...)
	for _, headline := range h.floor().News {
		if strings.Contains(headline.Says, "moves") && slices.ContainsFunc(out, func(name string) bool { return strings.Contains(headline.Says, name) }) {
			t.Errorf("%v are out, and the news is %q", out, headline.Says)
		}
	}
}

func TestTheFinalTableIsOneHeadline(t *testing.T) {
	plan := settings.Plan{Format: "freezeout", Cards: "real", TableSize: new(5)}
	h := newHall(t, tournament.Founding{Game: "deadfall", Seed: "7"}, plan, sixPlayers...)
	act(h, Bust, club.Bust{In: night, Players: []string{"Bo"}})
	if final := h.newsIs("The final table is drawn. ", "Bo is out.")[0]; len(final.Moves.Seats) != 5 {
		t.Errorf("the news is %+v", final)
	}
}

func TestTheNewsOfARoundGoesWithIt(t *testing.T) {
	h := newHall(t, tournament.Founding{Game: "trick", Seed: "7"}, settings.Plan{Cards: "real", TableSize: new(3)}, sixPlayers...)
	tables := h.floor().Tables
	one, other := tables[0].Seats[0].Player, tables[1].Seats[0].Player
	act(h, Swap, tournament.Swap{In: night, Players: [2]string{one, other}})
	h.newsIs(other+" moves from table 2", one+" moves from table 1")
	act(h, Undo, club.Undo{In: night})
	h.newsIs(fmt.Sprintf("Undone: the move of %[1]s and the move of %[2]s. %[1]s goes back to table 1, seat A. %[2]s goes back to table 2, seat A.", one, other))
	act(h, Swap, tournament.Swap{In: night, Players: [2]string{one, other}})
	act(h, Swap, tournament.Swap{In: night, Players: [2]string{one, other}})
	h.newsIs(other+" moves from table 1", one+" moves from table 2")

	for _, table := range tables {
		result := club.Result{In: night, Table: table.Table}
		for i, seat := range table.Seats {
			result.Totals = append(result.Totals, tournament.Total{Who: seat.Player, Number: i})
		}
		act(h, Result, result)
	}
	act(h, Next, tournament.Next{In: night})
	h.newsIs()
}
