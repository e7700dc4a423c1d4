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

func setEndBy(d *Draft, _ *Row) (err error) {
	if strings.EqualFold(d.Plan.EndBy, "none") {
		d.EndBy = ""
		return nil
	}
	d.EndBy, err = ParseTimeOfDay(d.Plan.EndBy)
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
