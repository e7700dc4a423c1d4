package phrase_test

import (
	"testing"
	"time"

	"cardroom.example/cardroom.git/events/phrase"
)

func TestAFormatTakesThePagesWords(t *testing.T) {
	const want = "Night %s is in the season's nights."
	if got := phrase.ForPage("Tournament %s is in the league's tournaments."); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAValueIsWordedForATerminalAndForAPage(t *testing.T) {
	for _, c := range []struct {
		value          phrase.Worded
		terminal, page string
	}{
		{phrase.Day("2027-02-05"), "2027-02-05", "5 February 2027"},
		{phrase.Day(""), "", ""},
		{phrase.Moment(time.Date(2027, 2, 5, 19, 30, 59, 0, time.UTC)), "2027-02-05 19:30", "19:30 on 5 February 2027"},
		{phrase.Nights(1), "1 event", "1 night"},
		{phrase.Alike("in League tournament"), "in League tournament", "in League tournament"},
	} {
		if terminal, page := c.value.String(), c.value.InWords(); terminal != c.terminal || page != c.page {
			t.Errorf("got %q and %q, want %q and %q", terminal, page, c.terminal, c.page)
		}
	}
}
