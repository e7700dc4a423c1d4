package sheet

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

const (
	maxPlace  = 1_000_000
	maxPoints = 1e9
)

var (
	placeCell = regexp.MustCompile(`(?i)^(?:=|T-?|#|tied? )?\s*(\d{1,7})(?:st|nd|rd|th|\.|[.,]0{1,2}|[º°])?\s*(?:=|T)?$`)
	// A code may have beside it the score that it was given, as in "4 DNF".
	codedCell = regexp.MustCompile(`(?i)^([\d.,]*)[\s/-]*\(?(?:(dnf|dq|dsq|ret|retired|ocs|bfd|ufd|dne|raf)|dns|dnc|dnp|abs|absent)\)?[\s/-]*\(?([\d.,]*)\)?$`)
)

// isBlank reports whether a cell says that its player was absent.
func isBlank(text string) bool {
	return strings.Trim(text, "-–—−") == "" || strings.EqualFold(text, "n/a") || strings.EqualFold(text, "n.a.") || text == "NA"
}

// A code says why someone has no place.
type code struct {
	played bool
	score  string
}

func readCode(text string) (c code, ok bool) {
	if !strings.ContainsAny(text, "aAdDrRoO") { // every code has one, and numbers are spared the pattern
		return c, false
	}
	parts := codedCell.FindStringSubmatch(unbracket(text))
	if parts == nil {
		return c, false
	}
	return code{played: parts[2] != "", score: cmp.Or(parts[1], parts[3])}, true
}

// isResult reports whether a cell could be someone's place or points.
func isResult(text string) bool {
	_, point := readNumber(text, false)
	if point || text == "" {
		return point
	}
	_, comma := readNumber(text, true)
	_, coded := readCode(text)
	return comma || coded || placeCell.MatchString(width.Fold.String(unbracket(text)))
}

// readPlace reads "3", "3rd", "3.", "=3" or "T3". It gives 0 for someone who played and did not finish.
func readPlace(text string) (place int, ok bool) {
	if place, err := strconv.Atoi(text); err == nil {
		return place, place >= 1 && place <= maxPlace
	}
	if digits := placeCell.FindStringSubmatch(width.Fold.String(text)); digits != nil {
		return readPlace(digits[1])
	}
	c, _ := readCode(text)
	return 0, c.played
}

// Each is a number with that decimal mark, and perhaps the other between thousands.
var (
	withPoint = regexp.MustCompile(`^[+-]?((\d*|[1-9]\d{0,2}(,\d{3})+)\.\d+|\d+\.?|[1-9]\d{0,2}(,\d{3})+)([eE][+-]?\d+)?$`)
	withComma = regexp.MustCompile(`^[+-]?((\d*|[1-9]\d{0,2}(\.\d{3})+),\d+|\d+|[1-9]\d{0,2}(\.\d{3})+)$`)
)

// unbracket takes off the brackets with which a table marks a dropped result.
func unbracket(text string) string {
	if len(text) > 2 && (text[0] == '(' && text[len(text)-1] == ')' || text[0] == '[' && text[len(text)-1] == ']') {
		return text[1 : len(text)-1]
	}
	return text
}

// decimalComma reports whether the numbers of a sheet have a comma for their decimal mark.
func (g *grid) decimalComma(texts []string, given string) (bool, error) {
	switch strings.ToLower(given) {
	case "comma", "point":
		return strings.EqualFold(given, "comma") && g.separator != 0, nil
	case "":
	default:
		return false, refusal.New(refusal.Invalid, "{%s|The decimal mark} cannot be %s.", remedy.Change("decimal"), phrase.Quote(given)).Advise("Choose point or comma.")
	}
	var point, comma bool
	var either string
	for _, text := range texts {
		text = splitNumber(text).digits
		if !strings.ContainsAny(text, ".,") {
			continue
		}
		p, c := withPoint.MatchString(text), withComma.MatchString(text)
		point, comma = point || p && !c, comma || c && !p
		// 23.094 is plain enough, unless semicolons show that the file comes from where it would be thousands.
		if p && c && (strings.Contains(text, ",") || g.separator == ';') {
			either = text
		}
	}
	if either != "" && !point && !comma {
		refused := refusal.New(refusal.Invalid, "The mark in %s could be a decimal one or stand between thousands, and no other number settles it.", phrase.Quote(either))
		return false, ask(refused, Options{Decimal: "point"}, Options{Decimal: "comma"})
	}
	return comma && !point, nil
}

func allDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func readNumber(text string, comma bool) (float64, bool) {
	parts := splitNumber(text)
	text = parts.digits
	whole, fraction, pointed := strings.Cut(text, ".")
	switch {
	case allDigits(whole) && (!pointed || !comma && allDigits(fraction)): // as most are, and it spares the patterns
	case comma && withComma.MatchString(text):
		text = strings.NewReplacer(".", "", ",", ".").Replace(text)
	case !comma && withPoint.MatchString(text):
		text = strings.ReplaceAll(text, ",", "")
	default:
		return 0, false
	}
	n, err := strconv.ParseFloat(text, 64)
	return n + math.Copysign(parts.fraction, n), err == nil && n >= -maxPoints && n <= maxPoints
}
