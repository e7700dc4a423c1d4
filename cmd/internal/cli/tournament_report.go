package cli

import (
	"cmp"
	"context"
	"io"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events/phrase"
)

func (a *app) reportCommand() *cobra.Command {
	var opts sheetOptions
	var site string
	cmd := a.command("report", usage.Args{usage.Tournament}, "Write a finished night's report, for a group chat or a page", `cardroom tournament report week-1
cardroom tournament report week-1 --site https://example.org/club/
cardroom tournament report week-1 --short-names --out week-1.html`,
		func(ctx context.Context, args []string) error { return a.writeReport(ctx, args[0], site, opts) })
	cmd.Long = `Gives the winner and the prizes, the hands worth telling, who knocked out whom, who
rose in the league and the rulings, as far as they were recorded. It ends with the receipt.`
	opts.addFlags(cmd)
	cmd.Flag("format").Usage = "write it as " + phrase.Or(export.ReportFormats())
	cmd.Flag("short-names").Usage += ", and leave out the rulings' reasons"
	cmd.Flags().Var(nonEmpty(&site), "site", "link each hand to the site at this `address`, in place of the club's own")
	return cmd
}

func (a *app) writeReport(ctx context.Context, tournament, site string, opts sheetOptions) error {
	if opts.format != "" {
		if _, err := export.ParseReportFormat(opts.format); err != nil {
			return err
		}
	}
	format, err := opts.pick(a.json)
	if err != nil {
		return err
	}
	if format == export.Table { // as when none is asked for
		format = export.Chat
	}
	report, err := ask(ctx, a, api.Report, api.ReportOf{Of: api.Of{Tournament: tournament}, Format: string(format), Naming: opts.naming, Site: site})
	if err := cmp.Or(err, a.leave()); err != nil {
		return err
	}
	if !opts.toFile() {
		_, err = io.WriteString(a.stdout, report.Text)
		return err
	}
	if err := a.refuseOwnFile(opts.out); err != nil {
		return err
	}
	if err := saveFile(opts.out, []byte(report.Text)); err != nil {
		return err
	}
	return a.print(written{opts.out}, "Wrote %s.", opts.out)
}
