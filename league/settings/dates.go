package settings

import (
	"strings"
	"time"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
)

func setDate(d *Draft, row *Row) error {
	d.Date = d.Plan.Date
	return league.CheckDate(row.Key, d.Date)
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
