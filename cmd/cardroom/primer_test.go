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
