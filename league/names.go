package league

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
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
		return "", refusal.New(refusal.Invalid, "%s is too long for a %s's name.", phrase.Quote(name), of).
			Advise("Use at most %d characters.", maxNameLength)
	case strings.ContainsFunc(name, phrase.Unprintable):
		return "", refusal.New(refusal.Invalid, "The name %s holds a control character, or one that could not be read.", phrase.Quote(name)).
			Advise("Type it again without that.")
	case Key(name) == "":
		return "", refusal.New(refusal.Invalid, "A %s's name cannot be empty.", of)
	}
	return name, nil
}

// Key is what two names share if they are the same name. Accents count, and
// characters that cannot be seen do not.
func Key(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf }) { // as most are, and it is many times quicker
		return strings.Join(strings.Fields(strings.ToLower(name)), " ")
	}
	visible := without(unicode.Cf, name)
	folded := norm.NFKC.String(cases.Fold().String(norm.NFKC.String(visible)))
	return strings.Join(strings.Fields(strings.ReplaceAll(folded, "’", "'")), " ") // a phone curls O'Brien's apostrophe
}

// These letters have strokes or curls that Unicode does not treat as accents.
var unstroke = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ı", "i")

// Bare is a key without its accents.
func Bare(key string) string { return unstroke.Replace(without(unicode.Mn, norm.NFD.String(key))) }

func without(class *unicode.RangeTable, text string) string {
	return strings.Map(func(r rune) rune {
		if r >= utf8.RuneSelf && unicode.Is(class, r) {
			return -1
		}
		return r
	}, text)
}

// A Roll is a list of names, numbered from 1, in which no two are the same.
// Most commands look up no player, so it is indexed only once one does.
type Roll[ID ~int] struct {
	names   []string
	namings []naming[ID] // that the index has yet to take in
	byKey   map[string]ID
	byBare  map[string][]string
	gone    map[ID]bool // those that no name finds
}

type naming[ID any] struct {
	id        ID
	name, was string
}

func (r *Roll[ID]) Next() ID { return ID(len(r.names) + 1) }

func (r *Roll[ID]) Name(id ID) string { return r.names[id-1] }

// Has reports whether an id is on the roll, and has not been removed.
func (r *Roll[ID]) Has(id ID) bool { return id >= 1 && id < r.Next() && !r.gone[id] }

func (r *Roll[ID]) IDs() []ID {
	ids := make([]ID, len(r.names))
	for i := range ids {
		ids[i] = ID(i + 1)
	}
	return slices.DeleteFunc(ids, func(id ID) bool { return r.gone[id] })
}

func (r *Roll[ID]) Add(name string) {
	r.namings = append(r.namings, naming[ID]{id: r.Next(), name: name})
	r.names = append(r.names, name)
}

// Rename leaves the old name finding the same thing, until another takes it.
func (r *Roll[ID]) Rename(id ID, name string) {
	r.namings = append(r.namings, naming[ID]{id, name, r.Name(id)})
	r.names[id-1] = name
}

// Free has a thing's name find nothing, so that another can take it.
func (r *Roll[ID]) Free(id ID) {
	r.index()
	k := Key(r.Name(id))
	delete(r.byKey, k)
	r.byBare[Bare(k)] = slices.DeleteFunc(slices.Clone(r.byBare[Bare(k)]), func(name string) bool { return name == r.Name(id) })
}

// Remove keeps a thing's number and its name, for the events that speak of it.
func (r *Roll[ID]) Remove(id ID) {
	r.Free(id)
	if r.gone == nil {
		r.gone = map[ID]bool{}
	}
	r.gone[id] = true
}

// Listed returns the names of all that have not been removed.
func (r *Roll[ID]) Listed() (names []string) {
	for _, id := range r.IDs() {
		names = append(names, r.Name(id))
	}
	return names
}

func (r *Roll[ID]) index() {
	if r.byKey == nil {
		r.byKey, r.byBare = make(map[string]ID, len(r.names)), make(map[string][]string, len(r.names))
	}
	for _, n := range r.namings {
		if n.was != "" {
			old := Bare(Key(n.was))
			r.byBare[old] = slices.DeleteFunc(slices.Clone(r.byBare[old]), func(name string) bool { return name == n.was })
		}
		k := Key(n.name)
		b := Bare(k)
		r.byKey[k], r.byBare[b] = n.id, append(r.byBare[b], n.name)
	}
	r.namings = nil
}

func (r *Roll[ID]) Lookup(typed string) (ID, bool) {
	r.index()
	id, ok := r.byKey[Key(typed)]
	return id, ok
}

// Alike returns the names that differ from one only by accents.
func (r *Roll[ID]) Alike(name string) []string {
	r.index()
	return slices.Clip(r.byBare[Bare(Key(name))])
}

func (r *Roll[ID]) Find(typed, of string, advice remedy.Text) (ID, error) {
	if id, ok := r.Lookup(typed); ok {
		return id, nil
	}
	return 0, r.Missing(typed, of, advice)
}

// Missing is the refusal of a name that finds nothing.
func (r *Roll[ID]) Missing(typed, of string, advice remedy.Text) error {
	if near := Near(typed, r.Listed()); len(near) > 0 {
		advice = remedy.Say("Did you mean %s? %s", phrase.Or(near), advice)
	}
	return refusal.New(refusal.NotFound, "The club has no %s called %s.", of, phrase.Quote(typed)).Advise("%s", advice)
}

// Vacant returns a new name, unless it is taken.
func (r *Roll[ID]) Vacant(of, typed string) (string, error) {
	if id, taken := r.Lookup(typed); taken {
		return "", refusal.New(refusal.Conflict, "The club already has a %s called %s.", of, r.Name(id)).Advise("Choose another name.")
	}
	return Tidy(of, typed)
}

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
