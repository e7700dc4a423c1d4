package league

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

// An Amount is a number with up to two decimals that is given for a player.
type Amount struct {
	Who    string            `json:"who"`
	Number events.Hundredths `json:"number"`
}

// Check refuses an amount that is no adjustment.
func (a Amount) Check() error {
	if a.Number == 0 || a.Number > 100*MaxScore || a.Number < -100*MaxScore {
		return refusal.New(refusal.Invalid, "%s cannot be adjusted by %s.", phrase.Quote(a.Who), a.Number).Advise("Give a number such as +2 or -3.")
	}
	return nil
}
