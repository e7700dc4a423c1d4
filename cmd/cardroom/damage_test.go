package main

import (
	"bytes"
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var damages = flag.Int("damages", 2, "how many bits to flip, and tails to cut, in each of a club's files")

const (
	journal  = "journal.jsonl"
	database = "projections.db"
)

// A sound club is one that is copied and damaged, and what it should go on answering.
type sound struct {
	folder
	answers map[string]string
}

func newSound(t *testing.T) sound {
	t.Helper()
	s := sound{newFolder(t), map[string]string{}}
	s.run("league create season")
	s.rehearse("night", 6, "--game deadfall --league season --rounds 2 --hands 3")
	for range 20 {
		s.run("tournament autoplay night --moves 3")
	}
	s.run("tournament autoplay night")
	s.run("player add Last")
	for _, question := range []string{"log export", "league standings season --json", "hand replay night/r1t1h2"} {
		s.answers[question] = s.run(question)
	}
	return s
}

// copied returns a club to damage. Its commands are processes, so that one which crashes fails only its own test.
func (f folder) copied(t *testing.T) folder {
	t.Helper()
	copied := on(t).inProcesses()
	check(t, os.CopyFS(copied.dir, os.DirFS(f.dir)))
	return copied
}

// files returns the paths, within the club, of a file or of all those in a folder.
func (f folder) files(under string) (paths []string) {
	check(f.t, fs.WalkDir(os.DirFS(f.dir), under, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			paths = append(paths, path)
		}
		return err
	}))
	return paths
}

func (f folder) messages() string {
	files := f.files("jetstream")
	return files[slices.IndexFunc(files, func(path string) bool { return strings.HasSuffix(path, ".blk") })]
}

// edit changes a file, or deletes it if the change returns nil.
func (f folder) edit(path string, change func([]byte) []byte) {
	f.t.Helper()
	path = filepath.Join(f.dir, path)
	data, err := os.ReadFile(path)
	check(f.t, err)
	if data = change(data); data == nil {
		check(f.t, os.Remove(path))
	} else {
		check(f.t, os.WriteFile(path, data, 0o600))
	}
}

func deleted([]byte) []byte { return nil }

func flipIn(text string) func([]byte) []byte {
	return func(data []byte) []byte {
		data[bytes.Index(data, []byte(text))+len(text)-1] ^= 1
		return data
	}
}

// harms returns ways to damage a file, by name. Half the flips and cuts are near its end, where most can go wrong.
func harms(dice *rand.Rand, n int) map[string]func([]byte) []byte {
	all := map[string]func([]byte) []byte{"deleted": deleted}
	for i := range n {
		where, bit := dice.Float64(), dice.IntN(8)
		at := func(data []byte) int {
			return len(data) - 1 - int(where*float64([]int{len(data), min(len(data), 600)}[i%2]))
		}
		all[fmt.Sprint("flip ", i)] = func(data []byte) []byte { data[at(data)] ^= 1 << bit; return data }
		all[fmt.Sprint("cut ", i)] = func(data []byte) []byte { return data[:at(data)] }
	}
	return all
}

// reported puts each question, and fails the test on a different answer or on a refusal that does not name repair.
func (s sound) reported(f folder) (refused bool) {
	f.t.Helper()
	for question, want := range s.answers {
		got, err := f.try(strings.Fields(question)...)
		if refused = refused || err != nil; err == nil && got != want || err != nil && !strings.Contains(err.Error(), "cardroom repair") {
			f.t.Errorf("%s: %v\n%s", question, err, cmp.Diff(want, got))
		}
	}
	return refused
}

type repaired struct {
	Events  int
	Rebuilt []string
	Kept    string
	Lost    *struct {
		FirstEvent int `json:"first_event"`
		LastEvent  int `json:"last_event"`
		What       []string
		File       string
	}
}

