package names

import (
	"iter"
	"regexp"
	"slices"
	"strings"
)

// A Finder finds people's full names in other text. Case, accents and whatever stands between
// the words make no difference, so it finds Seán O'Brien in "SEAN O’BRIEN’s lot" and in "sean-obrien-cup".
// A name of one word, such as May, is never looked for. The zero Finder is ready.
type Finder[Owner any] struct {
	owners  map[string][]Owner // by the letters of each way to write their names
	longest int                // of those keys, in bytes
}

// Add has a name looked for: as it was typed, without its asides, without its middle names, and surname first.
func (f *Finder[Owner]) Add(name string, owner Owner) {
	p := parse(name)
	if !p.isFull() {
		return
	}
	given, surname := p.words[0], p.words[len(p.words)-1]
	var forms []string
	for _, form := range slices.Compact([]string{name, p.plain, given + " " + surname, surname + " " + given}) {
		forms = append(forms, spellings(form)...)
	}
	if f.owners == nil {
		f.owners = map[string][]Owner{}
	}
	slices.Sort(forms)
	for _, form := range slices.Compact(forms) {
		f.owners[form] = append(f.owners[form], owner)
		f.longest = max(f.longest, len(form))
	}
}

// A Match is where a name stands in a text, and all who have that name, in the order that they were added.
type Match[Owner any] struct {
	Start, End int
	Owners     []Owner
}

// Find yields the longest name that begins at each word of a text, so two matches may overlap.
func (f *Finder[Owner]) Find(text string) iter.Seq[Match[Owner]] {
	return func(yield func(Match[Owner]) bool) {
		words := Words(text)
		for i := range words {
			if match := f.longestAt(words[i:]); match.Owners != nil && !yield(match) {
				return
			}
		}
	}
}

// FindRunTogether yields the owners of each name that is all in one word of a text, as in "annlee@example.org".
func (f *Finder[Owner]) FindRunTogether(text string) iter.Seq[[]Owner] {
	return func(yield func([]Owner) bool) {
		words := strings.Join(keysOf(Words(text)), " ")
		for letters, owners := range f.owners {
			if strings.Contains(words, letters) && !yield(owners) {
				return
			}
		}
	}
}

func (f *Finder[Owner]) longestAt(words []Word) (match Match[Owner]) {
	letters := words[0].Key
	for _, word := range words[1:] {
		if len(letters) >= f.longest {
			break
		}
		letters += word.Key
		if owners := f.owners[letters]; owners != nil {
			match = Match[Owner]{words[0].Start, word.End, owners}
		} else if owners := f.owners[strings.TrimSuffix(letters, "s")]; owners != nil && word.Key != "s" { // as in "Ann Lees Lot"
			match = Match[Owner]{words[0].Start, word.End, owners}
		}
	}
	return match
}

// A Word is a run of letters or of digits, and where it stands in its text.
type Word struct {
	Start, End int
	Key        string // with no case or accents
}

// word ends before a capital that follows a small letter, so that "AnnLee" is two.
var word = regexp.MustCompile(`\pN+|\p{Lu}[\p{Lu}\pM\p{Cf}]*[\p{Ll}\pM\p{Cf}]*|\pL[\p{Ll}\p{Lo}\p{Lm}\pM\p{Cf}]*`)

// Words returns those of a text.
func Words(text string) []Word {
	var words []Word
	for _, at := range word.FindAllStringIndex(text, -1) {
		words = append(words, Word{at[0], at[1], Bare(Key(text[at[0]:at[1]]))})
	}
	return words
}

// lettersOf returns a text with no case or accents, and nothing between its words.
func lettersOf(text string) string { return strings.Join(keysOf(Words(text)), "") }

// spellOut writes letters as people do whose keyboards lack them.
var spellOut = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue", "ø", "oe", "å", "aa", "æ", "ae")

// spellings returns the letters of a name, and also those of "Mueller" if it is "Müller".
func spellings(name string) []string {
	key := Key(name)
	if spelledOut := spellOut.Replace(key); spelledOut != key {
		return []string{lettersOf(name), lettersOf(spelledOut)}
	}
	return []string{lettersOf(name)}
}

func keysOf(words []Word) []string {
	keys := make([]string, len(words))
	for i, w := range words {
		keys[i] = w.Key
	}
	return keys
}

// Nicknames returns the keys of the single words that someone might be called by: those of
// their given name and their surname, but for initials.
func Nicknames(name string) []string {
	p := parse(name)
	if len(p.words) == 0 {
		return nil
	}
	var keys []string
	for _, word := range []string{p.words[0], p.words[len(p.words)-1]} {
		keys = append(keys, keysOf(Words(word))...)
		keys = append(keys, spellings(word)...) // as in "Obrien" and "Mueller"
	}
	return slices.DeleteFunc(keys, func(key string) bool { return len(key) < 2 || !hasLetter(key) })
}
