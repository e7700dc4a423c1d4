package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"
)

// typeRow types one hand of a score sheet, from its first column on, as Tab leads.
func (p tab) typeRow(hand int, cells ...string) tab {
	p.t.Helper()
	return p.fill(fmt.Sprintf("^Hand %d:", hand), strings.Join(cells, "\t"))
}

func (f folder) scoresAt(tournament string) (scores []int) {
	for _, seat := range read[[]struct{ Seats []struct{ Score int } }](f, "tournament seating "+tournament)[0].Seats {
		scores = append(scores, seat.Score)
	}
	return scores
}

func TestAPrintedScoreSheetIsTypedIn(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("tournament create week-1 --game deadfall --cards real --hands 3 --variants cherry,cold-call")
	f.run("tournament register week-1 --new Ann Bo Cy")
	f.run("tournament start week-1")
	desk := b.laptop(s.Desk)
	printed := b.laptop(desk.tap("^More$").href("Print the seating")).says("Held by").shot("score-sheet")
	desk.press(kb.Escape).settled()
	const headings = "[...document.querySelectorAll('table.paper thead th, .sheet thead th')].slice(0, 7).map(th => th.innerText.trim())"

	desk.inMenuOf(1, "^Type in its").typeRow(1, "C", "B", "6", "A").typeRow(2, "a", "b", "1", "C").typeRow(3, "B", "C", "", "", "wrong")
	if diff := cmp.Diff(evaluate[[]string](printed, headings), evaluate[[]string](desk, headings)); diff != "" {
		t.Errorf("the columns on paper and on the page differ:\n%s", diff)
	}
	desk.tap("^Enter these").says("Hand 3 has nothing under “Sum”").fill("^Hand 3: Sum", "17").tap("^Enter these").says("Hand 2 cannot be entered", "one 1 too many")
	desk.shot("desk-paper").namesNoCommand().reload().inMenuOf(1, "^Type in its").fill("^Hand 2: Held", "none").tap("^Enter these").says("Entered 3 hands", "✓ finished")
	if got, want := f.scoresAt("week-1"), []int{0 + 3 - 1, 7 - 2 - 18, -7 - 1 + 19}; !cmp.Equal(got, want) {
		t.Errorf("the scores are %v, and not %v", got, want)
	}

	f.run("tournament create week-2 --game trick --cards real --hands 4")
	f.run("tournament register week-2 Ann Bo")
	f.run("tournament start week-2")
	desk.goTo(s.Desk+"?tournament=week-2").inMenuOf(1, "^Type in its").typeRow(1, "43", "60").typeRow(2, "0", "81").tap("^Enter these").says("Entered 2 hands").settled()
	desk.inMenuOf(1, "^Type in its").typeRow(3, "20", "30").tap("^Enter these").says("Entered 1 hand")
	if got, want := f.scoresAt("week-2"), []int{63, 171}; !cmp.Equal(got, want) {
		t.Errorf("the scores are %v, and not %v", got, want)
	}
}