func TestDamageToTheStoreOrTheJournalIsHarmlessOrReportedAndRepaired(t *testing.T) {
	s := newSound(t)
	dice := rand.New(rand.NewPCG(3, 3))
	var tried, reported atomic.Int64
	t.Cleanup(func() { t.Logf("%d of %d were reported, and the rest were harmless", reported.Load(), tried.Load()) })
	for _, path := range append(s.files("jetstream"), journal) {
		for name, harm := range harms(dice, *damages) {
			// After a crash JetStream has no index and reads every message, and the projections may be behind or gone.
			for _, also := range []string{"", database, filepath.Join(filepath.Dir(s.messages()), "index.db")} {
				if also != "" && path != s.messages() {
					continue
				}
				t.Run(filepath.Base(path)+" "+name+" "+filepath.Base(also), func(t *testing.T) {
					t.Parallel()
					f := s.copied(t)
					if f.edit(path, harm); also != "" {
						f.edit(also, deleted)
					}
					refused := s.reported(f)
					_, err := f.try("log", "verify")
					if refused && err == nil || err != nil && !strings.Contains(err.Error(), "cardroom repair") {
						t.Errorf("log verify: %v", err)
					}
					if path == s.messages() && err == nil {
						t.Error("log verify passes, though the file that holds the messages is damaged")
					}
					done := read[repaired](f, "repair")
					if tried.Add(1); err != nil {
						reported.Add(1)
					}
					if done.Lost != nil || s.reported(f) || (err != nil) != (len(done.Rebuilt) > 0) {
						t.Errorf("log verify gave %v, and repair %+v", err, done)
					}
					f.run("player add Afterwards")
					f.run("log verify")
				})
			}
		}
	}
}

func TestAStoreThatHasLostItsEndTakesNoWrite(t *testing.T) {
	s := newSound(t)
	for name, harm := range map[string]func(f folder){
		"cut":  func(f folder) { f.edit(f.messages(), func(data []byte) []byte { return data[:len(data)-10] }) },
		"gone": func(f folder) { check(t, os.RemoveAll(filepath.Join(f.dir, "jetstream"))) },
	} {
		f := s.copied(t)
		harm(f)
		f.edit(database, deleted)
		before, err := os.ReadFile(filepath.Join(f.dir, journal))
		check(t, err)
		for _, line := range []string{"player add Nobody", "rebuild", "serve --listen 127.0.0.1:0", "backup " + filepath.Join(t.TempDir(), "backup")} {
			if _, err := f.try(strings.Fields(line)...); err == nil || !strings.Contains(err.Error(), "cardroom repair") {
				t.Errorf("%s: %s: %v", name, line, err)
			}
		}
		f.edit(journal, func(after []byte) []byte {
			if !bytes.Equal(before, after) {
				t.Errorf("%s: the journal has been changed", name)
			}
			return after
		})
		if done := read[repaired](f, "repair"); s.reported(f) || done.Kept == "" {
			t.Errorf("%s: %+v", name, done)
		}
	}
}

