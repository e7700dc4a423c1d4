package sheet

import (
	"archive/zip"
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

func unreadableWorkbook() error {
	return refusal.New(refusal.Invalid, "The file is not an .xlsx workbook that can be read: it may be of another kind, or cut short.").Advise("Save it again as .xlsx or CSV.")
}

func readWorkbook(file []byte, tab string) (g *grid, err error) {
	defer func() {
		if recover() != nil { // the library trusts a workbook's own numbers
			g, err = nil, unreadableWorkbook()
		}
	}()
	book, err := openWorkbook(file)
	if err != nil {
		return nil, err
	}
	tabs := book.GetSheetList()
	likely, filled := likelyTabs(book)
	if tab != "" {
		likely = slices.DeleteFunc(slices.Clone(tabs), func(name string) bool { return !strings.EqualFold(strings.TrimSpace(name), strings.TrimSpace(tab)) })
	}
	switch {
	case tab != "" && len(likely) == 0:
		return nil, askForTab(tabs, refusal.New(refusal.NotFound, "The workbook has no tab called %s.", phrase.Quote(tab)))
	case len(likely) == 0:
		return &grid{}, nil
	case len(likely) > 1:
		return nil, askForTab(filled, refusal.New(refusal.Invalid, "The workbook has %d tabs that could be meant.", len(likely)))
	}
	if g, err = readWholeTab(book, likely[0]); err != nil {
		return nil, err
	}
	g.tabs = slices.Concat(likely, slices.DeleteFunc(filled, func(name string) bool { return name == likely[0] }))
	if tab == "" && len(tabs) > 1 {
		g.note("Read the tab %s, and no other.", phrase.Quote(likely[0]))
	}
	return g, nil
}

func askForTab(tabs []string, refused *refusal.Error) error {
	answers := make([]Options, len(tabs))
	for i, tab := range tabs {
		answers[i].Sheet = tab
	}
	refused.Details = []string{"It has " + phrase.Quotes(tabs) + "."}
	return ask(refused, answers...)
}

func openWorkbook(file []byte) (*excelize.File, error) {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, unreadableWorkbook()
	}
	if err := checkArchive(archive); err != nil {
		return nil, err
	}
	// With the two limits equal, nothing is unpacked to a temporary file, and there is nothing to close.
	book, err := excelize.OpenReader(bytes.NewReader(file), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil || book.SheetCount == 0 {
		return nil, unreadableWorkbook()
	}
	markUncalculated(book)
	return book, nil
}

// likelyTabs returns those that have a header, or failing that all those that are filled with anything.
func likelyTabs(book *excelize.File) (likely, filled []string) {
	tabs := book.GetSheetList()
	if len(tabs) == 1 {
		return tabs, nil
	}
	for _, tab := range tabs {
		top, err := readTab(book, tab, headerWithin, nil)
		if visible, _ := book.GetSheetVisible(tab); err != nil || !visible || len(top.rows) == 0 { // a chart has no rows to read
			continue
		}
		filled = append(filled, tab)
		if _, ok := findHeader(top.rows); ok && !top.rows[0].headsTeams() {
			likely = append(likely, tab)
		}
	}
	if likely == nil {
		likely = slices.Clone(filled)
	}
	return likely, filled
}

func readWholeTab(book *excelize.File, tab string) (*grid, error) {
	part := partOf(book, tab)
	g, err := readTab(book, tab, maxRows+1, mergesIn(part))
	if err != nil {
		return nil, err
	}
	if allSavedAsZero(part) {
		g.warn("Every formula in the tab %s was saved as 0, as a program saves them that does not work them out. Open the workbook in a spreadsheet, recalculate it, and save it again.", phrase.Quote(tab))
	}
	if notes, err := readTab(book, "Notes", 1, nil); err == nil && len(notes.rows) > 0 { // where an export has its title
		g.title = notes.rows[0].cell(0)
	}
	return g, nil
}

func readTab(book *excelize.File, tab string, most int, merged *merges) (*grid, error) {
	g := &grid{}
	if props, err := book.GetWorkbookProps(); err == nil && props.Date1904 != nil {
		g.epoch1904 = *props.Date1904
	}
	rows, err := book.Rows(tab)
	if err != nil {
		return nil, unreadableWorkbook()
	}
	var hidden []string
	given := 0 // cells, with those of rows that turn out to hold only spaces
	for number := 1; len(g.rows) < most && rows.Next(); number++ {
		isHidden := rows.GetRowOpts().Hidden
		// Raw, since a cell's format can round a number, or turn a day and a month around.
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil || number > excelize.TotalRows {
			return nil, unreadableWorkbook()
		}
		for i, cell := range cells {
			cells[i] = withoutPointZero(cell)
		}
		if err := g.add(number, merged.fill(number, cells)); err != nil {
			return nil, err
		}
		if isHidden && len(g.rows) > 0 && g.rows[len(g.rows)-1].number == number {
			hidden = append(hidden, strconv.Itoa(number))
		}
		given += len(cells)
		if given > maxCells {
			return nil, tooManyCells(number, len(cells))
		}
	}
	if rows.Error() != nil {
		return nil, unreadableWorkbook()
	}
	if n := len(hidden); n > 0 {
		g.note("%s %s %s hidden, as by a filter, and read like any other.", phrase.Agree(n, "Row", "Rows"), phrase.And(phrase.Some(hidden)), phrase.Agree(n, "is", "are"))
	}
	return g, nil
}

// withoutPointZero gives 1 for 1.0, which is how Google Sheets stores it.
func withoutPointZero(cell string) string {
	if whole, cut := strings.CutSuffix(cell, ".0"); cut && allDigits(whole) {
		return whole
	}
	return cell
}
