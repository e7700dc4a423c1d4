package events_test

import (
	"math"
	"testing"

	"cardroom.example/cardroom.git/events"
)

func TestASignTouchesItsAmountAndACodeDoesNot(t *testing.T) {
	for _, c := range []struct {
		currency events.Currency
		amount   events.Hundredths
		want     string
	}{
		{"", 10_00, "10.00"},
		{"", -5, "-0.05"},
		{"£", 10_00, "£10.00"},
		{"£", -3_00, "-£3.00"},
		{"R$", 7_50, "R$7.50"},
		{"CHF", 10_00, "CHF 10.00"},
		{"kr.", -10_00, "-kr. 10.00"},
		{"zł", 0, "zł 0.00"},
		{"€", math.MinInt64, "-€92233720368547758.08"},
	} {
		if got := c.currency.Format(c.amount); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
