package site

import (
	"cmp"
	"html"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events/card"
)

// A felt is a table's cards, in any game. It is drawn once, as the hand ended. Each step carries the
// cells that it changed, so the script that steps through a hand has nothing to draw, and only swaps them in.
type felt struct {
	Seats  []seatCells
	Middle template.HTML
}

type seatCells struct {
	Player link
	Cells  template.HTML
}

func newFelt(layout engine.Layout) (f felt) {
	cells := cellsOf(layout)
	seats, middle := cells[:len(cells)-1], cells[len(cells)-1:]
	for own := range slices.Chunk(seats, len(seats)/len(layout.Places)) {
		f.Seats = append(f.Seats, seatCells{Cells: drawCells(own)})
	}
	f.Middle = drawCells(middle)
	return f
}

// A cell is a part of the felt that changes as one.
type cell struct {
	number  int
	stacks  []engine.Stack
	tallies []engine.Tally
	note    string
}

// cellsOf returns each seat's hand, stacks and tallies in turn, and then the middle of the table.
func cellsOf(layout engine.Layout) []cell {
	cells := make([]cell, 0, len(layout.Places)*(len(layout.Places[0].Stacks)+2)+1)
	for _, place := range layout.Places {
		cells = append(cells, cell{stacks: []engine.Stack{{Name: "hand", Cards: place.Hand}}})
		for i := range place.Stacks {
			cells = append(cells, cell{stacks: place.Stacks[i : i+1]})
		}
		cells = append(cells, cell{tallies: place.Tallies, note: place.Note})
	}
	cells = append(cells, cell{stacks: layout.Middle, tallies: layout.Tallies})
	for i := range cells {
		cells[i].number = i
	}
	return cells
}

func drawCells(cells []cell) template.HTML {
	var b strings.Builder
	drawChanges(&b, nil, cells)
	return template.HTML(b.String())
}

// drawChanges draws the cells that differ, which with nothing before is all of them.
func drawChanges(b *strings.Builder, before, after []cell) {
	for i, c := range after {
		if before == nil || !c.same(before[i]) {
			c.draw(b)
		}
	}
}

func (c cell) same(other cell) bool {
	sameStack := func(a, b engine.Stack) bool { return a.Name == b.Name && slices.Equal(a.Cards, b.Cards) }
	return c.note == other.note && slices.Equal(c.tallies, other.tallies) && slices.EqualFunc(c.stacks, other.stacks, sameStack)
}

func (c cell) draw(b *strings.Builder) {
	b.WriteString(`<div data-cell="` + strconv.Itoa(c.number) + `">`)
	for _, stack := range c.stacks {
		drawStack(b, stack)
	}
	var words []string
	for _, tally := range c.tallies {
		words = append(words, tally.Name+" "+strconv.Itoa(tally.Count))
	}
	if c.note != "" {
		words = append(words, c.note)
	}
	if words != nil {
		b.WriteString("<small>" + html.EscapeString(strings.Join(words, " · ")) + "</small>")
	}
	b.WriteString("</div>")
}

func drawStack(b *strings.Builder, stack engine.Stack) {
	if len(stack.Cards) == 0 {
		return
	}
	b.WriteString("<small>" + html.EscapeString(stack.Name) + "</small>")
	if stack.Lies == engine.Heaped {
		b.WriteString(strconv.Itoa(len(stack.Cards)))
		return
	}
	for _, c := range stack.Cards {
		switch {
		case c == card.Unknown:
			b.WriteString(`<i class="back">`)
		case c.Suit() == card.Hearts || c.Suit() == card.Diamonds:
			b.WriteString(`<i class="red">`)
		default:
			b.WriteString("<i>")
		}
		written := c.String()
		b.WriteString(cmp.Or(faces[written], written))
		b.WriteString("</i>")
	}
}
