package site

import (
	"html"
	"html/template"
	"strings"

	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/sentence"
	"cardroom.example/cardroom.git/projections/view"
)

// drawSteps writes a list item for each move, with the cells of the felt that it changed. A season has
// a hundred thousand of those, so they are escaped here, which is several times quicker than a template.
func drawSteps(replay view.Replay) template.HTML {
	var b strings.Builder
	b.Grow(usualPage)
	var before, after []cell
	for _, step := range replay.Steps {
		if step.Deed == nil {
			b.WriteString("<li><p>The start</p>")
		} else {
			b.WriteString("<li><p><b>" + html.EscapeString(step.Player) + "</b>")
			drawSentence(&b, step.Deed[1:])
			b.WriteString("</p>")
		}
		for _, note := range step.Told {
			b.WriteString(`<p class="why">`)
			drawSentence(&b, note.Parts)
			b.WriteString("</p>")
		}
		after = appendCells(after[:0], step.Layout)
		b.WriteString("<template>")
		drawChanges(&b, before, after)
		b.WriteString("</template></li>\n")
		before, after = after, before
	}
	return template.HTML(b.String())
}

var suitSigns = [...]string{card.Clubs: "♣", card.Diamonds: "♦", card.Hearts: "♥", card.Spades: "♠"}

// drawFace writes a card with the sign of its suit: Q♠.
func drawFace(b *strings.Builder, c card.Card) {
	b.WriteString(c.Rank().String())
	b.WriteString(suitSigns[c.Suit()])
}

// drawSentence escapes a sentence, and gives each card its face.
func drawSentence(b *strings.Builder, parts sentence.Parts) {
	for _, part := range parts {
		if part.Rule != "" {
			continue
		}
		if part.Cards == nil {
			b.WriteString(html.EscapeString(part.Text))
		}
		for i, c := range part.Cards {
			if i > 0 {
				b.WriteString(" ")
			}
			drawFace(b, c)
		}
	}
}
