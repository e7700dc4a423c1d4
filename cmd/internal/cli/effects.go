package cli

import (
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/projections/view"
)

func dryRunMark(dryRun bool) string {
	return export.Mark(dryRun, "This is a dry run: nothing has been changed.\n\n")
}

// drawEffects shows every place and point that a command changes.
func drawEffects(e view.Effects, dryRun bool) string {
	text := dryRunMark(dryRun) + drawNews(e.News) + "\n"
	if len(e.Standings) == 0 {
		return text + "No standing changes."
	}
	return text + export.Effects(e)
}
