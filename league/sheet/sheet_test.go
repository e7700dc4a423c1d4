package sheet_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"

	"cardroom.example/cardroom.git/league/sheet"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// The samples are written with | between cells.
const (
	roster = "Name|Email\nZoë Sample|z@example.org\nBo O'Sample|b@example.org\n"
	long   = "Event|Date|Player|Place\nWeek 1|2027-01-08|Zoë Sample|1\nWeek 1|2027-01-08|Bo|2\nWeek 2|2027-01-15|Bo|1\nWeek 2|2027-01-15|Zoë Sample|DNF\n"
	wide   = "Rank|Player|2027-01-08|2027-01-15|Total\n1|Bo|6.5|9|15.5\n2|Zoë Sample|9|-|9\n"

	wantRoster = "Zoë Sample; Bo O'Sample"
	wantLong   = "Week 1 2027-01-08: Zoë Sample 1, Bo 2; Week 2 2027-01-15: Bo 1, Zoë Sample 0"
	wantWide   = "2027-01-08 2027-01-08: Bo 2=6.5, Zoë Sample 1=9; 2027-01-15 2027-01-15: Bo 1=9"
)

// workbook saves each table on a tab of its own, with numbers and dates as such, and formulas without values.
func workbook(tables ...string) []byte {
	book := excelize.NewFile()
	for i, table := range tables {
		tab := fmt.Sprint("Sheet", i+1)
		must(book.NewSheet(tab))
		for r, line := range strings.Split(table, "\n") {
			for c, text := range strings.Split(line, "|") {
				var value any = text
				if n, err := strconv.ParseFloat(text, 64); err == nil {
					value = n
				} else if day, err := time.Parse(time.DateOnly, text); err == nil {
					value = day
				}
				cell := must(excelize.CoordinatesToCellName(c+1, r+1))
				if formula, ok := strings.CutPrefix(text, "="); ok {
					must(0, book.SetCellFormula(tab, cell, formula))
				} else {
					must(0, book.SetCellValue(tab, cell, value))
				}
			}
		}
	}
	return must(book.WriteToBuffer()).Bytes()
}

// saves returns a table as people's programs save it.
func saves(table string) map[string][]byte {
	with := func(pairs ...string) []byte { return []byte(strings.NewReplacer(pairs...).Replace(table)) }
	csv := with("|", ",")
	header, body, _ := strings.Cut(table, "\n")
	return map[string][]byte{
		"commas":             csv,
		"semicolons":         with("|", ";", ".5", ",5"),
		"tabs and CR":        with("|", "\t", "\n", "\r"),
		"a sep line":         append([]byte("sep=;\r\n"), with("|", ";", "\n", "\r\n")...),
		"all quoted":         []byte(`"` + strings.TrimSuffix(string(with("|", `","`, "\n", "\"\n\"")), `"`)),
		"padded":             with("|", " , ", "\n", " ,,\n"),
		"blank rows":         with("|", ",", "\n", "\n,,\n\n"),
		"titles":             append([]byte("Sample Club\nPlayers,,\n,,\n"), csv...),
		"a header in caps":   []byte(strings.ReplaceAll(strings.ToUpper(header)+"\n"+body+header, "|", ",")),
		"an extra column":    []byte(strings.ReplaceAll("Notes|"+header+"\n"+strings.ReplaceAll("\n"+strings.TrimSpace(body), "\n", "\n\"late,\nsorry\"|")[1:], "|", ",")),
		"UTF-8 with a mark":  must(unicode.UTF8BOM.NewEncoder().Bytes(csv)),
		"UTF-16":             must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(with("|", "\t"))),
		"day first":          with("|", ",", "2027-01-08", "8/1/27", "2027-01-15", "15.01.2027"),
		"month first":        with("|", ",", "2027-01-08", "01/08/2027 7:15 PM", "2027-01-15", "1/15/27"),
		"months by name":     with("|", ";", "2027-01-08", "Friday, January 8th, 2027", "2027-01-15", "15-Jan-27"),
		"a workbook":         workbook(table),
		"a workbook of tabs": workbook("Notes\nnone", "Sample Club\n\n"+table, ""),
	}
}

func readRoster(file []byte, opts sheet.Options) (string, error) {
	members, _, err := (&sheet.File{Data: file}).Members(opts)
	var all []string
	for _, name := range members {
		all = append(all, name.Name)
	}
	return strings.Join(all, "; "), err
}

