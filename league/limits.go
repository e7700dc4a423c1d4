package league

import (
	"cmp"
	"strings"
	"time"
	"unicode/utf8"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// IsDate reports whether a text is a date such as 2027-01-08.
func IsDate(text string) bool {
	_, err := time.Parse(time.DateOnly, text)
	return err == nil
}

// checkDay takes "" for no day.
func checkDay(day string) error {
	if day == "" || IsDate(day) {
		return nil
	}
	return refusal.New(refusal.Invalid, "%s is not a day.", phrase.Quote(day)).Advise("Write the year, the month and the day, as in 2027-01-08.")
}

// Within stores the value that is given for a key, if there is one, and refuses one that is out of bounds.
func Within[N cmp.Ordered](setting *N, key string, given *N, least, most N) error {
	if given == nil {
		return nil
	}
	if *given < least || *given > most {
		return refusal.New(refusal.Invalid, "%s cannot be %v.", remedy.Change(key), *given).Advise("Choose from %v to %v.", least, most)
	}
	*setting = *given
	return nil
}

// MaxEntrants keeps a round's first deal within what one command may store.
const MaxEntrants = 20_000

// TypedAtADoor is how many new names are compared with every member's.
const TypedAtADoor = 20

// MaxScore bounds a total or an adjustment, so that no sum of them overflows.
const MaxScore = 1_000_000_000

// MaxWordsLength is how many characters a reason or a claim may have.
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
