package sentence

import "strings"

// Of fills in a format, which must be a constant. Nothing in an argument is ever read as a format.
//
//	sentence.Of("%s <takes|take> %d from %s's pile (D9).", ann, 3, bo)
//
// Each %s or %d takes an argument. Parts, an events.Sitter, and a card, rank or pile stay
// what they are, and anything else becomes plain text. An 's after a player goes with the name.
//
// Angle brackets hold a word as it is said of the first player that the sentence names, and then as it is said to them.
//
// Round brackets hold the number of a rule.
func Of(format string, args ...any) Parts {
	p := make(Parts, 0, room(format, args))
	for {
		at := strings.IndexAny(format, marks)
		if at < 0 {
			p.addText(format)
			return p
		}
		before, mark, rest := format[:at], format[at], format[at+1:]
		switch mark {
		case '%':
			p.addText(before)
			p.addValue(args[0])
			args = args[1:]
			format = p.addPossessive(rest[1:])
		case '<':
			p.addText(before)
			format = p.addAgreement(rest)
		case '(':
			p.addText(strings.TrimSuffix(before, " "))
			format = p.addRule(rest)
		}
	}
}

// marks are the characters at which a format stops being plain text.
const marks = "%<("

// room returns the most parts that a format can come to. Growing them as they come takes twice as long.
func room(format string, args []any) (parts int) {
	for _, mark := range marks {
		parts += strings.Count(format, string(mark))
	}
	letters := len(format) - len("%s")*len(args)
	parts += min(parts+1, letters) // for the plain text around them
	for _, arg := range args {
		if stretch, ok := arg.(Parts); ok {
			parts += len(stretch) - 1
		}
	}
	return max(parts, 0)
}

// addPossessive moves an 's from a format to the player just added, and returns the rest of the format.
func (p Parts) addPossessive(format string) string {
	rest, possesses := strings.CutPrefix(format, "'s")
	if !possesses || len(p) == 0 || p[len(p)-1].Player == "" {
		return format
	}
	owner := &p[len(p)-1]
	owner.Text += "'s"
	owner.You += "r"
	return rest
}

// addAgreement reads a format up to its closing angle bracket, and returns the rest.
func (p *Parts) addAgreement(format string) string {
	forms, rest, _ := strings.Cut(format, ">")
	ofThem, toThem, _ := strings.Cut(forms, "|")
	p.add(Part{Text: ofThem, You: toThem})
	return rest
}

// addRule reads a format up to its closing round bracket, and returns the rest.
func (p *Parts) addRule(format string) string {
	number, rest, _ := strings.Cut(format, ")")
	p.add(Rule(number)...)
	return rest
}
