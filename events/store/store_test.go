package store

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

func embed(t *testing.T, dir string) *Log {
	t.Helper()
	log, err := Embed(t.Context(), dir, Create)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(log.Close)
	return log
}

func message(t *testing.T, after events.Head, tournament events.TournamentID, es ...events.Event) events.Message {
	t.Helper()
	for i := range es {
		es[i].Seq = after.Seq + int64(i) + 1
		if err := es[i].Encode(); err != nil {
			t.Fatal(err)
		}
	}
	m := events.Message{Prev: after.Hash, Tournament: tournament, Commands: []events.Command{{ID: rand.Text(), Events: es}}}
	if err := m.Encode(); err != nil {
		t.Fatal(err)
	}
	return m
}

func named(name string) events.Event { return events.Event{Fact: events.PlayerAdded{Name: name}} }

// add appends a message for each name, and returns the new head.
func add(t *testing.T, log *Log, head events.Head, tournament events.TournamentID, names ...string) events.Head {
	t.Helper()
	for _, name := range names {
		var err error
		if head, err = log.Append(t.Context(), head, message(t, head, tournament, named(name))); err != nil {
			t.Fatal(err)
		}
	}
	return head
}

func nameIn(m events.Message) string { return m.Commands[0].Events[0].Fact.(events.PlayerAdded).Name }

func names(t *testing.T, log *Log, after events.Head) (names []string, err error) {
	t.Helper()
	_, err = log.Read(t.Context(), after, func(m events.Message, _ events.Head) error {
		names = append(names, nameIn(m))
		return nil
	})
	return names, err
}

func wantDamage(t *testing.T, err error, words string) {
	t.Helper()
	if !refusal.Is(err, refusal.Damaged) || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want damage: %s", err, words)
	}
}

func TestWhatIsAppendedIsThereAfterARestart(t *testing.T) {
	dir := t.TempDir()
	log := embed(t, dir)
	first := add(t, log, events.Head{}, 0, "a")
	large := strings.Repeat("b", 2*maxEmbeddedMessage) // fits only once gzipped
	add(t, log, first, 1, large, "c")
	log.Close()

	got, err := names(t, embed(t, dir), first)
	if err != nil || !slices.Equal(got, []string{large, "c"}) {
		t.Errorf("read %d messages, %v", len(got), err)
	}
}

func TestAStaleWriterIsRefusedWhateverItsSubject(t *testing.T) {
	log := embed(t, t.TempDir())
	add(t, log, events.Head{}, 1, "first")
	if _, err := log.Append(t.Context(), events.Head{}, message(t, events.Head{}, 2, named("second"))); !errors.Is(err, ErrMoved) {
		t.Errorf("got %v", err)
	}
}

func TestACommandPastTheLimitIsRefusedByName(t *testing.T) {
	var noise strings.Builder
	for noise.Len() < 2*maxEmbeddedMessage {
		noise.WriteString(rand.Text())
	}
	_, err := embed(t, t.TempDir()).Append(t.Context(), events.Head{}, message(t, events.Head{}, 0, named(noise.String())))
	if !refusal.Is(err, refusal.Invalid) || !strings.Contains(err.Error(), "8 MB") {
		t.Errorf("got %v", err)
	}
}

func TestAFlippedBitOnDiskIsReported(t *testing.T) {
	for position, victim := range map[string]string{"message 2": "second-name", "message 3": "third-name"} {
		dir := t.TempDir()
		log := embed(t, dir)
		head := add(t, log, events.Head{}, 0, "first-name", "second-name", "third-name")
		log.Close()
		flipBit(t, dir, victim)

		// JetStream may drop a bad last message as if it had never been, which
		// only someone who remembers the head can tell.
		log = embed(t, dir)
		_, err := log.Verify(t.Context(), "")
		if err == nil {
			err = log.Confirm(t.Context(), head)
		}
		wantDamage(t, err, position)
	}
}

func flipBit(t *testing.T, dir, in string) {
	t.Helper()
	err := filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".blk" {
			return err
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		data[bytes.Index(data, []byte(in))] ^= 1
		return os.WriteFile(path, data, 0o600)
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestAMessageOutsideTheChainIsReported(t *testing.T) {
	log := embed(t, t.TempDir())
	head := add(t, log, events.Head{}, 0, "a")
	head.Hash[0]++
	add(t, log, head, 0, "b")
	_, err := log.Verify(t.Context(), "")
	wantDamage(t, err, "message 2. It does not hold the hash")
	wantDamage(t, log.Confirm(t.Context(), head), "message 1. It is not the message that was there")
}

func TestAHandThatDoesNotMatchItsReceiptIsReported(t *testing.T) {
	log := embed(t, t.TempDir())
	id := events.HandID{Tournament: "cup", Round: 1, Table: 1, Number: 1}
	forged := message(t, events.Head{}, 1,
		events.Event{Hand: id, Fact: events.HandStarted{First: 'A'}},
		events.Event{Hand: id, Fact: events.HandEnded{Receipt: "0123-4567-89AB-CDEF"}})
	if _, err := log.Append(t.Context(), events.Head{}, forged); err != nil {
		t.Fatal(err)
	}
	_, err := log.Verify(t.Context(), "")
	wantDamage(t, err, "cup/r1t1h1 does not match its receipt")
}

func TestAStreamThatWouldForgetIsRefused(t *testing.T) {
	dir := t.TempDir()
	log := embed(t, dir)
	config := log.stream.CachedInfo().Config
	config.MaxAge = time.Hour
	if _, err := log.js.UpdateStream(t.Context(), config); err != nil {
		t.Fatal(err)
	}
	log.Close()
	_, err := Embed(t.Context(), dir, Create)
	wantDamage(t, err, "max_age")
}

func TestAKillWhileTheStreamIsBeingMadeDoesNotDoomIt(t *testing.T) {
	dir := t.TempDir()
	killed := embed(t, dir)
	killed.Close()
	if err := os.Remove(killed.file("meta.sum")); err != nil {
		t.Fatal(err)
	}
	log := embed(t, dir)
	head := add(t, log, events.Head{}, 0, "a")
	log.Close()

	log, err := Embed(t.Context(), dir, Existing)
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	if err := log.Confirm(t.Context(), head); err != nil {
		t.Error(err)
	}
}
