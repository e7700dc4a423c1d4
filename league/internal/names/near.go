package names

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Near returns the few names that someone who typed this may have meant.
func Near(typed string, names []string) []string {
	want := Bare(Key(typed))
	if want == "" || len(want) > 4*maxNameLength {
		return nil
	}
	allowed := 1 + utf8.RuneCountInString(want)/4
	slips := map[string]int{}
	var near []string
	for _, name := range names {
		if slips[name] = distance(want, Bare(Key(name))); slips[name] <= allowed {
			near = append(near, name)
		}
	}
	slices.SortStableFunc(near, func(a, b string) int { return cmp.Compare(slips[a], slips[b]) })
	// A good match makes a poor one noise.
	near = slices.DeleteFunc(near, func(name string) bool { return slips[name] > max(slips[near[0]], 1) })
	return near[:min(len(near), maxNearNames)]
}

// Longer returns the few names that begin with the words that were typed, and go on.
func Longer(typed string, names []string) (longer []string) {
	start := Key(typed) + " "
	for i := 0; i < len(names) && len(longer) < maxNearNames; i++ {
		if strings.HasPrefix(Key(names[i]), start) {
			longer = append(longer, names[i])
		}
	}
	return longer
}

// distance counts the slips between what was typed and a name or one of its words.
func distance(typed, name string) int {
	if strings.Contains(" "+name, " "+typed) {
		return 0
	}
	slips := levenshtein.ComputeDistance(typed, name)
	for word := range strings.FieldsSeq(name) {
		slips = min(slips, levenshtein.ComputeDistance(typed, word))
	}
	return slips
}
