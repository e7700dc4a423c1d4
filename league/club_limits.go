package league

import (
	"cmp"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

func Choose[T ~string](setting *T, key, typed string, choices ...T) error {
	if typed == "" {
		return nil
	}
	choice := T(strings.ToLower(typed))
	if !slices.Contains(choices, choice) {
		return refusal.New(refusal.Invalid, "%s cannot be %s.", remedy.Change(key), phrase.Quote(typed)).Advise("Choose %s.", phrase.Or(choices))
	}
	*setting = choice
	return nil
}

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
