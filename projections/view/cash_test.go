package view_test

import (
	"testing"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/clubtest"
	"cardroom.example/cardroom.git/projections/view"
)

func TestTheCashSheetSaysWhatIsOwedAndWhatTheBoxShouldHold(t *testing.T) {
	plan := settings.Plan{
		Cards: "real", RoundsPlan: settings.RoundsPlan{Rounds: new(1)},
		BuyIn: new(events.Hundredths(10_00)), Fee: new(events.Hundredths(1_00)), Payout: []string{"100"},
	}
	c := rehearse(t, "deadfall", plan, "Ann", "Bo", "Cy")
	c.Act(tournament.Pay{Payers: tournament.Payers{Players: []string{"Ann", "Bo"}}})
	c.Total(1, "Bo", "Cy", "Ann")
	c.Act(tournament.Next{})

	box := view.Box{Float: 20_00, Counted: new(events.Hundredths(12_50))}
	cash := clubtest.Read(c, func(tx *projections.Tx) (view.Cash, error) { return view.CashOf(tx, "night", box) })
	want(t, "the totals",
		map[string]events.Hundredths{"due": cash.Due, "owed": cash.Owed, "fees": cash.Fees, "won": cash.Won, "box": cash.Box, "over": *cash.Difference},
		map[string]events.Hundredths{"due": 30_00, "owed": 10_00, "fees": 3_00, "won": 27_00, "box": 13_00, "over": -50})
	want(t, "the last note", cash.Notes[len(cash.Notes)-1], "12.50 was counted, which is 0.50 short.")
}
