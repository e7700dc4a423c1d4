package main

import (
	"archive/zip"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var stampOfFirstNight = regexp.MustCompile(`(?m)^hands/1/\S+ (\S+) `)

// firstStamp returns what a published folder's list says that the first night's hands were made from.
func firstStamp(t *testing.T, dir string) string {
	t.Helper()
	listed, err := os.ReadFile(filepath.Join(dir, ".cardroom-site"))
	check(t, err)
	return string(stampOfFirstNight.FindSubmatch(listed)[1])
}

func playFirstNight(f folder) {
	f.run("tournament create first --game deadfall --rounds 1 --hands 3 --seed 1")
	f.run("tournament register first --new", "Ann Leeds", "Bo Marsh", "Cy Neil")
	f.run("tournament autoplay first")
}

func TestPublishingAgainGivesTheSameSiteAsPublishingAfresh(t *testing.T) {
	for name, flags := range map[string][]string{"full names": nil, "short names": {"--short-names"}} {
		t.Run(name, func(t *testing.T) {
			f, dir := newFolder(t), t.TempDir()
			playFirstNight(f)
			f.publish(t, dir, flags...)
			bundle := filepath.Join(dir, "hands", "1", "r1p1.html")
			command := func(line string, more ...string) func() { return func() { f.run(line, more...) } }
			for _, step := range []struct {
				what    string
				do      func()
				remakes bool // the first night's hands
			}{
				{"a first season, which every page links to", command("league create Winter"), true},
				{"another season", command("league create Spring"), false},
				{"another night, with newcomers", func() {
					f.rehearse("second", 4, "--game trick --rounds 1 --hands 1 --league Spring")
					f.run("tournament autoplay second")
				}, false},
				{"a member who shares a short name", command("player add", "Ann Lomax"), flags != nil},
				{"a file that is lost", func() { check(t, os.Remove(bundle)) }, false},
				{"a file that is spoilt", func() { check(t, os.WriteFile(bundle, []byte("spoilt"), 0o600)) }, false},
				{"a dispute", command("dispute open first/r1t1h2 --claim sample"), true},
				{"its ruling", command("dispute rule first/d1 void --reason sample"), true},
				{"a renaming", command("player rename", "Bo Marsh", "Bob Moor"), true},
				{"a name for the club", command("club set --name Samples"), true},
				{"a member who asks to be forgotten", command("player anonymise", "Cy Neil"), true},
			} {
				before := firstStamp(t, dir)
				step.do()
				if diff := cmp.Diff(f.publish(t, t.TempDir()), f.publish(t, dir)); diff != "" {
					t.Fatalf("after %s (-afresh +again):\n%s", step.what, diff)
				}
				if remade := firstStamp(t, dir) != before; remade != step.remakes {
					t.Errorf("after %s, the first night has a new stamp: %t", step.what, remade)
				}
			}
		})
	}
}

func TestHandsThatAFolderHasAreNotMadeAgain(t *testing.T) {
	f, dir := newFolder(t), t.TempDir()
	playFirstNight(f)
	s := f.serve("127.0.0.1:0")
	f.publish(t, dir)
	hasHands := func(query string) bool {
		packed := fetch(t, s.Desk+"/api/export/site?stored=true"+query, 200)
		archive, err := zip.NewReader(strings.NewReader(packed), int64(len(packed)))
		check(t, err)
		_, err = archive.Open("hands/1/r1p1.html")
		return err == nil
	}
	if !hasHands("") || hasHands("&has="+firstStamp(t, dir)+".") {
		t.Error("the hands are sent whether or not the folder has them")
	}
	if again := read[struct{ Written, Removed int }](f, "publish", dir); again.Written+again.Removed > 0 {
		t.Errorf("with nothing changed: %+v", again)
	}
}
