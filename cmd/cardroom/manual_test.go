package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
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

// The games' own tests play these records, and hold the engine to each line that says what it refuses or tells.
func TestEveryNumberedRuleHasATestInTheNotation(t *testing.T) {
	records := page(t, "engine/deadfall/testdata/rules.hand") + page(t, "engine/trick/testdata/rules.hand")
	rules := regexp.MustCompile(`(?m)^\| ([DT]\d+) `).FindAllStringSubmatch(page(t, "docs/rules.md"), -1)
	for _, rule := range rules {
		number := rule[1]
		named := regexp.MustCompile(`(?m)^game \w+  # ` + number + ` `)
		if !named.MatchString(records) {
			t.Errorf("%s has no record", number)
		}
		cited := regexp.MustCompile(`# refused ` + number + `:|# tells .*\b` + number + `\b`)
		if !cited.MatchString(records) {
			t.Errorf("no record has the engine refuse a move by %s, or tell what follows from it", number)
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

// manualPages returns the README and the pages under docs, by their paths from the top.
func manualPages(t *testing.T) []string {
	t.Helper()
	pages, err := fs.Glob(os.DirFS("../.."), "docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	return append(pages, "README.md")
}

var (
	fenced      = regexp.MustCompile("(?ms)^```.*?^```")
	manualLink  = regexp.MustCompile(`(?:\]\(|src=")([^)"]+)`)
	headingLine = regexp.MustCompile(`(?m)^#+ (.*)`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN -]`)
)

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	links := 0
	for _, from := range manualPages(t) {
		for _, link := range manualLink.FindAllStringSubmatch(prose(t, from), -1) {
			if strings.Contains(link[1], "://") {
				continue
			}
			links++
			file, anchor, _ := strings.Cut(link[1], "#")
			to := from
			if file != "" {
				to = filepath.Join(filepath.Dir(from), file)
			}
			if _, err := os.Stat("../../" + to); err != nil {
				t.Errorf("%s: %v", from, err)
			} else if anchor != "" && !slices.Contains(anchors(t, to), anchor) {
				t.Errorf("%s: %s has no heading for #%s", from, to, anchor)
			}
		}
	}
	if links < 50 {
		t.Errorf("only %d links were found", links)
	}
}

// prose returns a page without its blocks of code.
func prose(t *testing.T, path string) string {
	t.Helper()
	return fenced.ReplaceAllString(page(t, path), "")
}

// anchors returns the names by which a link can lead to each of a page's headings.
func anchors(t *testing.T, path string) []string {
	t.Helper()
	var names []string
	for _, heading := range headingLine.FindAllStringSubmatch(prose(t, path), -1) {
		words := notInAnchor.ReplaceAllString(strings.ToLower(heading[1]), "")
		names = append(names, strings.ReplaceAll(words, " ", "-"))
	}
	return names
}

var menuPath = regexp.MustCompile(`\*\*([^*]+ › [^*]+)\*\*`)

// The manual writes the way through a menu as **More › Finish now**.
func TestEveryWayThroughAMenuNamesLabelsThatThePagesHave(t *testing.T) {
	scripts, err := fs.Glob(os.DirFS("../.."), "cmd/internal/web/static/*/*.js")
	check(t, err)
	var source strings.Builder
	for _, script := range scripts {
		source.WriteString(page(t, script))
	}
	ways := 0
	for _, from := range manualPages(t) {
		for _, way := range menuPath.FindAllStringSubmatch(prose(t, from), -1) {
			ways++
			for label := range strings.SplitSeq(way[1], " › ") {
				if !regexp.MustCompile(`'` + regexp.QuoteMeta(label) + `…?'`).MatchString(source.String()) {
					t.Errorf("%s: no page has the label %q", from, label)
				}
			}
		}
	}
	if ways < 20 {
		t.Errorf("only %d ways were found", ways)
	}
}

var example = regexp.MustCompile("(?ms)^```(sh|console)\n(.*?)^```")

// A page's sh blocks run in order, in a new club. Its console blocks run in a
// stored one, and must print what they show, where … stands for anything.
func TestTheManualsExamplesRun(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the examples need a POSIX shell")
	}
	ran := 0
	for _, path := range manualPages(t) {
		dir, fresh, old := t.TempDir(), on(t), stored(t, "first")
		shell := func(f folder, script string) string {
			cmd := exec.Command("sh", "-ec", script)
			cmd.Dir, cmd.Env = dir, append(os.Environ(), "CARDROOM_CLUB="+f.dir)
			out, err := cmd.CombinedOutput()
			if ran++; err != nil {
				t.Errorf("%s: %v:\n%s%s", path, err, script, out)
			}
			return string(out)
		}
		for _, block := range example.FindAllStringSubmatch(page(t, path), -1) {
			if block[1] == "sh" {
				shell(fresh, block[2])
				continue
			}
			for _, step := range strings.Split("\n"+block[2], "\n$ ")[1:] {
				line, want, _ := strings.Cut(step, "\n")
				if got := shell(old, line); !shows(want, got) {
					t.Errorf("%s: %s prints:\n%s", path, line, got)
				}
			}
		}
	}
	if ran < 10 {
		t.Errorf("only %d examples were run", ran)
	}
}

func shows(manual, printed string) bool {
	parts := strings.Split(manual, "…")
	for i := range parts {
		parts[i] = regexp.QuoteMeta(strings.TrimSpace(parts[i]))
	}
	return regexp.MustCompile(`(?s)\A` + strings.Join(parts, ".*") + `\z`).MatchString(strings.TrimSpace(printed))
}
