package sheet

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/currency"
	"golang.org/x/text/width"

	"cardroom.example/cardroom.git/events/phrase"
)

// A written number is one as a person writes it, such as "-£3" or "11½ points", in its parts.
type written struct {
	digits   string // with their sign and their marks
	fraction float64
	unit     string
}

var (
	fractions  = map[string]float64{"½": 0.5, "¼": 0.25, "¾": 0.75, "⅓": 1.0 / 3, "⅔": 2.0 / 3, "1/2": 0.5, "1/4": 0.25, "3/4": 0.75}
	tidyNumber = strings.NewReplacer("−", "-", "\u00a0", "", "\u202f", "", "'", "")
	// Its parts are a sign, a currency, the digits, a fraction and a unit. One letter is no unit, since 10k is not 10.
	withUnit = regexp.MustCompile(`^([+-]?)(\pL{0,2}\p{Sc}|[A-Z]{3}|kr\.?)? ?([+-]?[\d.,]*)( ?[½¼¾⅓⅔]| \d/\d)? ?(\p{Sc}|\pL{2,}\.?|[p\p{Han}\p{Hangul}])?$`)
	ordinal  = regexp.MustCompile(`(?i)^(st|nd|rd|th)$`)
)

// splitNumber leaves a text that is no number in the digits, where it will not be read as one.
func splitNumber(text string) written {
	text = unbracket(text)
	if allDigits(text) || !strings.ContainsFunc(text, unicode.IsNumber) { // as most are, and it spares the pattern
		return written{digits: text}
	}
	text = tidyNumber.Replace(width.Fold.String(text))
	parts := withUnit.FindStringSubmatch(text)
	if parts == nil {
		return written{digits: text}
	}
	sign, before, digits, fraction, after := parts[1], parts[2], parts[3], strings.TrimSpace(parts[4]), parts[5]
	_, coded := readCode(text)
	_, notMoney := currency.ParseISO(before)
	isHeading := len(before) == 3 && unicode.IsUpper(rune(before[2])) && notMoney != nil || monthNamed(strings.ToLower(after)) > 0 // RND 1, or 8 Jan
	if coded || isHeading || ordinal.MatchString(after) || fraction != "" && fractions[fraction] == 0 {
		return written{digits: text}
	}
	return written{sign + cmp.Or(digits, "0"), fractions[fraction], before + after}
}

var sameUnits = strings.NewReplacer("points", "pt", "point", "pt", "pts", "pt", ".", "")

// checkUnits faults each number whose unit is not that of the first in its column. A 0 needs none.
func (t *table) checkUnits(c *column) {
	var first, unit string
	for _, r := range t.body {
		cell := r.cell(c.at)
		n, isNumber := readNumber(cell, t.comma)
		own := sameUnits.Replace(strings.ToLower(splitNumber(cell).unit))
		isPlural := own != "" && unit != "" && (strings.HasPrefix(own, unit) || strings.HasPrefix(unit, own))
		switch {
		case !isNumber || n == 0 && own == "":
		case first == "":
			first, unit = cell, own
		case own != unit && !isPlural:
			t.fault(r, "%s, under %s, is not in the same unit as %s above it.", phrase.Quote(cell), phrase.Quote(c.called()), phrase.Quote(first))
		}
	}
}
