package plaintext

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// usual has the encodings in which spreadsheets most often save a CSV file that is not UTF-8.
var usual = []struct {
	label, name string
	letters     *charmap.Charmap
}{
	{"windows-1252", "Windows-1252", charmap.Windows1252},
	{"macintosh", "Mac Roman", charmap.Macintosh},
	{"windows-1250", "Windows-1250", charmap.Windows1250},
	{"windows-1251", "Windows-1251", charmap.Windows1251},
}

// askForEncoding shows one of a file's words as each usual encoding spells it, since only a person knows which is a name.
func askForEncoding(file []byte) error {
	choices := remedy.Say("Which spelling is right?{ Add its flag.}")
	for i, spelt := range tellingWords(file) {
		give := remedy.Give("encoding", usual[i].label).Called("%s (%s)", spelt, usual[i].name)
		choices = remedy.Say("%s{\n  %s in %s: %s}", choices, phrase.Quote(spelt), usual[i].name, give)
	}
	return refusal.New(refusal.Invalid, "The file has accents and is not UTF-8, so its encoding is ambiguous.").
		Advise("%s{\n| }If none is, save the file as UTF-8.", choices)
}

// tellingWords returns the first accented word as each usual encoding spells it. If some spell it alike, it adds any later words that tell those apart.
func tellingWords(file []byte) []string {
	const mostWords, longestWord = 1000, 30
	shown, seen := make([]string, len(usual)), 0
	for word := range bytes.FieldsFuncSeq(file, partsWords) {
		if utf8.Valid(word) {
			continue
		}
		longer := spellingsOf(word[:min(len(word), longestWord)])
		for i := range longer {
			longer[i] = strings.TrimPrefix(shown[i]+", "+longer[i], ", ")
		}
		if seen == 0 || different(longer) > different(shown) {
			shown = longer
		}
		if seen++; seen == mostWords {
			break
		}
	}
	return shown
}

func different(texts []string) int { return len(slices.Compact(slices.Sorted(slices.Values(texts)))) }

// partsWords reports whether a character is ASCII and no letter.
func partsWords(r rune) bool {
	return r < 'A' || 'Z' < r && r < 'a' || 'z' < r && r < utf8.RuneSelf
}

func spellingsOf(word []byte) (spellings []string) {
	for _, in := range usual {
		spelt, _ := in.letters.NewDecoder().Bytes(word) // which gives U+FFFD for a byte that it lacks, and never fails
		spellings = append(spellings, string(spelt))
	}
	return spellings
}
