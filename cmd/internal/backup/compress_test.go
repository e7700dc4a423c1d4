package backup

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/cmd/internal/disk"
	"cardroom.example/cardroom.git/events/refusal"
)

func compress(t *testing.T, plain io.Reader) []byte {
	t.Helper()
	var packed bytes.Buffer
	must(t, Compress(&packed, func(to io.Writer) error {
		_, err := io.Copy(to, plain)
		return err
	}))
	return packed.Bytes()
}

// smallBackup returns a backup of one message, as it is and compressed.
func smallBackup(t *testing.T) (plain, packed []byte) {
	t.Helper()
	j, _ := newJournal(t)
	plain, err := io.ReadAll(j.Copy())
	must(t, err)
	return plain, compress(t, bytes.NewReader(plain))
}

// everyFlip returns a file with each of its bits flipped in turn.
func everyFlip(file []byte) map[string][]byte {
	all := map[string][]byte{}
	for bit := range 8 * len(file) {
		flipped := slices.Clone(file)
		flipped[bit/8] ^= 1 << (bit % 8)
		all[fmt.Sprint("bit ", bit)] = flipped
	}
	return all
}

func TestACompressedBackupThatIsCutAnywhereSaysSo(t *testing.T) {
	_, packed := smallBackup(t)
	for length := len(gzipMagic); length < len(packed); length++ {
		_, err := Read(Unpack(bytes.NewReader(packed[:length])), nil)
		if !refusal.Is(err, refusal.Damaged) || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("%d bytes of %d: %v", length, len(packed), err)
		}
	}
}

// Some bits, such as those of the date in a gzip file's header, are no part of what it unpacks to.
func TestAFlippedBitInACompressedBackupIsHarmlessOrRefused(t *testing.T) {
	plain, packed := smallBackup(t)
	for name, flipped := range everyFlip(packed) {
		var unpacked bytes.Buffer
		_, err := Read(io.TeeReader(Unpack(bytes.NewReader(flipped)), &unpacked), nil)
		if _, refused := refusal.From(err); !refused && (err != nil || !bytes.Equal(unpacked.Bytes(), plain)) {
			t.Errorf("%s: got %v, and %q", name, err, &unpacked)
		}
	}
}

func TestACompressedBackupIsKnownForOneWhicheverBitFlips(t *testing.T) {
	_, packed := smallBackup(t)
	path := filepath.Join(t.TempDir(), "renamed.csv")
	for name, flipped := range everyFlip(packed) {
		must(t, os.WriteFile(path, flipped, 0o600))
		if err := disk.MustNotBeBackup(path); !refusal.Is(err, refusal.Conflict) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestACompressedBackupIsNeverAddedTo(t *testing.T) {
	_, packed := smallBackup(t)
	path := filepath.Join(t.TempDir(), "renamed.backup")
	must(t, os.WriteFile(path, packed, 0o600))
	_, refused := OpenJournal(path)
	after, err := os.ReadFile(path)
	must(t, err)
	if !refusal.Is(refused, refusal.Invalid) || !bytes.Equal(after, packed) {
		t.Errorf("got %v, and the file is %q", refused, after)
	}
}

// endless is a line that never ends.
type endless struct{}

func (endless) Read(to []byte) (int, error) {
	clear(to)
	return len(to), nil
}

func TestALineWithNoEndIsRefused(t *testing.T) {
	_, err := Read(io.MultiReader(strings.NewReader(firstLine), endless{}), nil)
	if !refusal.Is(err, refusal.Damaged) {
		t.Error(err)
	}
}

func TestAFileThatUnpacksToSomethingEnormousIsRefused(t *testing.T) {
	const size = 2 * freeGrowth
	packed := compress(t, io.LimitReader(endless{}, size))
	unpacked, err := io.Copy(io.Discard, Unpack(bytes.NewReader(packed)))
	if !refusal.Is(err, refusal.Invalid) || unpacked == size {
		t.Errorf("%d bytes unpack to %d: %v", len(packed), unpacked, err)
	}
}
