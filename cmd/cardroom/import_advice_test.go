package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"
)

var (
	advisedWay  = regexp.MustCompile(`(?m)^  (--.*)\n    gives .*: (.*)$`)
	advisedWord = regexp.MustCompile(`"[^"]*"|\S+`)
)

// importAsAdvised follows each way that the refusal of a file offers. It returns the flags of each, with the table that they then made.
func importAsAdvised(t *testing.T, path string, flags ...string) (refused string, ways []string) {
	t.Helper()
	f := on(t)
	f.run("league create Refused --points 10,6,4")
	_, err := f.try(append([]string{"league", "import", "Refused", path}, flags...)...)
	if err == nil {
		t.Fatal("the file is imported as it stands")
	}
	for i, way := range advisedWay.FindAllStringSubmatch(err.Error(), -1) {
		league := fmt.Sprint("Way-", i)
		args := append([]string{league, path}, flags...)
		for _, word := range advisedWord.FindAllString(way[1], -1) {
			args = append(args, strings.Trim(word, `"`))
		}
		f.run("league create --points 10,6,4", league)
		f.run("league import", args...)
		var top []string
		for _, row := range read[[]struct {
			Player string
			Points float64
		}](f, "league standings", league) {
			top = append(top, fmt.Sprint(row.Player, " ", row.Points))
		}
		if made := strings.Join(top[:min(len(top), 3)], ", "); made != way[2] {
			t.Errorf("%s is said to give %s, and gives %s", way[1], way[2], made)
		}
		ways = append(ways, way[1]+": "+way[2])
	}
	return err.Error(), ways
}

