package sheet_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"cardroom.example/cardroom.git/league/sheet"
)

// A story is a file, what it must give or be refused with, and something that must be said of it.
type story struct {
	file string
	opts sheet.Options
	want string
	says string
}

func checkResults(t *testing.T, stories []story) {
	t.Helper()
	for _, s := range stories {
		got, err := readResults([]byte(s.file), s.opts)
		season, _ := (&sheet.File{Data: []byte(s.file)}).Results(s.opts)
		said := fmt.Sprint(season.Reading.Notes, season.Reading.Warnings)
		if got != s.want && (err == nil || !strings.Contains(err.Error(), s.want)) || !strings.Contains(said, s.says) {
			t.Errorf("%.120q:\ngot  %s, %v\nwant %s\nsaid %s\nwant %s", s.file, got, err, s.want, said, s.says)
		}
	}
}

var inPlaces, inPoints = sheet.Options{Cells: "places"}, sheet.Options{Cells: "points"}

const (
	twoNights = "N1: Jo 1=9, Al 2=6, Vi 3=4; N2: Jo 3=4, Al 1=9, Vi 2=6"
	twoOrders = "N1: Jo 1, Al 2, Vi 3; N2: Jo 3, Al 1, Vi 2"
)

// beside returns two nights' points, and more columns.
func beside(headings, jo, al, vi string) string {
	return fmt.Sprintf("Player,N1,N2,%s\nJo,9,4,%s\nAl,6,9,%s\nVi,4,6,%s\n", headings, jo, al, vi)
}

func TestAColumnIsJudgedByItsNeighbours(t *testing.T) {
	checkResults(t, []story{
		{beside("Cash", "80", "150", "0"), inPoints, `"Cash" is unlike`, ""},
		{beside("Scalps", "1", "0", "2"), inPoints, `"Scalps" is unlike`, ""},
		{beside("Bounties", "4", "6", "5"), inPoints, twoNights, `"Bounties"`},
		{beside("Raffle,Total", "5,13", "6,15", "7,10"), inPoints, twoNights, "totals leave out"},
		{beside("Hosting,Total", "1,14", "0,15", "0,10"), inPoints, twoNights + "; Hosting: Jo 1=1, Al 2=0, Vi 2=0", ""},
		{beside("Crown", "6", "4", "9"), inPoints, `"Crown" is unlike`, ""},
		{"Player,Crown,Bell,Swan\nJo,9,4,6\nAl,6,9,4", inPoints, "Crown: Jo 1=9, Al 2=6; Bell: Jo 2=4, Al 1=9; Swan: Jo 1=6, Al 2=4", ""},
		{"Player,Crown,Bell,Cash\nJo,9,4,60\nAl,6,9,40", inPoints, `"Cash" is unlike`, ""},
		{beside("Final", "50", "30", "20"), inPoints, twoNights + "; Final: Jo 1=50, Al 2=30, Vi 3=20", ""},
		{beside("Somme", "13", "15", "10"), inPoints, twoNights, "sum of the others"},
		{beside("N3", "0", "0", ""), inPoints, twoNights, "has not been held"},
		{"Platz,Name,N1,N2\n1,Jo,1,3\n2,Al,2,1\n3,Vi,3,2", inPlaces, twoOrders, "before the names"},
		{"Name,N1,N2,Netto\nJo,1,(3),1\nAl,(2),1,1\nVi,(3),2,2", inPlaces, twoOrders, "sum of the others"},
		{"Name,N1,N2,Stars\nJo,1,3,1\nAl,2,1,1\nVi,3,2,2", inPlaces, `"Stars" is unlike`, ""},
		{"Name,N1,N2\nJo,1,9 DNC\nAl,(9 RET),1\nVi,DNS,2", inPlaces, "N1: Jo 1, Al 0; N2: Al 1, Vi 2", ""},
		{",May,,,June\nName,Pos,Pts,Outs,Pos,Pts,Outs\nJo,1,9,2,2,6,1", inPoints, "May: Jo 1=9; June: Jo 1=6", "May Outs"},
		{"Name,May,,June\n,Pos,Pts,Pos,Pts\nJo,1,9,2,6", inPlaces, "May: Jo 1; June: Jo 2", ""},
	})
}

