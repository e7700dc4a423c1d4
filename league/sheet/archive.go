package sheet

import (
	"archive/zip"
	"encoding/xml"
	"io"
	"path"
	"strings"

	"golang.org/x/net/html/charset"
)

// The library loads a workbook's texts and styles whole, and a row at a time of
// the rest, whatever their size. These bound the memory that it then takes.
const (
	maxItems     = 600_000  // formulas, and XML elements outside any row
	maxTextBytes = 64 << 10 // in one shared text, which is copied for each cell that has it
	maxTabs      = 1_000
	maxDepth     = 100
)

// checkArchive refuses a workbook that is past a limit, before the library is given it.
func checkArchive(archive *zip.Reader) error {
	var unpacked uint64
	for _, part := range archive.File { // archive/zip reads no more of a part than it claims to hold
		unpacked += min(part.UncompressedSize64, maxUnpacked+1)
		if unpacked > maxUnpacked {
			return tooBig("unpacks to more than %d MB", maxUnpacked>>20)
		}
	}
	var t tally
	for _, part := range archive.File {
		if kind := strings.ToLower(path.Ext(part.Name)); kind == ".xml" || kind == ".rels" {
			if err := t.addPart(part); err != nil {
				return err
			}
		}
	}
	return nil
}

// A tally counts the XML of a workbook as it goes by.
type tally struct {
	items, tabs int
	depth       int
	rowDepth    int // of the row that is open, or 0
	values      int // in that row
	textDepth   int // of the shared text that is open, or 0
	textBytes   int // in that text
}

func (t *tally) addPart(part *zip.File) error {
	content, err := part.Open()
	if err != nil {
		return unreadableWorkbook()
	}
	defer content.Close()
	window := &io.LimitedReader{R: content}
	tokens := xml.NewDecoder(window)
	tokens.CharsetReader = charset.NewReaderLabel // as the library's does
	*t = tally{items: t.items, tabs: t.tabs}
	for {
		if t.rowDepth == 0 {
			window.N = maxRowBytes
		}
		token, err := tokens.RawToken()
		if err != nil && window.N == 0 {
			return rowTooLong()
		}
		if err != nil {
			return nil //nolint:nilerr // it is the end, or as far as the library can read too
		}
		t.add(token)
		if err := t.check(); err != nil {
			return err
		}
	}
}

func (t *tally) add(token xml.Token) {
	switch token := token.(type) {
	case xml.StartElement:
		t.depth++
		t.open(token.Name.Local)
	case xml.EndElement:
		if t.depth == t.rowDepth {
			t.rowDepth, t.values = 0, 0
		}
		if t.depth == t.textDepth {
			t.textDepth, t.textBytes = 0, 0
		}
		t.depth--
	case xml.CharData:
		if t.textDepth > 0 {
			t.textBytes += len(token)
		}
	}
}

func (t *tally) open(element string) {
	const depthOfRows = 3 // worksheet, sheetData, row
	switch {
	case t.rowDepth > 0 && (element == "v" || element == "is"):
		t.values++
	case element == "f":
		t.items++
	case t.rowDepth > 0, element == "t":
	case element == "row" && t.depth == depthOfRows:
		t.rowDepth = t.depth
	case element == "si" && t.textDepth == 0:
		t.textDepth = t.depth
		t.items++
	case element == "sheet":
		t.tabs++
	default:
		t.items++
	}
}

func (t *tally) check() error {
	switch {
	case t.depth > maxDepth:
		return unreadableWorkbook()
	case t.values > maxColumns:
		return tooManyColumns()
	case t.textBytes > maxTextBytes:
		return tooBig("has a cell longer than %d KB", maxTextBytes>>10)
	case t.items > maxItems:
		return tooBig("has more than %d formulas, styles and different texts", maxItems)
	case t.tabs > maxTabs:
		return tooBig("has more than %d tabs", maxTabs)
	}
	return nil
}