func TestWithBothDamagedRepairSaysExactlyWhatWasLost(t *testing.T) {
	s := newSound(t)
	saved := filepath.Join(t.TempDir(), "backup")
	s.run("backup", saved)
	log := s.log()
	second := slices.IndexFunc(log, func(e logged) bool { return e.Kind == "tournament.started" })

	apart := s.copied(t)
	apart.edit(apart.messages(), flipIn("league.created"))
	apart.edit(journal, flipIn("tournament.started"))
	if done := read[repaired](apart, "repair"); done.Lost != nil || s.reported(apart) {
		t.Errorf("with each damaged in another place: %+v", done)
	}

	unnamed := s.copied(t)
	unnamed.edit(filepath.Join(s.messages(), "../../meta.inf"), flipIn("CARDROOM"))
	unnamed.edit(journal, flipIn("tournament.started"))
	if done := read[repaired](unnamed, "repair"); done.Lost != nil || s.reported(unnamed) {
		t.Errorf("with the stream's settings damaged: %+v", done)
	}

	f := s.copied(t)
	f.edit(f.messages(), flipIn("tournament.started"))
	f.edit(journal, flipIn("tournament.started"))
	if _, err := f.try("log", "verify"); err == nil || !strings.Contains(err.Error(), "damaged at message 4.") {
		t.Errorf("log verify: %v", err)
	}
	done := read[repaired](f, "repair")
	if l := done.Lost; l == nil || l.FirstEvent != log[second].Seq || l.LastEvent != len(log) || done.Events != second || !strings.Contains(l.What[1], "12 × hand.ended") {
		t.Fatalf("the night starts at %d of %d, and repair says %+v, %+v", log[second].Seq, len(log), done, l)
	}
	if listed, err := os.ReadFile(done.Lost.File); err != nil || bytes.Count(listed, []byte("\n")) != len(log)-second {
		t.Errorf("the list of what was lost: %v", err)
	}
	if state := read[struct{ State string }](f, "tournament show night").State; state != "registering" {
		t.Errorf("the night is %s", state)
	}

	// A backup from just after the start has the missing message, and nothing later.
	folder{t: t, dir: filepath.Dir(saved)}.edit("backup", func(data []byte) []byte { return bytes.Split(data, []byte(`{"position":5,`))[0] })
	if done := read[repaired](f, "repair --from", saved); done.Lost != nil || s.reported(f) {
		t.Errorf("with the missing message: %+v", done)
	}
}

func TestLogVerifyFindsAFlippedBitInSQLite(t *testing.T) {
	s := newSound(t)
	f := s.copied(t)
	receipt := read[[]listedHand](f, "hand list")[0].Receipt
	f.edit(database, func(data []byte) []byte { // in the list of hands, where nothing else would notice
		return regexp.MustCompile(`[^"]`+receipt).ReplaceAllFunc(data, func(found []byte) []byte { return flipIn(receipt)(bytes.Clone(found)) })
	})
	if read[[]listedHand](f, "hand list")[0].Receipt == receipt {
		t.Fatal("the bit was not flipped")
	}
	if !read[struct{ Rebuilt bool }](f, "log verify").Rebuilt || read[[]listedHand](f, "hand list")[0].Receipt != receipt {
		t.Error("it was not rebuilt")
	}

	// What commands are decided from is checked every time.
	f.edit(database, flipIn(`"name":"Last`))
	if _, err := f.try("player", "add", "Last"); err == nil {
		t.Error("a command was decided from a changed row")
	}

	for name, harm := range harms(rand.New(rand.NewPCG(4, 4)), 2**damages) {
		f := s.copied(t)
		f.edit(database, harm)
		if f.run("log verify"); s.reported(f) {
			t.Errorf("%s is refused", name)
		}
	}
}

func TestAFullDiskIsRefusedUntilThereIsRoom(t *testing.T) {
	f := newFolder(t)
	disk := filepath.Dir(f.dir)
	mountDisk(t, disk, "12m")
	f.run("player add Ann")
	for i, served := range []bool{false, true} {
		if served {
			f.serve("127.0.0.1:0")
		}
		filler := fillDisk(t, disk)
		name := fmt.Sprint("Sample ", i)
		if _, err := f.try("player", "add", name); err == nil || !strings.Contains(err.Error(), "is full") {
			t.Errorf("served %v: %v", served, err)
		}
		check(t, os.Remove(filler))
		f.run("player add", name)
		f.run("log verify")
	}
}

func TestDamageThatHasBeenFoundIsNotPlayedOn(t *testing.T) {
	s := newSound(t)
	for _, finder := range []string{"log verify", "backup " + filepath.Join(t.TempDir(), "backup")} {
		f := s.copied(t)
		f.edit(f.messages(), flipIn("season"))
		for _, line := range []string{finder, "status", "player add Ann"} {
			f.refuses("damaged at message 1", line)
		}
		f.run("repair")
		f.run("player add Ann")
	}
}
