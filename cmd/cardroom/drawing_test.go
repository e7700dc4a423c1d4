package main

import (
	"fmt"
	"testing"
)

// typingInARow draws a field in each of three rows, and types in Bo's. It then draws other rows,
// and says which there are, and what is in the field that has the focus.
var typingInARow = importing("lib/dom.js") + `.then(({h, redraw}) => {
	const box = document.body.appendChild(document.createElement('div'));
	const rows = (names) => names.map((name) => name && h('label', {key: name}, name, h('input')));
	redraw(box, [h('p', 'Rows: '), rows(['Ann', 'Bo', 'Cy'])]);
	const field = box.querySelectorAll('input')[1];
	field.focus();
	field.value = 'typed';
	redraw(box, [h('p', 'Rows: '), rows(%s)]);
	document.body.append(box.textContent + ', ' + (document.activeElement.value ?? 'no focus') + '.');
	box.remove();
}), true`

func TestARowKeepsItsTypingWhileOthersComeAndGo(t *testing.T) {
	p := newBrowser(t).phone(newFolder(t).serve("127.0.0.1:0").URL + "/rules")
	for rows, want := range map[string]string{
		"['Bo', 'Cy']":              "Rows: BoCy, typed.",
		"['Di', 'Ann', 'Bo', 'Cy']": "Rows: DiAnnBoCy, typed.",
		"['Cy', 'Bo', 'Ann']":       "Rows: CyBoAnn, typed.",
		"[false, 'Bo', 'Bo']":       "Rows: BoBo, typed.",
		"['Ann', 'Ed', 'Cy']":       "Rows: AnnEdCy, no focus.",
	} {
		evaluate[bool](p, fmt.Sprintf(typingInARow, rows))
		p.says(want)
	}
}
