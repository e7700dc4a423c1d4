package sentence_test

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/sentence"
)

var (
	ann = events.Sitter{Seat: 'A', Name: "Ann"}
	bo  = sentence.Player("Bo")
)

// readBy reads a sentence as a player's own page may: with "You", and with no rules.
func readBy(reader string, parts sentence.Parts) (text string) {
	for _, part := range parts {
		switch {
		case part.Rule != "":
		case cmp.Or(part.Player, part.Subject) == reader:
			text += part.You
		default:
			text += part.Text
		}
	}
	return text
}

func TestOneWordingServesEveryReader(t *testing.T) {
	holds := func(who any) sentence.Parts { return sentence.Of("%s <holds|hold> one", who) }
	for _, test := range []struct {
		parts                sentence.Parts
		printed, toAnn, toBo string
	}{
		{
			sentence.Of("%s <takes|take> %d from %s's pile (D9).", ann, 3, bo),
			"Ann takes 3 from Bo's pile (D9).", "You take 3 from Bo's pile.", "Ann takes 3 from your pile.",
		},
		{
			sentence.Of("%s, so it is wrong. %s's turn.", sentence.And([]sentence.Parts{holds(ann), holds(bo)}), bo),
			"Ann holds one and Bo holds one, so it is wrong. Bo's turn.",
			"You hold one and Bo holds one, so it is wrong. Bo's turn.",
			"Ann holds one and you hold one, so it is wrong. Your turn.",
		},
		{
			sentence.Of("%s %s", ann, sentence.Of("<passes|pass> %s to %s", card.Unknown, bo)),
			"Ann passes a card to Bo", "You pass a card to Bo", "Ann passes a card to you",
		},
	} {
		got := []string{test.parts.String(), readBy("Ann", test.parts), readBy("Bo", test.parts)}
		if want := []string{test.printed, test.toAnn, test.toBo}; !slices.Equal(got, want) {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
}

func TestANameIsNeverTakenForACardOrAFormat(t *testing.T) {
	const name = "JD <a|b> %s (D8)"
	jack := card.Of(card.Jack, card.Diamonds)
	got := sentence.Of("%s plays %s for %s", events.Sitter{Seat: 'C', Name: name}, jack, name)
	want := sentence.Parts{
		{Text: name, Player: name, Seat: 'C', You: "You"},
		{Text: " plays "},
		{Text: "JD", Cards: card.Pile{jack}},
		{Text: " for " + name},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %#v\nwant %#v", got, want)
	}
}

func TestAnInitialEndsASentenceWithOneStop(t *testing.T) {
	if got := sentence.Of("%s pays %s.", bo, sentence.Player("Ann L.")).String(); got != "Bo pays Ann L." {
		t.Errorf("got %q", got)
	}
}

func TestALongListIsCutShort(t *testing.T) {
	for n, want := range map[int]string{
		0: "", 1: "1", 3: "1, 2 and 3",
		11: "1, 2, 3, 4, 5, 6, 7, 8, 9, 10 and 11",
		12: "1, 2, 3, 4, 5, 6, 7, 8, 9, 10 and 2 others",
	} {
		var items []sentence.Parts
		for i := range n {
			items = append(items, sentence.Player(fmt.Sprint(i+1)))
		}
		if got := sentence.Some(items).String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
