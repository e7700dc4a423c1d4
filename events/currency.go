package events

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Currency is the sign or the code that a club counts its money in: "£", or "CHF".
// Money has no other way to be written for people, so no amount can leave it out.
type Currency string

// NoCurrency writes plain numbers. It is for a spreadsheet, and is what a club has until it chooses.
const NoCurrency Currency = ""

// Format writes an amount of money: "£10.00", "-£3.00" or "CHF 10.00".
func (c Currency) Format(amount Hundredths) string {
	if digits, negative := strings.CutPrefix(amount.fixed(), "-"); negative {
		return "-" + c.Prefix() + digits
	}
	return c.Prefix() + amount.fixed()
}

// Brief is Format for a price that, with no currency, reads best as it was typed: "5", but "£5.00".
func (c Currency) Brief(amount Hundredths) string {
	if c == NoCurrency {
		return amount.String()
	}
	return c.Format(amount)
}

// Prefix returns what stands before an amount's digits. A sign touches them, and a code has a space after it.
func (c Currency) Prefix() string {
	last, _ := utf8.DecodeLastRuneInString(string(c))
	if c == NoCurrency || unicode.IsSymbol(last) {
		return string(c)
	}
	return string(c) + " "
}
