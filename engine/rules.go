package engine

import (
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

// Rules is what can be said of a game without playing it.
type Rules struct {
	Name   string   // as typed, and as the first word of its kinds: "deadfall"
	Title  string   // as shown: "Deadfall"
	Primer []string // enough to play a first hand

	Deck               card.Pile // in the order from which a shuffle starts
	MinSeats, MaxSeats int
	SeatsRule          string // the rule that sets those limits

	// Coins is what a player starts with. A hand's scores then add up to zero.
	// It is 0 in a game scored in points, which are never negative.
	Coins int

	Verbs    []Verb
	Variants []Variant
	Defaults Defaults

	// Bounds returns those of one hand at a table of that size. It is nil if the game states none.
	Bounds func(seats int, variants []string) Bounds
	// MaxScore is the most that a ruling can make a hand worth to a player, or 0 if there is no limit.
	MaxScore int

	// SuitsOptional lets a record of real cards name a card by its rank alone.
	SuitsOptional bool
}

// Defaults is how a tournament of a game is played unless it says otherwise.
type Defaults struct {
	TableSize int      `json:"table_size"`
	Hands     int      `json:"hands"`
	Rounds    int      `json:"rounds"`
	Variants  []string `json:"variants,omitzero"`
}

// A Variant is an optional rule.
type Variant struct {
	Name        string   `json:"name"`
	Title       string   `json:"title"`
	Rule        string   `json:"rule"`
	Excludes    []string `json:"excludes,omitzero"`     // the variants that it cannot be played with
	WinnerFirst bool     `json:"winner_first,omitzero"` // the last hand's winner is the first seat
	Help        string   `json:"help,omitzero"`         // what it changes, for a player who has read the primer
}

// Mix checks that variants can be played together, and returns them in the
// game's own order and spelling. "none" alone is the empty mix.
func (r *Rules) Mix(names []string) ([]string, error) {
	if len(names) == 1 && strings.EqualFold(names[0], "none") {
		return nil, nil
	}
	chosen := map[string]bool{}
	for _, name := range names {
		variant, err := r.variant(name)
		if err != nil {
			return nil, err
		}
		chosen[variant.Name] = true
	}
	var mix []string
	for _, variant := range r.Variants {
		if !chosen[variant.Name] {
			continue
		}
		for _, other := range r.Variants {
			if chosen[other.Name] && slices.Contains(variant.Excludes, other.Name) {
				return nil, refusal.ByRule(variant.Rule, "%s cannot be played with %s.", variant.Title, other.Title).
					Advise("Leave out %s or %s.", variant.Name, other.Name)
			}
		}
		mix = append(mix, variant.Name)
	}
	return mix, nil
}

func (r *Rules) variant(name string) (Variant, error) {
	if len(r.Variants) == 0 {
		return Variant{}, refusal.New(refusal.Invalid, "%s has no variants.", r.Title).Advise("Leave them out.")
	}
	names := make([]string, len(r.Variants))
	for i, variant := range r.Variants {
		if names[i] = variant.Name; strings.EqualFold(variant.Name, name) {
			return variant, nil
		}
	}
	return Variant{}, refusal.New(refusal.Invalid, "%s has no variant called %s.", r.Title, phrase.Quote(name)).
		Advise("Its variants are %s.", phrase.And(names))
}

// Describe names the game and its variants: "Deadfall with Cherry".
func (r *Rules) Describe(variants []string) string {
	var titles []string
	for _, variant := range r.Variants {
		if slices.Contains(variants, variant.Name) {
			titles = append(titles, variant.Title)
		}
	}
	if len(titles) == 0 {
		return r.Title
	}
	return r.Title + " with " + phrase.And(titles)
}

// WinnerFirst reports whether, with these variants, the last hand's winner is
// the first seat. Otherwise the first seat moves one to the left each hand.
func (r *Rules) WinnerFirst(variants []string) bool {
	return slices.ContainsFunc(r.Variants, func(v Variant) bool {
		return v.WinnerFirst && slices.Contains(variants, v.Name)
	})
}

// SummaryVerbs returns those that a summary may use, with these variants.
func (r *Rules) SummaryVerbs(variants []string) (verbs []Verb) {
	for _, verb := range r.Verbs {
		allowed := verb.Variant == "" || slices.Contains(variants, verb.Variant)
		if allowed && (verb.Gist != "" || verb.Seats) {
			verbs = append(verbs, verb)
		}
	}
	return verbs
}

// Verb returns the verb of that name.
func (r *Rules) Verb(name string) (Verb, bool) {
	if verb := r.verb(name); verb != nil {
		return *verb, true
	}
	return Verb{}, false
}

func (r *Rules) verb(name string) *Verb {
	for i := range r.Verbs {
		if r.Verbs[i].Name == name {
			return &r.Verbs[i]
		}
	}
	return nil
}
