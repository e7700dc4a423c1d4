// Package scoring turns the places in a league's events into a season's table.
// It is pure, and keeps no running total: a season is scored afresh each time.
package scoring

import (
	"math"
	"strconv"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

const (
	sqrtPreset = "sqrt"
	maxPoints  = 1e9
)

// A Rule gives league points for a place.
type Rule struct {
	text  string
	place func(players, place int) float64
}

// Parse reads a preset's name, or a list by place such as "9,6,4". The empty
// rule is the default, sqrt.
func Parse(text string) (Rule, error) {
	if text = strings.TrimSpace(text); text == "" || strings.EqualFold(text, sqrtPreset) {
		return Rule{sqrtPreset, func(n, r int) float64 { return 10 * math.Sqrt(float64(n)/float64(r)) }}, nil
	}
	words := strings.Split(text, ",")
	list := make([]float64, len(words))
	for i, word := range words {
		words[i] = strings.TrimSpace(word)
		points, err := strconv.ParseFloat(words[i], 64)
		if err != nil || math.IsNaN(points) || math.Abs(points) > maxPoints {
			return Rule{}, refusal.New(refusal.Invalid, "%s is not a points rule, because %s is not a number of points.", phrase.Quote(text), phrase.Quote(words[i])).
				Advise("Give the preset %s, or a list by place such as 9,6,4,3,2,1.", sqrtPreset)
		}
		list[i] = points
	}
	return Rule{strings.Join(words, ","), func(_, r int) float64 {
		if r > len(list) {
			return 0
		}
		return list[r-1]
	}}, nil
}

// String returns the rule as Parse reads it.
func (r Rule) String() string { return r.text }

// points gives players who share a place the mean of the places that they cover.
func (r Rule) points(players, place, sharing int) float64 {
	total := 0.0
	for i := range sharing {
		total += r.place(players, place+i)
	}
	return total / float64(sharing)
}
