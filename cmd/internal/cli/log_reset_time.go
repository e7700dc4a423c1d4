package cli

import (
	"context"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/events/phrase"
)

func (a *app) printReset(reset api.Reset, err error) error {
	if err != nil {
		return err
	}
	for _, name := range reset.Misdated {
		a.warn("%s has a date that is still to come. Give it the right one with `cardroom tournament set %s --date DAY`.", name, phrase.Arg(name))
	}
	if reset.Was.IsZero() {
		return a.print(reset, "The club's time is %s.", reset.Now.Format(time.DateTime))
	}
	return a.print(reset, "The club's time is now %s, where it was %s.", reset.Now.Format(time.DateTime), reset.Was.Format(time.DateTime))
}

// warnOfTime says if the log is ahead of the computer. An action's answer says so itself.
func (a *app) warnOfTime(ctx context.Context) {
	v := a.visit
	if v == nil || a.warnedOfTime {
		return
	}
	a.warnedOfTime = true
	if now, err := api.ClubTime.Ask(ctx, v.client, api.None{}); err == nil && now.Warning != "" {
		a.warn("%s", now.Warning)
	}
}
