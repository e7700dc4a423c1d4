// Package sentence builds English in which a player, a card and a rule stay what
// they are. A terminal prints the text. A page can say "You", draw the card and
// link the rule, and never has to search the text for them.
package sentence

import (
	"fmt"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/phrase"
)

// A Part is a piece of a sentence. The texts of the parts, end to end, are the sentence.
type Part struct {
	Text    string      `json:"text"`
	Player  string      `json:"player,omitzero"`  // the player whom the text names
	Seat    events.Seat `json:"seat,omitzero"`    // that player's seat, in a sentence about a hand
	Subject string      `json:"subject,omitzero"` // the player with whom the text agrees, as "takes" does
	You     string      `json:"you,omitzero"`     // the text to show to that player or subject: "You", "your", "take"
	Cards   card.Pile   `json:"cards,omitempty"`  // the card that the text names, or several with spaces between them
	Rule    string      `json:"rule,omitzero"`    // the rule that the text cites; the sentence reads as well without this part
	Plain   *string     `json:"plain,omitzero"`   // what a page shows in place of a text that is a code, such as a hand's id
}

// Parts are a sentence, or a stretch of one.
type Parts []Part

// Player returns a player's name as a stretch of a sentence.
func Player(name string) Parts { return Parts{named(name, events.NoSeat)} }

func named(name string, seat events.Seat) Part {
	return Part{Text: name, Player: name, Seat: seat, You: "You"}
}

// Rule cites a rule, after whatever it decides: " (D8)".
func Rule(number string) Parts { return Parts{{Text: " (" + number + ")", Rule: number}} }

// String returns the text. Where a name such as "Ann L." ends a sentence, its stop serves for both.
func (p Parts) String() string {
	size := 0
	for i := range p {
		size += len(p[i].Text)
	}
	var b strings.Builder
	b.Grow(size)
	for i := range p {
		text := p[i].Text
		if i > 0 && p[i-1].Player != "" && strings.HasSuffix(p[i-1].Text, ".") {
			text = strings.TrimPrefix(text, ".")
		}
		b.WriteString(text)
	}
	return b.String()
}

// Plain returns the text as a page shows it, with codes put into words and no rule cited.
func (p Parts) Plain() string {
	shown := make(Parts, 0, len(p))
	for _, part := range p {
		if part.Plain != nil {
			part.Text = *part.Plain
		}
		if part.Rule == "" {
			shown = append(shown, part)
		}
	}
	return shown.String()
}

// Join puts a separator between items.
func Join(items []Parts, between string) Parts {
	size := 0
	for _, item := range items {
		size += len(item) + 1
	}
	joined := slices.Grow(Parts(nil), size)
	for i, item := range items {
		if i > 0 {
			joined.addText(between)
		}
		joined.add(item...)
	}
	return joined
}

// And lists items as "a, b and c".
func And(items []Parts) Parts {
	last := len(items) - 1
	if last < 1 {
		return Join(items, "")
	}
	return Of("%s and %s", Join(items[:last], ", "), items[last])
}

// Some is And for a list that may be too long for a sentence, and is then cut short.
func Some(items []Parts) Parts {
	listed := phrase.Listed(len(items))
	if listed == len(items) {
		return And(items)
	}
	return Of("%s and %s", Join(items[:listed], ", "), phrase.Count(len(items)-listed, "other"))
}

// addValue adds an argument of Of.
func (p *Parts) addValue(value any) {
	switch v := value.(type) {
	case Parts:
		p.add(v...)
	case events.Sitter:
		p.add(named(v.Called(), v.Seat))
	case card.Card:
		p.addCard(v)
	case card.Rank:
		p.addCard(card.Of(v, card.NoSuit))
	case card.Pile:
		p.add(Part{Text: v.String(), Cards: slices.Clone(v)})
	case phrase.Worded:
		p.add(Part{Text: v.String(), Plain: new(v.InWords())})
	case string:
		p.addText(v)
	default:
		p.addText(fmt.Sprint(v))
	}
}

func (p *Parts) addCard(c card.Card) {
	if c == card.Unknown {
		p.addText(c.Spoken())
		return
	}
	p.add(Part{Text: c.String(), Cards: card.Pile{c}})
}

// addText adds plain words, to the last part if that is plain too.
func (p *Parts) addText(text string) {
	last := len(*p) - 1
	switch {
	case text == "":
	case last >= 0 && (*p)[last].isBare():
		(*p)[last].Text += text
	default:
		*p = append(*p, Part{Text: text})
	}
}

// add fits each part to its place: "You" has a capital only at an opening, and a verb finds its subject.
func (p *Parts) add(parts ...Part) {
	for _, part := range parts {
		switch {
		case part.isBare():
			p.addText(part.Text)
			continue
		case part.Player != "":
			part.You = p.pronoun(part.You)
		case part.You != "" && part.Subject == "":
			part.Subject = p.firstPlayer()
		}
		*p = append(*p, part)
	}
}

func (p *Part) isBare() bool {
	return p.You == "" && len(p.Cards) == 0 && p.Rule == "" && p.Plain == nil
}

// pronoun writes "you" or "your" as it should be if it comes next.
func (p Parts) pronoun(word string) string {
	opens := len(p) == 0 || strings.HasSuffix(p[len(p)-1].Text, ". ")
	possessive := strings.EqualFold(word, "your")
	switch {
	case opens && possessive:
		return "Your"
	case opens:
		return "You"
	case possessive:
		return "your"
	}
	return "you"
}

func (p Parts) firstPlayer() string {
	at := slices.IndexFunc(p, func(part Part) bool { return part.Player != "" })
	if at < 0 {
		return ""
	}
	return p[at].Player
}
