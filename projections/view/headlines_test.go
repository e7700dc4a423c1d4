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

// moved returns those to whom a headline gives a seat, from A to Z.
func moved(headline view.Headline) (players []string) {
	for _, move := range headline.Moves {
		players = append(players, move.Player)
	}
	slices.Sort(players)
	return players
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
	one, two, last := tables[0].Seats[0].Player, tables[1].Seats[0].Player, c.Seated(3)

	c.Bust(one)
	newsIs(t, c, one+" is out.")
	c.Register(one)
	newsIs(t, c, one+" sits at table")
	c.Undo()
	newsIs(t, c, "Undone: the entry of "+one+".", one+" is out.")

	c.Bust(two)
	broken := newsIs(t, c, "Table 3 is broken up.", two+" is out.", "Undone: the entry", one+" is out.")[0]
	if !slices.Equal(moved(broken), slices.Sorted(slices.Values(last))) {
		t.Errorf("table 3 had %v, and the news is %+v", last, broken)
	}
	c.Undo()
	undone := newsIs(t, c, "Undone: "+two+" going out.", "Undone: the entry", one+" is out.")[0]
	if back := append(slices.Clone(last), two); !slices.Equal(moved(undone), slices.Sorted(slices.Values(back))) {
		t.Errorf("%v go back, and the news is %+v", back, undone)
	}
	c.Bust(two)
	newsIs(t, c, "Table 3 is broken up.", two+" is out.", "Undone: the entry", one+" is out.")

	var out []string
	for _, seat := range floorOf(c).Tables[0].Seats {
		out = append(out, seat.Player)
	}
	c.Bust(out...)
	for _, headline := range floorOf(c).News {
		isMoved := func(name string) bool {
			return slices.Contains(moved(headline), name) || strings.Contains(headline.Says, name+" moves")
		}
		if slices.ContainsFunc(out, isMoved) {
			t.Errorf("%v are out, and the news is %+v", out, headline)
		}
	}
}

func TestTheFinalTableIsOneHeadline(t *testing.T) {
	plan := settings.Plan{Format: "freezeout", Cards: "real", TableSize: new(5)}
	c := rehearse(t, "deadfall", plan, sixPlayers...)
	c.Bust("Bo")
	if final := newsIs(t, c, "The final table is drawn.", "Bo is out.")[0]; len(final.Moves) != 5 {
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
	if undone := newsIs(t, c, fmt.Sprintf("Undone: the move of %s and the move of %s.", one, other))[0]; len(undone.Moves) != 2 {
		t.Errorf("both go back, and the news is %+v", undone)
	}
	c.Act(tournament.Swap{Players: [2]string{one, other}})
	c.Act(tournament.Swap{Players: [2]string{one, other}})
	newsIs(t, c, other+" moves from table 1", one+" moves from table 2")

	for _, table := range tables {
		c.Total(table.Table, c.Seated(table.Table)...)
	}
	c.Act(tournament.Next{})
	newsIs(t, c)
}

func TestFiveAddOnsAreOneHeadline(t *testing.T) {
	plan := settings.Plan{Format: "freezeout", Cards: "real"}
	plan.AddOnCoins = new(20)
	c := rehearse(t, "deadfall", plan, sixPlayers...)
	addOn := func(players ...string) {
		freezeout, err := c.Night.FreezeoutFor(tournament.ToAddOn)
		if err != nil {
			t.Fatal(err)
		}
		c.Do(tournament.AddOn{Players: players}.Decide(freezeout, c.Env))
	}
	addOn("Ann")
	newsIs(t, c, "Ann takes the add-on")
	addOn("Bo", "Cy", "Di")
	addOn("Ed")
	newsIs(t, c, "Ann, Bo, Cy, Di and Ed take the add-on")
}
