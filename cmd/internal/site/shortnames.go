package site

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/projections/view"
)

// A shortener takes the members' full names out of a finished page. It works on all of its
// text, since a name may stand in a sentence, or in that of a team or "The Ann Lee Cup".
type shortener struct{ *strings.Replacer }

func newShortener(players []view.IndexedPlayer) *shortener {
	current := export.ShortNames(export.Each(players, func(p view.IndexedPlayer) string { return p.Name }))
	short := maps.Clone(current)
	for _, player := range players {
		for _, name := range append([]string{player.Name}, player.OtherNames...) {
			if !strings.Contains(name, " ") { // which is no full name, and may well be part of a word
				continue
			}
			for _, written := range []string{name, strings.ToLower(name), strings.ToUpper(name), strings.ReplaceAll(strings.ToLower(name), " ", "-")} {
				short[written] = cmp.Or(short[written], current[player.Name])
				short[written+"."] = cmp.Or(short[written+"."], strings.TrimSuffix(short[written], ".")+".") // one stop ends a sentence
			}
		}
	}
	// The longest is tried first, or Ann Lee would be found in Ann Leeds.
	var pairs []string
	for _, full := range slices.SortedFunc(maps.Keys(short), func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) }) {
		pairs = append(pairs, full, short[full])
	}
	return &shortener{strings.NewReplacer(pairs...)}
}

// page leaves the tags alone. No template puts anyone's words in one.
func (s *shortener) page(page []byte) []byte {
	var b bytes.Buffer
	tokens := html.NewTokenizer(bytes.NewReader(page))
	for {
		switch tokens.Next() {
		case html.ErrorToken: // the end, since reading from memory cannot fail
			return b.Bytes()
		case html.TextToken:
			b.WriteString(html.EscapeString(s.Replace(string(tokens.Text()))))
		default:
			b.Write(tokens.Raw())
		}
	}
}
