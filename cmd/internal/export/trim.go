package export

import (
	"cmp"
	"maps"
	"slices"
	"strings"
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

func abbreviate(name string, letters int) string {
	words := strings.Fields(name)
	last := []rune(words[len(words)-1])
	if len(words) == 1 || letters >= len(last) {
		return name
	}
	return words[0] + " " + string(last[:letters]) + "."
}

// Each writes some rows as texts.
func Each[Row any](rows []Row, text func(Row) string) []string {
	texts := make([]string, len(rows))
	for i, row := range rows {
		texts[i] = text(row)
	}
	return texts
}
