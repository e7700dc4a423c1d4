// Package scoring turns the places in a league's events into a season's table.
// It is pure, and keeps no running total: a season is scored afresh each time.
package scoring

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

const (
	defaultPreset = "sqrt"
	maxPoints     = 1e9
)

// A Rule gives league points for a place.
type Rule struct {
	text   string
	points func(terms) float64
}

// terms are what points can depend on, under the names that a formula uses.
type terms struct {
	N float64 `expr:"n"` // players
	R float64 `expr:"r"` // place
	B float64 `expr:"b"` // buy-in
	E float64 `expr:"e"` // what this player paid in all
	K float64 `expr:"k"` // how many they put out
}

var presets = map[string]func(terms) float64{
	defaultPreset: func(t terms) float64 { return 10 * math.Sqrt(t.N/t.R) },
	"linear":      func(t terms) float64 { return t.N - t.R + 1 },
	"neau": func(t terms) float64 {
		if t.B == 0 {
			t.B, t.E = 1, 1
		}
		return math.Sqrt(t.N*t.B*t.B/t.E) / (t.R + 1)
	},
	"pokerstars": func(t terms) float64 {
		if paid := math.Ceil(t.N * 15 / 100); t.R > paid {
			return 0
		}
		return 10 * math.Sqrt(t.N/t.R) * (1 + math.Log10(t.B+0.25))
	},
}

var bareNumbers = regexp.MustCompile(`^[0-9. ]+$`)

var namesK = regexp.MustCompile(`\bk\b`)

// CountsKnockouts reports whether a rule, as Parse reads it, depends on how many a player put out.
func CountsKnockouts(rule string) bool { return namesK.MatchString(rule) }

// Parse reads a preset's name, a list by place such as "9,6,4", or a formula.
// The empty rule is the default, sqrt.
func Parse(text string) (Rule, error) {
	text = strings.Join(strings.Fields(text), " ")
	if name := strings.ToLower(cmp.Or(text, defaultPreset)); presets[name] != nil {
		return Rule{name, presets[name]}, nil
	}
	if bareNumbers.MatchString(text) { // a list, with spaces for commas
		return parseList(strings.ReplaceAll(text, " ", ","))
	}
	if strings.Contains(text, ",") && !strings.Contains(text, "(") {
		return parseList(text)
	}
	return parseFormula(text)
}

func parseList(text string) (Rule, error) {
	words := strings.Split(text, ",")
	list := make([]float64, len(words))
	for i, word := range words {
		words[i] = strings.TrimSpace(word)
		points, err := strconv.ParseFloat(words[i], 64)
		if err != nil || !usable(points) {
			return Rule{}, notARule(text, phrase.Quote(words[i])+" is not a number of points")
		}
		list[i] = points
	}
	return Rule{strings.Join(words, ","), func(t terms) float64 {
		if int(t.R) > len(list) {
			return 0
		}
		return list[int(t.R)-1]
	}}, nil
}

func usable(points float64) bool { return math.Abs(points) <= maxPoints } // and so not NaN

func notARule(text, because string) error {
	return refusal.New(refusal.Invalid, "%s is not a points rule, because %s.", phrase.Quote(text), because).
		Advise("Give a preset (sqrt, linear, neau or pokerstars), a list by place (9,6,4,3,2,1), or a formula in n, r, b, e and k (10*sqrt(n/r)).")
}

// String returns the rule as Parse reads it.
func (r Rule) String() string { return r.text }

// shared gives players who share a place the mean of the places that they cover.
func (r Rule) shared(t terms, sharing int) (float64, error) {
	total := 0.0
	for range sharing {
		points := r.points(t)
		if !usable(points) {
			return 0, r.unusable(points, t)
		}
		total, t.R = total+points, t.R+1
	}
	return total / float64(sharing), nil
}

func (r Rule) unusable(points float64, t terms) error {
	gives := "more than 1,000,000,000 points either way"
	if math.IsNaN(points) || math.IsInf(points, 0) {
		gives = "no number"
	}
	when := fmt.Sprintf("n=%.0f, r=%.0f, b=%s and e=%s", t.N, t.R, phrase.Decimal(t.B, 2), phrase.Decimal(t.E, 2))
	if CountsKnockouts(r.text) {
		when = "k=" + phrase.Decimal(t.K, 2) + ", " + when
	}
	return refusal.New(refusal.Invalid, "The formula %s gives %s when %s.", r.text, gives, when).
		Advise("Give {%s }a formula that always has a value. In a free {event|night} b and e are 0, and max(b, 1) guards against that.", remedy.Change("points"))
}
