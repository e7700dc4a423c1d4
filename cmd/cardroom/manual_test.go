package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func page(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile("../../" + path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestEveryNumberedRuleHasATestInTheNotation(t *testing.T) {
	records := page(t, "engine/deadfall/testdata/rules.hand") + page(t, "engine/trick/testdata/rules.hand")
	rules := regexp.MustCompile(`(?m)^\| ([DT]\d+) `).FindAllStringSubmatch(page(t, "docs/rules.md"), -1)
	for _, rule := range rules {
		if !strings.Contains(records, "  # "+rule[1]+" ") {
			t.Errorf("%s has no record", rule[1])
		}
	}
	if len(rules) != 15+11 {
		t.Errorf("the manual has %d rules", len(rules))
	}
}

func TestTheNotationsExampleScoresAsItsPageSays(t *testing.T) {
	f := newFolder(t)
	manual := page(t, "docs/hand-notation.md")
	file := t.TempDir() + "/example.txt"
	if err := os.WriteFile(file, []byte(strings.Split(manual, "```")[1]), 0o600); err != nil {
		t.Fatal(err)
	}
	if verdict := strings.Trim(f.run("hand check --json", file), "[]\n"); !strings.Contains(manual, verdict) {
		t.Errorf("the page does not say %s", verdict)
	}
}
