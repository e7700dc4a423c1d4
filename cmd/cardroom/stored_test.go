package main

import (
	"archive/zip"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/rogpeppe/go-internal/txtar"
)

// testdata/stored holds clubs' folders just as the program left them, each with
// what it then answered. Every later build must open them all.

func stored(t *testing.T, name string) folder {
	t.Helper()
	f := on(t)
	club, err := zip.OpenReader("testdata/stored/" + name + ".zip")
	check(t, err)
	check(t, os.CopyFS(f.dir, club))
	check(t, club.Close())
	return f
}

func storedClubs(t *testing.T) (names []string) {
	t.Helper()
	paths, err := filepath.Glob("testdata/stored/*.zip")
	if err != nil || len(paths) == 0 {
		t.Fatalf("there is no stored club: %v", err)
	}
	for _, path := range paths {
		names = append(names, strings.TrimSuffix(filepath.Base(path), ".zip"))
	}
	return names
}

// onlyKeysOf returns some JSON without the keys that an older answer did not have.
func onlyKeysOf(older, got any) any {
	switch older := older.(type) {
	case map[string]any:
		object, _ := got.(map[string]any)
		for key, value := range object {
			if was, had := older[key]; had {
				object[key] = onlyKeysOf(was, value)
			} else {
				delete(object, key)
			}
		}
	case []any:
		items, _ := got.([]any)
		for i := range min(len(items), len(older)) {
			items[i] = onlyKeysOf(older[i], items[i])
		}
	}
	return got
}

func TestAStoredClubOpensAndAnswersAsItDid(t *testing.T) {
	t.Parallel()
	for _, name := range storedClubs(t) {
		answers, err := txtar.ParseFile("testdata/stored/" + name + ".answers")
		check(t, err)
		asLeft, rebuilt, restored := stored(t, name), stored(t, name), on(t)
		rebuilt.edit(database, deleted)
		restored.run("restore", filepath.Join(asLeft.dir, journal))
		for how, f := range map[string]folder{"as it was left": asLeft, "rebuilt": rebuilt, "restored": restored} {
			for _, answer := range answers.Files {
				var want any
				check(t, json.Unmarshal(answer.Data, &want))
				// Processors round a multiply and add differently.
				if diff := cmp.Diff(want, onlyKeysOf(want, read[any](f, answer.Name)), cmpopts.EquateApprox(math.Ldexp(1, -40), 0)); diff != "" {
					t.Errorf("%s, %s: %s:\n%s", name, how, answer.Name, diff)
				}
			}
			f.run("tournament autoplay tonight") // which was left in the middle of a hand
			f.run("log verify")
		}
	}
}

// A release that adds a kind must also store a club that has it.
func TestEveryKindIsInTheManualAndInAStoredClub(t *testing.T) {
	t.Parallel()
	declared, documented, kept := map[string]bool{}, map[string]bool{}, map[string]bool{}
	const kind = `([a-z]+\.[a-z-]+)`
	for _, pattern := range []string{"../../events/*.go", "../../engine/*/facts.go"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			for _, found := range regexp.MustCompile(`(?:Name: |[a-z]\()"`+kind+`"`).FindAllStringSubmatch(page(t, strings.TrimPrefix(path, "../../")), -1) {
				declared[found[1]] = true
			}
		}
	}
	for _, found := range regexp.MustCompile("`"+kind+"`").FindAllStringSubmatch(strings.Join(regexp.MustCompile(`(?m)^\|[^|]*`).FindAllString(page(t, "docs/events.md"), -1), ""), -1) {
		documented[found[1]] = true
	}
	for _, name := range storedClubs(t) {
		for _, e := range stored(t, name).log() {
			kept[e.Kind] = true
		}
	}
	if diff := cmp.Diff(declared, documented) + cmp.Diff(declared, kept); diff != "" {
		t.Error(diff)
	}
}

// A command reads a plain hand by itself, where a server that has folded the tournament does not.
func TestAHandIsToldTheSameWithOrWithoutItsTournament(t *testing.T) {
	t.Parallel()
	f := stored(t, "first")
	f.run("tournament autoplay tonight")
	f.run("dispute open knockout/r1t2h2 --by A --claim sample")
	f.run("tournament replace week-1 Cy Di --reason sample")
	f.run("player rename Ann Annie")
	hands := read[[]struct{ ID, Tournament string }](f, "hand list")
	tell := func() (told []string) {
		for _, hand := range hands {
			told = append(told, f.run("hand replay --json", strings.ToUpper(hand.ID)))
		}
		return append(told, f.run("player show Bo --rehearsals --json"))
	}
	alone := tell()
	f.serve("127.0.0.1:0")
	for _, hand := range hands {
		f.run("tournament clock", hand.Tournament)
	}
	if diff := cmp.Diff(tell(), alone); diff != "" {
		t.Error(diff)
	}
}
