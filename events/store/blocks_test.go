package store

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/events"
)

// If this fails, it may be by running out of memory.
func TestAFlippedBitInAMessagesNumberLosesOnlyItsBlock(t *testing.T) {
	const messages = 100
	sound := t.TempDir()
	log, err := Embed(t.Context(), sound, Draft)
	if err != nil {
		t.Fatal(err)
	}
	add(t, log, events.Head{}, 0, slices.Repeat([]string{strings.Repeat("x", 200<<10)}, messages)...)
	log.Close()

	for _, block := range []string{"1.blk", "2.blk", "3.blk"} {
		dir := t.TempDir()
		if err := os.CopyFS(dir, os.DirFS(sound)); err != nil {
			t.Fatal(err)
		}
		path := filepath.Join((&Log{dir: dir, name: DefaultStream}).file("msgs"), block)
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		second := data[binary.LittleEndian.Uint32(data)&^(1<<31):]
		flipped := binary.LittleEndian.Uint64(second[4:])
		binary.LittleEndian.PutUint64(second[4:], flipped|1<<40)
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}

		log := embed(t, dir)
		_, err = log.HashAt(t.Context(), flipped)
		wantDamage(t, err, "The log is damaged")
		var saved []uint64
		_, err = log.Salvage(t.Context(), func(position uint64, _ []byte) error {
			saved = append(saved, position)
			return nil
		})
		if err != nil || slices.Contains(saved, flipped) || len(saved) < messages/2 {
			t.Errorf("%s: %v were salvaged: %v", block, saved, err)
		}
		if read, err := names(t, log, events.Head{}); len(read) >= int(flipped) {
			t.Errorf("%s: %d were read, and message %d is damaged: %v", block, len(read), flipped, err)
		}
	}
}
