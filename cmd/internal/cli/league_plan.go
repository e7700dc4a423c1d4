package cli

import (
	"fmt"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events/phrase"
)

func (a *app) printPlanned(planned api.Planned, err error) error {
	return a.printNights("Planned", planned, err)
}

func (a *app) printUnplanned(planned api.Planned, err error) error {
	return a.printNights("Cancelled", planned, err)
}

// printNights says what was done to some of a season's nights, and lists them.
func (a *app) printNights(did string, planned api.Planned, err error) error {
	if err != nil {
		return err
	}
	text := fmt.Sprintf("%s%s %s in %s.\n\n", dryRunMark(planned.DryRun), did, phrase.Count(len(planned.Nights), "night"), planned.League)
	sheet := export.Sheet{Columns: []export.Column{export.Text("Tournament"), export.Text("Date"), export.Text("")}}
	for _, night := range planned.Nights {
		times := export.Mark(night.At != "", "at "+night.At) + export.Mark(night.At != "" && night.EndBy != "", ", ") + export.Mark(night.EndBy != "", "to end by "+night.EndBy)
		sheet.Add(night.Name, phrase.Day(night.Date).WithWeekday(), times)
	}
	return a.print(planned, "%s%s", text, sheet)
}
