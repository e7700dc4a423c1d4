package sheet

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// A choice is the role that someone gave a column.
type choice struct {
	column string // its heading or its letter
	role   Role
	name   string // for its event, in place of the heading
}

var choiceText = regexp.MustCompile(`^(.+)=\s*([\pL -]+?)\s*(?::(.+))?$`)

func parseChoices(lines string) (choices []choice, err error) {
	for line := range strings.Lines(lines) {
		if line = oneLine(line); line == "" {
			continue
		}
		parts := choiceText.FindStringSubmatch(line)
		if parts == nil {
			return nil, refusal.New(refusal.Invalid, "%s does not give a column a role.", phrase.Quote(line)).Advise("Write its heading or its letter, and then the role: Winnings=skip.")
		}
		c := choice{oneLine(parts[1]), Role(strings.ReplaceAll(strings.ToLower(parts[2]), " ", "-")), oneLine(parts[3])}
		switch {
		case !slices.Contains(columnRoles, c.role):
			return nil, refusal.New(refusal.Invalid, "A column cannot have the role %s.", phrase.Quote(parts[2])).Advise("Choose %s.", phrase.Or(columnRoles))
		case c.name != "" && c.role != asEvent && c.role != asResults:
			return nil, refusal.New(refusal.Invalid, "In %s, only {an event|a night} can be given a name.", phrase.Quote(line))
		case c.name != "":
			c.role = asResults
		}
		if choices = append(choices, c); len(choices) > maxColumns {
			return nil, tooManyColumns()
		}
	}
	return choices, nil
}

// choose gives the columns the roles that were asked for.
func (t *table) choose() error {
	for _, choice := range t.choices {
		c, err := t.columnCalled(choice.column)
		if err != nil {
			return err
		}
		c.role, c.name, c.given = choice.role, choice.name, true
	}
	for _, c := range t.columns {
		if !c.given && t.displaced(c.role) {
			c.skip("another was chosen")
		}
	}
	return nil
}

// displaced reports whether a role that a heading suggests has been given to some other column.
func (t *table) displaced(role Role) bool {
	return role != "" && slices.ContainsFunc(t.choices, func(c choice) bool {
		return c.role == role || c.role == asPlayer && (role == asFirstName || role == asLastName)
	})
}

// columnCalled goes by the headings first, and then by the letters. $B is only ever a letter.
func (t *table) columnCalled(name string) (*column, error) {
	headed := t.where(func(c *column) bool { return strings.EqualFold(c.heading, name) })
	at := columnAt(strings.TrimPrefix(name, "$"))
	switch {
	case len(headed) == 1:
		return headed[0], nil
	case len(headed) > 1:
		return nil, t.refuse("The columns %s and %s are both headed %s.", headed[0].letter(), headed[1].letter(), phrase.Quote(name)).Advise("Call the one that you mean by its letter.")
	case at >= 0 && at < len(t.columns):
		return t.columns[at], nil
	}
	return nil, t.refuse("No column is headed %s.", phrase.Quote(name)).Advise("Give one of the headings, or a column's letter.")
}

// columnAt returns where the column with that letter is, or -1.
func columnAt(letter string) int {
	number, err := excelize.ColumnNameToNumber(letter)
	if err != nil {
		return -1
	}
	return number - 1
}

// A pick is the rows that someone asked for, in order. If it is nil, that is all of them.
type pick []struct{ from, to int }

var rangeText = regexp.MustCompile(`^\s*(\d{1,8})\s*(?:([-–])\s*(\d{1,8})?\s*)?$`)

func parsePick(text string) (p pick, err error) {
	if text == "" {
		return nil, nil
	}
	for part := range strings.SplitSeq(text, ",") {
		var from, to int
		if ends := rangeText.FindStringSubmatch(part); ends != nil {
			from, _ = strconv.Atoi(ends[1])
			to, _ = strconv.Atoi(cmp.Or(ends[3], ends[1]))
			if ends[2] != "" && ends[3] == "" {
				to = math.MaxInt32
			}
		}
		if from < 1 || to < from || p != nil && from <= p[len(p)-1].to {
			return nil, refusal.New(refusal.Invalid, "{%s|The rows} cannot be %s.", remedy.Change("rows"), phrase.Quote(text)).Advise("Give their numbers in order, as in 3-20 or 3-8,10,12-20.")
		}
		p = append(p, struct{ from, to int }{from, to})
	}
	return p, nil
}

func (p pick) has(number int) bool {
	at, _ := slices.BinarySearchFunc(p, number, func(r struct{ from, to int }, number int) int { return r.to - number })
	return p == nil || at < len(p) && p[at].from <= number
}
