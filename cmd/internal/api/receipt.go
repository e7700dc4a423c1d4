package api

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// ofReceipt is the query for a receipt, as someone noted it down.
type ofReceipt struct {
	Receipt string `schema:"receipt"`
}

var _ = question("receipt/check", anyone, read(func(tx *projections.Tx, _ caller, in ofReceipt) (view.ReceiptCheck, error) {
	receipt, ok := events.ParseReceipt(in.Receipt)
	if !ok {
		return view.ReceiptCheck{}, notAReceipt(in.Receipt)
	}
	return view.CheckReceipt(tx, receipt)
}))

// ParseReceipt reads a receipt as someone noted it down, or "" for none.
func ParseReceipt(noted string) (events.Receipt, error) {
	receipt, ok := events.ParseReceipt(noted)
	if !ok && noted != "" {
		return "", notAReceipt(noted)
	}
	return receipt, nil
}

func notAReceipt(noted string) error {
	return refusal.New(refusal.Invalid, "%s is not a receipt.", phrase.Quote(noted)).Advise("A receipt is 16 letters and digits, as in 7KQ2-M9XD-4TRB-H3VN.")
}
