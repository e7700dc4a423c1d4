package main

import (
	"archive/zip"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/rogpeppe/go-internal/txtar"

	"cardroom.example/cardroom.git/events"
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

// onlyKeysOf returns some JSON without the keys that have been added since an older answer. A key that
// any item of a list had is not new, so an item that has gained it, such as a second champion, still differs.
func onlyKeysOf(got any, older ...any) any {
	switch got := got.(type) {
	case map[string]any:
		for key, value := range got {
			var were []any
			for _, old := range older {
				object, _ := old.(map[string]any)
				if was, had := object[key]; had {
					were = append(were, was)
				}
			}
			if got[key] = onlyKeysOf(value, were...); were == nil {
				delete(got, key)
			}
		}
	case []any:
		var were []any
		for _, old := range older {
			items, _ := old.([]any)
			were = append(were, items...)
		}
		for i, item := range got {
			got[i] = onlyKeysOf(item, were...)
		}
	}
	return got
}

// nullIsNowEmpty takes an empty list for the null that older answers had in its place.
var nullIsNowEmpty = cmp.FilterPath(func(path cmp.Path) bool {
	was, is := path.Last().Values()
	if !was.IsValid() || !is.IsValid() {
		return false
	}
	list, isList := is.Interface().([]any)
	return was.Interface() == nil && isList && len(list) == 0
}, cmp.Ignore())

// wantEveryTable holds a club's answers to having its list of leagues, and every league's and every night's table.
func wantEveryTable(f folder, answers *txtar.Archive) {
	f.t.Helper()
	var questions []string
	for _, of := range []string{"league", "tournament"} {
		for _, listed := range read[[]struct{ Name string }](f, of+" list") {
			questions = append(questions, of+" standings "+listed.Name)
			if of == "league" {
				questions = append(questions, "league list")
			}
		}
	}
	for _, question := range questions {
		if !slices.ContainsFunc(answers.Files, func(answer txtar.File) bool { return answer.Name == question }) {
			f.t.Errorf("no answer is stored to %s", question)
		}
	}
}

func TestAStoredClubOpensAndAnswersAsItDid(t *testing.T) {
	t.Parallel()
	for _, name := range storedClubs(t) {
		answers, err := txtar.ParseFile("testdata/stored/" + name + ".answers")
		check(t, err)
		asLeft, rebuilt, restored := stored(t, name), stored(t, name), on(t)
		wantEveryTable(asLeft, answers)
		rebuilt.edit(database, deleted)
		restored.run("restore", filepath.Join(asLeft.dir, journal))
		for how, f := range map[string]folder{"as it was left": asLeft, "rebuilt": rebuilt, "restored": restored} {
			for _, answer := range answers.Files {
				var want any
				check(t, json.Unmarshal(answer.Data, &want))
				// Processors round a multiply and add differently.
				if diff := cmp.Diff(want, onlyKeysOf(read[any](f, answer.Name), want), cmpopts.EquateApprox(math.Ldexp(1, -40), 0), nullIsNowEmpty); diff != "" {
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
	for _, registered := range events.Kinds() {
		declared[registered.Name] = true
	}
	firstCell, kind := regexp.MustCompile(`(?m)^\|[^|]*`), regexp.MustCompile("`([a-z]+\\.[a-z-]+)`")
	for _, cell := range firstCell.FindAllString(page(t, "docs/events.md"), -1) {
		for _, found := range kind.FindAllStringSubmatch(cell, -1) {
			documented[found[1]] = true
		}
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
