package view_test

import (
	"slices"
	"testing"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/clubtest"
	"cardroom.example/cardroom.git/projections/view"
)

func fieldOf(form settings.Form, key string) settings.Field {
	return form.Fields[slices.IndexFunc(form.Fields, func(f settings.Field) bool { return f.Key == key })]
}

func TestAFormShowsEachSettingInTheUnitThatItIsTypedIn(t *testing.T) {
	c := rehearse(t, "deadfall", settings.Plan{
		Format: "freezeout", Date: "2027-01-08", BuyIn: new(events.Hundredths(7_50)), Payout: []string{"70", "30"},
		ShotClock: new(events.Duration(90 * time.Second)),
		FreezeoutPlan: settings.FreezeoutPlan{
			Levels: []string{"1", "break:100s", "2:1h"}, LevelTime: new(events.Duration(450 * time.Second)), LateUntil: new(0),
		},
	}, "Ann", "Bo", "Cy")
	form := clubtest.ReadWith(c, view.FormOf, "night")
	for key, typed := range map[string]string{
		"level_time": "7.5", "level_hands": "", "late_until": "0", "shot_clock": "90", "buy_in": "7.5", "payout": "70, 30", "date": "2027-01-08",
	} {
		want(t, key, fieldOf(form, key).Typed, typed)
	}
	want(t, "the levels", fieldOf(form, "levels").Steps, []settings.LevelRow{{Stake: "1"}, {IsBreak: true, Minutes: "1.667"}, {Stake: "2", Minutes: "60"}})
	want(t, "the date of a copy", fieldOf(clubtest.ReadWith(c, view.FormLike, "night"), "date").Typed, "")
}

func TestNewFormsOfferEverySetting(t *testing.T) {
	forms := clubtest.Read(clubtest.New(t), func(tx *projections.Tx) ([]settings.Form, error) { return view.NewForms(tx), nil })
	offered := map[string]settings.Field{}
	for _, form := range forms {
		for _, field := range form.Fields {
			offered[field.Key] = field
		}
	}
	for row := range new(settings.Plan).Fields() {
		want(t, "the label of "+row.Key, offered[row.Key].Label, row.Label)
	}
	want(t, "the cards", offered["cards"].Typed, "real")
	advance := offered["advance"]
	want(t, "a setting that follows another", []any{advance.Typed, advance.Blank, advance.Optional}, []any{"", "half a full table", true})
}
