package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestEveryAnswerSurvivesTheLossOfTheDatabase(t *testing.T) {
	f := newFolder(t)
	f.run("league create season")
	f.rehearse("over", 7, "--game deadfall --league season --hands 3")
	f.run("tournament autoplay over")
	f.rehearse("running", 7, "--game trick --league season")
	f.run("tournament autoplay running --moves 120")

	questions := []string{
		"player list", "league list", "league standings season", "tournament list", "tournament show running",
		"tournament standings over", "tournament seating over --round 2", "table show running 1 --as A",
		"hand list", "hand replay over/r2t1h2", "hand export --tournament over", "log export", "log verify",
	}
	file := filepath.Join(f.dir, "projections.db")
	whole, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	other := on(t)
	other.run("player add Stranger")
	strangers, err := os.ReadFile(filepath.Join(other.dir, "projections.db"))
	if err != nil {
		t.Fatal(err)
	}
	junk := bytes.Repeat([]byte("junk"), len(whole)/4)
	for _, question := range questions {
		want := f.run(question + " --json")
		for name, damage := range map[string]func() error{
			"deleted":             func() error { return os.Remove(file) },
			"junk":                func() error { return os.WriteFile(file, junk, 0o600) },
			"of another club":     func() error { return os.WriteFile(file, strangers, 0o600) },
			"cut":                 func() error { return os.WriteFile(file, whole[:len(whole)/2], 0o600) },
			"junk past the start": func() error { return os.WriteFile(file, append(whole[:8192:8192], junk[8192:]...), 0o600) },
		} {
			if err := damage(); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(want, f.run(question+" --json")); diff != "" {
				t.Errorf("%s, with the file %s:\n%s", question, name, diff)
			}
		}
	}
}

func (f folder) atOnce(n int, args func(i int) []string) {
	var running sync.WaitGroup
	for i := range n {
		running.Go(func() {
			if _, err := f.inProcesses().try(args(i)...); err != nil {
				f.t.Error(err)
			}
		})
	}
	running.Wait()
}

func TestSixteenCommandsAtOnceAllLand(t *testing.T) {
	f := newFolder(t)
	f.atOnce(16, func(i int) []string { return []string{"player", "add", fmt.Sprint("Sample ", i)} })
	f.atOnce(16, func(int) []string { return []string{"player", "add", "Only Once", "--id", "same"} })
	ids := map[int]bool{}
	for _, player := range read[[]struct{ ID int }](f, "player list") {
		ids[player.ID] = true
	}
	if proof := read[struct{ Messages int }](f, "log verify"); len(ids) != 17 || proof.Messages != 17 {
		t.Errorf("there are %d players, from %d messages", len(ids), proof.Messages)
	}
}

func TestOnlyItsOwnerCanEnterAClubsFolder(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no file modes")
	}
	f := newFolder(t)
	f.run("player add Ann")
	for path, want := range map[string]os.FileMode{f.dir: 0o700, filepath.Join(f.dir, "projections.db"): 0o600} {
		if info, err := os.Stat(path); err != nil || info.Mode().Perm() != want {
			t.Errorf("%s: %v, %v", path, info.Mode(), err)
		}
	}
}
