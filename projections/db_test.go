package projections

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"cardroom.example/cardroom.git/engine/games"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/store"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A countedLog is a real one that counts the reads from its start, of which each rebuild is one.
type countedLog struct {
	*store.Log
	wholeReads int
}

func (l *countedLog) Read(ctx context.Context, after events.Head, visit func(events.Message, events.Head) error) (events.Head, error) {
	if after.Position == 0 {
		l.wholeReads++
	}
	return l.Log.Read(ctx, after, visit)
}

// withTournaments returns the projections of a club that has created that many.
func withTournaments(t *testing.T, n int) (*DB, *countedLog) {
	t.Helper()
	dir := t.TempDir()
	stream, err := store.Embed(t.Context(), dir, store.Create)
	check(t, err)
	t.Cleanup(stream.Close)
	all := []events.Event{{Fact: events.ClubFounded{ID: "sample"}}}
	for id := range events.TournamentID(n) {
		created := events.TournamentCreated{Name: fmt.Sprint("week-", id+1), Settings: events.Settings{Game: "trick", Format: events.Rounds, Cards: events.RealCards, TableSize: 4}}
		all = append(all, events.Event{Tournament: id + 1, Fact: created})
	}
	for i := range all {
		all[i].Seq = int64(i + 1)
		check(t, all[i].Encode())
	}
	m := events.Message{Commands: []events.Command{{ID: "sample", Digest: "sample", Events: all}}}
	check(t, m.Encode())
	_, err = stream.Append(t.Context(), events.Head{}, m)
	check(t, err)

	log := &countedLog{Log: stream}
	db := Open(t.Context(), filepath.Join(dir, "projections.db"), log, games.All(), time.Now)
	t.Cleanup(db.Close)
	_, err = db.Head(t.Context())
	check(t, err)
	log.wholeReads = 0
	return db, log
}

// gameOf reads both a tournament's pages and its row.
func gameOf(tx *Tx, name string) (string, error) {
	t, err := tx.TournamentNamed(name)
	if err != nil {
		return "", err
	}
	listing, err := tx.Listing(t.ID)
	return listing.Game, err
}

func TestOnlyDamageLeadsToARebuild(t *testing.T) {
	db, log := withTournaments(t, 1)
	unforeseen := errors.New("sample")
	if _, err := Read(t.Context(), db, func(*Tx) (int, error) { return 0, unforeseen }); !errors.Is(err, unforeseen) {
		t.Errorf("the cause is lost: %v", err)
	}
	if _, err := Read(t.Context(), db, func(*Tx) (int, error) { panic("sample") }); !strings.Contains(fmt.Sprint(err), "a bug in Cardroom: sample") {
		t.Errorf("a panic gives %v", err)
	}
	if log.wholeReads > 0 {
		t.Fatal("the rows were rebuilt")
	}

	for i, harm := range []string{"DROP TABLE tournaments", "DELETE FROM tournaments", "UPDATE pages SET data = x'00'"} {
		db.Commit(t.Context())
		check(t, db.rows.exec(t.Context(), harm))
		clear(db.rows.tournaments)
		if _, err := ReadWith(t.Context(), db, gameOf, "week-1"); err != nil || log.wholeReads != i+1 {
			t.Errorf("%s: %v, after %d rebuilds", harm, err, log.wholeReads)
		}
	}
}

func TestOnlySoManyFoldsAreKept(t *testing.T) {
	db, _ := withTournaments(t, 3*maxFolds)
	for i := range 3 * maxFolds {
		_, err := ReadWith(t.Context(), db, gameOf, fmt.Sprint("week-", i+1))
		check(t, err)
		db.Commit(t.Context())
		if len(db.rows.tournaments) > maxFolds {
			t.Fatalf("%d are kept", len(db.rows.tournaments))
		}
	}
}