func readResults(file []byte, opts sheet.Options) (string, error) {
	season, err := (&sheet.File{Data: file}).Results(opts)
	var all []string
	for _, event := range season.Events {
		var finishes []string
		for _, f := range event.Finishes {
			finish := fmt.Sprint(f.Player, " ", f.Place)
			if f.Points != nil {
				finish += fmt.Sprint("=", *f.Points)
			}
			finishes = append(finishes, finish)
		}
		all = append(all, strings.TrimSpace(event.Name+" "+event.Date)+": "+strings.Join(finishes, ", "))
	}
	return strings.Join(all, "; "), err
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	for _, c := range []struct {
		table, want string
		read        func([]byte, sheet.Options) (string, error)
	}{{roster, wantRoster, readRoster}, {long, wantLong, readResults}, {wide, wantWide, readResults}} {
		for name, file := range saves(c.table) {
			if got, err := c.read(file, sheet.Options{Cells: "points"}); err != nil || got != c.want {
				t.Errorf("%s:\ngot  %s, %v\nwant %s", name, got, err, c.want)
			}
		}
	}
}

func TestRosters(t *testing.T) {
	for file, want := range map[string]string{
		"Ann\n\nBo Sample":                          "Ann; Bo Sample",
		"Sample Club 2027\n\n1. Ann\n2. Bo":         "Ann; Bo",
		"Ann\n- Bo\nCy":                             "Ann; Bo; Cy",
		"1. Ann;;\n2. Bo;;":                         "Ann; Bo",
		"Jo \"Ace\" Sample\n\"Sample, Bo\"":         `Jo "Ace" Sample; Sample, Bo`,
		"Surname,First name\nSample,Ann\n,Bo":       "Ann Sample; Bo",
		"Members\nName\nAnn\nTotal: 1":              "Ann",
		"Place,Player\n1,'=1+1":                     "=1+1",
		"Sample, Ann\nSample, Bo":                   "If a name has a comma in it",
		"Name\nSample, Ann":                         "row 2: It has 2 cells",
		"Name,Player\nAnn,Bo":                       "either could be meant",
		"First name,Name\nAnn,Sample":               "whole names or last names",
		"Name,Paid\n,5\n12,5\n#N/A,5\nZoÃ«,5\nBo,5": "4 faults",
		"Name\n\"Ann\nBo\nCy":                       "quote that opens in row 2",
		"Name\nZo\xc3\xab\nJos\xe9":                 "its encoding is ambiguous",
		"Name\nAnn\n```":                            "row 3",
		"Name\n":                                    "holds no names",
		"\xd0\xcf\x11\xe0":                          "old .xls",
		"PK\x03\x04 cut short":                      "not an .xlsx workbook",
	} {
		if got, err := readRoster([]byte(file), sheet.Options{}); got != want && !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q:\ngot  %s, %v\nwant %s", file, got, err, want)
		}
	}
}

func TestResults(t *testing.T) {
	const head = "Event,Player,Place,Date,Entrants\n"
	places, points := sheet.Options{Cells: "places"}, sheet.Options{Cells: "points"}
	for _, c := range []struct {
		file string
		opts sheet.Options
		want string
	}{
		{file: head + "W,A,1st\nW,B,2.\nW,C,=3\nW,D,T3\nW,E,9\nW,F,", want: "W: A 1, B 2, C 3, D 3, E 9"},
		{file: head + "W,A,1\nW,B,1\nW,C,2", want: "row 4: In \"W\", place 2 is taken up"},
		{file: head + "W,A,0\nW,B,1.5\n,C,3\nW,D,4,someday", want: "4 faults"},
		{file: head + "W,A,5,,4", want: "place 5 in \"W\", which had 4 entrants"},
		{file: head + "W,A,1,2027-01-08\nW,B,2,2027-01-15", want: "Two nights need two names"},
		{file: head + "W,A,1,03/04/2027", want: "could be 2027-04-03 or 2027-03-04"},
		{file: head + "W,A,1,03/04/2027", opts: sheet.Options{Dates: "mdy"}, want: "W 2027-03-04: A 1"},
		{file: head + "W,A,1,13/04/2027\nX,A,1,04/13/2027", want: "The dates disagree"},
		{file: head + "W,A,1,30/02/2027", want: "not a date"},
		{file: "Event,Player\nW,A", want: "which column holds the places or the points"},
		{file: "Player,W1,W2\nA,1,-\nB,2,1", want: "does not say what its numbers are"},
		{file: "Player,W1,W2,W3,Club\nDate,2027-01-08\nA,1,-,,x\nB,DNF,1st,,y", opts: places, want: "W1 2027-01-08: A 1, B 0; W2: B 1"},
		{file: "Player,W1,W2\nA,7.5E+00,3 or 4", opts: points, want: "row 2: \"3 or 4\", under \"W2\""},
		{file: "Player,W1,W1\nA,1,1", opts: places, want: "Column 3 has results, and no name of its own"},
		{file: "Player,W1\nA,1\nB,7.5", opts: places, want: "row 3: \"7.5\", under \"W1\", is not a place"},
		{file: "Player;W1\nA;1,250", opts: points, want: "could be a decimal one or stand between thousands"},
		{file: "Player;W1\nA;1.250\nB;2,5", opts: points, want: "W1: A 1=1250, B 2=2.5"},
		{file: "Player,W1\nA,23.094\nB,0\nTotal,23.094", opts: points, want: "W1: A 1=23.094, B 2=0"},
		{file: "Player,W1\nA,1\nNo. of players,10", opts: places, want: "W1: A 1"},
		{file: "Player,W1,W2,Gesamt\nA,3,2,5\nB,2,,2\nC,1,3,4", opts: points, want: "W1: A 1=3, B 2=2, C 3=1; W2: A 2=2, C 1=3"},
		{file: "Player,W1,W2,W3\nA,3,2,5\nB,2,,2\nC,1,3,", opts: points, want: "W1: A 1=3, B 2=2, C 3=1; W2: A 2=2, C 1=3; W3: A 1=5, B 2=2"},
		{file: "Player,W1 Place,W1 Points,W2 (pos),W2 (pts)\nA,1,10,2,8", opts: points, want: "W1: A 1=10; W2: A 1=8"},
		{file: "Player,W1 Place,W1 Points,W2 (pos),W2 (pts)\nA,1,10,2,8", opts: places, want: "W1: A 1; W2: A 2"},
		{file: "Player,Top 8,Final score,Total Wipeout\nA,1,2,3", opts: places, want: "Top 8: A 1; Final score: A 2; Total Wipeout: A 3"},
		{file: "Event,Player,Place,No. of players\nW,A,5,4", want: "which had 4 entrants"},
		{file: head + "#REF!,A,1", want: "row 2: \"#REF!\" is not the name of a night"},
		{file: "Player,#REF!\nA,1", opts: places, want: "row 1: \"#REF!\" is not the name of a night"},
		{file: string(workbook("Event|Player|Place\nW|A|=1+1")), want: "row 2: It has a formula that was saved without its value"},
		{file: string(workbook("Player|W1|W2\nA|1|=1+1")), opts: points, want: "row 2: It has a formula that was saved without its value"},
		{file: string(workbook("Player|W1|Total\nA|1|=SUM(B2)")), opts: points, want: "W1: A 1=1"},
		{file: string(workbook(long, wide)), want: "It has \"Sheet1\" and \"Sheet2\""},
		{file: string(workbook(wide, long)), opts: sheet.Options{Sheet: "sheet2"}, want: wantLong},
	} {
		if got, err := readResults([]byte(c.file), c.opts); got != c.want && !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%.80q:\ngot  %s, %v\nwant %s", c.file, got, err, c.want)
		}
	}
}

