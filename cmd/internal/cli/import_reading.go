package cli

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/sheet"
)

// addReadingFlags adds those that say where a file's table is, and what its columns are.
func addReadingFlags(cmd *cobra.Command, encoding, tab, column, rows, header *string) {
	addEncodingFlag(cmd, encoding)
	cmd.Flags().StringVar(tab, "sheet", "", "the `tab` of a workbook to read")
	cmd.Flags().Var(lines(column), "column", "give a column a role, as `HEADING=ROLE` or by its letter: Helm=player, F=skip (may be repeated)")
	cmd.Flags().StringVar(rows, "rows", "", "read only these `rows`, as in 3-20 or 3-8,10")
	cmd.Flags().StringVar(header, "header", "", "the `row` that has the headings, or none")
}

func addEncodingFlag(cmd *cobra.Command, encoding *string) {
	cmd.Flags().StringVar(encoding, "encoding", "", "the `name` of the file's encoding, if it is not UTF-8: windows-1252, macintosh or any other WHATWG label")
}

var shapes = map[sheet.Shape]string{
	sheet.List:     "a list of names",
	sheet.Long:     "a row for each result",
	sheet.Wide:     "a row for each player, and a column for each event",
	sheet.Across:   "a row for each event, and a column for each player",
	sheet.OneEvent: "one event, with a row for each player",
}

func drawReading(read sheet.Reading) string {
	const mostSpans = 40
	role := func(role sheet.Role, why string) string { return string(role) + export.Mark(why != "", " ("+why+")") }
	columns := export.Sheet{
		Title:   "Read as " + shapes[read.Shape] + ".",
		Columns: []export.Column{export.Text("Column"), export.Text("Heading"), export.Text("Role")},
	}
	for _, c := range read.Columns {
		columns.Add(c.Letter, export.Mark(c.Heading != "", phrase.Quote(c.Heading)), role(c.Role, c.Why))
	}
	rows := export.Sheet{Columns: []export.Column{export.Text("Rows"), export.Text("Role")}}
	for _, span := range read.Rows[:min(len(read.Rows), mostSpans)] {
		rows.Add(strconv.Itoa(span.From)+export.Mark(span.To > span.From, fmt.Sprint("-", span.To)), role(span.Role, span.Why))
	}
	if len(read.Rows) > mostSpans {
		rows.Notes = []string{"--json has the rest."}
	}
	return fmt.Sprintf("%s\n%s\n", columns, rows)
}

// skipsOnJudgement reports whether the reader left out a column for how it looks.
func skipsOnJudgement(read sheet.Reading) bool {
	return slices.ContainsFunc(read.Columns, func(c sheet.ColumnReading) bool { return c.Role == "skip" && c.Why != "" })
}
