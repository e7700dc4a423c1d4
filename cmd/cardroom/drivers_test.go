//go:build cgo

package main

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var withoutCgo = flag.String("without-cgo", "", "the `path` of the program built with CGO_ENABLED=0, which has the other SQLite driver")

// This test binary has go-sqlite3. Building the other program takes minutes the first time, so that is left to .ci/run.
func TestEachDriverOpensAClubThatTheOtherMade(t *testing.T) {
	if *withoutCgo == "" {
		t.Skip("it needs -without-cgo")
	}
	t.Parallel()
	answers := func(f folder) []string {
		return []string{f.run("tournament standings week-1 --json"), f.run("hand list --json"), f.run("player show Zoë --rehearsals --json"), f.run("log export")}
	}
	for _, programs := range [][2]string{{"cardroom", *withoutCgo}, {*withoutCgo, "cardroom"}} {
		maker := on(t)
		opener := maker
		maker.program, opener.program = programs[0], programs[1]
		maker.rehearse("week-1", 7, "--game deadfall --rounds 2 --hands 2")
		maker.run("tournament register --new week-1 Zoë")
		maker.run("tournament autoplay week-1")
		want := answers(maker)
		made, err := os.Stat(filepath.Join(maker.dir, database))
		check(t, err)

		if diff := cmp.Diff(want, answers(opener)); diff != "" {
			t.Errorf("%s: %s", opener.program, diff)
		}
		opener.run("dispute open week-1/r1t1h1 --by A --claim sample")
		// Each compares every row with a fold of its own, and replaces the file if they differ.
		opener.run("log verify")
		maker.run("log verify")
		now, err := os.Stat(filepath.Join(maker.dir, database))
		check(t, err)
		if !os.SameFile(made, now) {
			t.Errorf("the database that %s made has been rebuilt", maker.program)
		}
	}
}