func TestARowIsJudgedByItsNeighbours(t *testing.T) {
	const nights = "Player,N1,N2\nJo,9,4\nAl,6,9\nVi,4,6\n"
	checkResults(t, []story{
		{nights + "In the jar,45,50\nZusammen,19,19", inPoints, twoNights, `row 5, "In the jar"`},
		{nights + ",19,19", inPoints, twoNights, "sum of those above"},
		{nights + "Venue,Crown,Bell\nNightly average,6.3,6.3", inPoints, twoNights, "has words"},
		{nights + "\nKept by Jo, 2027", inPoints, "N1: Jo 2=9, Al 3=6, Vi 4=4, Kept by Jo 1=2027; N2: Jo 3=4, Al 1=9, Vi 2=6", "--rows"},
		{nights + "Kitty,5,5", inPoints, "N1: Jo 1=9, Al 2=6, Vi 4=4, Kitty 3=5; N2: Jo 4=4, Al 1=9, Vi 2=6, Kitty 3=5", ""},
		{nights + "\nJuniors\nPlayer,N1,N2\nMo,9,9", inPoints, "a second begins in row 7", ""},
		{"Name,N1\nJo,1\nAl,2\nName,N1\nMo,1\nPo,2", inPlaces, "place 2 is taken up", ""},
		{"Name,N1,N2\nJo,1,1\nRank,Name,N7\n1,Mo,1", inPlaces, "two tables", ""},
		{"Name,N1\nJo,1\nName,N1\nAl,2", inPlaces, "N1: Jo 1, Al 2", ""},
		{"Name,N1\nJo,1\nRank,Name,N7\n1,Mo,1", sheet.Options{Cells: "places", Rows: "4"}, "N7: Mo 1", ""},
		{"Name,N1\nJo,1\nRank,Name,N7\n1,Mo,1", sheet.Options{Cells: "places", Rows: "1-2"}, "N1: Jo 1", ""},
		{"Event,Player,Place" + strings.Repeat("\nW,Jo,x", 30), inPlaces, "30 faults, such as row 2: \"x\" is not a place.", ""},
	})
	for file, want := range map[string]string{
		"Name,Club\nJo,A\nAl,B\n\nMade with Pairer 3":   "Jo; Al",
		"Name,Club\nJo,A\nAl,B\n\nVi":                   "Jo; Al; Vi",
		"Name,Club\nJo,A\n\nJuniors\nNo.,Name\n1,Al":    "Jo; Al",
		"Name,Role\nJo,Player\nAl,Keeper\nName,Role\nV": "Jo; Al; V",
		"Pos,Skipper,N1\n1,Jo,1":                        "No heading says which column holds the players",
	} {
		if got, err := readRoster([]byte(file), sheet.Options{}); got != want && !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q:\ngot  %s, %v\nwant %s", file, got, err, want)
		}
	}
}

func TestBracketsAreDropsOrLosses(t *testing.T) {
	const unsettled = "Name,N1,N2\nJo,(8),3\nAl,2,(7)"
	checkResults(t, []story{
		{"Name,N1,N2\nJo,(8),3\nAl,8,(3)", inPoints, "N1: Jo 2=-8, Al 1=8; N2: Jo 1=3, Al 2=-3", "adds up to 0"},
		{"Name,N1,N2,Total\nJo,(8),3,(5)\nAl,9,(1),8", inPoints, "N1: Jo 2=-8, Al 1=9; N2: Jo 1=3, Al 2=-1", "totals then agree"},
		{"Name,N1,N2\nJo,(2),3\nAl,8,(1)", sheet.Options{Cells: "points", Brackets: "dropped"}, "N1: Jo 2=2, Al 1=8; N2: Jo 1=3, Al 2=1", ""},
		{unsettled, inPoints, "could be dropped results or losses", ""},
		{unsettled, sheet.Options{Cells: "points", Brackets: "losses"}, "N1: Jo 2=-8, Al 1=2; N2: Jo 1=3, Al 2=-7", ""},
	})
}

