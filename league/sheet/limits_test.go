package sheet_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/league/sheet"
)

// withParts returns a small workbook in which some parts have been replaced.
func withParts(parts map[string]string) []byte {
	small := workbook("Name")
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, part := range must(zip.NewReader(bytes.NewReader(small), int64(len(small)))).File {
		if content, replaced := parts[part.Name]; replaced {
			must(io.WriteString(must(archive.Create(part.Name)), content))
		} else {
			must(0, archive.Copy(part))
		}
	}
	must(0, archive.Close())
	return file.Bytes()
}

// withRows returns a workbook of those rows and shared texts.
func withRows(rows, texts string) []byte {
	const namespace = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	return withParts(map[string]string{
		"xl/worksheets/sheet1.xml": "<worksheet " + namespace + "><sheetData>" + rows + "</sheetData></worksheet>",
		"xl/sharedStrings.xml":     "<sst " + namespace + ">" + texts + "</sst>",
	})
}

func TestASmallFileThatWouldTakeGreatMemoryIsRefused(t *testing.T) {
	const shared = `<c t="s"><v>0</v></c>`
	many := strings.Repeat
	text := func(bytes int) string { return "<si><t>" + many("a", bytes) + "</t></si>" }
	for _, c := range []struct {
		name, limit string
		file        []byte
	}{
		{"sparse rows", "by row 1002 it has more than 2000000 cells", withRows(many(`<row>`+shared+`<c r="BXV1"><v>1</v></c></row>`, 20_000), text(3))},
		{"far spaces", "2000000 cells", withRows(many(`<row><c r="XFD1" t="str"><v> </v></c></row>`, 1_000), "")},
		{"a huge text", "64 KB", withRows("<row>"+shared+"</row>", text(65<<10))},
		{"a text used often", "64 MB of text", withRows(many("<row>"+shared+"</row>", 2_000), text(60<<10))},
		{"a text all along a row", "2000 columns", withRows("<row>"+many(shared, 16_000)+"</row>", text(60<<10))},
		{"empty texts", "600000 formulas, styles and different texts", withRows("", many("<si/>", 600_001))},
		{"formulas", "600000 formulas", withRows(many("<row>"+many("<c><f/></c>", 1_000)+"</row>", 601), "")},
		{"runs in a cell", "1 MB", withRows(`<row><c t="inlineStr"><is>`+many("<r/>", 300_000)+"</is></c></row>", "")},
		{"nesting", "that can be read", withRows(many("<a>", 200), "")},
		{"tabs", "1000 tabs", withParts(map[string]string{"xl/workbook.xml": "<workbook><sheets>" + many("<sheet/>", 1_001)})},
		{"sparse text", "2000000 cells", []byte(many("a"+many(",", 1_999)+"b\n", 2_001))},
		{"one wide row of text", "2000000 cells", []byte("Name" + many(",1", 1_999) + many("\na", 2_000))},
		{"only commas", "1 MB", []byte(many(",", 2<<20))},
		{"commas between quoted lines", "1 MB", []byte(many(many(",", 1_001)+"\"\n\"", 1_100))},
		{"a fault in every cell", "100000 faults", []byte("Player" + many(",x", 100) + many("\nAnn"+many(",1x", 100), 1_001))},
	} {
		if _, err := readResults(c.file, sheet.Options{Cells: "places"}); !strings.Contains(fmt.Sprint(err), c.limit) {
			t.Errorf("%s: got %.300v, want %s", c.name, err, c.limit)
		}
	}
}

func TestBlanksPastTheLastCellAreNotCounted(t *testing.T) {
	padding := strings.Repeat(",", 16_000) + "\n"
	for name, file := range map[string]string{
		"commas":      "Name" + padding + "Ann" + strings.Repeat(padding, 300) + "Bo",
		"empty lines": "Name\nAnn" + strings.Repeat("\n", 3<<20) + "Bo",
	} {
		if got, err := readRoster([]byte(file), sheet.Options{}); err != nil || got != "Ann; Bo" {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}
