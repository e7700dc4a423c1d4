package league

import (
	"strings"
	"unicode/utf8"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

const MaxWordsLength = 1000

// TidyWords returns a reason or a claim as it will be shown to everyone.
func TidyWords(key, typed string) (string, error) {
	words := strings.Join(strings.Fields(typed), " ")
	switch {
	case words == "":
		return "", refusal.New(refusal.Invalid, "This needs a %s, which everyone will see.", key).Advise("{Give one with %s.}", remedy.Change(key).Called("Give a %s", key))
	case utf8.RuneCountInString(words) > MaxWordsLength || strings.ContainsFunc(words, phrase.Unprintable):
		return "", refusal.New(refusal.Invalid, "The %s %s is too long, or holds a control character.", key, phrase.Quote(words)).
			Advise("Use up to %d characters of plain text.", MaxWordsLength)
	}
	return words, nil
}
