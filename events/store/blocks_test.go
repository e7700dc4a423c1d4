package store

import (
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

func closedLog(t *testing.T, names ...string) (dir string) {
	t.Helper()
	dir = t.TempDir()
	log, err := Embed(t.Context(), dir, Draft)
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	add(t, log, events.Head{}, 0, names...)
	return dir
}

// damaged returns a copy of a log, with the second record of one block changed.
func damaged(t *testing.T, sound, block string, change func(record []byte)) (dir string) {
	t.Helper()
	dir = t.TempDir()
	path := filepath.Join(blocksOf(dir), block)
	copied := os.CopyFS(dir, os.DirFS(sound))
	data, err := os.ReadFile(path)
	if err := errors.Join(copied, err); err != nil {
		t.Fatal(err)
	}
	change(data[binary.LittleEndian.Uint32(data)&^(1<<31):])
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func blocksOf(dir string) string { return (&Log{dir: dir, name: DefaultStream}).file("msgs") }

// If this fails, it may be by running out of memory.
func TestAFlippedBitInAMessagesNumberLosesOnlyItsBlock(t *testing.T) {
	const messages = 100
	sound := closedLog(t, slices.Repeat([]string{strings.Repeat("x", 200<<10)}, messages)...)
	time.Sleep(duplicateWindow)
	for _, c := range []struct {
		block   string
		setBack time.Duration // the clock
		checked bool          // by JetStream, since it would load the block at its start
	}{{"1.blk", 0, false}, {"2.blk", 0, false}, {"3.blk", 0, true}, {"1.blk", time.Hour, true}} {
		var flipped uint64
		dir := damaged(t, sound, c.block, func(record []byte) {
			flipped = binary.LittleEndian.Uint64(record[4:])
			binary.LittleEndian.PutUint64(record[4:], flipped|1<<40)
		})
		new(blocks).find(blocksOf(dir), time.Now().Add(-c.setBack))
		if _, err := os.Stat(filepath.Join(blocksOf(dir), "index.db")); c.checked != (err != nil) {
			t.Fatalf("%+v: the index gives %v", c, err)
		}

		log := embed(t, dir)
		_, err := log.HashAt(t.Context(), flipped)
		wantDamage(t, err, "The log is damaged")
		var saved []uint64
		_, err = log.Salvage(t.Context(), func(position uint64, _ []byte) error {
			saved = append(saved, position)
			return nil
		})
		if err != nil || slices.Contains(saved, flipped) || len(saved) < messages/2 {
			t.Errorf("%+v: %v were salvaged: %v", c, saved, err)
		}
		if read, err := names(t, log, events.Head{}); len(read) >= int(flipped) {
			t.Errorf("%+v: %d were read, and message %d is damaged: %v", c, len(read), flipped, err)
		}
	}
}

// JetStream reads what comes before a message's body without checking it.
func TestEveryFlippedBitInARecordsHeaderIsDamage(t *testing.T) {
	const headerBytes = 22 + len("cardroom.club") + 4
	sound := closedLog(t, "Ann", "Bo", "Cy")
	for bit := range 8 * headerBytes {
		log := embed(t, damaged(t, sound, "1.blk", func(second []byte) { second[bit/8] ^= 1 << (bit % 8) }))
		_, err := log.HashAt(t.Context(), 2)
		if !refusal.Is(err, refusal.Damaged) {
			_, err = names(t, log, events.Head{})
		}
		if _, unsaved := log.Salvage(t.Context(), func(uint64, []byte) error { return nil }); !refusal.Is(err, refusal.Damaged) || unsaved != nil {
			t.Errorf("bit %d: reading gives %v, and salvage %v", bit, err, unsaved)
		}
		log.Close()
	}
}
