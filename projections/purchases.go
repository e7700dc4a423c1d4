package projections

import (
	"context"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
)

// writePurchases counts what a tournament has sold in its row, so that a season's book need fold none of its nights.
func (r *rows) writePurchases(ctx context.Context, t *tournament.Tournament) error {
	bought := t.Purchases()
	return r.exec(ctx, "UPDATE tournaments SET buy_ins = ?, rebuys = ?, add_ons = ? WHERE id = ?", bought.BuyIns, bought.Rebuys, bought.AddOns, t.ID)
}

// Purchases implements [league.Tills].
func (tx *Tx) Purchases(id events.TournamentID) (bought league.Purchases, _ error) {
	if tx.past != nil {
		t, err := tx.Tournament(id)
		if err != nil {
			return bought, err
		}
		return t.Purchases(), nil
	}
	err := tx.rows.one(tx.ctx, "SELECT buy_ins, rebuys, add_ons FROM tournaments WHERE id = ?", []any{id}, &bought.BuyIns, &bought.Rebuys, &bought.AddOns)
	return bought, err
}
