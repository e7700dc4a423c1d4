// Package phrase builds the pieces of English that refusals and replays share.
package phrase

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// And lists items as "a, b and c".
func And[S ~string](items []S) string { return list(items, " and ") }

// Or lists items as "a, b or c".
func Or[S ~string](items []S) string { return list(items, " or ") }

func list[S ~string](items []S, beforeLast string) string {
	var b strings.Builder
	for i, item := range items {
		switch i {
		case 0:
		case len(items) - 1:
			b.WriteString(beforeLast)
		default:
			b.WriteString(", ")
		}
		b.WriteString(string(item))
	}
	return b.String()
}

// Count gives "1 card" or "3 cards".
func Count(n int, noun string) string {
	return strconv.Itoa(n) + " " + Agree(n, noun, noun+"s")
}

// OutOf opens a sentence with "2 of 5 records", or "The record" if there is only one.
func OutOf(some, all int, noun string) string {
	if all == 1 {
		return "The " + noun
	}
	return strconv.Itoa(some) + " of " + Count(all, noun)
}

// Agree picks the form of a word that goes with n things.
func Agree(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

// Capital gives text as it opens a sentence or stands in a heading: "Round 2".
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// Signed gives "+9", "-9" or "0".
func Signed(n int) string {
	if n > 0 {
		return "+" + strconv.Itoa(n)
	}
	return strconv.Itoa(n)
}

// Fixed writes a number with just that many places. A half goes away from zero, as on paper: 7.125 is "7.13".
func Fixed(n float64, places int) string {
	// In binary a half may fall a little short, as 1.005 does, and strconv takes an exact one to the even digit.
	nudge := math.Copysign(math.Pow10(-places-6), n)
	return strconv.FormatFloat(n+nudge, 'f', places, 64)
}

// Decimal rounds a number to at most that many places, and never uses an exponent: "1000000", "6.67".
func Decimal(n float64, places int) string {
	text := Fixed(n, places)
	if strings.Contains(text, ".") {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	if text == "-0" {
		return "0"
	}
	return text
}

// Ordinal gives "1st", "12th" or "23rd".
func Ordinal(n int) string {
	suffix := "th"
	if last, teen := n%10, n/10%10 == 1; 1 <= last && last <= 3 && !teen {
		suffix = []string{"st", "nd", "rd"}[last-1]
	}
	return strconv.Itoa(n) + suffix
}

// Quote puts what someone typed in quotes, with anything unprintable escaped,
// and cut short if it would swamp the sentence around it.
func Quote(text string) string {
	const most = 60
	letters := 0
	for at := range text {
		if letters++; letters > most {
			return strconv.Quote(text[:at] + "…")
		}
	}
	return strconv.Quote(text)
}

// Quotes lists the first few of some things that were typed, each in quotes.
func Quotes(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = Quote(text)
	}
	return And(Some(quoted))
}

// Arg writes a name so that it can be pasted into a shell as one argument.
func Arg(name string) string {
	plain := func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("-_./:", r)
	}
	switch {
	case name != "" && strings.TrimFunc(name, plain) == "":
		return name
	case !strings.ContainsAny(name, "\"$`\\!"):
		return `"` + name + `"` // as every shell reads it, Windows's too
	}
	return "'" + strings.ReplaceAll(name, "'", `'\''`) + "'"
}

// Unprintable reports whether a character could move a terminal's cursor or
// reverse a line of text, or is what is left of one that could not be decoded.
func Unprintable(r rune) bool {
	return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == unicode.ReplacementChar
}

// Some cuts a long list short, to fit in a sentence.
func Some(items []string) []string {
	listed := Listed(len(items))
	if listed == len(items) {
		return items
	}
	return append(items[:listed:listed], Count(len(items)-listed, "other"))
}

// Listed returns how many of n items a sentence has room for. It never leaves out just one.
func Listed(n int) int {
	const most = 10
	if n <= most+1 {
		return n
	}
	return most
}

// FirstLines cuts a long list of details short, and says how many it has left out.
func FirstLines(lines []string) []string {
	const most = 20
	if len(lines) <= most {
		return lines
	}
	return append(lines[:most:most], fmt.Sprintf("and %d more.", len(lines)-most))
}

// Stop ends a sentence, unless its last word has a stop of its own, as "Ann L." does.
func Stop(sentence string) string { return strings.TrimSuffix(sentence, ".") + "." }