func TestAShapeIsToldFromTheRows(t *testing.T) {
	var none sheet.Options
	checkResults(t, []story{
		{"Round,Name,Pos\n4,Jo,1\n4,Al,2", none, "Round 4: Jo 1, Al 2", ""},
		{"Abend,Name,Pos\n4,Jo,1\n4,Al,2", sheet.Options{Column: "Abend=event"}, "Abend 4: Jo 1, Al 2", ""},
		{"Date,Name,Pos\n2027-01-08,Jo,1\n2027-01-08,Al,2", none, "2027-01-08 2027-01-08: Jo 1, Al 2", "named by its date"},
		{"Date,Game,Name,Pos\n2027-01-08,1,Jo,1\n2027-01-08,1,Al,2\n2027-01-08,2,Jo,2\n2027-01-08,2,Al,1", none, "Game 1 2027-01-08: Jo 1, Al 2; Game 2 2027-01-08: Jo 2, Al 1", ""},
		{"Event,Name,Pos,Points\nW,Jo,1,7\nW,Al,2,9", inPoints, "W: Jo 1=7, Al 2=9", ""},
		{"Event,Name,Pos,Points\nW,Jo,1,7\nW,Al,2,9", none, "W: Jo 1, Al 2", `"Points"`},
		{"Event,Name,Score\nW,Jo,7\nW,Al,9", none, "W: Jo 2=7, Al 1=9", ""},
		{"Tag,Name,Platz\n1,Jo,1\n1,Al,2\n2,Jo,2\n2,Al,1", inPlaces, `the headings "Tag", "Name" and "Platz"`, ""},
		{"Pos,Name,Table\n1,Jo,2\n2,Al,1", inPlaces, `"Table" is unlike`, ""},
		{"Pos,Name,Table\n1,Jo,2\n2,Al,1", sheet.Options{Event: "Cup"}, "Cup: Jo 1, Al 2", ""},
		{"Name,N1,Total", inPoints, "no results under it", ""},
		{"Name,Total\nJo,30", inPoints, "it names no event", ""},
		{"Name,Total\nJo,30", sheet.Options{Event: "So far"}, "So far: Jo 1=30", ""},
	})
}

func TestAnyRoleCanBeGiven(t *testing.T) {
	with := func(cells string, columns ...string) sheet.Options {
		return sheet.Options{Cells: cells, Column: strings.Join(columns, "\n")}
	}
	checkResults(t, []story{
		{beside("Crown", "6", "4", "9"), with("points", "crown=skip"), twoNights, ""},
		{beside("Cash", "80", "", ""), with("points", "D=event"), twoNights + "; Cash: Jo 1=80", ""},
		{"Tag;Wer;Platz\n1;Jo;1\n1;Al;2\n2;Jo;2\n2;Al;1", with("", "Tag=event", "Wer=player", "Platz=place"), "Tag 1: Jo 1, Al 2; Tag 2: Jo 2, Al 1", ""},
		{"Jo,1,3\nAl,2,1\nVi,3,2", with("places", "A=player", "B=event:N1", "C=event:N2"), twoOrders, ""},
		{"Our club\nWer,N1,N2\nJo,1,3\nAl,2,1\nVi,3,2", with("places", "A=player"), twoOrders, ""},
		{"Who,1,2\nJo,1,2", sheet.Options{Cells: "places", Column: "A=player", Header: "1"}, "1: Jo 1; 2: Jo 2", ""},
		{"Evening,Jo,Al,Vi\nN1,1,2,3\nN2,3,1,2\nTotal,4,3,5", with("places", "Evening=event"), twoOrders, ""},
		{"Name,Pts,Pts\nJo,1,2", with("points", "Pts=skip"), "by its letter", ""},
		{"Name,N1\nJo,1", with("points", "N9=skip"), `No column is headed "N9"`, ""},
		{"Name,N1\nJo,1", with("points", "N1=prize"), "Choose player,", ""},
		{"Name,N1\nJo,1", sheet.Options{Rows: "9", Header: "none"}, "nothing in the rows 9", ""},
		{"Name,N1\nJo,1", sheet.Options{Rows: "9-2"}, "as in 3-20", ""},
	})
}

