package names_test

import (
	"strings"
	"testing"

	"cardroom.example/cardroom.git/league/internal/names"
)

func TestAShortNameIsMadeOfTheNameAloneAndIsNobodysFullName(t *testing.T) {
	for full, want := range map[string]string{
		"Wright, Tom|Van Der Berg, Cy":  "Tom W.|Cy B.",
		"Ann Lee|Ann Leeds-Hart":        "Ann L.|Ann L. (2)",
		"Ann Leeds|Ann Lord|Ann Lee":    "Ann L.|Ann Lo.|Ann L. (2)",
		"Cy Li|Cy Lu|Di Smith":          "Cy L.|Cy L. (2)|Di S.",
		"Tom Wright|Wright, Tom":        "Tom W.|Tom W. (2)",
		"Gary (guest)":                  "Gary",
		"Gary Sample (a guest)":         "Gary S.",
		"Gary|gary (guest)":             "Gary|gary (2)",
		"Jo Sample|Jo Sample [guest]":   "Jo S.|Jo S. (2)",
		"(guest)|7|Ann 🇬🇧":              "(guest)|7|Ann 🇬🇧",
		`Ann Sample "Ace"|Bo Sample 🎲`:  "Ann S.|Bo S.",
		"Cy Sample, Jr.":                "Cy S.",
		"Guest 12|Di Sample 2":          "Guest 12|Di S. 2",
		"Ed O'Neil|Ed O'Hara":           "Ed O'N.|Ed O'H.",
		"Flo E\u0301cu|Gus 't Hart|A B": "Flo E\u0301.|Gus H.|A B.",
	} {
		if got := strings.Join(names.Shorten(strings.Split(full, "|")), "|"); got != want {
			t.Errorf("%s gives %s, want %s", full, got, want)
		}
	}
}

func TestANameIsFoundHoweverItIsWritten(t *testing.T) {
	var finder names.Finder[string]
	for _, name := range []string{"Seán O'Brien", "Cy van der Berg", "Wright, Tom", "Ann Lee", "Ann Lee-Hart", "May", "Al Bert", `Di "Ace" Sample (guest)`} {
		finder.Add(name, name)
	}
	for text, want := range map[string]string{
		"Seán O’Brien’s Lot":      "Seán O’Brien",
		"sean-obrien-cup":         "sean-obrien",
		"SEA\u0301N  O'BRIEN":     "SEA\u0301N  O'BRIEN",
		"The Cy Van Der Berg Cup": "Cy Van Der Berg",
		"Cy Berg Cup":             "Cy Berg",
		"Tom Wright v Lee, Ann":   "Tom Wright|Lee, Ann",
		"AnnLee2027":              "AnnLee",
		"Ann Lees Lot":            "Ann Lees",
		"Ann Lee-Hart Shield":     "Ann Lee-Hart",
		"Di Sample Trophy":        "Di Sample",
		"Ann Leeds":               "",
		"Joann Lee":               "",
		"May Madness":             "",
		"Albert Hall":             "",
	} {
		var found []string
		for match := range finder.Find(text) {
			found = append(found, text[match.Start:match.End])
		}
		if got := strings.Join(found, "|"); got != want {
			t.Errorf("%q holds %q, want %q", text, got, want)
		}
	}
}
