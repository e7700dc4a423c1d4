package export

import (
	"encoding/csv"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/cmd/internal/wire"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// A Format is a way to write a sheet.
type Format string

// The formats.
const (
	Table    Format = "table"
	Chat     Format = "text" // a short line each, for a group chat
	CSV      Format = "csv"
	JSON     Format = "json"
	Workbook Format = "xlsx"
	Markdown Format = "md"
	Page     Format = "html"
)

// Formats lists every format.
func Formats() []Format { return []Format{Table, Chat, CSV, JSON, Workbook, Markdown, Page} }

// ParseFormat returns the format of that name.
func ParseFormat(name string) (Format, error) {
	format := Format(strings.ToLower(name))
	if !slices.Contains(Formats(), format) {
		return "", refusal.New(refusal.Invalid, "There is no format called %s.", phrase.Quote(name)).Advise("Choose %s.", phrase.Or(Formats()))
	}
	return format, nil
}

// FormatOf returns the format that a file's name asks for.
func FormatOf(path string) (Format, error) {
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
	if format, ok := map[string]Format{"txt": Chat, "htm": Page, "markdown": Markdown}[extension]; ok {
		return format, nil
	}
	if format, err := ParseFormat(extension); err == nil {
		return format, nil
	}
	return "", refusal.New(refusal.Invalid, "The name %s does not say which format to write.", phrase.Quote(filepath.Base(path))).
		Advise("End it in .xlsx, .html, .csv, .md, .txt or .json, or give {%s|a format}.", remedy.Change("format"))
}

// Extension is what a file's name ends with, after the dot.
func (f Format) Extension() string {
	if f == Chat || f == Table {
		return "txt"
	}
	return string(f)
}

// HasLetterhead reports whether a sheet in the format says which club it is from.
func (f Format) HasLetterhead() bool { return f != Table && f != CSV && f != JSON }

// Write writes the sheet in a format.
func (s Sheet) Write(w io.Writer, format Format) error {
	var text string
	switch format {
	case CSV:
		return s.writeCSV(w)
	case JSON:
		return wire.WriteIndented(w, s.Data)
	case Workbook:
		return s.writeWorkbook(w)
	case Page:
		return s.writePage(w)
	case Markdown:
		text = s.markdown()
	case Chat:
		text = s.chat()
	default:
		text = s.String()
	}
	_, err := io.WriteString(w, text)
	return err
}

func (s Sheet) chat() string {
	lines := append([]string{s.fullHeading()}, s.lines...)
	if s.teams != nil {
		lines = slices.Concat(lines, []string{"", s.teams.tab}, s.teams.lines)
	}
	if s.receipt != "" {
		lines = append(lines, "", receiptLine(s.receipt))
	}
	return strings.Join(lines, "\n") + "\n"
}

func (s Sheet) writeCSV(w io.Writer) error {
	// Without a byte-order mark, Excel reads UTF-8 as if it were Windows-1252.
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return err
	}
	writer := csv.NewWriter(w)
	writer.UseCRLF = true
	record := make([]string, 0, len(s.Columns)+2)
	for r := -1; r < len(s.Rows); r++ {
		record = s.csvRecord(record[:0], r)
		if err := writer.Write(record); err != nil {
			return err
		}
	}
	writer.Flush()
	return writer.Error()
}

// csvRecord appends a row, or with -1 the header. What other formats show by
// brackets and titles gets a column here, since Excel reads (4) as minus 4.
func (s Sheet) csvRecord(record []string, r int) []string {
	var dropped []string
	for c, column := range s.Columns {
		switch {
		case r < 0:
			record = append(record, inert(column.Title))
		case column.numbers():
			record = append(record, s.inSpreadsheet(r, c))
		default:
			record = append(record, inert(s.inSpreadsheet(r, c)))
		}
		if s.isDropped(r, c) {
			dropped = append(dropped, column.Title)
		}
	}
	if s.beside != nil {
		record = s.beside.csvRecord(record, r)
	}
	extra := func(applies bool, heading, value string) {
		if applies && r < 0 {
			record = append(record, heading)
		} else if applies {
			record = append(record, inert(value))
		}
	}
	extra(len(s.dropped) > 0, "Dropped", strings.Join(dropped, ", "))
	if s.amended != nil {
		extra(true, "Amendment", s.amended[max(r, 0)])
	}
	extra(s.Live, "Live", "yes")
	extra(s.Rehearsal, "Rehearsal", "yes")
	return record
}

// inert keeps a spreadsheet from running text as a formula.
func inert(text string) string {
	if text != "" && strings.ContainsRune("=+-@\t\r", rune(text[0])) {
		return "'" + text
	}
	return text
}

var (
	markup = strings.NewReplacer(
		`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "|", `\|`, "~", `\~`, "#", `\#`, "$", `\$`,
		"<", "&lt;", ">", "&gt;", "&", "&amp;", "://", `\://`, "@", `\@`)
	startsBlock = regexp.MustCompile(`^(\d*)([-+.)=])`)
)

func (s Sheet) markdown() string {
	text := "# " + markup.Replace(s.fullHeading()) + "\n\n" + s.markdownBody()
	if s.teams != nil {
		text += "\n## " + s.teams.tab + "\n\n" + s.teams.markdownBody()
	}
	return text
}

func (s Sheet) markdownBody() string {
	var b strings.Builder
	row := func(cells []string) { b.WriteString("| " + strings.Join(cells, " | ") + " |\n") }
	row(Each(s.headings(), markup.Replace))
	row(Each(s.Columns, func(c Column) string { return "---" + Mark(c.numbers(), ":") }))
	for r := range s.Rows {
		row(Each(s.shown(r), markup.Replace))
	}
	for _, note := range s.Notes {
		b.WriteString("\n" + paragraph(note) + "\n")
	}
	return b.String()
}

// paragraph escapes text that begins a line of Markdown.
func paragraph(text string) string {
	return startsBlock.ReplaceAllString(markup.Replace(text), `$1\$2`)
}