func TestANumberIsWhatAPersonWouldReadAsOne(t *testing.T) {
	var stories []story
	for cell, want := range map[string]string{
		"12 points": "12", "1 pt": "1", "7pts.": "7", "€35.00": "35", "-£3": "-3", "£-3": "-3", "−3 €": "-3", "US$1,250.50": "1250.5", "CHF 10.00": "10",
		"kr 20": "20", "11½": "11.5", "½": "0.5", "-2¼": "-2.25", "3 1/2": "3.5", "１２": "12", "－１２．５": "-12.5", "１２点": "12",
	} {
		stories = append(stories, story{"Name\tN1\nJo\t" + cell, inPoints, "N1: Jo 1=" + want, ""})
	}
	for _, cell := range []string{"10k", "3rd", "8 Jan", "RND 1", "2 1/7", "€", "12 High Street"} {
		stories = append(stories, story{"Name\tN1\nJo\t5\nAl\t" + cell, inPoints, "is not a number of points", ""})
	}
	checkResults(t, append(stories, []story{
		{"Name,N1\nJo,2 points\nAl,1 Point\nVi,0\nMo,3 pts", inPoints, "N1: Jo 2=2, Al 3=1, Vi 4=0, Mo 1=3", ""},
		{"Name;N1\nJo;3,50 €\nAl;1.200,00 €", inPoints, "N1: Jo 2=3.5, Al 1=1200", ""},
		{"Name,N1\nJo,€5\nAl,£5", inPoints, `row 3: "£5", under "N1", is not in the same unit as "€5"`, ""},
		{"Name,N1\nJo,5\nAl,2 rebuys", inPoints, "not in the same unit", ""},
		{"Name,N1\nJo,２\nAl,１", inPlaces, "N1: Jo 2, Al 1", ""},
	}...))
}

func TestAbsentIsAbsentInEveryLayout(t *testing.T) {
	for _, absent := range []string{"", "-", "–", "n/a", "N/A"} {
		file := func(text string) string { return strings.ReplaceAll(text, "?", absent) }
		checkResults(t, []story{
			{file("Event,Name,Place\nN1,Jo,1\nN1,Al,?"), sheet.Options{}, "N1: Jo 1", ""},
			{file("Event,Name,Points\nN1,Jo,9\nN1,Al,?"), sheet.Options{}, "N1: Jo 1=9", ""},
			{file("Event,Name,Place,Points\nN1,Jo,1,9\nN1,Al,?,0"), inPoints, "N1: Jo 1=9", ""},
			{file("Name,Place,Note\nJo,1,\nAl,?,ill"), sheet.Options{Event: "N1"}, "N1: Jo 1", ""},
			{file("Name,N1,N2\nJo,1,2\nAl,?,1"), inPlaces, "N1: Jo 1; N2: Jo 2, Al 1", ""},
			{file("Evening,Jo,Al\nN1,9,?\nN2,4,6"), sheet.Options{Cells: "points", Column: "Evening=event"}, "N1: Jo 1=9; N2: Jo 2=4, Al 1=6", ""},
		})
	}
}

func TestEventsAreNamedAndDatedByWhatTheSheetHolds(t *testing.T) {
	const games = "Jahr,Monat,Spiel,Name,Pos\n2027,1,1,Jo,1\n2027,1,1,Al,2\n2027,2,1,Al,1\n2027,2,1,Jo,2"
	const paired = "Player,Pos,Pts,Pos,Pts\nJo,1,9,2,6"
	checkResults(t, []story{
		{games, sheet.Options{Column: "Jahr=event\nMonat=event\nSpiel=event"}, "Jahr 2027 Monat 1 Spiel 1: Jo 1, Al 2; Jahr 2027 Monat 2 Spiel 1: Al 1, Jo 2", ""},
		{games, sheet.Options{Column: "Spiel=event"}, `"Spiel" alone does not tell the events apart`, ""},
		{"Year,Month,Jo,Al\n2026,May,9,6\n2027,May,4,9", sheet.Options{Cells: "points", Column: "Year=event\nMonth=event"}, "Year 2026 May: Jo 1=9, Al 2=6; Year 2027 May: Jo 2=4, Al 1=9", ""},

		{"Event,Held,Name,Pos\nN1,2027-01-08,Jo,1\nN1,2027-01-08,Al,2", sheet.Options{}, "N1 2027-01-08: Jo 1, Al 2", ""},
		{"Wann,Name,Pos\n2027-01-08,Jo,1\n2027-01-08,Al,2\n2027-01-15,Al,1\n2027-01-15,Jo,2", sheet.Options{}, "2027-01-08 2027-01-08: Jo 1, Al 2; 2027-01-15 2027-01-15: Al 1, Jo 2", ""},
		{"Night,Name,Pos\n8 Jan 2027,Jo,1", sheet.Options{}, "8 Jan 2027 2027-01-08: Jo 1", ""},
		{"Evening,Held,Jo\nN1,2027-01-08,9", sheet.Options{Cells: "points", Column: "Evening=event"}, "N1 2027-01-08: Jo 1=9", ""},
		{string(workbook("Event|Held|Stack|Name|Pos\nN1|2027-01-08|40000|Jo|1")), sheet.Options{}, "N1 2027-01-08: Jo 1", ""},
		{string(workbook("Event|Stack|Name|Pos\nN1|40000|Jo|1")), sheet.Options{}, "N1: Jo 1", ""},
		{"Event,Born,Name,Pos\nN1,1990-01-08,Jo,1\nN1,1985-03-02,Al,2", sheet.Options{}, "N1: Jo 1, Al 2", `"Born"`},

		{",May,,June\nKitty,45,,50\n" + paired, inPoints, "May: Jo 1=9; June: Jo 1=6", ""},
		{",1,,2\n" + paired, inPoints, "1: Jo 1=9; 2: Jo 1=6", ""},
		{"Kitty,45,,50\n" + paired, inPoints, "either could be meant", ""},
	})
}

