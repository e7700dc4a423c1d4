package main

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestAPairIsReviewedAndAHandDisputedFromTheReview(t *testing.T) {
	f := newFolder(t)
	s := f.serve("127.0.0.1:0")
	f.run("league create Winter")
	f.run("league create Spring")
	f.run("tournament create week-1 --game deadfall --cards real --table-size 4 --hands 30 --league Winter")
	names := append(sampleNames(18), "Maximiliana Wilhelmina Featherstone", hostile("Zed"))
	f.run("tournament register week-1 --new", names...)
	f.run("tournament start week-1")
	p := newBrowser(t).laptop(s.Desk + "/office").tap("^Review$").says("no shared hand")

	// At each table D calls A, and is right. At the long name's, C first throws 22 calls to B.
	var from, to, thrownAt, hand string
	for _, table := range read[[]seatedTable](f, "tournament seating week-1") {
		const head = "game deadfall\nvariants cherry\nsummary\nseat A\nseat B\nseat C\nseat D\n"
		records, file := head+"D call A 4\nheld none\n", t.TempDir()+"/hands.txt"
		if strings.Contains(fmt.Sprint(table.Seats), "Featherstone") {
			records = strings.Repeat(head+"C call B 6\nheld C\n", 22) + records
			from, to, thrownAt = table.Seats[2].Player, table.Seats[1].Player, fmt.Sprint("week-1/r1t", table.Table)
			hand = fmt.Sprintf("table %d, hand ", table.Table)
		}
		if err := os.WriteFile(file, []byte(records), 0o600); err != nil {
			t.Fatal(err)
		}
		f.run(fmt.Sprint("hand import week-1 ", table.Table), file)
	}

	p.shows(from, to, "23", "22 of 22 calls", "132", "5.74 over 23 hands", "0.02 over 46 hands").says("Beginners make such calls too", "the first 50 pairs")
	p.shot("review").fill("^Season", "Spring").says("no shared hand").fill("^Season", "Winter")
	p.tap("^22 of 22 calls$").says("Thrown calls (22)", "All shared (23)", "own cards proved the call").stopsSaying(hand + "23").shot("review-pair")
	p.tap("^Earlier hands").says(hand+"1\n").tap("^Dispute privately$").says("Only you can read why", "Waiting for your ruling")
	type dispute struct {
		Hand, By, Claim string
		Private         bool
	}
	if got := read[[]dispute](f, "dispute list"); len(got) != 1 || got[0].Hand != thrownAt+"h22" || !got[0].Private || got[0].By != "the director" || !strings.Contains(got[0].Claim, from) {
		t.Errorf("the disputes are %+v", got)
	}
	replay := evaluate[string](p, find(".hands a", "hand 1$")+".href")
	p.tap("Every pair", "^Find a player").fill("^Player", "Nobody").tap("^Show$").says(`"Nobody"`)
	p.tap("^Find a player").fill("^Player", names[18]).tap("^Show$").says("22 of 22 calls", names[18]).tap("^23$").says("All shared").fitsEverySize("review")
	p.goTo(replay).says(hand + "1").tap("^Menu$").shot("replay-dispute").tap("^Dispute privately$").says("Waiting for the ruling")
	p.tap("^Menu$").stopsSaying("Dispute privately")
	if got := read[[]dispute](f, "dispute list"); len(got) != 2 || !got[0].Private || !got[1].Private {
		t.Errorf("the disputes are %+v", got)
	}
	public := p.goTo(s.URL + "/replay?id=" + thrownAt + "h2").says("Receipt").text()
	if strings.Contains(public, "Dispute privately") {
		t.Error("the public is offered the director's button")
	}

	for want, named := range map[string][]string{"These are the first 20 pairs": nil, "hand replay " + thrownAt + "h22": {to, from}} {
		if printed := f.run("player review --league Winter", named...); !strings.Contains(printed, want) || !strings.Contains(printed, "no verdict") {
			t.Errorf("the review of %q is\n%s", named, printed)
		}
	}
	if pairs := read[[]any](f, "player review"); len(pairs) != 5*4*3 {
		t.Errorf("the JSON has %d pairs", len(pairs))
	}
}
