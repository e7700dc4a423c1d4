package site

import (
	"html"
	"html/template"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/projections/view"
)

// drawSteps writes a list item for each move, with the cells of the felt that it changed. A season has
// a hundred thousand of those, so they are escaped here, which is several times quicker than a template.
func drawSteps(replay view.Replay) template.HTML {
	var b strings.Builder
	b.Grow(usualPage)
	var before, after []cell
	write := sentenceWriter(replay)
	for _, step := range replay.Steps {
		if step.Did == "" {
			b.WriteString("<li><p>The start</p>")
		} else {
			b.WriteString("<li><p><b>" + html.EscapeString(step.Player) + "</b> " + write(step.Did) + "</p>")
		}
		for _, note := range step.Told() {
			b.WriteString(`<p class="why">` + write(note) + "</p>")
		}
		after = appendCells(after[:0], step.Layout)
		b.WriteString("<template>")
		drawChanges(&b, before, after)
		b.WriteString("</template></li>\n")
		before, after = after, before
	}
	return template.HTML(b.String())
}

// faces has how each card with a suit is drawn, under how a sentence writes it: Q♠ under QS.
var faces = func() map[string]string {
	signs := map[card.Suit]string{card.Clubs: "♣", card.Diamonds: "♦", card.Hearts: "♥", card.Spades: "♠"}
	faces := map[string]string{}
	for rank := card.Rank(2); rank <= card.Ace; rank++ {
		for suit, sign := range signs {
			faces[card.Of(rank, suit).String()] = rank.String() + sign
		}
	}
	return faces
}()

// withFaces writes the cards in a sentence as the felt does.
func withFaces(sentence string) string {
	words := strings.Split(sentence, " ")
	for i, word := range words {
		written := strings.TrimRight(word, ".,:;")
		if face, ok := faces[written]; ok {
			words[i] = face + word[len(written):]
		}
	}
	return strings.Join(words, " ")
}

// sentenceWriter returns a function that escapes a sentence. It leaves the cards in letters at a table where somebody is called JD.
func sentenceWriter(replay view.Replay) func(string) string {
	if slices.ContainsFunc(replay.Seats, func(s view.Seat) bool { return withFaces(s.Player) != s.Player }) {
		return html.EscapeString
	}
	return func(sentence string) string { return html.EscapeString(withFaces(sentence)) }
}