func TestEveryFlagThatAnImportSuggestsWorks(t *testing.T) {
	t.Parallel()
	const carried = `--event "Imported results"`
	for name, c := range map[string]struct {
		file, flags, says string
		want              []string
	}{
		"counts beside totals": {file: "Name,Drawn,Lost,Pts\nJo,0,1,12\nAl,2,1,8\nVi,1,4,1", want: []string{carried + ": Jo 12, Al 8, Vi 1"}},
		"points that add up":   {file: "Name,N1,N2,Total\nJo,9,4,13\nAl,6,9,15", want: []string{"--cells points: Al 15, Jo 13"}},
		"places that the rule adds up": {
			file: "Name,N1,N2,Total\nJo,1,1,20\nAl,2,3,10\nVi,3,2,10", want: []string{"--cells places: Jo 20, Vi 10, Al 10"},
		},
		"counts that add up among themselves": {
			file: "Name,P,W,L,Pts\nJo,5,4,1,13\nAl,5,3,2,10\nVi,4,0,4,5", want: []string{carried + ": Jo 13, Al 10, Vi 5"},
		},
		"ranks and totals": {
			file: "Pos,Name,For,Against,Points\n1,Jo,20,8,13\n2,Al,15,9,11",
			want: []string{"--cells points " + carried + ": Jo 13, Al 11", carried + ": Jo 10, Al 6"},
		},
		"places whose sum is the total": {
			file: "Name,R1,R2,Net\nJo,1,1,2\nAl,2,2,4\nVi,3,DNF,7",
			want: []string{"--cells places: Jo 20, Al 12, Vi 4", "--cells points: Al 4, Vi 3, Jo 2"},
		},
		"points that could be places": {
			file: "Name,N1,N2,Total\nJo,3,5,8\nAl,1,3,4\nVi,5,1,6", want: []string{"--cells points: Jo 8, Vi 6, Al 4"},
		},
		"places or points": {
			file: "Name,N1,N2\nJo,1,1\nAl,2,3", want: []string{"--cells places: Jo 20, Al 10", "--cells points: Al 5, Jo 2"},
		},
		"points with no winner": {
			file: "Name,N1,N2\nJo,9,7\nAl,5,2", want: []string{"--cells points: Jo 16, Al 7", "--cells places: Al 6, Jo 0"},
		},
		"profits": {
			file: "Game,Name,Stake,Won\n1,Jo,£5,£7.50\n1,Al,£5,-£7.50\n2,Jo,£5,-£2\n2,Al,£5,£2", want: []string{`--column "Won=points": Jo 5.5, Al -5.5`},
		},
		"a column that repeats": {
			file: "Class,Skipper,N1,N2,Total\nA,Jo,9,4,13\nA,Al,6,9,15\nB,Vi,4,6,10\nB,Mo,2,2,4",
			want: []string{`--column "Skipper=player" --cells points: Al 15, Jo 13, Vi 10`},
		},
		"players across": {
			file: "Abend,Jo,Al\nN1,-3,3\nN2,5,-5",
			want: []string{`--column "Abend=event" --cells points: Jo 2, Al -2`, `--column "Abend=player" --cells points: N1 0, N2 0`},
		},
		"a game's number that starts again": {
			file: "Monat,Spiel,Name,Pos\n1,1,Jo,1\n1,1,Al,2\n1,2,Jo,1\n1,2,Al,2\n2,1,Al,1\n2,1,Jo,2", flags: "--column Spiel=event",
			want: []string{`--column "Spiel=event" --column "Monat=event": Jo 26, Al 22`},
		},
		"an odd column": {
			file: "Name,N1,N2,Cash\nJo,9,4,80\nAl,6,9,0", flags: "--cells points",
			want: []string{`--column "Cash=skip": Al 15, Jo 13`, `--column "Cash=results": Jo 93, Al 15`},
		},
		"no header": {
			file: "Jo,9,-4\nAl,-6,9",
			want: []string{`--column "A=player" --column "B=event:Night 1" --column "C=event:Night 2" --cells points: Jo 5, Al 3`},
		},
		"the order of dates": {
			file: "Event,Date,Name,Pos\nN1,03/04/2027,Jo,1", says: "1 night on 4 March 2027", want: []string{"--dates dmy: Jo 10", "--dates mdy: Jo 10"},
		},
		"two tables": {
			file: "Name,N1\nJo,1\nAl,2\nName,N1\nMo,1\nPo,2", flags: "--cells places",
			want: []string{"--header 1 --rows 2-3: Jo 10, Al 6", "--header 4 --rows 5-6: Mo 10, Po 6"},
		},
		"two tables that have sums": {
			file: "Name,N1,N2\nJo,9,4\nAl,6,9\nSamen,15,13\nName,N3,N4\nMo,2,8\nPo,5,3\nSamen,7,11", flags: "--cells points",
			want: []string{"--header 1 --rows 2-3: Al 15, Jo 13", "--header 5 --rows 6-7: Mo 10, Po 8"},
		},
		"a summary above the results": {
			file: "Name,Points\nJo,13\nAl,15\n\nHeld,2027-01-08,,2027-01-15,\nKitty,40,,50,\n,Pos,Pts,Pos,Pts\nJo,1,9,2,4\nAl,2,6,1,9",
			want: []string{
				`--header 7 --rows 8-9 --column "Held=player" --cells points: Al 15, Jo 13`,
				`--header 7 --rows 8-9 --column "Held=player" --cells places: Al 16, Jo 16`,
				"--header 1 --rows 2-3 " + carried + ": Al 15, Jo 13",
			},
		},
		"a column of something else": {
			file: "Name,N1,N2,N3\nJo,9,4,7 or 8\nAl,6,9,5 or 6\nVi,1,1,2 or 3", flags: "--cells points", want: []string{`--column "N3=skip": Al 15, Jo 13, Vi 2`},
		},
		"a row of something else": {
			file: "Event,Name,Pos\nN1,Jo,1\nN1,Al,2\nN1,Vi,3\nSee,the website,for more", want: []string{"--rows 2-4: Jo 10, Al 6, Vi 4"},
		},

		// No flag mends a slip.
		"a slip":                 {file: "Name,N1,N2\nJo,9,4\nAl,6o,9\nVi,4,6", says: `row 3: "6o"`},
		"a slip on a later page": {file: "Name,N1\nJo,9\nAl,6\nName,N1\nMo,4o\nPo,2", flags: "--cells points", says: `row 5: "4o"`},
		"places with a slip": {
			file: "Name,N1,N2\nJo,1,1\nAl,1,2\nVi,2,4", says: "as places they have faults", want: []string{"--cells points: Vi 6, Al 3, Jo 2"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			refused, ways := importAsAdvised(t, on(t).file(c.file), strings.Fields(c.flags)...)
			_, message, _ := strings.Cut(refused, "refused:")
			if !cmp.Equal(ways, c.want) || !strings.Contains(message, c.says) || c.want == nil && strings.Contains(message, "--") {
				t.Errorf("got %q, want %q and %q, in:%s", ways, c.want, c.says, message)
			}
		})
	}
}

