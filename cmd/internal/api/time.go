package api

import (
	"time"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// A Time is the club's.
type Time struct {
	Now     time.Time `json:"now"`
	Warning string    `json:"warning,omitzero"` // if the log is ahead of the computer
}

// Reset is the club's time, once it has been put right.
type Reset struct {
	Time
	Was      time.Time `json:"was,omitzero"`      // unless there was nothing to do
	Misdated []string  `json:"misdated,omitzero"` // tournaments that began under the wrong date
}

// The routes for the club's time.
var (
	ClubTime = question("log/time", Director, read(showTime))

	ResetTime = action("log/reset-time", Director, usage.Help{
		Short: "Go by this computer's clock again, after a wrong one has put the log ahead",
		Long: `Check the computer's clock first. From then on, events have its time. Those that are
stored keep theirs, and every tournament's clock goes on from where it stood.`,
		Example: "cardroom log reset-time",
		Label:   "Go by this computer's time",
	}, timeReset)
)

func showTime(tx *projections.Tx, c caller, _ None) (Time, error) {
	return Time{tx.Now(), c.TimeWarning().Terminal}, nil
}

func timeReset(tx *projections.Tx, c caller, _ club.ResetTime, done club.Outcome) (answer Reset, err error) {
	resets, err := factsOf[events.TimeReset](tx, done)
	if err != nil {
		return answer, err
	}
	if answer.Time, err = showTime(tx, c, None{}); err != nil || len(resets) == 0 {
		return answer, err
	}
	answer.Was = resets[0].Was
	listings, err := view.Tournaments(tx)
	for _, l := range listings {
		if begun := l.State == tournament.Running || l.State == tournament.Finished; begun && l.Date > answer.Now.Format(time.DateOnly) {
			answer.Misdated = append(answer.Misdated, l.Name)
		}
	}
	return answer, err
}