func TestAReadingCoversEveryColumnAndRow(t *testing.T) {
	season, _ := (&sheet.File{Data: []byte("Spring\n" + beside("Cash,Total", "80,13", "150,15", "0,10") + "Total,19,19")}).Results(sheet.Options{})
	const want = "wide 2 [{A Player player } {B N1 results } {C N2 results } {D Cash skip the sheet's totals leave out} {E Total total }] " +
		"[{1 1 skip above the header} {2 2 header } {3 5 data } {6 6 skip sums the others up}]"
	read := season.Reading
	if got := fmt.Sprintf("%s %d %v %v", read.Shape, read.Header, read.Columns, read.Rows); got != want || len(read.Lines) != 6 {
		t.Errorf("got %s and %d lines", got, len(read.Lines))
	}
}

func TestWhatAWorkbookKeepsBesideItsCells(t *testing.T) {
	book := must(excelize.OpenReader(bytes.NewReader(workbook("Event|Player|Place\nN1|Jo|1\n|Al|2\n|Vi|3\nN2|Jo|3\n|Al|1\n|Vi|2"))))
	must(0, book.MergeCell("Sheet1", "A2", "A4"))
	must(0, book.MergeCell("Sheet1", "A5", "A7"))
	must(0, book.SetRowVisible("Sheet1", 3, false))
	text := func(s string) string { return `<c t="str"><v>` + s + `</v></c>` }
	rows := func(cell string) string {
		return string(withRows(`<row>`+text("Name")+`<c><v>1.0</v></c><c><v>2.0</v></c></row><row>`+text("Jo")+`<c><v>4.0</v></c>`+cell+`</row>`, ""))
	}
	checkResults(t, []story{
		{must(book.WriteToBuffer()).String(), inPlaces, twoOrders, "Row 3 is hidden"},
		{rows(`<c><f>B2*2</f><v>8</v></c>`), inPoints, "1: Jo 1=4; 2: Jo 1=8", "[] []"},
		{rows(`<c><f>B2*2</f><v>0</v></c>`), inPoints, "1: Jo 1=4", "was saved as 0"},
	})
}

func FuzzChoices(f *testing.F) {
	f.Add(beside("Cash,Total", "80,13", "150,15", "0,10")+"Pot,45,50\n\nJuniors\nPlayer,N1\nMo,(1)", "D=event", "2-4,6-", "")
	f.Add(",May,,June\nName,Pos,Pts,Pos,Pts\nJo,1,9,2 DNF,6", "A=player", "", "2")
	f.Add("Evening,Jo,Al\nN1,1,2\nN2,2,1", "Evening=event\n$B=event:X", "", "none")
	f.Add("# L · after 1 event\n| Place | Player | Points | Played | N ×2 |\n| --- | --- |\n| 1 | Jo | 2 | 1 | (2) |", "", "", "")
	f.Add("Place,Player,Coins,Note\n1,Jo,3\nDQ,Al,,disqualified", "", "3", "")
	f.Fuzz(func(t *testing.T, file, column, rows, header string) {
		for _, cells := range []string{"", "places", "points"} {
			opts := sheet.Options{Cells: cells, Column: column, Rows: rows, Header: header}
			sheetFile := &sheet.File{Data: []byte(file)}
			season, _ := sheetFile.Results(opts)
			_, ofRoster, _ := sheetFile.Members(opts)
			sheetFile.Tables(opts)
			for _, read := range []sheet.Reading{season.Reading, ofRoster} {
				for _, line := range read.Lines {
					if !slices.ContainsFunc(read.Rows, func(s sheet.Span) bool { return s.From <= line.Row && line.Row <= s.To }) {
						t.Fatalf("row %d has no role in %+v", line.Row, read)
					}
				}
			}
		}
	})
}
