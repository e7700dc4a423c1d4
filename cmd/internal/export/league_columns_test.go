package export

import (
	"bytes"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cardroom.example/cardroom.git/league/sheet"
	"cardroom.example/cardroom.git/projections/view"
)

func winter() view.LeagueStandings {
	double := new(2.0)
	return view.LeagueStandings{
		League: view.League{Name: "Winter", Events: []view.Event{{Name: "one"}, {Name: "two"}, {Name: "final", Weight: double}}},
		Rows: []view.LeagueStanding{
			{Place: 1, Change: new(1), Player: "Ann", Points: 24.5, Played: 2, Attendance: 2, Adjustment: 2.5, Results: []view.Result{
				{Column: 0, Place: 3, Points: 4, Dropped: true},
				{Column: 2, Place: 1, Points: 20, Weight: double},
			}},
			{Place: 2, Change: new(-1), Player: "Bo", Points: 11, Played: 1, Attendance: 1, Results: []view.Result{
				{Column: 1, Place: 1, Points: 10},
			}},
		},
	}
}

func TestAnImportTellsALeaguesEventsFromEveryOtherColumn(t *testing.T) {
	standings := winter()
	fields := leagueFields(standings.League, standings.Rows, 2)
	for i := range fields {
		fields[i].always = true
	}
	var file bytes.Buffer
	if err := sheetOf(fields, standings.Rows).Write(&file, CSV); err != nil {
		t.Fatal(err)
	}
	read, err := (&sheet.File{Data: file.Bytes()}).Results(sheet.Options{})
	if !read.Reading.Export {
		t.Fatalf("package sheet does not know this for an export (%v):\n%s", err, &file)
	}
	for i, f := range fields {
		role := read.Reading.Columns[i].Role
		if isEvent := f.Event != nil; isEvent != (role == "results") {
			t.Errorf("package sheet gives %s the role %s", f.Title, role)
		}
	}
}

func TestThePointsToBeatLineUp(t *testing.T) {
	for other, want := range map[float64][]string{12: {"10", "12"}, 11.547: {"10.00", "11.55"}} {
		standings := winter()
		standings.Rows[0].ToBeat, standings.Rows[1].ToBeat = new(10.0), &other
		grid := LeagueGrid(standings)
		column := slices.Index(titles(grid), "To beat")
		if diff := cmp.Diff(want, []string{grid.Rows[0][column].Text, grid.Rows[1][column].Text}); diff != "" {
			t.Error(diff)
		}
	}
}

func titles(grid Grid) []string { return Each(grid.Columns, func(c Column) string { return c.Title }) }

func TestALeaguesGridHasTheColumnsOfItsExport(t *testing.T) {
	grid := LeagueGrid(winter())
	if diff := cmp.Diff(League(winter(), Trim{}).headings(), titles(grid)); diff != "" {
		t.Error(diff)
	}
	want := []Cell{
		{Text: "1", Value: 1}, {Text: "▲1", Value: 1}, {Text: "Ann"}, {Text: "24.50", Value: 24.5}, {Text: "2", Value: 2},
		{Text: "4", Value: 4, Place: 3, Dropped: true}, {}, {Text: "20", Value: 20, Place: 1},
		{Text: "2", Value: 2}, {Text: "+2.5", Value: 2.5},
	}
	if diff := cmp.Diff(want, grid.Rows[0]); diff != "" {
		t.Error(diff)
	}
}

func TestALongGridSaysHowManyRowsItLeavesOff(t *testing.T) {
	grid := LeagueGrid(view.LeagueStandings{Rows: make([]view.LeagueStanding, mostRows+3)})
	if len(grid.Rows) != mostRows || grid.More != 3 {
		t.Errorf("got %d rows, and %d more", len(grid.Rows), grid.More)
	}
}

func TestATrialSaysWhatOnlyThePlacesAndTotalsThatMoveWere(t *testing.T) {
	now := winter()
	now.Rows[0].Points = 22
	grid := TrialGrid(winter(), now)
	want := [][]Cell{
		{{Text: "1", Value: 1}, {Text: "Ann"}, {Text: "22.00", Value: 22, Was: "24.50"}},
		{{Text: "2", Value: 2}, {Text: "Bo"}, {Text: "11.00", Value: 11}},
	}
	if diff := cmp.Diff(want, [][]Cell{grid.Rows[0][:3], grid.Rows[1][:3]}); diff != "" {
		t.Error(diff)
	}
}

func TestAPlayersPartsAddUpToTheirPoints(t *testing.T) {
	standings := winter()
	want := []Part{
		{"one", "3rd · dropped, so it does not count", Cell{Text: "4", Value: 4, Place: 3, Dropped: true}},
		{"final", "1st · points ×2", Cell{Text: "20", Value: 20, Place: 1}},
		{"Attendance", "for 2 nights", Cell{Text: "2", Value: 2}},
		{"Adjustment", "by the director", Cell{Text: "+2.5", Value: 2.5}},
	}
	if diff := cmp.Diff(want, Parts(standings.League, standings.Rows[0])); diff != "" {
		t.Error(diff)
	}
}
