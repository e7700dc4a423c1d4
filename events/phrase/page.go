package phrase

import (
	"fmt"
	"strings"
	"time"
)

// A terminal speaks in the words that its commands take: tournament, league, r1t2h9 and 2027-02-25.
// A page says night, season, "table 2, hand 9" and "25 February 2027". This file holds the difference.

var pageWords = strings.NewReplacer("tournament", "night", "Tournament", "Night", "league", "season", "League", "Season")

// ForPage gives a format the words that pages use. It is never for a finished sentence, which may hold a name.
func ForPage(format string) string { return pageWords.Replace(format) }

// A Worded value is typed in a terminal by a code, and is put into words on a page.
type Worded interface {
	fmt.Stringer
	InWords() string
}

// Either returns a value that a terminal and a page each name in their own way.
func Either(terminal, page string) Worded { return either{terminal, page} }

// Alike returns words that a terminal and a page share, for a place that takes a [Worded].
func Alike(words string) Worded { return either{words, words} }

// Own returns words that are Cardroom's own, and hold no name, as [ForPage] has them.
func Own(words string) Worded { return either{words, ForPage(words)} }

type either struct{ terminal, page string }

func (e either) String() string  { return e.terminal }
func (e either) InWords() string { return e.page }

// A Day is a date, written as 2027-02-25.
type Day string

func (d Day) String() string { return string(d) }

// InWords writes the day as "25 February 2027". What is no date stays as it is.
func (d Day) InWords() string {
	day, err := time.Parse(time.DateOnly, string(d))
	if err != nil {
		return string(d)
	}
	return day.Format("2 January 2006")
}

// WithWeekday writes the day as "Thu 2027-02-25". What is no date stays as it is.
func (d Day) WithWeekday() string {
	day, err := time.Parse(time.DateOnly, string(d))
	if err != nil {
		return string(d)
	}
	return day.Format("Mon " + time.DateOnly)
}

// Moment returns a time to its minute.
func Moment(t time.Time) Worded {
	return Either(t.Format("2006-01-02 15:04"), t.Format("15:04 on 2 January 2006"))
}

// Nights counts what a season is made of, which a terminal calls events.
func Nights(n int) Worded { return Either(Count(n, "event"), Count(n, "night")) }