func TestAColumnThatIsNoResultIsSkippedAloud(t *testing.T) {
	for _, heading := range []string{
		"Total Pts", "Grand total", "Points total", "Total score", "Running total", "2026 Total", "Tot", "YTD",
		"Best 8", "Games played", "Last week", "Avg. points", "Bonus", "Penalty points",
	} {
		for _, file := range []string{"Player,W1," + heading + "\nA,1,7", "Event,Player,Place," + heading + "\nW1,A,1,7"} {
			season, err := (&sheet.File{Data: []byte(file)}).Results(sheet.Options{Cells: "places"})
			if err != nil || len(season.Events) != 1 || !strings.Contains(fmt.Sprint(season.Reading.Notes), strconv.Quote(heading)) {
				t.Errorf("%q: %d events, notes %q, %v", file, len(season.Events), season.Reading.Notes, err)
			}
		}
	}
}

func TestAFilePastALimitIsRefused(t *testing.T) {
	var bomb bytes.Buffer
	archive := zip.NewWriter(&bomb)
	must(archive.CreateRaw(&zip.FileHeader{Name: "xl/worksheets/sheet1.xml", UncompressedSize64: 1 << 40}))
	must(0, archive.Close())
	for limit, file := range map[string][]byte{
		"32 MB":        make([]byte, sheet.MaxBytes+1),
		"64 MB":        bomb.Bytes(),
		"500000 rows":  bytes.Repeat([]byte("a\n"), 500_001),
		"2000 columns": bytes.Repeat([]byte("Name,"), 2001),
	} {
		if _, err := readRoster(file, sheet.Options{}); !strings.Contains(fmt.Sprint(err), limit) {
			t.Errorf("%s: got %v", limit, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, table := range []string{roster, long, wide} {
		for _, file := range saves(table) {
			f.Add(file, true)
		}
	}
	f.Fuzz(func(t *testing.T, file []byte, points bool) {
		if members, _, err := (&sheet.File{Data: file}).Members(sheet.Options{}); err == nil && (len(members) == 0 || members[0].Name == "") {
			t.Fatalf("no refusal, and no name in %+v", members)
		}
		season, err := (&sheet.File{Data: file}).Results(sheet.Options{Cells: map[bool]string{true: "points", false: "places"}[points]})
		for _, event := range season.Events {
			if len(event.Finishes) == 0 {
				t.Fatalf("%+v has no results", event)
			}
			for _, finish := range event.Finishes {
				if err == nil && (event.Name == "" || finish.Player == "" || finish.Place < 0 || finish.Row < 1) {
					t.Fatalf("no refusal for %+v in %q", finish, event.Name)
				}
			}
		}
	})
}
