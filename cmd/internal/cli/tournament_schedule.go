package cli

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

func (a *app) scheduleCommand() *cobra.Command {
	var query api.StartingAt
	cmd := a.command("schedule", usage.Args{usage.Tournament}, "Show the night with clock times", `cardroom tournament schedule cup
cardroom tournament schedule cup --start 19:30`,
		func(ctx context.Context, args []string) error {
			query.Tournament = args[0]
			schedule, err := ask(ctx, a, api.Schedule, query)
			if err != nil {
				return err
			}
			return a.print(schedule, "%s", drawSchedule(schedule))
		})
	cmd.Long = `Shows when each level, break or round begins, by this computer's clock. What is
still to come moves with a pause. Rounds go by their time limit, and by tonight's
pace once that is known.`
	cmd.Flags().Var(nonEmpty(&query.Start), "start", "before the start, the `time` of day to assume for it (default now)")
	return cmd
}

func drawSchedule(s view.Schedule) export.Sheet {
	sheet := export.Sheet{Title: s.Tournament + export.RehearsalMark(s.Rehearsal), Rows: make([][]string, len(s.Slots)), Notes: s.Notes}
	export.AddColumn(&sheet, export.Text("Time"), s.Slots, func(slot tournament.Slot) string {
		return export.Mark(!slot.Starts.IsZero(), slot.Starts.Format("15:04"))
	})
	export.AddColumn(&sheet, export.Text("What"), s.Slots, func(slot tournament.Slot) string { return slot.Name })
	export.AddColumn(&sheet, export.Numbers("Stake"), s.Slots, func(slot tournament.Slot) string {
		return export.Mark(slot.Stake > 0, strconv.Itoa(slot.Stake))
	})
	export.AddColumn(&sheet, export.Numbers("Length"), s.Slots, func(slot tournament.Slot) string {
		return export.Mark(slot.Length > 0, slot.Length.String())
	})
	export.AddColumn(&sheet, export.Text(""), s.Slots, func(slot tournament.Slot) string { return export.Mark(slot.Now, "now") })
	if s.Overrun != "" {
		sheet.Notes = append(sheet.Notes, s.Overrun)
	}
	if len(s.Slots) == 0 {
		sheet.Notes = []string{"It was cancelled before it began."}
	}
	return sheet
}
