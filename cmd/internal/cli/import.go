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
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/sheet"
)

func (a *app) readSheet(ctx context.Context, path string) ([]byte, error) {
	return a.readFile(ctx, path, sheet.MaxBytes, sheet.CheckSize)
}

func (a *app) importPlayersCommand() *cobra.Command {
	var roster club.ImportPlayers
	cmd := bind(a, api.ImportPlayers, &roster, func(ctx context.Context, args []string) (err error) {
		if roster.File, err = a.readSheet(ctx, args[0]); err != nil {
			return err
		}
		return a.printUnderstood(found(ctx, a, api.ImportPlayers, roster))
	})
	addReadingFlags(cmd, &roster.Encoding, &roster.Sheet, &roster.Column, &roster.Rows, &roster.Header)
	return cmd
}

func (a *app) importResultsCommand() *cobra.Command {
	var results club.ImportResults
	var undo bool
	cmd := bind(a, api.ImportResults, &results, func(ctx context.Context, args []string) (err error) {
		switch {
		case undo && len(args) == 1:
			return a.undoImport(ctx, results.Name, results.Amending)
		case undo:
			return misused("--undo takes no file")
		case len(args) == 1:
			return misused("FILE is missing")
		}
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
	addReadingFlags(cmd, &results.Encoding, &results.Sheet, &results.Column, &results.Rows, &results.Header)
	cmd.Flags().BoolVar(&undo, "undo", false, "take back the league's last import, with the players that only it named")
	return cmd
}

// isTournamentExport reports whether a file is a tournament's standings, which as CSV have no name but the file's.
func isTournamentExport(results club.ImportResults) bool {
	file := sheet.File{Data: results.File}
	read, _ := file.Results(results.Options) // whose reading is made, even though it is refused
	return read.Reading.Export && read.Reading.Shape == sheet.OneEvent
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

func (a *app) undoImport(ctx context.Context, name string, why league.Amending) error {
	answer, err := do(ctx, a, api.UndoImport, league.UndoImport{OfLeague: league.OfLeague{Name: name}, Amending: why})
	gone := export.Mark(len(answer.Gone) > 0, " So are those whom it added to the club: "+few(answer.Gone)+".")
	return a.printRescored(answer, err, "The last import into "+name+" is taken back."+gone)
}
