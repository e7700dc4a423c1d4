package remedy_test

import (
	"fmt"
	"slices"
	"testing"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
)

func ExampleSay() {
	text := remedy.Say("To allow another, {use %s|raise the limit}.", remedy.Set("Spring Cup", "entries", 3))
	fmt.Println(text)
	fmt.Println(text.Plain)
	fmt.Println(text.Remedies[0].Label())
	// Output:
	// To allow another, use `cardroom tournament set "Spring Cup" --entries 3`.
	// To allow another, raise the limit.
	// Set the entries to 3
}

func TestARemedyIsWordedAsACommand(t *testing.T) {
	for want, r := range map[string]remedy.Remedy{
		"`cardroom tournament drop`":                          remedy.Do("tournament/drop"),
		"`cardroom tournament drop cup PLAYER`":               remedy.Do("tournament/drop", "cup").Asking("player"),
		"`cardroom tournament cancel cup --reason …`":         remedy.Do("tournament/cancel", "cup").Asking("reason"),
		"`cardroom tournament move … --after-hand`":           remedy.Do("tournament/move").With("after_hand", true),
		"`cardroom table result … 3 … --coins`":               remedy.Do("table/result").With("table", 3).Asking("totals").With("coins", true),
		"`cardroom table result --correct`":                   remedy.Do("table/result", "cup").With("correct", true).Asking("reason").Brief(),
		"`cardroom dispute rule \"a b/d2\" stand --reason …`": remedy.Do("dispute/rule", "a b", 2, "stand").Asking("reason"),
		"`cardroom tournament clock cup resume`":              remedy.Do("tournament/clock", "cup").With("paused", false),
		"`cardroom hand export HAND --evidence`":              remedy.See("hand/evidence").Asking("id"),
		"`cardroom hand list --tournament '$5'`":              remedy.See("hand/list").With("tournament", "$5"),
		"`cardroom backup FILE --auto`":                       remedy.Run("backup", "FILE").With("auto", true),

		"--like cup":           remedy.Do("tournament/create").With("cards", "real").With("like", "cup").AsFlag(),
		"--correct --reason …": remedy.Give("correct", true).Asking("reason"),
		"--table-size":         remedy.Change("table_size"),
		"--sheet":              remedy.Omit("sheet"),
	} {
		if got := r.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestARemedyNeedsWhatIsNotKnown(t *testing.T) {
	r := remedy.Do("tournament/adjust", "cup")
	if got := r.Needs(); !slices.Equal(got, []string{"amounts", "reason"}) {
		t.Errorf("it needs %v", got)
	}
	if got := r.With("reason", "late").Needs(); !slices.Equal(got, []string{"amounts"}) {
		t.Errorf("with a reason it needs %v", got)
	}
}

func TestATextReadsOnAPageWithNoCommand(t *testing.T) {
	start := remedy.Do("tournament/start", "cup")
	for _, c := range []struct {
		text            remedy.Text
		terminal, plain string
		remedies        int
	}{
		{remedy.Say("{Rename it|Go back}."), "Rename it.", "Go back.", 0},
		{remedy.Say("{%s|That file} is not %s.", "{a|b}", "c}|{"), "{a|b} is not c}|{.", "That file is not c}|{.", 0},
		{remedy.Say("%s is taken.", "{a|b}"), "{a|b} is taken.", "{a|b} is taken.", 0},
		{remedy.Say("%s cannot be %d%%.", remedy.Change("decimal"), 5), "--decimal cannot be 5%.", "Decimal mark cannot be 5%.", 1},
		{remedy.Say("Ask %s{ for %s| of %d}, %s.", "{a|%s}", start, 2, "b"), "Ask {a|%s} for `cardroom tournament start cup`, b.", "Ask {a|%s} of 2, b.", 1},
		{remedy.Say("No. %s", remedy.Say("{Use %s.}", start)), "No. Use `cardroom tournament start cup`.", "No.", 1},
		{remedy.Say("Use %s.", start), "Use `cardroom tournament start cup`.", "Use “Start the night”.", 1},
	} {
		if got := c.text; got.Terminal != c.terminal || got.Plain != c.plain || len(got.Remedies) != c.remedies {
			t.Errorf("got %#v, want %q and %q", got, c.terminal, c.plain)
		}
	}
}

func TestAPageHasItsOwnWordsAndNamesStayAsTyped(t *testing.T) {
	const name = "League tournament"
	for _, c := range []struct {
		text            remedy.Text
		terminal, plain string
	}{
		{remedy.Say("The league has no tournament called %s.", name), "The league has no tournament called League tournament.", "The season has no night called League tournament."},
		{remedy.Say("No. %s", remedy.Say("%s is in a league.", name)), "No. League tournament is in a league.", "No. League tournament is in a season."},
		{remedy.Say("%s was on %s.", name, phrase.Day("2027-02-25")), "League tournament was on 2027-02-25.", "League tournament was on 25 February 2027."},
	} {
		if got := c.text; got.Terminal != c.terminal || got.Plain != c.plain {
			t.Errorf("got %#v, want %q and %q", got, c.terminal, c.plain)
		}
	}
	if got := remedy.Do("league/close", name).Called("Close the league %s", name).Label(); got != "Close the season League tournament" {
		t.Errorf("the button says %q", got)
	}
}
