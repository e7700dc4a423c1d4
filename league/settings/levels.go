package settings

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

func setLevels(d *Draft, _ *Row) (err error) {
	d.Levels, err = ParseLevels(d.Plan.Levels)
	return err
}

// ParseLevels reads a freezeout's stakes and breaks, a word for each.
func ParseLevels(words []string) ([]events.Level, error) {
	const example = "Give stakes of 1 or more, starting with one, and any breaks between them: 1,2,3,break:10m,5. A stake may have its own length: 1:20m."
	if len(words) == 0 || len(words) > MaxLevels {
		return nil, refusal.New(refusal.Invalid, "{%s takes|The levels can number} from 1 to %d.", remedy.Change("levels"), MaxLevels).Advise(example)
	}
	levels := make([]events.Level, len(words))
	for i, word := range words {
		level, ok := parseLevel(word)
		if !ok || i == 0 && level.Break > 0 {
			return nil, refusal.New(refusal.Invalid, "%s cannot be step %d of {%s|the levels}.", phrase.Quote(word), i+1, remedy.Change("levels")).Advise(example)
		}
		levels[i] = level
	}
	return levels, nil
}

// parseLevel reads "2", "2:20m" or "break:10m".
func parseLevel(word string) (_ events.Level, ok bool) {
	what, howLong, timed := strings.Cut(strings.ToLower(word), ":")
	var length events.Duration
	if timed {
		err := length.UnmarshalText([]byte(howLong))
		if err != nil || time.Duration(length) < time.Millisecond || length > maxTime {
			return events.Level{}, false
		}
	}
	if what == "break" {
		return events.Level{Break: length}, timed
	}
	stake, err := strconv.Atoi(what)
	return events.Level{Stake: stake, Time: length}, err == nil && stake >= 1 && stake <= MaxStake
}

// ListLevels writes levels as they are typed, with something between each and the next.
func ListLevels(levels []events.Level, between string) string { return join(levels, between) }

func join[T fmt.Stringer](values []T, between string) string {
	words := make([]string, len(values))
	for i, value := range values {
		words[i] = value.String()
	}
	return strings.Join(words, between)
}
