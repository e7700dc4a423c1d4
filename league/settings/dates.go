package settings

import (
	"strings"
	"time"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

func setDate(d *Draft, row *Row) error {
	if !league.IsDate(d.Plan.Date) {
		return refusal.New(refusal.Invalid, "%s is not a date.", phrase.Quote(d.Plan.Date)).
			Advise("Write the year, month and day, as in {%s }2027-01-08.", remedy.Change(row.Key))
	}
	d.Date = d.Plan.Date
	return nil
}

func setTimeOfDay(d *Draft, row *Row) error {
	typed, stored := row.given(&d.Plan).String(), row.stored(&d.Settings)
	if strings.EqualFold(typed, "none") {
		stored.SetZero()
		return nil
	}
	at, err := ParseTimeOfDay(typed)
	stored.SetString(at)
	return err
}

// ParseTimeOfDay returns a time that was typed as HH:MM.
func ParseTimeOfDay(typed string) (string, error) {
	const stored = "15:04"
	for _, layout := range []string{stored, "3:04pm", "3pm"} {
		if at, err := time.Parse(layout, strings.ToLower(strings.ReplaceAll(typed, " ", ""))); err == nil {
			return at.Format(stored), nil
		}
	}
	return "", refusal.New(refusal.Invalid, "%s is not a time of day.", phrase.Quote(typed)).
		Advise("Write it as 22:30 or 10:30pm. Midnight is 00:00.")
}
