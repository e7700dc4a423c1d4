package disk

import (
	"bytes"
	"io"
	"regexp"
)

// telltale matches the start of a backup's first line, in any version of the format, or of one of its messages.
var telltale = regexp.MustCompile(`\{"format":"cardroom-backup"|\{"position":\d+,"hash":"[0-9a-f]{64}"`)

// resemblesBackup reports whether a file is a backup, whole or not. One that is damaged, too new,
// or has been through an editor may still be the only copy of a club.
func resemblesBackup(file io.Reader) (bool, error) {
	start, err := io.ReadAll(io.LimitReader(file, 256<<10))
	withoutUTF16 := bytes.ReplaceAll(start, []byte{0}, nil)
	return telltale.Match(withoutUTF16), err
}
