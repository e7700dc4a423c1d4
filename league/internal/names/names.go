// Package names says when two names that people have typed are the same, and keeps lists in which no two are.
package names

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

const (
	maxNameLength = 100
	maxNearNames  = 5
)

// Tidy returns a new name as it will be kept: as typed, but for its spaces.
func Tidy(of, typed string) (string, error) {
	name := strings.Join(strings.Fields(typed), " ")
	switch {
	case utf8.RuneCountInString(name) > maxNameLength:
		return "", refusal.New(refusal.Invalid, "%s is too long for a %s's name.", phrase.Quote(name), phrase.Own(of)).
			Advise("Use at most %d characters.", maxNameLength)
	case strings.ContainsFunc(name, phrase.Unprintable):
		return "", refusal.New(refusal.Invalid, "The name %s holds a control character, or one that could not be read.", phrase.Quote(name)).
			Advise("Type it again without that.")
	case Key(name) == "":
		return "", refusal.New(refusal.Invalid, "The %s's name cannot be empty.", phrase.Own(of))
	}
	return name, nil
}

// Key is what two names share if they are the same name. Accents count, and
// characters that cannot be seen do not.
func Key(name string) string {
	if isASCII(name) {
		return strings.Join(strings.Fields(strings.ToLower(name)), " ")
	}
	visible := without(unicode.Cf, name)
	folded := norm.NFKC.String(cases.Fold().String(norm.NFKC.String(visible)))
	return strings.Join(strings.Fields(strings.ReplaceAll(folded, "’", "'")), " ") // a phone curls O'Brien's apostrophe
}

// These letters have strokes or curls that Unicode does not treat as accents.
var unstroke = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ı", "i")

// Bare is a key without its accents.
func Bare(key string) string {
	if isASCII(key) {
		return key
	}
	return unstroke.Replace(without(unicode.Mn, norm.NFD.String(key)))
}

// isASCII picks out the names, and they are most, that can be spared the slow work of Unicode.
func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}

func without(class *unicode.RangeTable, text string) string {
	return strings.Map(func(r rune) rune {
		if r >= utf8.RuneSelf && unicode.Is(class, r) {
			return -1
		}
		return r
	}, text)
}
