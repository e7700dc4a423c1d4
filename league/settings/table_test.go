package settings

import (
	"reflect"
	"slices"
	"testing"

	"cardroom.example/cardroom.git/engine/deadfall"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// inPlan has the Go type that a plan gives each type of setting in.
var inPlan = map[Type]any{
	Number: new(0), Seats: new(0), Money: new(events.Hundredths(0)), Time: new(events.Duration(0)), Seconds: new(events.Duration(0)),
	OneOf: "", Format: "", Date: "", TimeOfDay: "", MoneyOrPot: "", League: new(""),
	Variants: []string{}, Levels: []string{}, Payout: []string{}, Cuts: []events.Cut{},
}

func TestThePlanAndTheStoredSettingsMatchTheTable(t *testing.T) {
	var inTable, planned, stored []string
	for _, row := range table {
		inTable = append(inTable, row.Key)
	}
	for _, f := range planFields {
		planned = append(planned, f.key)
	}
	slices.Sort(inTable)
	slices.Sort(planned)
	if !slices.Equal(inTable, planned) {
		t.Fatalf("the table has\n%v, and a plan has\n%v", inTable, planned)
	}

	// These are stored, and no plan gives them directly.
	claimed := []string{"game", "rehearsal", "pot_of", "auto_payout"}
	for _, row := range table {
		claimed = append(claimed, row.storedKey())
	}
	for _, f := range storedFields {
		stored = append(stored, f.key)
	}
	slices.Sort(claimed)
	slices.Sort(stored)
	if !slices.Equal(claimed, stored) {
		t.Fatalf("the table stores\n%v, and the settings have\n%v", claimed, stored)
	}

	for row, field := range new(Plan).Fields() {
		if got, want := reflect.TypeOf(field).Elem(), reflect.TypeOf(inPlan[row.Type]); got != want {
			t.Errorf("a plan has %s as %v, and its row's type takes %v", row.Key, got, want)
		}
		if slices.Contains(ofFormats, row) != (row.Formats != nil) {
			t.Errorf("%s is in the wrong part of the table for its formats, %v", row.Key, row.Formats)
		}
		if row.Section == Dates && row.Group != datesGroup {
			t.Errorf("%s is among the dates, and not in their fold", row.Key)
		}
		if row.Rival != "" && Find(row.Rival).Rival != row.Key {
			t.Errorf("%s is not the rival of its own rival", row.Key)
		}
		if row.Type != Format && (row.Set == nil || row.Help == "" || row.Label == "") {
			t.Errorf("%s lacks a setter, help or a label", row.Key)
		}
	}
}

func TestEveryNumberIsBounded(t *testing.T) {
	for _, row := range table {
		for _, wild := range []int64{-1, 1 << 60} {
			d := NewDraft(league.Env{Club: &league.Club{}}, deadfall.Game{}.Rules(), events.Settings{}, Plan{})
			given := row.given(&d.Plan)
			if given.Kind() != reflect.Pointer || row.Type == League {
				continue
			}
			given.Set(reflect.New(given.Type().Elem()))
			given.Elem().SetInt(wild)
			if row.Set(d, row) == nil {
				t.Errorf("%s can be %d", row.Key, wild)
			}
		}
	}
}

func TestARemedyCallsASettingByItsNoun(t *testing.T) {
	if got := remedy.Change("late_until").Label(); got != "Change the last level for late entry" {
		t.Error(got)
	}
}
