package export

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// A Trim cuts a sheet down for a wider audience.
type Trim struct {
	Top        int  // the last place to show, or 0 for all
	ShortNames bool // "Ann L."
}

// top keeps everyone who shares the last place shown, since to cut among them would be to rank them.
func top[Row any](trim Trim, rows []Row, place func(Row) int) []Row {
	return slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return trim.Top > 0 && place(r) > trim.Top })
}

// A renamer gives each full name's short form. With no entry, a name stays whole.
type renamer map[string]string

func (r renamer) name(full string) string { return cmp.Or(r[full], full) }

// all shortens the names in sentences.
func (r renamer) all(sentences []string) []string {
	if len(r) == 0 || len(sentences) == 0 {
		return sentences
	}
	var pairs []string
	for _, full := range slices.SortedFunc(maps.Keys(r), func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) }) {
		pairs = append(pairs, full, r[full])
	}
	return Each(sentences, strings.NewReplacer(pairs...).Replace)
}

// renamer shortens each last name to its initial, or to as much as tells two players apart.
func (t Trim) renamer(names []string) renamer {
	short := renamer{}
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	for letters := 1; t.ShortNames && len(names) > 0; letters++ {
		taken := map[string]int{}
		for _, name := range names {
			short[name] = abbreviate(name, letters)
			taken[short[name]]++
		}
		names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return taken[short[name]] == 1 || short[name] == name })
	}
	return short
}

var (
	// aside is what stands in a name and is none: "(guest)", a nickname in quotes, "Jr".
	aside = regexp.MustCompile(`\([^)]*\)?|\[[^\]]*\]?|["“][^"”]*["”]|,? (?:Jr|Sr|Jnr|Snr|II|III|IV)\b\.?`)
	// letter takes in its accents, and any hyphen or apostrophe before it.
	letter = regexp.MustCompile(`\PL*\pL\pM*`)
	// number is one that ends a name, as in "Guest 12". Cut short, it would be another.
	number = regexp.MustCompile(` #?\d+$`)
)

// abbreviate gives the first name and some letters of the last. Asked for more than there are, it gives the name whole.
func abbreviate(name string, letters int) string {
	bare := strings.TrimSpace(aside.ReplaceAllString(name, " "))
	words := slices.DeleteFunc(strings.Fields(bare), func(word string) bool { return !strings.ContainsFunc(word, unicode.IsLetter) })
	if len(words) == 0 {
		return name
	}
	last := letter.FindAllString(words[len(words)-1], -1)
	switch {
	case len(words) == 1 && letters == 1:
		return strings.Join(strings.Fields(bare), " ")
	case len(words) == 1 || letters >= len(last):
		return name
	}
	return words[0] + " " + strings.Join(last[:letters], "") + "." + number.FindString(bare)
}

// Each writes some rows as texts.
func Each[Row any](rows []Row, text func(Row) string) []string {
	texts := make([]string, len(rows))
	for i, row := range rows {
		texts[i] = text(row)
	}
	return texts
}

// ShortNames gives a short form of each name that no other has, and that is nobody's full name. Where
// no more letters can tell two people apart, the later is numbered. A name of one word is its own.
func ShortNames(names []string) map[string]string {
	short, full := Trim{ShortNames: true}.renamer(names), map[string]bool{}
	for _, name := range names {
		full[name] = strings.Contains(name, " ")
	}
	taken := map[string]bool{}
	var clashing []string
	for _, name := range names {
		if full[strings.TrimSuffix(short[name], ".")] {
			clashing = append(clashing, name)
		} else {
			taken[short[name]] = true
		}
	}
	for _, name := range clashing {
		initial := abbreviate(name, 1)
		short[name] = initial
		for n := 2; taken[short[name]]; n++ {
			short[name] = fmt.Sprintf("%s (%d)", initial, n)
		}
		taken[short[name]] = true
	}
	return short
}
