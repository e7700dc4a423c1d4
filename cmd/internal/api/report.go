package api

import (
	"cmp"
	"context"
	"strings"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/stats"
)

// ReportOf is the query for a night's report.
type ReportOf struct {
	Of
	Format string `schema:"format,omitempty"`
	Naming
	Site  string `schema:"site,omitempty"`  // the address of the published site, to link to
	Plain bool   `schema:"plain,omitempty"` // in the words that pages use, as a web page always is
}

// Reported is a report, written out.
type Reported struct {
	File string `json:"file"` // a name to save it under
	Text string `json:"text"`
}

// Report writes a finished night's report, by default for a group chat.
var Report = question("tournament/report", Assistant|Director, func(ctx context.Context, c caller, in ReportOf) (Reported, error) {
	format, err := export.ParseReportFormat(cmp.Or(in.Format, string(export.Chat)))
	if err != nil {
		return Reported{}, err
	}
	site, err := export.ParseSite(in.Site)
	if err != nil {
		return Reported{}, err
	}
	night, err := projections.Read(ctx, c.DB, func(tx *projections.Tx) (stats.Report, error) {
		return stats.ReportOf(in.withNames(tx), in.Tournament, nil)
	})
	if err != nil {
		return Reported{}, err
	}
	if in.Plain || format == export.Page {
		night = night.ForPage()
	}
	var text strings.Builder
	err = export.NewReport(night, site).Write(&text, format)
	return Reported{night.Tournament + " report." + format.Extension(), text.String()}, err
})
