package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/sheet"
)

func (a *app) readSheet(ctx context.Context, path string) ([]byte, error) {
	return a.readFile(ctx, path, sheet.MaxBytes, sheet.CheckSize)
}

const dryImport = "show how the file is read and what it holds, and change nothing"

func (a *app) importPlayersCommand() *cobra.Command {
	var roster club.ImportPlayers
	cmd := command("import FILE", "Add the members in a spreadsheet or a list", "cardroom player import members.csv",
		func(ctx context.Context, args []string) (err error) {
			if roster.File, err = a.readSheet(ctx, args[0]); err != nil {
				return err
			}
			return a.printUnderstood(found(ctx, a, api.ImportPlayers, roster))
		})
	cmd.Long = `Reads CSV, TSV, xlsx or a bare list of names, and adds those whom the club does not
know. Only names are stored. The same file twice changes nothing.`
	addReadingFlags(cmd, &roster.Sheet, &roster.Column, &roster.Rows, &roster.Header)
	cmd.Flags().BoolVar(&a.dryRun, "dry-run", false, dryImport)
	return cmd
}

func (a *app) importResultsCommand() *cobra.Command {
	var results club.ImportResults
	var undo bool
	cmd := command("import LEAGUE [FILE]", "Add results from a spreadsheet", `cardroom league import "Winter 2027" results.csv
cardroom league import "Winter 2027" season.xlsx --cells points --dry-run
cardroom league import "Winter 2027" season.xlsx --cells points --column "Raffle=skip" --rows 3-20`,
		func(ctx context.Context, args []string) (err error) {
			switch {
			case undo && len(args) == 1:
				return a.undoImport(ctx, args[0])
			case undo:
				return misused("--undo takes no file")
			case len(args) == 1:
				return misused("FILE is missing")
			}
			results.Name = args[0]
			if results.File, err = a.readSheet(ctx, args[1]); err != nil {
				return err
			}
			understood, err := do(ctx, a, api.ImportResults, results)
			if refusal.Is(err, refusal.Invalid) && results.Event == "" && isTournamentExport(results) {
				results.Event = strings.TrimSuffix(filepath.Base(args[1]), filepath.Ext(args[1]))
				understood, err = do(ctx, a, api.ImportResults, results)
			}
			return a.printUnderstood(understood, err)
		})
	cmd.Long = `Reads CSV, TSV or xlsx, most often in one of two shapes:

  long   a row for each result: Event, Player and Place, and perhaps Date and Entrants
  wide   a row for each player and a column for each event, with --cells

--dry-run shows what each column and row is taken for, and --column and --rows change that.
The roles are player, first-name, last-name, event, results, place, points, date, entrants,
total and skip. "C=event:Week 2" also names the event.

It lands whole or not at all, and the same file twice changes nothing.`
	addReadingFlags(cmd, &results.Sheet, &results.Column, &results.Rows, &results.Header)
	cmd.Flags().BoolVar(&a.dryRun, "dry-run", false, dryImport)
	cmd.Flags().StringVar(&results.Cells, "cells", "", "what the results are: places or points")
	cmd.Flags().StringVar(&results.Dates, "dates", "", "dmy or mdy, if the dates themselves do not tell")
	cmd.Flags().StringVar(&results.Decimal, "decimal", "", "point or comma, if the numbers themselves do not tell")
	cmd.Flags().BoolVar(&undo, "undo", false, "take back the league's last import, with the players that only it named")
	cmd.Flags().StringVar(&results.Brackets, "brackets", "", "dropped or losses, if the sheet does not tell what points in brackets are")
	cmd.Flags().StringVar(&results.Event, "event", "", "take the sheet as one event with this `name`")
	cmd.Flags().BoolVar(&results.AsNew, "as-new", false, "add an event that looks like one of the league's under another name")
	cmd.Flags().BoolVar(&results.Correct, "correct", false, "replace events that the file changes")
	return cmd
}

// isTournamentExport reports whether a file is a tournament's standings, which as CSV have no name but the file's.
func isTournamentExport(results club.ImportResults) bool {
	preview, err := sheet.Look(results.File, results.Options, false)
	return err == nil && preview.Reading.Export && preview.Reading.Shape == sheet.OneEvent
}

func (a *app) printUnderstood(u api.Understood, err error) error {
	if err != nil {
		return err
	}
	var b strings.Builder
	b.WriteString(dryRunMark(u.DryRun))
	if u.DryRun && u.Reading != nil {
		b.WriteString(drawReading(*u.Reading))
	}
	b.WriteString(drawNews(u.Notes))
	if u.Reading != nil && (u.DryRun || skipsOnJudgement(*u.Reading)) {
		b.WriteString("To read it another way, use --column HEADING=ROLE or --rows.\n\n")
	}
	if len(u.Events) > 0 {
		events := export.Sheet{Columns: []export.Column{export.Text("Event"), export.Text("Date"), export.Numbers("Results")}}
		for _, event := range u.Events {
			events.Add(event.Name, event.Date, strconv.Itoa(event.Players))
		}
		fmt.Fprintf(&b, "%s\n", events)
	}
	switch {
	case len(u.Added) > 0:
		fmt.Fprintf(&b, "New to the club (%d): %s.", len(u.Added), strings.Join(u.Added, ", "))
	case len(u.Events) == 0:
		b.WriteString("Nothing in it is new, so nothing has changed.")
	}
	return a.print(u, "%s", &b)
}
