package names

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	// aside is what stands in a name and is none: "(guest)", a nickname in quotes, "Jr".
	aside = regexp.MustCompile(`\([^)]*\)?|\[[^\]]*\]?|["“][^"”]*["”]|,? (?:Jr|Sr|Jnr|Snr|II|III|IV)\b\.?`)
	// letter takes in its accents, and any hyphen or apostrophe before it.
	letter = regexp.MustCompile(`\PL*\pL\pM*`)
	// number is one that ends a name, as in "Guest 12". Cut short, it would be another.
	number = regexp.MustCompile(` #?\d+$`)
)

// A person is a name taken apart.
type person struct {
	plain string   // the name without its asides, and with the given name first
	words []string // those of plain that have a letter
}

func parse(name string) person {
	plain := aside.ReplaceAllString(name, " ")
	if !hasLetter(plain) { // The whole name is in brackets or quotes.
		plain = name
	}
	if surname, given, ok := strings.Cut(plain, ","); ok && hasLetter(surname) && hasLetter(given) {
		plain = given + " " + surname
	}
	fields := strings.Fields(plain)
	p := person{plain: strings.Join(fields, " ")}
	p.words = slices.DeleteFunc(fields, func(word string) bool { return !hasLetter(word) })
	return p
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// isFull reports whether a name has both a given name and a surname.
func (p person) isFull() bool { return len(p.words) > 1 }

// abbreviations returns the given name with one letter of the surname, then with two, and so on to all of them.
func (p person) abbreviations() []string {
	if !p.isFull() {
		return []string{p.plain}
	}
	letters := letter.FindAllString(p.words[len(p.words)-1], -1)
	ending := "." + number.FindString(p.plain)
	forms := make([]string, len(letters))
	for i := range letters {
		forms[i] = p.words[0] + " " + strings.Join(letters[:i+1], "") + ending
	}
	return forms
}

// Shorten gives each name a short form that no other has: "Ann L.". Two who share that get more letters,
// as long as those spell out nobody's surname. Otherwise the later is numbered: "Ann L. (2)".
func Shorten(full []string) []string {
	forms := make([][]string, len(full))
	sharing := map[string]int{}
	spelledOut := map[string]bool{}
	for i, name := range full {
		forms[i] = parse(name).abbreviations()
		for _, form := range forms[i] {
			sharing[Key(form)]++
		}
		spelledOut[Key(forms[i][len(forms[i])-1])] = true
	}

	short := make([]string, len(full))
	numbered := map[string]int{}
	for i := range full {
		at := slices.IndexFunc(forms[i], func(form string) bool { return sharing[Key(form)] == 1 || spelledOut[Key(form)] })
		if !spelledOut[Key(forms[i][at])] {
			short[i] = forms[i][at]
			continue
		}
		initial := forms[i][0]
		numbered[Key(initial)]++
		short[i] = Numbered(initial, numbered[Key(initial)])
	}
	return short
}

// Numbered tells apart the nth thing that would be shown under a name. The first has no number.
func Numbered(name string, n int) string {
	if n == 1 {
		return name
	}
	return fmt.Sprintf("%s (%d)", name, n)
}

// Loose is what two ways to write one person's name share, whatever their case, accents, asides and order.
func Loose(name string) string { return lettersOf(parse(name).plain) }
