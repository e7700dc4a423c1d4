package sheet

import (
	"cmp"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

// The headings of the standings that Cardroom exports, joined by tabs.
// Tests beside the declarations of those columns fail for any that is missing here.
var (
	ownLeague = regexp.MustCompile(`^(Place\t(?:Change\t)?Player\tPoints\tPlayed(?:\tAttendance|\tNeeds|\tTitles|\tWins)*)(\t.*?)??` +
		`(?:\tAttendance|\tAdjustment|\tNeeds|\tTie-break|\tDropped|\tAmendment|\tRehearsal)*$`)
	ownTournament = regexp.MustCompile(`^Place\tPlayer(` +
		`\tPoints\tScore(\tOpponents)?(\tFinal)?(\tTeam)?|` +
		`\tRound(\tScore)?|` +
		`\tCoins(\tOwed)?(\tEntries)?(\tRebuys)?(\tKnockouts)?(\tBounties)?|` +
		`(\tOwed)?(\tEntries)?` +
		`)(\tPrize)?(\tNote)?(\tTeam place\tTeam (points|score))?(\tAmendment)?(\tRehearsal)?$`)
	ownTeams = regexp.MustCompile(`^Place\tTeam\t(Points|Score)(\tWho counts)?(\tRehearsal)?$`)
	weighted = regexp.MustCompile(`^(.+) ×([\d.]+)$`)
)

// recogniseOwn gives the columns of an export their roles, whatever its events are called.
func (t *table) recogniseOwn() {
	var each []string
	for _, c := range t.columns[:len(t.header.cells)] {
		each = append(each, c.heading)
	}
	headings := strings.Join(each, "\t")
	if parts := ownLeague.FindStringSubmatch(headings); parts != nil {
		first := strings.Count(parts[1], "\t") + 1
		t.ownEvents(t.columns[first : first+strings.Count(parts[2], "\t")])
	} else if ownTournament.MatchString(headings) {
		t.own = true
		if t.shape == "" {
			t.shape = OneEvent
		}
	}
	if t.own && t.shape != List && (strings.HasSuffix(headings, "\tRehearsal") || strings.HasSuffix(t.title, "(rehearsal)")) {
		t.warn("These are the standings of a rehearsal, and what is imported counts as real.")
	}
}

// refuseLive refuses the export of a live table, even with columns taken out, since some of its points have not been won.
func (t *table) refuseLive() error {
	isLive := func(c *column) bool { return strings.HasSuffix(c.heading, " "+liveMark) }
	headings := "\t" + strings.Join(t.header.cells, "\t") + "\t"
	isExport := strings.Contains(headings, "\tPlayer\tPoints\t")
	isMarked := strings.Contains(headings, "\tLive\t") || strings.Contains(t.title, liveMark) || slices.ContainsFunc(t.columns, isLive)
	if !isExport || !isMarked {
		return nil
	}
	return t.refuse("This is a live table, which counts a night that had not finished.").Advise("Export the standings again once it has.")
}

const liveMark = "(live)"

// headsTeams reports whether a row begins an export's table of teams, in which nobody has a result.
func (r row) headsTeams() bool { return ownTeams.MatchString(strings.Join(r.cells, "\t")) }

func (t *table) ownEvents(events []*column) {
	t.own = true
	if t.shape == "" {
		t.shape = Wide
	}
	for _, c := range events {
		c.role, c.means = asResults, unknown
		if guarded.MatchString(c.heading) {
			c.heading = c.heading[1:]
		}
	}
}

// takeWeight parts a heading such as "Final ×2" into its event's name and its weight. It
// does so in any sheet of points, since an export that has been edited is not known for one.
func (t *table) takeWeight(c *column) {
	parts := weighted.FindStringSubmatch(c.heading)
	if parts == nil || t.cells != "points" {
		return
	}
	weight, err := strconv.ParseFloat(parts[2], 64)
	if err != nil {
		return
	}
	c.name, c.weight = cmp.Or(c.name, parts[1]), &weight
	t.note("%s has a weight of %s, which its points in the file include.", phrase.Quote(c.name), parts[2])
}

// unweigh takes an event's weight out of its points, since a league multiplies them by it again.
func (e *Event) unweigh() {
	if e.Weight == nil || *e.Weight == 0 {
		return
	}
	for _, finish := range e.Finishes {
		if finish.Points != nil {
			*finish.Points /= *e.Weight
		}
	}
}

// dropDisqualified takes out those who have no place in a tournament's standings, and so no result in a league.
func (t *table) dropDisqualified() error {
	at := t.at(asPlace)
	for i, r := range t.body {
		if slices.Contains(r.cells, "still in") || r.cell(at) == "" && i+1 < len(t.body) && startsAsNumber.MatchString(t.body[i+1].cell(at)) {
			return t.refuse("These are the standings of a tournament that had not finished: row %d has no place yet.", r.number).Advise("Export them again once it has.")
		}
		if r.cell(at) == "DQ" || r.cell(at) == "" && strings.Contains(strings.Join(r.cells, " "), "disqualified") {
			t.skipRow(r, "is of a player who was disqualified")
		}
	}
	t.prune()
	return nil
}

var unreadableExports = []struct {
	what    string
	pattern *regexp.Regexp
}{
	{"a web page", regexp.MustCompile(`(?i)^\s*<(!doctype html|html)`)},
	{"a formatted document", regexp.MustCompile(`^(\{\\rtf|%PDF)`)},
	{"JSON", regexp.MustCompile(`^\s*(\[\s*)?\{\s*"`)},
	{"standings as a terminal shows them", regexp.MustCompile(`(?m)^ +Place  +(Change  +)?Player(  |$)`)},
	{"standings for a group chat", regexp.MustCompile(`^.+ · (after \d+ events?.*|.+ · .+)\n(1\. |Still in: )`)},
}

// refuseUnreadableExport names the formats in which a name cannot be told from what is beside it.
func refuseUnreadableExport(text string) error {
	for _, export := range unreadableExports {
		if export.pattern.MatchString(text[:min(len(text), 2048)]) {
			return refusal.New(refusal.Invalid, "The file is %s, and not a sheet.", export.what).Advise("Save or export it as CSV or .xlsx.")
		}
	}
	return nil
}

var (
	markdownRule = regexp.MustCompile(`(?m)^\|( *:?-{3,}:? *\|)+ *$`)
	markdownCell = regexp.MustCompile(`((?:\\.|[^|\\])*)\|`)
	escaped      = regexp.MustCompile(`\\([[:punct:]])`)
)

func isMarkdown(text string) bool { return markdownRule.MatchString(text[:min(len(text), 1<<16)]) }

// readMarkdown keeps the rows of a table, and of the text around it only the title.
func readMarkdown(text string) (*grid, error) {
	plain := func(text string) string { return html.UnescapeString(escaped.ReplaceAllString(text, "$1")) }
	g, number := &grid{separator: '|'}, 0
	for line := range strings.Lines(text) {
		number++
		if len(line) > maxRowBytes {
			return nil, rowTooLong()
		}
		if title, ok := strings.CutPrefix(line, "# "); ok && g.title == "" {
			g.title = plain(strings.TrimSpace(title))
		}
		if !strings.HasPrefix(line, "|") || markdownRule.MatchString(line) {
			continue
		}
		var cells []string
		for _, cell := range markdownCell.FindAllStringSubmatch(line[1:], maxColumns+1) {
			cells = append(cells, plain(cell[1]))
		}
		if err := g.add(number, cells); err != nil {
			return nil, err
		}
		if last := len(g.rows) - 1; last > 0 && g.rows[last].headsTeams() {
			g.rows = g.rows[:last]
			break
		}
	}
	return g, nil
}
