package projections

import (
	"context"

	"cardroom.example/cardroom.git/events"
)

// A ReceiptRow is a receipt that has been given, for a hand or for a finished tournament.
type ReceiptRow struct {
	Receipt    events.Receipt
	Tournament events.TournamentID
	OfHand     bool
	Seq        int64 // of the last event that it covers, which for a hand is its end
}

func (r *rows) writeReceipt(ctx context.Context, row ReceiptRow) error {
	return r.exec(ctx, "INSERT OR IGNORE INTO receipts VALUES (?, ?, ?, ?)", row.Seq, row.OfHand, row.Tournament, string(row.Receipt))
}

// Receipt returns what a receipt was given for, and false if the club has never given it.
func (tx *Tx) Receipt(receipt events.Receipt) (ReceiptRow, bool, error) {
	found, err := tx.receiptRows("receipt = ?", string(receipt))
	if len(found) == 0 {
		return ReceiptRow{}, false, err
	}
	return found[0], true, err
}

// Receipts returns every receipt that a tournament itself has had, oldest first.
func (tx *Tx) Receipts(id events.TournamentID) ([]ReceiptRow, error) {
	return tx.receiptRows("tournament = ? AND NOT of_hand ORDER BY seq", id)
}

func (tx *Tx) receiptRows(where string, arg any) (found []ReceiptRow, err error) {
	var row ReceiptRow
	into := []any{&row.Receipt, &row.Tournament, &row.OfHand, &row.Seq}
	err = tx.rows.each(tx.ctx, "SELECT receipt, tournament, of_hand, seq FROM receipts WHERE "+where, []any{arg}, into, func() error {
		found = append(found, row)
		return nil
	})
	return found, err
}
