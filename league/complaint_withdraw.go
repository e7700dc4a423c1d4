package league

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

// maxWithdrawals bounds how often a player can stop and restart their table's clocks with no word from the director.
const maxWithdrawals = 3

// Withdrawable returns the open disputes that a player has sent from their own phone, and may still take back.
func (t *Tournament) Withdrawable(player events.PlayerID) (disputes []*Dispute) {
	if t.withdrawals[player] >= maxWithdrawals {
		return nil
	}
	for _, d := range t.Disputes {
		if d.AwaitsRulingForPhone() && d.Player == player {
			disputes = append(disputes, d)
		}
	}
	return disputes
}

// AwaitsRulingForPhone reports whether a dispute is open, and was sent from a player's phone.
func (d *Dispute) AwaitsRulingForPhone() bool {
	return d.Rulings == nil && d.Opened.By == events.ByPlayer
}

// Withdraw decides that a player takes back a dispute of their own.
func (t *Tournament) Withdraw(player events.PlayerID, number int) ([]events.Event, error) {
	if t.withdrawals[player] >= maxWithdrawals {
		return nil, refusal.New(refusal.Conflict, "You have withdrawn %d calls in %s, which is the limit.", maxWithdrawals, t.Name).
			Advise("Wait for the ruling.")
	}
	// One refusal serves for every other case, so that it tells nothing of another player's private dispute.
	if !slices.ContainsFunc(t.Withdrawable(player), func(d *Dispute) bool { return d.Dispute == number }) {
		return nil, refusal.New(refusal.Conflict, "That is not a call of yours that is waiting for a ruling.")
	}
	return t.events(events.DisputeWithdrawn{Dispute: number}), nil
}

// foldWithdrawal forgets a dispute, so that it pauses nothing and a private one is never made public.
func (t *Tournament) foldWithdrawal(withdrawn events.DisputeWithdrawn) {
	dispute, err := t.Dispute(withdrawn.Dispute)
	if err != nil { // it has been undone since
		return
	}
	t.withdrawals[dispute.Player]++
	t.Disputes = withoutDispute(t.Disputes, dispute)
	if dispute.table != nil {
		dispute.table.disputes = withoutDispute(dispute.table.disputes, dispute)
	}
	if hand := t.handAt(dispute.Hand); hand != nil {
		hand.disputes = withoutDispute(hand.disputes, dispute)
	}
}

// withoutDispute returns nil if no other dispute is left.
func withoutDispute(disputes []*Dispute, gone *Dispute) (left []*Dispute) {
	for _, d := range disputes {
		if d != gone {
			left = append(left, d)
		}
	}
	return left
}
