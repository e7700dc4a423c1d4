// Package sitetest lets a test read what the site's pages hold packed.
package sitetest

import (
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A Bundle is the hands and the evidence that are packed in a page, each by its short id.
type Bundle struct {
	Hands    map[string]struct{ Title, HTML string }
	Evidence map[string]string
}

var packed = regexp.MustCompile(`<script type="text/plain" id="bundle">([^<]*)</script>`)

// Unpack returns a page's bundle, which is empty if it has none.
func Unpack(tb testing.TB, page string) (bundle Bundle) {
	tb.Helper()
	found := packed.FindStringSubmatch(page)
	if found == nil {
		return bundle
	}
	decoder := json.NewDecoder(flate.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(found[1]))))
	decoder.DisallowUnknownFields() // so that nothing can be packed that a search would miss
	if err := decoder.Decode(&bundle); err != nil {
		tb.Fatal(err)
	}
	return bundle
}

// Readable returns any file of the site with its bundle unpacked, so that a search finds all that a member could.
func Readable(tb testing.TB, file string) string {
	tb.Helper()
	bundle := Unpack(tb, file)
	var text strings.Builder
	text.WriteString(packed.ReplaceAllString(file, ""))
	for _, id := range slices.Sorted(maps.Keys(bundle.Hands)) {
		text.WriteString(bundle.Hands[id].Title + bundle.Hands[id].HTML)
	}
	for _, id := range slices.Sorted(maps.Keys(bundle.Evidence)) {
		text.WriteString(bundle.Evidence[id])
	}
	return text.String()
}
