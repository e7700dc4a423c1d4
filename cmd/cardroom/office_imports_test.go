package main

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
)

func TestASheetsReadingIsChangedOverItsCells(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	p := b.laptop(f.serve("127.0.0.1:0").Desk).tap("^Members$")
	struckOut := func(want string) {
		t.Helper()
		const cells = "[...document.querySelectorAll('.reading .skip td, .reading td.skip')].map(e => e.textContent).filter(Boolean).join()"
		p.until("these to be left out: "+want, func() bool { return evaluate[string](p, cells) == want })
	}

	p.tap("^Import members").chooseFile("Boat,Skipper,No.\nTern,Jo Sample,4\nGull," + hostile("Zed") + ",7\n").says("This is how the sheet is read")
	p.fill("^Column B", "Player")
	struckOut("Boat,No.,Tern,4,Gull,7")
	p.tap("^See what it holds").says("2 new members").tap("^Import$").settled()

	p.tap("^Seasons$", "^New season").fill("^Name", "Spring").tap("^Create$").settled()
	p.tap("^More$", "^Import results").chooseFile("Spring\nPlayer,Night 1,Night 2,Cash\nJo Sample,9,4,80\nAlexandrina Featherstonehaugh-Sample of Much Wenlock,6,9,150\nVi Sample,4,6,\nIn the jar,45,50\n")
	struckOut("Spring,In the jar,45,50")
	p.fill("^Under each", "Points").says("Which of these is right?").tap("^Read it this way.* is left out")
	struckOut("Spring,Cash,80,150,In the jar,45,50")
	p.shot("import-reading").fill("^Column C", "Leave out").fill("^Column D", "Results")
	struckOut("Spring,Night 2,4,9,6,In the jar,45,50")
	p.fill("^Row 4", "Leave out")
	struckOut("Spring,Night 2,4,Alexandrina Featherstonehaugh-Sample of Much Wenlock,6,9,150,6,In the jar,45,50")
	p.tap("^See what it holds").says("2 nights", "1 new member").tap("^Import$").settled()
	p.shows("1", "Jo Sample", "89")
}

func TestAWorkbooksDatesArePreviewedAsDates(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	f.run("league create Winter")
	book, path := excelize.NewFile(), filepath.Join(t.TempDir(), "results.xlsx")
	played := time.Date(2021, time.February, 25, 0, 0, 0, 0, time.UTC)
	check(t, book.SetSheetRow("Sheet1", "A1", &[]any{"Event", "Date", "Player", "Place"}))
	check(t, book.SetSheetRow("Sheet1", "A2", &[]any{"Week 1", played, "Ann", 1}))
	check(t, book.SetSheetRow("Sheet1", "A3", &[]any{"Week 1", played, "Bo", 2}))
	check(t, book.SaveAs(path))

	p := b.laptop(f.serve("127.0.0.1:0").Desk).tap("^Seasons$", "^More$", "^Import results").upload("", path)
	const countOfDays = "44252" // which is what the file holds
	if said := p.says("Week 1\t25 February 2021\tAnn\t1").text(); strings.Contains(said, countOfDays) {
		t.Errorf("the preview is:\n%s", said)
	}
	p.glance("import-dates").tap("^See what it holds").says("25 Feb 2021").glance("import-dates-held")
}
