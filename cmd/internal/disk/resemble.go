package disk

import (
	"bytes"
	"io"
	"regexp"

	"github.com/klauspost/compress/gzip"
)

// telltale matches the start of a backup's first line, in any version of the format, or of one of its messages.
var telltale = regexp.MustCompile(`\{"format":"cardroom-backup"|\{"position":\d+,"hash":"[0-9a-f]{64}"`)

// telltaleWithin is how much of a file is searched.
const telltaleWithin = 256 << 10

// resemblesBackup reports whether a file is a backup, whole or not, and compressed or not.
// One that is damaged, too new, or has been through an editor may still be the only copy of a club.
func resemblesBackup(file io.Reader) (bool, error) {
	start, err := io.ReadAll(io.LimitReader(file, telltaleWithin))
	if packed, notGzip := gzip.NewReader(bytes.NewReader(start)); notGzip == nil {
		unpacked, _ := io.ReadAll(io.LimitReader(packed, telltaleWithin)) // as far as it unpacks
		start = append(start, unpacked...)
	}
	withoutUTF16 := bytes.ReplaceAll(start, []byte{0}, nil)
	return telltale.Match(withoutUTF16), err
}
