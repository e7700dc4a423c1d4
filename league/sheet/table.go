package sheet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// A table is a grid, and the reading of it as far as that has been made.
type table struct {
	*grid
	opts    Options
	choices []choice
	picked  pick

	header  row // its number is 0 if there is none
	columns []*column
	names   []int // the columns that together give a player's name
	body    []row
	aside   map[int]rowRole // the rows that are not in the body, by number
	seams   []seam
	shape   Shape
	own     bool // Cardroom wrote it

	cells  string // places or points, or "" while nothing has said
	comma  bool   // is the decimal mark
	losses bool   // are what brackets mark
}

// A column has no role until something decides it, and is then skipped.
type column struct {
	at      int
	heading string
	means   meaning
	role    Role
	why     string
	given   bool     // its role was asked for
	name    string   // for its event, if that is not its heading
	weight  *float64 // of its event, if its heading gives one
}

func (c *column) letter() string {
	letter, _ := excelize.ColumnNumberToName(c.at + 1) // it fails only far past maxColumns
	return letter
}

// called returns what to give a column a role by.
func (c *column) called() string {
	if c.heading == "" {
		return c.letter()
	}
	return c.heading
}

func (c *column) skip(why string) { c.role, c.why = asSkipped, why }

// A File can be read in many ways, and is parsed once for them all.
type File struct {
	Data []byte
	last *grid
	of   [2]string // the tab and the encoding that it is of
}

func (f *File) open(opts Options) (t *table, err error) {
	t = &table{opts: opts, aside: map[int]rowRole{}, cells: strings.ToLower(opts.Cells)}
	if t.choices, err = parseChoices(opts.Column); err != nil {
		return nil, err
	}
	if t.picked, err = parsePick(opts.Rows); err != nil {
		return nil, err
	}
	if of := [2]string{opts.Sheet, opts.Encoding}; f.last == nil || f.of != of {
		f.of = of
		if f.last, err = read(f.Data, opts); err != nil {
			return nil, err
		}
	}
	t.grid = new(*f.last)
	t.notes, t.warnings = slices.Clip(t.notes), slices.Clip(t.warnings) // since each reading adds its own
	return t, nil
}

var roleOf = map[meaning]Role{
	fullName: asPlayer, firstName: asFirstName, lastName: asLastName, email: asEmail,
	event: asEvent, date: asDate, place: asPlace, entrants: asEntrants, total: asTotal,
}

// locate finds the table, and gives its columns the roles that were asked for or that their headings name.
func (t *table) locate() error {
	err := t.takeHeader()
	for at := range t.width {
		heading := oneLine(t.header.cell(at))
		means := meaningOf(heading)
		t.columns = append(t.columns, &column{at: at, heading: heading, means: means, role: roleOf[means]})
	}
	if err != nil {
		return err
	}
	if err := t.refuseLive(); err != nil {
		return err
	}
	t.recogniseOwn()
	return t.choose()
}

func (t *table) where(test func(*column) bool) (found []*column) {
	for _, c := range t.columns {
		if test(c) {
			found = append(found, c)
		}
	}
	return found
}

func (t *table) all(role Role) []*column {
	return t.where(func(c *column) bool { return c.role == role })
}

func positionsOf(columns []*column) (positions []int) {
	for _, c := range columns {
		positions = append(positions, c.at)
	}
	return positions
}

func (t *table) has(role Role) bool { return t.at(role) >= 0 }

// at returns where the first column with a role is, or -1.
func (t *table) at(role Role) int {
	return slices.IndexFunc(t.columns, func(c *column) bool { return c.role == role })
}

func (t *table) filled(c *column) bool {
	return slices.ContainsFunc(t.body, func(r row) bool { return !isBlank(r.cell(c.at)) })
}

// single refuses a header in which two columns could be the one that is needed.
func (t *table) single(needed ...Role) error {
	for _, role := range needed {
		if both := t.all(role); len(both) > 1 {
			refused := t.refuse("The sheet has the columns %s and %s, and either could be meant.", phrase.Quote(both[0].called()), phrase.Quote(both[1].called()))
			return ask(refused.Advise("Give one of them another heading."), t.givingEach(role, both)...)
		}
	}
	return nil
}

// keepOnly skips every column that has none of those roles, and returns the headings of any that hold something.
func (t *table) keepOnly(roles ...Role) (skipped []string) {
	for _, c := range t.columns {
		if slices.Contains(roles, c.role) || slices.Contains(t.names, c.at) {
			continue
		}
		if c.role != asSkipped && t.filled(c) {
			skipped = append(skipped, c.called())
		}
		c.role = asSkipped
	}
	return skipped
}

func (t *table) noteSkipped(headings []string, why remedy.Text) {
	if headings != nil {
		t.note("Skipped the %s %s%s.", phrase.Agree(len(headings), "column", "columns"), phrase.Quotes(headings), why)
	}
}

// refuse gives a cause, and the headings that were found.
func (t *table) refuse(format string, args ...any) *refusal.Error {
	refused := refusal.New(refusal.Invalid, format, args...)
	var headings []string
	for _, c := range t.columns {
		if c.heading != "" {
			headings = append(headings, c.heading)
		}
	}
	if headings != nil {
		refused.Details = []string{fmt.Sprintf("Row %d has the %s %s.", t.header.number, phrase.Agree(len(headings), "heading", "headings"), phrase.Quotes(headings))}
	}
	return refused
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
