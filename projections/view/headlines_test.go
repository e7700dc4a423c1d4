package view_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/internal/clubtest"
	"cardroom.example/cardroom.git/projections/view"
)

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
func newsIs(t *testing.T, c *clubtest.Club, beginnings ...string) []view.Headline {
	t.Helper()
	floor := floorOf(c)
	var says []string
	for _, headline := range floor.News {
		says = append(says, headline.Says)
		for _, move := range headline.Moves {
			if now := seatsNow(floor)[move.Player]; now != move.Spot {
				t.Errorf("%s sits at %v, and the news is %q", move.Player, now, headline.Says)
			}
		}
	}
	if !slices.EqualFunc(says, beginnings, strings.HasPrefix) {
		t.Fatalf("the news is\n%s\nand should begin\n%s", strings.Join(says, "\n"), strings.Join(beginnings, "\n"))
	}
	return floor.News
}

func TestTheNewsOfAFreezeoutIsWhatHoldsNow(t *testing.T) {
	plan := settings.Plan{Format: "freezeout", Cards: "real", TableSize: new(3), FreezeoutPlan: settings.FreezeoutPlan{Entries: new(2)}}
	c := rehearse(t, "deadfall", plan, "Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
	tables := floorOf(c).Tables
	one, two, last := tables[0].Seats[0].Player, tables[1].Seats[0].Player, tables[2].Seats

	c.Bust(one)
	newsIs(t, c, one+" is out.")
	c.Register(one)
	newsIs(t, c, one+" sits at table")
	c.Undo()
	newsIs(t, c, "Undone: the entry of "+one+".", one+" is out.")

	c.Bust(two)
	broken := newsIs(t, c, "Table 3 is broken up. ", two+" is out.", "Undone: the entry", one+" is out.")[0]
	if len(broken.Moves) != len(last) || strings.Count(broken.Says, "moves from table 3") != len(last) {
		t.Errorf("table 3 had %v, and the news is %+v", last, broken)
	}
	c.Undo()
	undone := newsIs(t, c, "Undone: "+two+" going out. "+two+" goes back to table 2, seat A.", "Undone: the entry", one+" is out.")[0]
	for _, seat := range last {
		if want := fmt.Sprintf("%s goes back to table 3, seat %s.", seat.Player, seat.Seat); !strings.Contains(undone.Says, want) {
			t.Errorf("%q does not say %q", undone.Says, want)
		}
	}
	c.Bust(two)
	newsIs(t, c, "Table 3 is broken up. ", two+" is out.", "Undone: the entry", one+" is out.")

	var out []string
	for _, seat := range floorOf(c).Tables[0].Seats {
		out = append(out, seat.Player)
	}
	c.Bust(out...)
	for _, headline := range floorOf(c).News {
		if strings.Contains(headline.Says, "moves") && slices.ContainsFunc(out, func(name string) bool { return strings.Contains(headline.Says, name) }) {
			t.Errorf("%v are out, and the news is %q", out, headline.Says)
		}
	}
}

func TestTheFinalTableIsOneHeadline(t *testing.T) {
	plan := settings.Plan{Format: "freezeout", Cards: "real", TableSize: new(5)}
	c := rehearse(t, "deadfall", plan, sixPlayers...)
	c.Bust("Bo")
	if final := newsIs(t, c, "The final table is drawn. ", "Bo is out.")[0]; len(final.Moves) != 5 {
		t.Errorf("the news is %+v", final)
	}
}

func TestTheNewsOfARoundGoesWithIt(t *testing.T) {
	c := rehearse(t, "deadfall", settings.Plan{Cards: "real", TableSize: new(3)}, sixPlayers...)
	tables := floorOf(c).Tables
	one, other := tables[0].Seats[0].Player, tables[1].Seats[0].Player
	c.Act(tournament.Swap{Players: [2]string{one, other}})
	newsIs(t, c, other+" moves from table 2", one+" moves from table 1")
	c.Undo()
	newsIs(t, c, fmt.Sprintf("Undone: the move of %[1]s and the move of %[2]s. %[1]s goes back to table 1, seat A. %[2]s goes back to table 2, seat A.", one, other))
	c.Act(tournament.Swap{Players: [2]string{one, other}})
	c.Act(tournament.Swap{Players: [2]string{one, other}})
	newsIs(t, c, other+" moves from table 1", one+" moves from table 2")

	for _, table := range tables {
		c.Total(table.Table, c.Seated(table.Table)...)
	}
	c.Act(tournament.Next{})
	newsIs(t, c)
}
