package export_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/projections/view"
)

func written(t *testing.T, sheet export.Sheet, format export.Format) string {
	t.Helper()
	var b strings.Builder
	if err := sheet.Write(&b, format); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func season(trim export.Trim, names ...string) export.Sheet {
	standings := view.LeagueStandings{
		League: view.League{Name: "<i>Winter", Events: []view.Event{{Name: "@home"}, {Name: "away"}}},
		Notes:  []string{names[0] + " is adjusted"},
	}
	for i, name := range names {
		standings.Race = append(standings.Race, []float64{4, 9.5})
		standings.Rows = append(standings.Rows, view.LeagueStanding{
			Place: i + 1, Change: new(2 - 2*i), Player: name, Points: 9.5 - float64(i), Played: 2,
			Results: []view.Result{{Points: 4, Dropped: true}, {Column: 1, Points: 9.5}},
		})
	}
	return export.League(standings, trim)
}

func TestANameStaysTextInEveryFormat(t *testing.T) {
	sheet := season(export.Trim{}, "=1+1", `<b>Zoë</b> | "Z"`)
	for format, want := range map[export.Format][]string{
		export.CSV: {"\uFEFFPlace,Change,Player,Points,Played,'@home,away,Dropped\r\n" +
			"1,▲2,'=1+1,9.50,2,4.00,9.50,'@home\r\n2,,\"<b>Zoë</b> | \"\"Z\"\"\",8.50,"},
		export.Markdown: {"# &lt;i&gt;Winter", `| 2 |  | &lt;b&gt;Zoë&lt;/b&gt; \| "Z" | 8.50 | 2 | (4.00) | 9.50 |`},
		export.Page:     {"<title>&lt;i&gt;Winter</title>", `"who">&lt;b&gt;Zoë&lt;/b&gt; |`, "</svg>&lt;b&gt;Zoë", "<s>4.00</s>"},
		export.Chat:     {"\n1. =1+1 9.5 (▲2)\n"},
	} {
		got := written(t, sheet, format)
		for _, text := range want {
			if !strings.Contains(got, text) || format == export.Page && strings.Contains(got, "<b>Z") {
				t.Errorf("%s does not hold %s:\n%s", format, text, got)
			}
		}
	}
}

func TestAWorkbookHasNumbersAsNumbersAndNoFormulas(t *testing.T) {
	book, err := excelize.OpenReader(strings.NewReader(written(t, season(export.Trim{}, "=1+1"), export.Workbook)))
	if err != nil {
		t.Fatal(err)
	}
	rows, _ := book.GetRows("Standings", excelize.Options{RawCellValue: true})
	if diff := cmp.Diff([]string{"1", "▲2", "=1+1", "9.5", "2", "4", "9.5"}, rows[1]); diff != "" {
		t.Error(diff)
	}
	formula, _ := book.GetCellFormula("Standings", "C2")
	name, _ := book.GetCellType("Standings", "C2")
	points, _ := book.GetCellType("Standings", "D2")
	panes, _ := book.GetPanes("Standings")
	if formula != "" || name != excelize.CellTypeInlineString || points != excelize.CellTypeUnset || !panes.Freeze || panes.YSplit != 1 {
		t.Errorf("formula %q, types %v and %v, panes %+v", formula, name, points, panes)
	}
}

func TestTheTopOfATableNamesNobodyElse(t *testing.T) {
	sheet := season(export.Trim{Top: 4}, "Ann", "Bo", "Cy", "Di", "Ed Fifth")
	if got, want := written(t, sheet, export.Chat), "1. Ann 9.5 (▲2)\n2. Bo 8.5\n3. Cy 7.5 (▼2)\n4. Di 6.5 (▼4)\n"; !strings.HasSuffix(got, want) {
		t.Errorf("got\n%s", got)
	}
	for _, format := range export.Formats() {
		if got := written(t, sheet, format); strings.Contains(got, "Ed F") {
			t.Errorf("%s gives too much away:\n%s", format, got)
		}
	}
}

func TestTotalsShowEnoughDecimalsToTellNeighboursApart(t *testing.T) {
	sheet := export.League(view.LeagueStandings{League: view.League{Name: "winter"}, Rows: []view.LeagueStanding{
		{Place: 1, Player: "李明", Points: 20.0012}, {Place: 2, Player: "Bo", Points: 20.0009}, {Place: 2, Player: "Cy", Points: 20.0009 + 1e-12},
	}}, export.Trim{})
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

func TestAHalfIsRoundedUp(t *testing.T) {
	sheet := export.League(view.LeagueStandings{Rows: []view.LeagueStanding{{Place: 1, Player: "Ann", Points: 7.125}}}, export.Trim{})
	for _, format := range []export.Format{export.Table, export.CSV, export.Markdown, export.Page} {
		if got := written(t, sheet, format); !strings.Contains(got, "7.13") {
			t.Errorf("%s does not hold 7.13:\n%s", format, got)
		}
	}
}

func TestAWorkbookHasATabForTheTeams(t *testing.T) {
	sheet := export.Standings(view.Standings{
		Rows:  []view.Standing{{Place: 1, Player: "Ann", Team: "Reds"}},
		Teams: []view.TeamStanding{{Place: 1, Team: "Reds", Points: 12, Score: new(-7), Counting: []string{"Ann"}}},
	}, export.Trim{})
	book, err := excelize.OpenReader(strings.NewReader(written(t, sheet, export.Workbook)))
	if err != nil {
		t.Fatal(err)
	}
	rows, _ := book.GetRows("Teams")
	want := [][]string{{"Standings", "Teams", "Notes"}, {"Place", "Team", "Score", "Who counts"}, {"1", "Reds", "-7", "Ann"}}
	if diff := cmp.Diff(want, append([][]string{book.GetSheetList()}, rows...)); diff != "" {
		t.Error(diff)
	}
}
