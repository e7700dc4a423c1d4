package cli

import (
	"bytes"
	"context"
	"os"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/disk"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events/phrase"
)

// sheetOptions say how a command's sheet is written, and where.
type sheetOptions struct {
	format, out string
	trim        export.Trim
	naming      api.Naming
}

func (o *sheetOptions) addFileFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&o.format, "format", "", "write it as "+phrase.Or(export.Formats()))
	cmd.Flags().StringVar(&o.out, "out", "", "write it to a `file`, in the format that its name ends with")
	takes(cmd, "out", usage.Files)
}

func (o *sheetOptions) addFlags(cmd *cobra.Command) {
	o.addFileFlags(cmd)
	cmd.Flags().BoolVar(&o.naming.ShortNames, "short-names", false, "give names as Ann L., for a public page")
}

func addStandingsFlags(cmd *cobra.Command, when *string, trim *export.Trim) {
	cmd.Flags().IntVar(&trim.Top, "top", 0, "show only this many places")
	cmd.Flags().Var(nonEmpty(when), "as-of", "as they were known at an event's seq, a time (19:42), or the end of a day (2027-01-08)")
}

func (o sheetOptions) toFile() bool { return o.out != "" && o.out != "-" }

func (o sheetOptions) pick(json bool) (export.Format, error) {
	switch {
	case o.format != "":
		format, err := export.ParseFormat(o.format)
		if err == nil && json && !o.toFile() && format != export.JSON {
			err = misused("--json and --format %s ask for different things", format)
		}
		return format, err
	case o.toFile():
		return export.FormatOf(o.out)
	case json:
		return export.JSON, nil
	}
	return export.Table, nil
}

func (a *app) printSheet(ctx context.Context, sheet export.Sheet, opts sheetOptions) error {
	format, err := opts.pick(a.json)
	if err != nil {
		return err
	}
	if opts.trim.Top < 0 {
		return misused("--top cannot be less than 0")
	}
	if sheet.Club, err = a.letterhead(ctx, format, opts.naming); err != nil {
		return err
	}
	if !opts.toFile() {
		if format == export.Workbook && isTerminal(a.stdout) {
			return misused("a workbook cannot be shown here, so give --out with a file's name")
		}
		if err := a.leave(); err != nil {
			return err
		}
		return sheet.Write(a.stdout, format)
	}
	if err := a.refuseOwnFile(opts.out); err != nil {
		return err
	}
	if err := saveSheet(sheet, format, opts.out); err != nil {
		return err
	}
	return a.print(sheet.Data, "Wrote %s to %s.", phrase.Count(len(sheet.Rows), "row"), opts.out)
}

func saveSheet(sheet export.Sheet, format export.Format, path string) error {
	var data bytes.Buffer
	if err := sheet.Write(&data, format); err != nil {
		return err
	}
	return saveFile(path, data.Bytes())
}

// saveFile writes a file that is meant to be passed around.
func saveFile(path string, data []byte) error {
	return disk.Unwritable(path, disk.Replace(path, 0o666, func(file *os.File) error {
		_, err := file.Write(data)
		return err
	}))
}
