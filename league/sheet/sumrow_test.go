package sheet_test

import (
	"testing"

	"cardroom.example/cardroom.git/league/sheet"
)

func TestARowOfSumsIsKnownByItsArithmetic(t *testing.T) {
	acrossPoints := sheet.Options{Cells: "points", Column: "Evening=event"}
	acrossPlaces := sheet.Options{Cells: "places", Column: "Evening=event"}
	const (
		nights = "Evening,Jo,Al,Vi\nN1,9,6,4\nN2,4,9,6\n"
		staked = "Evening,Inzet,Jo,Al,Vi\nN1,5,9,6,4\nN2,10,4,9,6\n"
		losses = "N1: Jo 2=-5, Al 1=5; N2: Jo 1=2, Al 2=-2"
	)
	checkResults(t, []story{
		// A column for each player.
		{nights + "Totaal,13,15,10", acrossPoints, twoNights, `Skipped row 4, "Totaal", which is the sum`},
		{nights + "2027,13,15,10", acrossPoints, twoNights, "is the sum"},
		{nights + "Totaal,13,15,10\nBijgewerkt", acrossPoints, twoNights, "is the sum"},
		{nights + ",13,15,10", acrossPoints, twoNights, "is the sum"},
		{"Evening,Jo,Al,Vi\nN1,1,2,3\nN2,3,1,2\nSeason,4,3,5", acrossPlaces, twoOrders, "is the sum"},
		{"Evening,Jo,Al\nN1,-5,5\nN2,2,-2\nSeason,-3,3", acrossPoints, losses, "is the sum"},
		{"Evening,Jo,Al\nN1,(5),5\nN2,2,(2)\nSeason,(3),3", sheet.Options{Cells: "points", Column: "Evening=event", Brackets: "losses"}, losses, "is the sum"},
		{"Evening;Jo;Al\nN1;1,5;1\nN2;2;0,5\nSeason;3,5;1,5", acrossPoints, "N1: Jo 1=1.5, Al 2=1; N2: Jo 1=2, Al 2=0.5", "is the sum"},

		// A column that the sums leave out is no player's, whatever they are called.
		{staked + "Totaal,,13,15,10", acrossPoints, twoNights, `"Inzet", which the sheet's sums leave out`},
		{staked + "Total,,13,15,10", acrossPoints, twoNights, `"Inzet", which the sheet's sums leave out`},

		// A row for each player.
		{"Player,N1,N2\nJo,9,1\nAl,6,2\nSeason,15,3", inPoints, "N1: Jo 1=9, Al 2=6; N2: Jo 2=1, Al 1=2", "is the sum"},
		{"Player,Points\nJo,9\nAl,6\nVi,4\nTotaal,19", sheet.Options{Event: "N1"}, "N1: Jo 1=9, Al 2=6, Vi 3=4", "is the sum"},

		// These last rows are results.
		{nights + "Final,13,15,11", acrossPoints, twoNights + "; Final: Jo 2=13, Al 1=15, Vi 3=11", "the sum of those above it in most columns"},
		{nights + "N3,13,15,", acrossPoints, twoNights + "; N3: Jo 2=13, Al 1=15", ""},
		{"Evening,Jo,Al\nN1,9,6\nFinal,9,6", acrossPoints, "N1: Jo 1=9, Al 2=6; Final: Jo 1=9, Al 2=6", ""},
		{"Evening,Jo,Al\nN1,2,-2\nN2,-2,2\nFinal,0,0", acrossPoints, "N1: Jo 1=2, Al 2=-2; N2: Jo 2=-2, Al 1=2; Final: Jo 1=0, Al 1=0", ""},
		{"Player,Points\nJo,1\nAl,2\nVi,3", sheet.Options{Event: "N1"}, "N1: Jo 3=1, Al 2=2, Vi 1=3", ""},
		{
			nights + "Final,13,15,10", sheet.Options{Cells: "points", Column: "Evening=event", Rows: "2-4"},
			twoNights + "; Final: Jo 2=13, Al 1=15, Vi 3=10", "for an event, though the row is the sum",
		},
	})
}
