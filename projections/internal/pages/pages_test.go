package pages

import (
	"context"
	"database/sql"
	"encoding/hex"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections/internal/sqlite"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type sqlTable struct{ *sql.DB }

func (db sqlTable) ReadPage(ctx context.Context, key int64) (page []byte, err error) {
	err = db.QueryRowContext(ctx, "SELECT data FROM pages WHERE key = ?", key).Scan(&page)
	return page, err
}

func (db sqlTable) WritePage(ctx context.Context, key int64, page []byte) error {
	_, err := db.ExecContext(ctx, "REPLACE INTO pages VALUES (?, ?)", key, page)
	return err
}

func newTable(t *testing.T) sqlTable {
	t.Helper()
	path := filepath.Join(t.TempDir(), "pages.db")
	check(t, os.WriteFile(path, nil, 0o600))
	db, err := sqlite.Open(path, "WAL")
	check(t, err)
	t.Cleanup(func() { check(t, db.Close()) })
	_, err = db.Exec("CREATE TABLE pages (key INTEGER PRIMARY KEY, data BLOB NOT NULL)")
	check(t, err)
	return sqlTable{db}
}

func sample(t *testing.T, seq int64) events.Event {
	t.Helper()
	e := events.Event{
		Seq: seq, Command: seq - seq%3, Time: time.Unix(1_800_000_000+seq, seq).In(time.FixedZone("", int(seq%3-1)*2700)),
		Tournament: 1, Hand: events.HandID{Tournament: "Zoë's", Round: 2, Table: int(seq), Number: 4},
		By: events.ByPlayer, Fact: events.PlayerOut{Player: events.PlayerID(seq)},
	}
	if seq%5 == 0 {
		e.By, e.Helper = events.ByDirector, "Seán"
	}
	check(t, e.Encode())
	return e
}

// filled returns a flushed store whose Log holds n events.
func filled(t *testing.T, table Table, n int64) *Store {
	t.Helper()
	s := Open(table, nil)
	for seq := range n {
		check(t, s.Append(t.Context(), Log, new(sample(t, seq+1))))
	}
	check(t, s.Flush(t.Context()))
	return s
}

func wantEvents(t *testing.T, want []events.Event) func([]events.Event, error) {
	t.Helper()
	return func(got []events.Event, err error) {
		t.Helper()
		check(t, err)
		sameZone := cmp.Comparer(func(a, b time.Time) bool { return a.Format(time.RFC3339Nano) == b.Format(time.RFC3339Nano) })
		if diff := cmp.Diff(want, got, sameZone, cmpopts.EquateEmpty()); diff != "" {
			t.Fatal(diff)
		}
	}
}

func TestWhatIsAppendedIsReadBack(t *testing.T) {
	for _, n := range []int64{0, 1, pageSize - 1, pageSize, pageSize + 1, 2 * pageSize, 1100} {
		t.Run(fmt.Sprint(n), func(t *testing.T) {
			ctx, dice, table := t.Context(), rand.New(rand.NewPCG(uint64(n), 0)), newTable(t)
			s := Open(table, nil)
			var all, listed, snapshot []events.Event
			var inPlay []int64
			for seq := int64(1); seq <= n; seq++ {
				e := sample(t, seq)
				all = append(all, e)
				check(t, s.Append(ctx, Log, &e))
				switch dice.IntN(3) {
				case 0:
					listed, snapshot = append(listed, e), append(snapshot, e)
					check(t, s.Append(ctx, Tournament(1), &e))
				case 1:
					inPlay, snapshot = append(inPlay, seq), append(snapshot, e)
				}
				if dice.IntN(40) == 0 {
					check(t, s.Flush(ctx))
					s = Open(table, s.Counts())
				}
			}
			check(t, s.SetInPlay(ctx, 1, inPlay))

			wantEvents(t, all)(s.All(ctx, Log))
			wantEvents(t, listed)(s.All(ctx, Tournament(1)))
			wantEvents(t, nil)(s.All(ctx, Tournament(2)))
			wantEvents(t, snapshot)(s.Snapshot(ctx, 1))

			odd := func(e events.Event) bool { return e.Seq%2 == 1 }
			var latest []events.Event
			var seqs []int64
			for _, e := range slices.Backward(all) {
				if odd(e) && len(latest) < 50 {
					latest, seqs = append(latest, e), append(seqs, e.Seq)
				}
			}
			wantEvents(t, latest)(s.Latest(ctx, Log, 50, odd))
			wantEvents(t, latest)(s.At(ctx, seqs))
		})
	}
}

func TestDamageIsNoticed(t *testing.T) {
	for name, harm := range map[string]string{
		"an emptied page":         "UPDATE pages SET data = x''",
		"a page that is cut":      "UPDATE pages SET data = substr(data, 2) WHERE key = 1",
		"a page in another place": "UPDATE pages SET data = (SELECT data FROM pages WHERE key = 0) WHERE key = 1",
	} {
		table := newTable(t)
		s := filled(t, table, 2*pageSize)
		_, err := table.Exec(harm)
		check(t, err)
		_, err = s.All(t.Context(), Log)
		wantDamage(t, name, err)
	}

	table := newTable(t)
	s := filled(t, table, 3)
	_, err := Open(table, []int64{4}).All(t.Context(), Log)
	wantDamage(t, "a page older than its count", err)
	for _, seq := range []int64{0, 4} {
		_, err = s.At(t.Context(), []int64{seq})
		wantDamage(t, fmt.Sprint("seq ", seq), err)
	}
	check(t, s.Append(t.Context(), Log, &events.Event{Seq: 4, Kind: "unheard-of"}))
	_, err = s.All(t.Context(), Log)
	wantDamage(t, "an event that cannot be decoded", err)
}

func wantDamage(t *testing.T, of string, err error) {
	t.Helper()
	if _, ok := errors.AsType[Damage](err); !ok {
		t.Errorf("%s gives %v", of, err)
	}
}

func TestTheTableClassesItsOwnErrors(t *testing.T) {
	_, err := Open(newTable(t), []int64{1}).All(t.Context(), Log)
	if _, classed := errors.AsType[Damage](err); classed || !errors.Is(err, sql.ErrNoRows) {
		t.Errorf("a missing page gives %#v", err)
	}
}

// If this must change, so must schemaVersion.
func TestAPageIsStoredAsItAlwaysWas(t *testing.T) {
	const want = "7c020282c8ceb40d020002020402080014706c617965722e6f75740c706c617965720c5a6fc3ab2773007b22706c61796572223a312c2277617665223a307dd1f70821"
	table := newTable(t)
	filled(t, table, 1)
	page, err := table.ReadPage(t.Context(), 0)
	check(t, err)
	if got := hex.EncodeToString(page); got != want {
		t.Errorf("got %s", got)
	}
}
