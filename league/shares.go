package league

import (
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/internal/cash"
)

// ParseShares reads each place's percentage of a pool or a pot. A refusal ends with the advice.
func ParseShares(words []string, of string, advice remedy.Text) (shares []events.Hundredths, _ error) {
	for _, word := range words {
		share, ok := events.ParseHundredths(strings.TrimSuffix(word, "%"))
		if !ok || share <= 0 || share > cash.Whole {
			return nil, refusal.New(refusal.Invalid, "%s is not a share of the %s.", phrase.Quote(word), of).Advise("%s", advice)
		}
		shares = append(shares, share)
	}
	if total := cash.Sum(shares); total != cash.Whole {
		return nil, refusal.New(refusal.Invalid, "The payout adds up to %s, and it must add up to 100.", total).Advise("%s", advice)
	}
	return shares, nil
}
