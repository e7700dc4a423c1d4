package api

import (
	"cmp"
	"context"
	"strings"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/stats"
	"cardroom.example/cardroom.git/projections/view"
)

// ReportOf is the query for a night's report.
type ReportOf struct {
	Of
	Format string `schema:"format,omitempty"`
	Naming
	Site  string `schema:"site,omitempty"`  // the address of the published site, to link to in place of the club's own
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
	report, err := projections.Read(ctx, c.DB, func(tx *projections.Tx) (export.Report, error) {
		return in.report(in.withNames(tx), format)
	})
	if err != nil {
		return Reported{}, err
	}
	var text strings.Builder
	err = report.Write(&text, format)
	return Reported{report.Tournament + " report." + format.Extension(), text.String()}, err
})

func (in ReportOf) report(tx *projections.Tx, format export.Format) (export.Report, error) {
	site, err := export.ParseSite(cmp.Or(in.Site, view.IdentityOf(tx).Address))
	if err != nil {
		return export.Report{}, err
	}
	night, err := stats.ReportOf(tx, in.Tournament)
	if err != nil {
		return export.Report{}, err
	}
	if in.Plain || format == export.Page {
		night = night.ForPage()
	}
	report := export.NewReport(night, site)
	report.Club, err = letterhead(tx, format)
	return report, err
}
