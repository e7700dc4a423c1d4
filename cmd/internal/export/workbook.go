package export

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/jedib0t/go-pretty/v6/text"
	"github.com/xuri/excelize/v2"
)

// writeWorkbook keeps the header in row 1, frozen, so that the sheet can be sorted
// and read again. The title and the notes go on the last tab.
func (s Sheet) writeWorkbook(w io.Writer) (err error) {
	book := excelize.NewFile()
	defer func() { err = errors.Join(err, book.Close()) }()
	if err := cmp.Or(book.SetSheetName(book.GetSheetName(0), s.tabName()), s.addTab(book)); err != nil {
		return err
	}
	if s.teams != nil {
		if err := s.teams.addTab(book); err != nil {
			return err
		}
		s.Notes = slices.Concat(s.Notes, s.teams.Notes)
	}
	if err := s.fillNotes(book); err != nil {
		return err
	}
	return book.Write(w)
}

func (s Sheet) tabName() string {
	return s.tab + Mark(s.Live, " "+liveMark) + Mark(s.Rehearsal, " (rehearsal)")
}

// addTab fills the sheet's tab, which it makes unless the book has it.
func (s Sheet) addTab(book *excelize.File) error {
	tab := s.tabName()
	if _, err := book.NewSheet(tab); err != nil {
		return err
	}
	landscape := excelize.PageLayoutOptions{Orientation: new("landscape"), FitToWidth: new(1), FitToHeight: new(0)}
	if err := errors.Join(book.SetPageLayout(tab, &landscape), book.SetSheetProps(tab, &excelize.SheetPropsOptions{FitToPage: new(true)})); err != nil {
		return err
	}
	return s.fillTab(book, tab)
}

// A look is how a cell is shown.
type look struct {
	decimals                int
	heading, right, dropped bool
}

func (s Sheet) fillTab(book *excelize.File, tab string) error {
	stream, err := book.NewStreamWriter(tab)
	if err != nil {
		return err
	}
	styles := map[look]int{}
	styled := func(value any, l look) excelize.Cell {
		if _, made := styles[l]; !made && err == nil {
			styles[l], err = book.NewStyle(l.style())
		}
		return excelize.Cell{StyleID: styles[l], Value: value}
	}
	row := make([]any, len(s.Columns))
	for c, column := range s.Columns {
		row[c] = styled(column.Title, look{heading: true, right: column.numbers()})
		err = cmp.Or(err, stream.SetColWidth(c+1, c+1, float64(min(s.widest(c)+4, 60))))
	}
	err = cmp.Or(err, stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}), stream.SetRow("A1", row))
	for r := 0; r < len(s.Rows) && err == nil; r++ {
		for c := range s.Rows[r] {
			shown := s.inSpreadsheet(r, c)
			// A string is written as one, and is never read as a formula.
			if row[c] = nil; shown != "" && !s.Columns[c].numbers() {
				row[c] = shown
			} else if n, notNumber := strconv.ParseFloat(shown, 64); notNumber == nil {
				_, fraction, _ := strings.Cut(shown, ".")
				row[c] = styled(n, look{decimals: len(fraction), right: true, dropped: s.isDropped(r, c)})
			} else if shown != "" { // such as DQ, among places
				row[c] = shown
			}
		}
		err = cmp.Or(err, stream.SetRow("A"+strconv.Itoa(r+2), row))
	}
	return cmp.Or(err, stream.Flush())
}

func (s Sheet) widest(column int) int {
	most := width(s.Columns[column].Title)
	for _, row := range s.Rows {
		most = max(most, width(row[column]))
	}
	return most
}

func (l look) style() *excelize.Style {
	style := &excelize.Style{Font: &excelize.Font{Family: "Calibri", Size: 11, Bold: l.heading, Strike: l.dropped}}
	if l.right {
		style.Alignment = &excelize.Alignment{Horizontal: "right", Indent: 1}
	}
	if l.dropped {
		style.Font.Color = "808080"
	}
	if l.heading {
		style.Border = []excelize.Border{{Type: "bottom", Color: "000000", Style: 1}}
	}
	if l.decimals > 0 {
		style.CustomNumFmt = new("0." + strings.Repeat("0", l.decimals))
	}
	return style
}

func (s Sheet) fillNotes(book *excelize.File) error {
	const tab = "Notes"
	_, err := book.NewSheet(tab)
	for i, note := range append([]string{s.fullHeading()}, s.Notes...) {
		err = cmp.Or(err, book.SetCellStr(tab, "A"+strconv.Itoa(i+1), note))
	}
	return err
}

// width returns how many characters wide a cell is. Measuring only what is not
// ASCII saves about an eighth of the export of a large workbook.
func width(cell string) int {
	if utf8.RuneCountInString(cell) == len(cell) {
		return len(cell)
	}
	return text.StringWidth(cell)
}
