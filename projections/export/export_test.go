package export_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/export"
)

func written(t *testing.T, sheet export.Sheet, format export.Format) string {
	t.Helper()
	var b strings.Builder
	if err := sheet.Write(&b, format); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestANameStaysTextInASpreadsheet(t *testing.T) {
	sheet := export.League(projections.LeagueStandings{
		League: projections.League{Events: []projections.Listing{{Name: "@home"}}},
		Rows: []projections.LeagueStanding{
			{Place: 1, Player: "=1+1", Points: 9, Played: 1, Results: []projections.Result{{Event: "@home", Points: 9}}},
			{Place: 2, Player: `Zoë "Z", Jr`},
			{Place: 3, Player: "-2", Points: -2},
		},
	})
	want := "\uFEFFPlace,Player,Points,Played,'@home\r\n1,'=1+1,9,1,9\r\n2,\"Zoë \"\"Z\"\", Jr\",0,0,\r\n3,'-2,-2,0,\r\n"
	if diff := cmp.Diff(want, written(t, sheet, export.CSV)); diff != "" {
		t.Error(diff)
	}
}

func TestTotalsShowEnoughDecimalsToTellNeighboursApart(t *testing.T) {
	sheet := export.League(projections.LeagueStandings{Rows: []projections.LeagueStanding{
		{Place: 1, Player: "李明", Points: 20.0012}, {Place: 2, Player: "Bo", Points: 20.0009}, {Place: 2, Player: "Cy", Points: 20.0009 + 1e-12},
	}})
	want := `
  Place  Player   Points  Played
      1  李明    20.0012       0
      2  Bo      20.0009       0
      2  Cy      20.0009       0
`
	if got := written(t, sheet, export.Table); !strings.Contains(got, want) {
		t.Errorf("got\n%s", got)
	}
}
