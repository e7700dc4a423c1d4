package tournament_test

import (
	"encoding/json"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/sheet"
	"cardroom.example/cardroom.git/league/tournament"
)

// everyColumn returns the columns of each format, with every setting that adds one.
func everyColumn(t *testing.T) (formats [][]tournament.Column) {
	t.Helper()
	price := new(events.Hundredths(500))
	freezeout := settings.Plan{
		Format: "freezeout", BuyIn: new(events.Hundredths(2000)),
		FreezeoutPlan: settings.FreezeoutPlan{Entries: new(2), LateUntil: new(2)},
		CashPlan:      settings.CashPlan{Rebuys: new(1), Rebuy: price, Bounty: price},
	}
	listed := map[string]bool{}
	for _, plan := range []settings.Plan{{Format: "rounds"}, {Format: "knockout"}, freezeout} {
		n := found(t, tournament.Founding{Game: "deadfall"}, plan)
		columns := n.Outline(n.desk).Columns
		for _, column := range columns {
			listed[column.Key] = true
		}
		formats = append(formats, columns)
	}
	for key := range tournament.DeclaredColumns {
		if !listed[key] {
			t.Errorf("none of these plans has the column %s", key)
		}
	}
	return formats
}

func TestAColumnsValueIsUnderItsKey(t *testing.T) {
	for _, columns := range everyColumn(t) {
		for _, column := range columns {
			var row tournament.Figures
			if _, known := column.Value(row); known {
				t.Errorf("a row with no figures has one under %s", column.Title)
			}
			if err := json.Unmarshal([]byte(`{"`+column.Key+`": 7}`), &row); err != nil {
				t.Fatal(err)
			}
			if value, known := column.Value(row); !known || value != 7 {
				t.Errorf("%s has %v, and not the 7 that is under %s", column.Title, value, column.Key)
			}
		}
	}
}

func TestAnImportKnowsEveryColumnOfAnExport(t *testing.T) {
	for _, columns := range everyColumn(t) {
		headings := []string{"Place", "Player"}
		for _, column := range columns {
			headings = append(headings, column.Title)
		}
		file := strings.Join(headings, ",") + "\n1,Ann" + strings.Repeat(",7", len(columns)) + "\n"
		read, err := (&sheet.File{Data: []byte(file)}).Results(sheet.Options{})
		if !read.Reading.Export {
			t.Errorf("package sheet does not know %q for an export (%v)", headings, err)
		}
	}
}
