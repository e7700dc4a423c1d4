package club

import (
	"crypto/sha256"
	"encoding/hex"
	"testing"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

func digestOf(t *testing.T, command Command) string {
	t.Helper()
	digest, err := Request{Name: "league/adjust", Command: command}.digest()
	check(t, err)
	return digest
}

// laterAdjustment is a request as a later version might declare it, with its fields moved and a new one.
type laterAdjustment struct {
	league.AdjustLeague `json:"-"`

	Urgent  bool          `json:"urgent"`
	Amounts []laterAmount `json:"amounts"`
	Name    string        `json:"name"`
}

type laterAmount struct {
	Number events.Hundredths `json:"number"`
	Note   string            `json:"note"`
	Who    string            `json:"who"`
}

// If a digest changed, a retry with --id after an upgrade would be refused as a different command.
func TestADigestOutlastsAFieldThatIsAddedOrMoved(t *testing.T) {
	today := digestOf(t, league.AdjustLeague{Name: "Winter", Amounts: []league.Amount{{Who: "Ann", Number: 150}}})
	later := digestOf(t, laterAdjustment{Name: "Winter", Amounts: []laterAmount{{Who: "Ann", Number: 150}}})
	sum := sha256.Sum256([]byte(`league/adjust{"amounts":[{"number":1.5,"who":"Ann"}],"name":"Winter"}` + "\n"))
	if want := hex.EncodeToString(sum[:8]); today != want || later != want {
		t.Errorf("the digests are %s and %s, and not %s", today, later, want)
	}
}

func TestADigestTellsAZeroThatWasGivenFromOneThatWasNot(t *testing.T) {
	if digestOf(t, league.AdjustLeague{Withdraw: new(0)}) == digestOf(t, league.AdjustLeague{}) {
		t.Error("two requests have one digest")
	}
}
