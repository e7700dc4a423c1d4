package site

import (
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
	cells := appendCells(nil, layout)
	for _, place := range layout.Places {
		own := len(place.Stacks) + 2 // with their hand and their tallies
		f.Seats = append(f.Seats, seatCells{Cells: drawCells(cells[:own])})
		cells = cells[own:]
	}
	f.Middle = drawCells(cells)
	return f
}

// A cell is a part of the felt that changes as one: a stack, or else some words.
type cell struct {
	number  int
	stack   engine.Stack
	tallies []engine.Tally
	note    string
}

// appendCells appends each seat's hand, stacks and tallies in turn, and then those of the middle of the table.
func appendCells(cells []cell, layout engine.Layout) []cell {
	add := func(stacks []engine.Stack, tallies []engine.Tally, note string) {
		for _, stack := range stacks {
			cells = append(cells, cell{number: len(cells), stack: stack})
		}
		cells = append(cells, cell{number: len(cells), tallies: tallies, note: note})
	}
	for _, place := range layout.Places {
		cells = append(cells, cell{number: len(cells), stack: engine.Stack{Name: "hand", Cards: place.Hand}})
		add(place.Stacks, place.Tallies, place.Note)
	}
	add(layout.Middle, layout.Tallies, "")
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
	return c.note == other.note && slices.Equal(c.tallies, other.tallies) && slices.Equal(c.stack.Cards, other.stack.Cards)
}

func (c cell) draw(b *strings.Builder) {
	b.WriteString(`<div data-cell="` + strconv.Itoa(c.number) + `">`)
	drawStack(b, c.stack)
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
		drawFace(b, c)
		b.WriteString("</i>")
	}
}
