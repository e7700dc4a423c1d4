package events

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"cardroom.example/cardroom.git/events/phrase"
)

// Hundredths is an exact number with two decimals, such as money in cents. In
// JSON it is a plain number: 89.36.
type Hundredths int64

// ParseHundredths reads digits with an optional sign, and up to two decimals after a point.
func ParseHundredths(text string) (Hundredths, bool) {
	whole, fraction, _ := strings.Cut(text, ".")
	if len(fraction) > 2 || strings.Trim(whole+fraction, "+-") == "" || strings.ContainsAny(fraction, "+-") {
		return 0, false
	}
	n, err := strconv.ParseInt(whole+(fraction + "00")[:2], 10, 64)
	return Hundredths(n), err == nil
}

// Float returns the nearest float.
func (h Hundredths) Float() float64 { return float64(h) / 100 }

// fixed writes the number with both its decimals.
func (h Hundredths) fixed() string {
	if h < 0 { // the least int64 cannot be negated, but its parts can
		return fmt.Sprintf("-%d.%02d", -(h / 100), -(h % 100))
	}
	return fmt.Sprintf("%d.%02d", h/100, h%100)
}

// String writes the number with only the decimals that it needs. Money is written by [Currency.Format].
func (h Hundredths) String() string {
	return strings.TrimSuffix(strings.TrimRight(h.fixed(), "0"), ".")
}

// MarshalJSON writes a number.
func (h Hundredths) MarshalJSON() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalJSON reads a number with up to two decimals.
func (h *Hundredths) UnmarshalJSON(data []byte) error {
	parsed, ok := ParseHundredths(string(data))
	if !ok {
		return fmt.Errorf("%s is not a number with up to two decimals", data)
	}
	*h = parsed
	return nil
}

// A Duration is a time.Duration that is written as people do: "15m", "1h30m".
type Duration time.Duration

func (d Duration) String() string {
	text := time.Duration(d).String()
	for _, zeros := range []string{"m0s", "h0m"} {
		if strings.HasSuffix(text, zeros) {
			text = text[:len(text)-2]
		}
	}
	return text
}

// InWords writes the duration for a page: "20 minutes", or "7 minutes 30 seconds".
func (d Duration) InWords() string {
	minutes := int(time.Duration(d) / time.Minute)
	seconds := int(time.Duration(d) % time.Minute / time.Second)
	switch {
	case seconds == 0:
		return phrase.Count(minutes, "minute")
	case minutes == 0:
		return phrase.Count(seconds, "second")
	}
	return phrase.Count(minutes, "minute") + " " + phrase.Count(seconds, "second")
}

// MarshalText writes the duration as String does.
func (d Duration) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads what time.ParseDuration does.
func (d *Duration) UnmarshalText(text []byte) error {
	parsed, err := time.ParseDuration(string(text))
	*d = Duration(parsed)
	return err
}
