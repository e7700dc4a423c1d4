package notation

import (
	"iter"
	"strings"
	"unicode"
)

// A line is one that is neither blank nor a comment.
type line struct {
	number  int
	text    string // without its comment
	keyword string // the first word, in lower case
	rest    string // what follows that, comment and all, since a quoted name may hold a #
}

func lines(text string) iter.Seq[line] {
	return func(yield func(line) bool) {
		number := 0
		for raw := range strings.Lines(text) {
			number++
			if raw = strings.TrimSpace(raw); uncomment(raw) == "" {
				continue
			}
			if keyword, rest := cutWord(raw); !yield(line{number, uncomment(raw), strings.ToLower(keyword), rest}) {
				return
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
