package plaintext_test

import (
	"strings"
	"testing"

	"cardroom.example/cardroom.git/events/plaintext"
)

func TestAFileIsReadInTheEncodingThatItOrItsOwnerNames(t *testing.T) {
	for _, c := range []struct{ file, label, want string }{
		{"José\r\nŁucja\r", "", "José\nŁucja\n"},
		{"\xef\xbb\xbfJosé\x1a", "", "José"},
		{"\xff\xfeJ\x00\xe9\x00", "", "Jé"},
		{"\xfe\xff\x00J\x00\xe9", "windows-1252", "Jé"},
		{"J\x00\xe9\x00", "utf-16le", "Jé"},
		{"Jos\xe9", "Latin1", "José"},
		{"Jos\x8e", "macintosh", "José"},
		{"\xa3ucja", "windows-1250", "Łucja"},
		{"\xc2\xa9\xe9", "windows-1252", "Â©é"}, // whose first two bytes are good UTF-8
	} {
		if got, err := plaintext.Decode([]byte(c.file), c.label); err != nil || got != c.want {
			t.Errorf("%q in %q: got %q, %v", c.file, c.label, got, err)
		}
	}
}

func TestAFileThatCannotBeReadIsRefusedWithItsCause(t *testing.T) {
	for _, c := range []struct{ file, label, want string }{
		{"Jos\x8e", "", `"José" in Mac Roman: --encoding macintosh`},
		{"Jos\x8e", "", `"JosŽ" in Windows-1252: --encoding windows-1252`},
		{"Name\nRen\xe9,\xa3ucja", "", `"René, Łucja" in Windows-1250`}, // since René alone would not tell that from Windows-1252
		{"\xc8\xe2\xe0\xed", "", `"Иван" in Windows-1251`},
		{"Jos\xe9", "utf-8", "has no letter for"},
		{"Jos\xe9", "klingon", `No encoding is called "klingon"`},
		{"\xef\xbb\xbfJos\xe9", "", "marked as UTF-8, and a part of it is not"},
		{"J\x00o\x00", "", "UTF-16 that lacks the mark"},
		{"\x89PNG\r\n\x1a\n\x00\x00", "", "not plain text"},
	} {
		if _, err := plaintext.Decode([]byte(c.file), c.label); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q in %q: got %v, want %s", c.file, c.label, err, c.want)
		}
	}
}
