package sheet

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events/plaintext"
	"cardroom.example/cardroom.git/events/refusal"
)

var sepLine = regexp.MustCompile(`(?i)^"?sep=([,;\t|])"?[ ,;\t]*\n`)

func readText(file []byte, encoding string) (*grid, error) {
	text, err := plaintext.Decode(file, encoding)
	if err != nil {
		return nil, err
	}
	if err := refuseUnreadableExport(text); err != nil {
		return nil, err
	}
	if isMarkdown(text) {
		return readMarkdown(text)
	}
	var separator rune
	if said := sepLine.FindStringSubmatch(text); said != nil {
		text, separator = "\n"+text[len(said[0]):], rune(said[1][0])
	} else {
		separator = findSeparator(text)
	}
	return split(text, separator, maxRows+1)
}

// findSeparator tries each on the top of the file, and takes the one that gives
// the best header. Counting them would be misled by decimal commas.
func findSeparator(text string) rune {
	text = strings.TrimLeft(text, "\n")
	text = text[:min(len(text), 2*maxRowBytes)]
	best, most := ',', []int{}
	for _, separator := range ",;\t|" {
		merit := []int{0, 0, strings.Count(text[:min(len(text), 4096)], string(separator))}
		if g, err := split(text, separator, headerWithin); err == nil { // if not, and it wins anyway, the whole read says why
			h, _ := findHeader(g.rows)
			merit[0], merit[1] = h.known, len(h.cells)
		}
		if slices.Compare(merit, most) > 0 {
			best, most = separator, merit
		}
	}
	return best
}

func split(text string, separator rune, rows int) (*grid, error) {
	g, err := splitQuoted(text, separator, rows, false)
	if errors.Is(err, csv.ErrBareQuote) { // as in Jo "Ace" Ng, typed by hand
		g, err = splitQuoted(text, separator, rows, true)
	}
	if broken, ok := errors.AsType[*csv.ParseError](err); ok {
		return nil, refusal.New(refusal.Invalid, "A quote that opens in row %d is not closed where its cell ends.", broken.StartLine).
			Advise("Mend that row. A quote inside a quoted cell is written twice.")
	}
	return g, err
}

// A cell that was padded after its closing quote is still that cell.
var paddedQuote = regexp.MustCompile(`(?m)" +([,;\t|]|$)`)

func splitQuoted(text string, separator rune, rows int, lazy bool) (*grid, error) {
	if strings.Contains(text, `" `) {
		text = paddedQuote.ReplaceAllString(text, `"$1`)
	}
	// The reader keeps some 40 bytes for each separator in a row, so it is given only so much for one.
	window := &io.LimitedReader{R: strings.NewReader(text)}
	reader := csv.NewReader(window)
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, lazy, separator != '\t'
	g := &grid{separator: separator}
	for len(g.rows) < rows {
		window.N = maxRowBytes
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) && window.N == 0 { // after a great many empty lines
			continue
		}
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		line, _ := reader.FieldPos(0)
		// Read lazily, a quote that is never closed would swallow the rows after it.
		if lazy && slices.ContainsFunc(cells, func(cell string) bool { return strings.Contains(cell, "\n") && strings.ContainsRune(cell, separator) }) {
			return nil, &csv.ParseError{StartLine: line, Err: csv.ErrQuote}
		}
		if window.N == 0 {
			return nil, rowTooLong()
		}
		if err := g.add(line, cells); err != nil {
			return nil, err
		}
	}
	return g, nil
}
