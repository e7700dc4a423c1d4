package cli

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

func (a *app) clockCommand() *cobra.Command {
	var wind tournament.Wind
	return bind(a, api.Wind, &wind, func(ctx context.Context, args []string) (err error) {
		if len(args) == 1 {
			return a.printClock(ask(ctx, a, api.Clock, api.Of{Tournament: wind.Tournament}))
		}
		if wind.Winding, err = parseWinding(strings.ToLower(strings.Join(args[1:], " "))); err != nil {
			return err
		}
		return a.printClock(do(ctx, a, api.Wind, wind))
	})
}

var negative = regexp.MustCompile(`^-\d`)

// shieldNegativeTime keeps "clock cup -5m" from being read as the flag -5, by
// giving it a true minus sign.
func shieldNegativeTime(root *cobra.Command, args []string) []string {
	if cmd, _, err := root.Find(args); err != nil || cmd.Name() != "clock" {
		return args
	}
	args = slices.Clone(args)
	for i, arg := range args {
		if negative.MatchString(arg) {
			args[i] = minusSign + arg[1:]
		}
	}
	return args
}

func (a *app) printClock(clock view.Clock, err error) error {
	if err != nil {
		return err
	}
	return a.print(clock, "%s%s%s%s", clock.Tournament, gap, drawClock(clock), export.RehearsalMark(clock.Rehearsal))
}

func parseWinding(change string) (tournament.Winding, error) {
	switch change {
	case "pause", "resume":
		return tournament.Winding{Paused: new(change == "pause")}, nil
	case "next":
		return tournament.Winding{Steps: 1}, nil
	case "back":
		return tournament.Winding{Steps: -1}, nil
	}
	for _, prefix := range []string{"set ", "+", minusSign} {
		text, ok := strings.CutPrefix(change, prefix)
		if !ok {
			continue
		}
		switch length, err := parseTime(text); {
		case err != nil:
			return tournament.Winding{}, misused("%q is not a length of time: %w", text, err)
		case prefix == "+":
			return tournament.Winding{Add: length}, nil
		case prefix == minusSign:
			return tournament.Winding{Add: -length}, nil
		default:
			return tournament.Winding{Set: &length}, nil
		}
	}
	return tournament.Winding{}, misused("the clock takes pause, resume, +5m, -5m, set 12:00, next or back")
}

func drawClock(c view.Clock) string {
	parts := []string{fmt.Sprint("round ", max(c.Round, 1))}
	switch {
	case c.Break:
		parts = []string{fmt.Sprint("break after level ", c.Level)}
	case c.Level > 0:
		parts = []string{fmt.Sprintf("level %d, stake %d", c.Level, c.Stake)}
	}
	switch {
	case c.Timed && c.SecondsLeft == 0:
		parts = append(parts, "time is up")
	case c.Timed:
		parts = append(parts, fmt.Sprintf("%d:%02d left", c.SecondsLeft/60, c.SecondsLeft%60))
	case c.LevelHands > 0:
		parts = append(parts, fmt.Sprintf("until a table has played %d", c.LevelHands))
	default:
		parts = append(parts, "no time limit")
	}
	switch {
	case c.Idle:
		parts = append(parts, "paused where it stood, since nothing has happened for hours")
	case c.Paused:
		parts = append(parts, "paused")
	}
	if c.NextStake > 0 {
		parts = append(parts, fmt.Sprint("next stake ", c.NextStake))
	}
	if c.LateEntry {
		parts = append(parts, "late entry open")
	}
	switch {
	case c.TimeCalled:
		parts = append(parts, "last hand called at "+c.EndBy)
	case c.EndBy != "":
		parts = append(parts, "ends by "+c.EndBy)
	}
	return strings.Join(parts, gap)
}
