package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

// membersWorkbook has the 23 sample players, with Bo's name misspelt.
func membersWorkbook(t *testing.T) string {
	t.Helper()
	book, path := excelize.NewFile(), filepath.Join(t.TempDir(), "members.xlsx")
	check(t, book.SetSheetRow("Sheet1", "A1", &[]string{"Name", "Joined"}))
	for i, name := range samples {
		if name += " Sample"; name == "Bo Sample" {
			name = "Bo Smaple"
		}
		check(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+2), &[]string{name, "2024"}))
	}
	check(t, book.SaveAs(path))
	return path
}

// totalsEveryTable gives the first seat at each of them the win.
func (p tab) totalsEveryTable(tables int) tab {
	p.t.Helper()
	for number := 1; number <= tables; number++ {
		p.atTable(number, "Enter result").says("Won or lost")
		var table seatedTable
		for _, name := range evaluate[[]string](p, "[...document.querySelectorAll('dialog .total b')].map(name => name.innerText)") {
			table.Seats = append(table.Seats, struct{ Seat, Player string }{Player: name})
		}
		p.total(table, []int{5, -2, -3, 0, 0}[:len(table.Seats)]...).tap("^Send$").settled()
	}
	return p
}

// Nothing here runs a command, but for the double click on each laptop.
func TestAClubIsRunInTheBrowserFromNothingToANewLaptop(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	_, address := f.doubleClick()
	desk := b.laptop(address).tap("Start a club", "^Add members$", "^Import members").upload("", membersWorkbook(t))
	desk.tap("^See what it holds").says("23 new members").tap("^Import$").says("23 members")
	desk.tap("^Seasons$", "^New season").fill("^Name", "Winter").fill("^Results that", "Each player").fill("^How many", "8").tap("^Create$").says("best 8")

	desk.tap("^More$", "^New night").fill("^Name", "week-1").fill("^Rounds", "1").tap("^Create$", "^Open the door").says("Close the door")
	wall := b.wall(desk.href("Show on the wall")).says("Scan to join")
	code := regexp.MustCompile(`http\S+`).FindString(evaluate[string](wall, "document.querySelector('img[alt^=QR]').alt"))
	join := func(phone tab, name string) tab {
		desk.tap("^Let in: " + name + ", " + phone.tap("^"+name+"$").number())
		return phone.says("You are entered")
	}
	ann, bo := join(b.phone(code), "Ann Sample"), join(b.phone(code), "Bo Smaple")
	desk.tap("^Add several", "^Tick everyone").says("23 here").tap("^Start$").says("Round 1 of 1")
	ann.says("Table")
	desk.tap("^Bo Smaple$", "^Rename").fill("^The right", "Bo Sample").tap("^Rename$").settled()
	bo.says("Bo Sample")
	desk.totalsEveryTable(5).tap("^Finish$").says("its places count").tap("^Finish$").says("Finished", "in no backup")

	desk.tap("^More$", "^New night").fill("^Name", "week-2").fill("^Copy the", "week-1").until("the settings", func() bool {
		return evaluate[string](desk, find("select", "^Season")+"?.value ?? ''") == "Winter" && evaluate[string](desk, find("input", "^Rounds")+"?.value ?? ''") == "1"
	})
	desk.fill("^Hands", "2").tap("^Create$").says("0 here").tap("^Open the door").says("Close the door")
	ann.goTo(code).tap("^I’m Ann Sample: enter week-2").says("You are entered")
	bo.goTo(code).tap("^I’m Bo Sample: enter week-2").says("You are entered")
	desk.tap("^Cy Sample is here").says("3 here").tap("^Start$").says("Round 1 of 1")
	desk.tap("^More$", "^Hands$", "^Enter hands").chooseFile(aRealHand).tap("^Enter them").says("Entered 1 hand").settled()
	ann.says("Entered so far", "Hand 1").tap("^Menu$", "^Your hands", "^Dispute table 1, hand 1$")
	ann.fill("What happened", "Cy had a sixth card").tap("^Send it to the director").settled()
	desk.tap("^Tonight$").says("Cy had a sixth card").tap("^Rule…").fill("^Ruling", "The hand is void").fill("^Reason", "A misdeal")
	desk.tap("^See what changes", "^Make the ruling").says("Rule again")
	ann.says("A misdeal")
	desk.tap("^More for table 1$", "^Type in its score sheet").typeRow(1, "A", "B", "6", "C").typeRow(2, "B", "C", "9", "none").tap("^Enter these").says("Entered 2 hands").settled()
	desk.tap("^Finish$").says("its places count").tap("^Finish$").says("Finished", "in no backup")

	leagueTable := func(p tab) string {
		return get(t, p.tap("^Seasons$").says("Its nights").tap("^Send the table").href("group chat"))
	}
	backup := filepath.Join(t.TempDir(), "club.backup")
	check(t, os.WriteFile(backup, []byte(get(t, desk.href("^Back up now"))), 0o600))
	desk.stopsSaying("in no backup")
	sent := leagueTable(desk)
	if strings.Count(sent, " Sample") != 23 || !strings.Contains(sent, "2 events") {
		t.Errorf("the table that is sent out is:\n%s", sent)
	}
	desk.tap("^Copy as text").says("For a group chat").until("the text", func() bool {
		return evaluate[string](desk, "document.querySelector('textarea')?.value ?? ''") == strings.Replace(sent, "2 events", "2 nights", 1)
	})
	desk.tap("^Close$", "^Close$").quits()

	_, address = on(t).doubleClick()
	newDesk := b.laptop(address).upload("Restore a backup", backup).says("has been restored", "week-2", "Finished", "A misdeal")
	if strings.Contains(newDesk.text(), "in no backup") {
		t.Error("a club that has just been restored is asked for a backup")
	}
	if restored := leagueTable(newDesk); restored != sent {
		t.Errorf("on the new laptop, the table is:\n%s", restored)
	}
}
