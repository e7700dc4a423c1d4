package events_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	_ "cardroom.example/cardroom.git/engine/games"
	"cardroom.example/cardroom.git/events"
)

// notTyped are the fields whose text the program chooses, or holds to a form in which no name fits.
var notTyped = []string{
	"ClubFounded.ID", "LinkOpened.Device", "MoveLate.Verb", "HandVoided.Why", "Scoring.Points",
	"HandStarted.Game", "HandStarted.Variants", "Settings.Game", "Settings.Variants", "LeagueCombined.Game",
	"GuestSet.From", "Settings.Date", "Settings.EndBy", "CalendarSettings.At", "TournamentStarted.Date", "EventImported.Date", "LeagueEventSet.Date",
}

// Text with no tag would get past short names, and past the anonymising of a member.
func TestEveryStringInAFactSaysWhoTypedIt(t *testing.T) {
	var check func(t reflect.Type, name string, reachable bool)
	check = func(typ reflect.Type, name string, reachable bool) {
		switch {
		case typ == reflect.TypeFor[string]() && !slices.Contains(notTyped, name):
			t.Errorf("%s has no text tag, and is not listed as the program's own", name)
		case typ.Kind() == reflect.Slice:
			check(typ.Elem(), name, reachable)
		case typ.Kind() == reflect.Map || typ.Kind() == reflect.Pointer:
			check(typ.Elem(), name, false)
		case typ.Kind() == reflect.Struct && strings.HasPrefix(typ.PkgPath(), "cardroom"):
			for field := range typ.Fields() {
				name := typ.Name() + "." + field.Name
				sort, tagged := field.Tag.Lookup("text")
				if !tagged {
					check(field.Type, name, reachable)
				} else if !reachable || !slices.Contains([]string{"name", "helper", "title", "words", "address", "source"}, sort) {
					t.Errorf("a Rewriter would pass over %s", name)
				}
			}
		}
	}
	for _, kind := range events.Kinds() {
		e := events.Event{Kind: kind.Name, Version: kind.Version, Data: []byte("{}")}
		if err := e.Decode(); err != nil {
			t.Fatal(err)
		}
		check(reflect.TypeOf(e.Fact), kind.Name, true)
	}
}

func TestARewriterLeavesTheOriginalAsItWas(t *testing.T) {
	started := func(night, name string) events.Event {
		return events.Event{
			Hand: events.HandID{Tournament: night, Round: 1, Table: 1, Number: 1},
			Fact: events.HandStarted{Game: "trick", Seats: []events.Sitter{{Player: 1, Name: "Ann"}, {Player: 2, Name: name}}},
		}
	}
	rewriter := events.Rewriter{Title: strings.ToUpper, Name: func(player events.PlayerID, name string) string {
		return strings.Repeat(name, int(player))
	}}
	original := started("cup", "Bo")
	rewritten, changed := rewriter.Rewrite(original)
	if diff := cmp.Diff([]events.Event{started("cup", "Bo"), started("CUP", "BoBo")}, []events.Event{original, rewritten}); diff != "" || !changed {
		t.Errorf("changed is %t, and\n%s", changed, diff)
	}
	if _, changed := (events.Rewriter{Words: strings.ToUpper}).Rewrite(original); changed {
		t.Error("an event with no words in it has changed")
	}
}
