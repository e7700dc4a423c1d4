package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestEachPrintedSheetEndsOnTheRulesInBrief(t *testing.T) {
	f := newFolder(t)
	f.run("tournament create week-1 --game deadfall --cards real --table-size 3 --variants cold-call")
	f.run("tournament register week-1 --new Ann Bo Cy Di Ed Flo")
	f.run("tournament start week-1")
	printed := f.run("tournament seating week-1 --format html")
	feet := regexp.MustCompile(`(?s)</table>\s*</div>\s*<ol class="primer">(.*?)</ol>`).FindAllStringSubmatch(printed, -1)
	if len(feet) != 2 {
		t.Fatalf("two tables have the rules %d times", len(feet))
	}
	for _, foot := range feet {
		rules := strings.ToLower(foot[1])
		if !strings.Contains(rules, "door card") || !strings.Contains(rules, "<li>cold call: ") || strings.Contains(rules, "<li>cherry") {
			t.Errorf("with cold call alone, the rules are:%s", foot[1])
		}
	}
}

// brokenWords is JavaScript for the words of a page that begin on one line and end on another.
const brokenWords = `(() => {
	const broken = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
	while (texts.nextNode()) {
		for (const {0: word, index} of texts.currentNode.data.matchAll(/\p{L}+/gu)) {
			range.setStart(texts.currentNode, index);
			range.setEnd(texts.currentNode, index + word.length);
			if (range.getClientRects().length > 1) broken.push(word);
		}
	}
	return broken;
})()`

func TestAPrintedSheetBreaksNoWord(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("player add", sixtyLongNames()...)
	for night, flags := range map[string]string{
		"pairs":  "--game deadfall --table-size 2",
		"eights": "--game deadfall --table-size 8 --variants cherry,cold-call --format freezeout",
		"trick":  "--game trick --table-size 5",
	} {
		f.run("tournament create --cards real "+flags, night)
		f.run("tournament register --all", night)
		f.run("tournament start", night)
		const a4 = 718 // pixels across, less its margins
		p := b.open(s.Desk+"/api/export/seating?tournament="+night, a4, 1040).says("Table 1").onPaper()
		if broken := evaluate[[]string](p.glance("printed-"+night), brokenWords); len(broken) > 0 {
			t.Errorf("on the sheets of %s, these are broken: %q", night, broken)
		}
	}
}
