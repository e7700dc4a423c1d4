package export_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

// cup is a knockout of three, whose final has been seated.
func cup() view.Standings {
	const ann, bo, cy = "Ann Leeson", "Bo Lindt", "<b>Cy Berg"
	return view.Standings{
		Tournament: view.Tournament{Entrants: []string{ann, bo, cy}},
		Rows:       []view.Standing{{Place: 1, Player: ann}, {Place: 1, Player: bo}, {Place: 3, Player: cy}},
		Bracket: []view.BracketRound{
			{Name: "round 1", Byes: []string{ann}, Tables: []view.SeatedTable{{Table: 1, Seats: []view.Seat{
				{Player: bo, Score: 4, Fate: tournament.Through}, {Player: cy, Score: -4, Fate: tournament.KnockedOut},
			}}}},
			{Name: "the final", Tables: []view.SeatedTable{{Table: 1, Seats: []view.Seat{{Player: ann}, {Player: bo}}}}},
		},
	}
}

var tag = regexp.MustCompile(`<[^>]*>`)

// bracketWords returns what can be read in a page's bracket.
func bracketWords(page string) string {
	_, bracket, _ := strings.Cut(page, `<div class="bracket">`)
	return strings.Join(strings.Fields(tag.ReplaceAllString(bracket, " ")), " ")
}

func TestAPageDrawsTheRoundsAsABracket(t *testing.T) {
	for trim, want := range map[export.Trim]string{
		{}:       "Round 1 Table 1 Bo Lindt ✓ 4 &lt;b&gt;Cy Berg -4 Bye Ann Leeson The final Table 1 Ann Leeson Bo Lindt",
		{Top: 2}: "", // it would name those who were cut
	} {
		page := written(t, export.Standings(cup(), trim), export.Page)
		if diff := cmp.Diff(want, bracketWords(page)); diff != "" {
			t.Errorf("with %+v: %s", trim, diff)
		}
	}
}

func TestABracketMarksTheWinnerOfTheFinal(t *testing.T) {
	standings := cup()
	final := standings.Bracket[1].Tables[0].Seats
	final[0].Score, final[0].Fate = 3, tournament.Won
	final[1].Score, final[1].Fate = -3, tournament.KnockedOut
	got := bracketWords(written(t, export.Standings(standings, export.Trim{}), export.Page))
	if !strings.HasSuffix(got, "The final Table 1 Ann Leeson ✓ 3 Bo Lindt -3") {
		t.Errorf("got %s", got)
	}
}
