package export

import (
	_ "embed" // for the template
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/cmd/internal/wire"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/projections/stats"
)

//go:embed report.html
var reportSource string

var reportTemplate = template.Must(template.New("report").Funcs(withStyle).Parse(reportSource + letterheadSource))

// ReportFormats lists those that a report can be written in.
func ReportFormats() []Format { return []Format{Chat, Markdown, Page, JSON} }

// ParseReportFormat returns the one of that name.
func ParseReportFormat(name string) (Format, error) {
	format := Format(strings.ToLower(name))
	if !slices.Contains(ReportFormats(), format) {
		return "", refusal.New(refusal.Invalid, "A report cannot be written as %s.", phrase.Quote(name)).Advise("Choose %s.", phrase.Or(ReportFormats()))
	}
	return format, nil
}

// A Report is a night's, ready for any format.
type Report struct {
	stats.Report
	Club  Letterhead   `json:"club,omitzero"`
	Link  string       `json:"link,omitzero"` // to the night, on the published site
	Parts []reportPart `json:"parts"`
}

type reportPart struct {
	Title string       `json:"title"`
	Lines []reportLine `json:"lines"`
}

type reportLine struct {
	stats.ReportLine
	Link string `json:"link,omitzero"` // to its hand
}

// NewReport links a report to a site, if there is one.
func NewReport(night stats.Report, site Site) Report {
	report := Report{Report: night, Link: site.Link(NightAddress(night.ID))}
	for _, part := range night.Parts {
		lines := make([]reportLine, len(part.Lines))
		for i, line := range part.Lines {
			lines[i] = reportLine{line, Mark(!line.Hand.IsZero(), site.Link(HandAddress(night.ID, line.Hand)))}
		}
		report.Parts = append(report.Parts, reportPart{part.Title, lines})
	}
	return report
}

// About is what stands under the night's name.
func (r Report) About() string {
	date := r.Date
	if r.Plain {
		date = phrase.Day(date).InWords()
	}
	return joinSome(dot, r.Title, date, phrase.Count(r.Players, "player"), Mark(r.Rehearsal, rehearsed))
}

func (r Report) nameOf(hand events.HandID) string {
	if r.Plain {
		return hand.InWords()
	}
	return hand.Short()
}

// Text is all that a line says, bar its hand.
func (l reportLine) Text() string { return l.Says + Mark(l.Reason != "", " Reason: "+l.Reason) }

// Write writes the report in one of ReportFormats.
func (r Report) Write(w io.Writer, format Format) (err error) {
	switch format {
	case JSON:
		err = wire.WriteIndented(w, r)
	case Page:
		err = reportTemplate.Execute(w, r)
	case Markdown:
		_, err = io.WriteString(w, r.markdown())
	default:
		_, err = io.WriteString(w, r.chat())
	}
	return err
}

// chat gives an address a line of its own, where every chat makes a link of it.
func (r Report) chat() string {
	lines := []string{joinSome(dot, r.Club.Name, r.Tournament, r.About())}
	for _, part := range r.Parts {
		lines = append(lines, "", strings.ToUpper(part.Title))
		for _, line := range part.Lines {
			switch {
			case line.Link != "":
				lines = append(lines, line.Text(), line.Link)
			case line.Hand.IsZero():
				lines = append(lines, line.Text())
			default:
				lines = append(lines, fmt.Sprintf("%s (%s)", line.Text(), r.nameOf(line.Hand)))
			}
		}
	}
	if r.Link != "" {
		lines = append(lines, "", "The whole night:", r.Link)
	}
	return strings.Join(append(lines, "", receiptLine(r.Receipt)), "\n") + "\n"
}

func (r Report) markdown() string {
	var b strings.Builder
	fmt.Fprintf(&b, "# %s\n\n%s\n", markup.Replace(r.Tournament), paragraph(joinSome(dot, r.Club.Name, r.About())))
	for _, part := range r.Parts {
		fmt.Fprintf(&b, "\n## %s\n\n", part.Title)
		for _, line := range part.Lines {
			b.WriteString("- " + paragraph(line.Text()))
			switch {
			case line.Link != "":
				fmt.Fprintf(&b, " ([%s](<%s>))", r.nameOf(line.Hand), line.Link)
			case !line.Hand.IsZero():
				fmt.Fprintf(&b, " (%s)", r.nameOf(line.Hand))
			}
			b.WriteString("\n")
		}
	}
	if r.Link != "" {
		fmt.Fprintf(&b, "\n[The whole night](<%s>)\n", r.Link)
	}
	return b.String() + "\n" + receiptLine(r.Receipt) + "\n"
}

// receiptLine ends whatever is posted of a finished night: once it is on everyone's phone, nobody can change it.
func receiptLine(receipt events.Receipt) string { return "Receipt " + string(receipt) }
