package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestADisputeWithNoHandGoesFromAPhoneToARuling(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("tournament create week-7 --game deadfall --cards real --rounds 2")
	f.run("tournament register week-7 --new Ann Bo Cy")
	f.run("tournament start week-7")
	director := b.laptop(s.Desk)

	ann := b.phone(f.links("week-7")["Ann"]).tap("^Menu$", "^Open a dispute").says("What happened?")
	ann.shot("phone-open-dispute").disputes(hostile("The sheet is wrong")).says("Your dispute about table 1")
	ann.tap("^Menu$", "^Open a dispute").fill("^About", "Something else").tap("^Only the director").disputes("Bo is using a phone")
	director.says("Ann disputes table 1 in round 1", "Disputed by Ann", "Ann disputes the night: “Bo is using a phone” (private)").shot("director-disputes")

	f.run("table result week-7 1 Ann=-9 Bo=12 Cy=-3")
	director.says("Entered by the director").tap("^Rule…").fill("^Ruling", "Correct its totals").fill("^Ann$", "12").fill("^Bo$", "-9").fill("^Reason", "misread").shot("director-rule-table")
	director.tap("See what changes").says("3 → 1").tap("^Make the ruling").stopsSaying("Ann disputes table 1")
	ann.says("table 1 in round 1 is corrected to")

	director.tap("^Rule…").fill("^Ruling", "Give a penalty").fill("^For", "Bo").fill("^Points", "-1.5").fill("^Reason", "a phone").shot("director-rule-night")
	director.tap("See what changes", "^Make the ruling").stopsSaying("Ann disputes the night").says("Bo is adjusted by -1.5 points")
	ann.says("Bo is adjusted").doesNotSay("using a phone")

	director.tap("^More for table 1$", "^Dispute the table").fill("^Raised by", "Me").fill("What happened", "a marked card").tap("^Open the dispute").says("The director disputes table 1")
	director.tap("^More$", "^Open a dispute…").fill("^Raised by", "Cy").fill("What happened", "too cold").tap("^Open the dispute").says("Cy disputes the night: “too cold”")

	director.tap("^Nights$").says("Cy disputes the night, in week-7").tap("^Go to it")
	director.says("Ann disputed the night: “Bo is using a phone” (private)").shot("night-disputes")
	director.tap("^Rule…").fill("^Ruling", "Adjust its scores").fill("^Cy$", "2").fill("^Reason", "amends").tap("See what changes", "^Make the ruling")
	director.says("table 1 in round 1 is adjusted by Cy +2")
}

// The sweep of every route is in the api package. These are the files that are made outside it.
func TestNoFileButABackupHoldsAPrivateClaim(t *testing.T) {
	const marker = "Xylophone"
	f := newFolder(t)
	f.rehearse("night", 3, "--game deadfall --rounds 1 --hands 1")
	f.run("tournament autoplay night")
	for _, about := range []string{"night/r1t1h1", "night/r1t1", "night"} {
		f.run("dispute open --private --claim", marker, about)
	}
	f.run("dispute rule night/d1 stand --reason sample")
	evidence := filepath.Join(t.TempDir(), "evidence.json")
	f.run("hand export night/r1t1h1 --evidence --out", evidence)
	files := f.run("hand verify --json", evidence) + f.run("hand export night/r1t1h1 --evidence") + f.run("hand export night/r1t1h1") +
		f.run("hand replay night/r1t1h1") + f.run("log export") + f.run("tournament standings night --format html")
	if shown := f.run("dispute show night/d1"); !strings.Contains(shown, marker) || strings.Contains(files, marker) {
		t.Errorf("the director is shown\n%s\nand the files hold\n%s", shown, files)
	}

	f.edit(f.messages(), flipIn("dispute.opened"))
	f.edit(journal, flipIn("dispute.opened"))
	lost, err := os.ReadFile(read[repaired](f, "repair").Lost.File)
	if err != nil || strings.Count(string(lost), `"sealed":true`) != 3 || strings.Contains(string(lost), marker) {
		t.Errorf("what was lost is listed as\n%s(%v)", lost, err)
	}
}
