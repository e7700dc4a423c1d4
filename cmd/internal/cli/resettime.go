package cli

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events/phrase"
)

func (a *app) resetTimeCommand() *cobra.Command {
	cmd := command("reset-time", "Go by this computer's clock again, after a wrong one has put the log ahead", "cardroom log reset-time", a.resetTime)
	cmd.Long = `Check the computer's clock first. From then on, events have its time. Those that are
stored keep theirs, and every tournament's clock goes on from where it stood.`
	return cmd
}

func (a *app) resetTime(ctx context.Context, _ []string) error {
	reset, err := do(ctx, a, api.ResetTime, club.ResetTime{})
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
