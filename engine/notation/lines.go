package notation

import (
	"bytes"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"

	"cardroom.example/cardroom.git/events/refusal"
)

const byteOrderMark = '\uFEFF'

// decode returns a file's text, however an editor saved it.
func decode(file []byte) (string, error) {
	var from encoding.Encoding
	switch {
	case bytes.HasPrefix(file, []byte("\xff\xfe")), len(file) > 1 && file[0] != 0 && file[1] == 0:
		from = utf.UTF16(utf.LittleEndian, utf.IgnoreBOM)
	case bytes.HasPrefix(file, []byte("\xfe\xff")), len(file) > 1 && file[0] == 0 && file[1] != 0:
		from = utf.UTF16(utf.BigEndian, utf.IgnoreBOM)
	case bytes.HasPrefix(file, []byte("PK\x03\x04")), bytes.HasPrefix(file, []byte(`{\rtf`)), bytes.HasPrefix(file, []byte("%PDF")):
		return "", refusal.New(refusal.Invalid, "The file is a formatted document or an archive, and not plain text.").
			Advise("Save the records as plain text (.txt).")
	case utf8.Valid(file), bytes.HasPrefix(file, []byte(string(byteOrderMark))):
		return string(file), nil
	default:
		from = charmap.Windows1252
	}
	text, err := from.NewDecoder().Bytes(file)
	return string(text), err
}

// A line is one that is neither blank nor a comment.
type line struct {
	number  int
	text    string // without its comment
	keyword string // the first word, in lower case
	rest    string // what follows that, comment and all, since a quoted name may hold a #
}

// lines splits text at CR, LF or both.
func lines(text string) iter.Seq[line] {
	return func(yield func(line) bool) {
		for number, rest := 1, text; rest != ""; number++ {
			raw := rest
			if end := strings.IndexAny(rest, "\r\n"); end < 0 {
				rest = ""
			} else if raw = rest[:end]; strings.HasPrefix(rest[end:], "\r\n") {
				rest = rest[end+2:]
			} else {
				rest = rest[end+1:]
			}
			// Files that were joined keep their byte-order marks.
			raw = strings.TrimLeftFunc(raw, func(r rune) bool { return unicode.IsSpace(r) || r == byteOrderMark })
			if text := uncomment(raw); text != "" {
				keyword, after := cutWord(raw)
				if !yield(line{number, text, strings.ToLower(keyword), after}) {
					return
				}
			}
		}
	}
}

// words returns what follows the keyword, with single spaces.
func (l line) words() string { return strings.Join(l.fields(), " ") }

func (l line) fields() []string { return strings.Fields(uncomment(l.rest)) }

// uncomment cuts text at a # that starts it or follows white space.
func uncomment(text string) string {
	afterSpace := true
	for at, r := range text {
		if r == '#' && afterSpace {
			text = text[:at]
			break
		}
		afterSpace = unicode.IsSpace(r)
	}
	return strings.TrimSpace(text)
}

func cutWord(text string) (word, rest string) {
	end := strings.IndexFunc(text, unicode.IsSpace)
	if end < 0 {
		return text, ""
	}
	return text[:end], strings.TrimSpace(text[end:])
}
