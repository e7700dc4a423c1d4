// Package plaintext turns a text file into a string. It never guesses an encoding, since
// a short file of names reads as well in several, and a wrong guess garbles someone's name.
package plaintext

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// Files that were joined keep their byte-order marks.
var tidy = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "")

// Decode returns a file's text, with LF line ends. A byte-order mark says what its encoding is. With
// none, it is in the encoding that a WHATWG label names, or in UTF-8 if the label is empty.
func Decode(file []byte, label string) (string, error) {
	unmarked := encoding.UTF8Validator
	if label != "" {
		named, err := htmlindex.Get(label)
		if err != nil {
			return "", refusal.New(refusal.Invalid, "No encoding is called %s.", phrase.Quote(label)).
				Advise("Give a name such as windows-1252 or macintosh{, or leave out %s to see some to choose from}.", remedy.Omit("encoding"))
		}
		unmarked = named.NewDecoder()
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(unmarked), file)
	switch {
	case bytes.ContainsRune(decoded, 0), err != nil && bytes.ContainsRune(file, 0):
		return "", refusal.New(refusal.Invalid, "The file is not plain text, or is UTF-16 that lacks the mark which says so.").
			Advise("Save it as UTF-8 text, or choose the file that it was made from.")
	case err != nil:
		return "", askForEncoding(file)
	case !utf8.Valid(decoded):
		return "", refusal.New(refusal.Invalid, "The file is marked as UTF-8, and a part of it is not.").
			Advise("Open it, check the names, and save it again as UTF-8.")
	case label != "" && bytes.ContainsRune(decoded, utf8.RuneError):
		return "", refusal.New(refusal.Invalid, "The file has something in it that %s has no letter for.", phrase.Quote(label)).
			Advise("{Leave out %s to see some other encodings|Choose another encoding}.", remedy.Omit("encoding"))
	}
	const endOfFile = "\x1a" // with which DOS closed one
	return tidy.Replace(strings.TrimSuffix(string(decoded), endOfFile)), nil
}
