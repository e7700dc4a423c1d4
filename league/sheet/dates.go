package sheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

var (
	timeOfDay = regexp.MustCompile(`(?i)(T|,?\s+)\d{1,2}:\d\d.*$`)
	compact   = regexp.MustCompile(`^(\d{4})(\d\d)(\d\d)$`)
	dateParts = regexp.MustCompile(`(?i)(\d+)(?:st|nd|rd|th)?|(\pL+)`)
	weekday   = regexp.MustCompile(`^(mon|tue|wed|thu|fri|sat|sun|of$|the$)`)
)

// possibleDays are those that a cell could mean, by the order of day and month.
// Either is "" where that order gives no day.
type possibleDays struct{ dmy, mdy string }

func (g *grid) readDate(text string) possibleDays {
	if day := g.serialDate(text); day != "" {
		return possibleDays{day, day}
	}
	var numbers []int
	var widths []int
	month := 0
	text = compact.ReplaceAllString(timeOfDay.ReplaceAllString(text, ""), "$1-$2-$3")
	for _, part := range dateParts.FindAllStringSubmatch(text, 8) {
		word := strings.ToLower(part[2])
		switch n, _ := strconv.Atoi(part[1]); {
		case word == "":
			numbers, widths = append(numbers, n), append(widths, len(part[1]))
		case month == 0 && monthNamed(word) > 0:
			month = monthNamed(word)
		case !weekday.MatchString(word):
			return possibleDays{}
		}
	}
	one := func(year, month, d int) possibleDays { return possibleDays{day(year, month, d), day(year, month, d)} }
	switch {
	case month > 0 && len(numbers) == 2 && widths[0] == 4:
		return one(numbers[0], month, numbers[1])
	case month > 0 && len(numbers) == 2 && widths[1] > 1:
		return one(numbers[1], month, numbers[0])
	case month > 0 || len(numbers) != 3:
		return possibleDays{}
	case widths[0] == 4:
		return one(numbers[0], numbers[1], numbers[2])
	case widths[2] == 4 || widths[2] == 2 && !strings.Contains(text, "-"): // 27-01-08 may start with its year
		return possibleDays{day(numbers[2], numbers[1], numbers[0]), day(numbers[2], numbers[0], numbers[1])}
	}
	return possibleDays{}
}

func (g *grid) isDate(text string) bool { return g.readDate(text) != possibleDays{} }

// holdsDates reports whether a column has only those. A workbook's are mere numbers, so round ones are taken for chips.
func (t *table) holdsDates(c *column) bool {
	other := func(r row) bool { return !isBlank(r.cell(c.at)) && !t.isDate(r.cell(c.at)) }
	notRound := func(r row) bool {
		return !isBlank(r.cell(c.at)) && (t.separator != 0 || !strings.HasSuffix(r.cell(c.at), "00"))
	}
	return !slices.ContainsFunc(t.body, other) && slices.ContainsFunc(t.body, notRound)
}

// serialDate reads a workbook's own dates, which count days. No event has a
// number for a name that is large enough to be taken for one.
func (g *grid) serialDate(text string) string {
	days, err := strconv.ParseFloat(text, 64)
	if g.separator != 0 || err != nil || !(days >= 10_000 && days <= 80_000) {
		return ""
	}
	t, _ := excelize.ExcelDateToTime(days, g.epoch1904) // it fails only below 0
	return t.Format(time.DateOnly)
}

func monthNamed(word string) int {
	for m := time.January; m <= time.December && len(word) >= 3; m++ {
		if strings.HasPrefix(strings.ToLower(m.String()), word) {
			return int(m)
		}
	}
	return 0
}

func day(year, month, d int) string {
	switch {
	case year < 69:
		year += 2000
	case year < 100:
		year += 1900
	}
	t := time.Date(year, time.Month(month), d, 0, 0, 0, 0, time.UTC)
	if year < 1900 || year > 2200 || t.Day() != d || int(t.Month()) != month {
		return ""
	}
	return t.Format(time.DateOnly)
}

// readDates returns the day that each text means, or "" if it is none. Day and
// month are told apart by all of them together.
func (g *grid) readDates(texts []string, order string) (map[string]string, error) {
	if order = strings.ToLower(order); order != "" && order != "dmy" && order != "mdy" {
		return nil, refusal.New(refusal.Invalid, "{%s|The order of dates} cannot be %s.", remedy.Change("dates"), phrase.Quote(order)).Advise("Choose dmy or mdy.")
	}
	readings := map[string]possibleDays{}
	var dayFirst, monthFirst, either string // an example of each
	for _, text := range texts {
		if _, seen := readings[text]; seen {
			continue
		}
		r := g.readDate(text)
		switch readings[text] = r; {
		case r.dmy == r.mdy:
		case r.mdy == "":
			dayFirst = text
		case r.dmy == "":
			monthFirst = text
		case either == "":
			either = text
		}
	}
	switch {
	case order != "":
	case dayFirst != "" && monthFirst != "":
		return nil, refusal.New(refusal.Invalid, "The dates disagree: %s has its day first, and %s its month.", phrase.Quote(dayFirst), phrase.Quote(monthFirst)).
			Advise("Write them all one way.")
	case monthFirst != "":
		order = "mdy"
	case dayFirst == "" && either != "":
		refused := refusal.New(refusal.Invalid, "The date %s could be %s or %s, and no other in the file settles it.", phrase.Quote(either), readings[either].dmy, readings[either].mdy)
		return nil, ask(refused, Options{Dates: "dmy"}, Options{Dates: "mdy"})
	}
	days := make(map[string]string, len(readings))
	for text, r := range readings {
		if days[text] = r.dmy; order == "mdy" {
			days[text] = r.mdy
		}
	}
	return days, nil
}