// twoTabs saves a workbook whose table is in the tab that has no heading that Cardroom knows.
func twoTabs(t *testing.T) string {
	t.Helper()
	book, path := excelize.NewFile(), filepath.Join(t.TempDir(), "results.xlsx")
	_, err := book.NewSheet("Stand")
	check(t, err)
	for tab, rows := range map[string][][]any{
		"Sheet1": {{"Name", "Brings"}, {"Jo", "cake"}},
		"Stand":  {{"Speler", "Total"}, {"Jo", 31}, {"Al", 40}},
	} {
		for i, row := range rows {
			check(t, book.SetSheetRow(tab, fmt.Sprint("A", i+1), &row))
		}
	}
	check(t, book.SaveAs(path))
	return path
}

func TestAnImportNamesItsTabAndTriesTheOthers(t *testing.T) {
	t.Parallel()
	refused, ways := importAsAdvised(t, twoTabs(t))
	want := []string{`--sheet Stand --column "Speler=player" --event "Imported results": Al 40, Jo 31`}
	if !cmp.Equal(ways, want) || !strings.Contains(refused, `That is in the tab "Sheet1". The workbook also has "Stand".`) {
		t.Errorf("got %q in %s", ways, refused)
	}
}

func TestEveryCommandThatReadsTextAsksForItsEncoding(t *testing.T) {
	t.Parallel()
	f := on(t)
	f.run("league create Winter")
	f.run("player add José Al Vi")
	f.run("tournament create night --game deadfall --cards real --seed 1")
	const jose = "Jos\x8e" // as a Mac saves it
	asks := func(line, text string) {
		t.Helper()
		args := append(strings.Fields(line), f.file(text))
		if _, err := f.try(args...); err == nil || !strings.Contains(err.Error(), `"José" in Mac Roman: --encoding macintosh`) {
			t.Errorf("%s: got %v", line, err)
		}
		f.run(line, f.file(text), "--encoding", "macintosh")
	}
	asks("player import", "Name\n"+jose)
	asks("league import Winter", "Event,Name,Pos\nN1,"+jose+",1")
	asks("tournament register night --file", jose+"\nAl\nVi")
	f.run("tournament start night")
	record := "game deadfall\nvariants cherry\nsummary\n"
	for _, seat := range read[tableNow](f, "table show night 1").Seats {
		record += fmt.Sprintf("seat %s %s\n", seat.Seat, strings.ReplaceAll(seat.Player, "José", jose))
	}
	asks("hand check", record+"A call B 6\nheld C\n")
	asks("hand import night 1", record+"A call B 6\nheld C\n")
	f.run("dispute open night/r1t1h1 --claim Misread")
	asks("dispute rule night/d1 --reason Misread correct", record+"B call A 6\nheld C\n")
	if players := read[[]struct{ Name string }](f, "player list"); len(players) != 3 {
		t.Errorf("the members are %v", players)
	}
}

func TestAWayOfReadingAFileIsOneClickOnThePage(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	f.run("league create Winter --points 10,6,4")
	p := b.laptop(f.serve("127.0.0.1:0").Desk).tap("^Seasons$", "^More$", "^Import results")
	p.upload("", f.file("Kto;N1;N2\n\xa3ucja;1;1\nAlexandrina Featherstonehaugh-Sample of Much Wenlock;2;3\n")).says("its encoding is ambiguous", "£ucja").shot("import-spellings")
	p.tap("^Łucja").says("Which of these is right?", "Łucja\n20", "Łucja\n2\n").shot("import-ways")
	p.tap("^Read it this way.* places").stopsSaying("leaves something open")
	p.tap("^See what it holds").says("2 nights", "2 new members").tap("^Import$").settled()
	p.shows("1", "Łucja", "20")

	p.tap("^More$", "^Import results").upload("", twoTabs(t)).says("Is this right?").tap("^Read it this way").says("Speler")
	p.tap("^See what it holds").says("Imported results").tap("^Import$").settled()
	p.shows("1", "new", "Al", "40")

	p.tap("^Members$", "^Import members").upload("", f.file("Name\nJos\x8e\n")).tap("^José").says("This is how the sheet is read")
	p.tap("^See what it holds").says("1 new member", "José")
}
