package view

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// Cash is the treasurer's sheet. All of it is for the director alone, since it tells who has paid.
type Cash struct {
	Tournament string           `json:"tournament"`
	State      tournament.State `json:"state"`
	Rehearsal  bool             `json:"rehearsal,omitzero"`
	Currency   events.Currency  `json:"currency,omitzero"`

	Due      events.Hundredths            `json:"due"` // all that was charged, paid or not
	Paid     events.Hundredths            `json:"paid"`
	Added    events.Hundredths            `json:"added"`
	Fees     events.Hundredths            `json:"fees"`
	Cuts     map[string]events.Hundredths `json:"cuts"`
	Prizes   events.Hundredths            `json:"prizes"`   // won yet or not
	Bounties events.Hundredths            `json:"bounties"` // likewise
	Players  []Account                    `json:"players"`

	CutPercents map[string]events.Hundredths `json:"cut_percents,omitempty"` // of those cuts that are a share of each price

	Owed    events.Hundredths `json:"owed"`    // by those who have paid too little
	Refunds events.Hundredths `json:"refunds"` // to those who have paid too much
	Won     events.Hundredths `json:"won"`     // of the prizes and bounties, so far

	Takings []Taking `json:"takings,omitempty"` // what each person took in all, once a helper has taken any

	Float      events.Hundredths  `json:"float"`               // that the box began with
	Box        events.Hundredths  `json:"box"`                 // what should be left in it, once Won and Refunds are handed over
	Counted    *events.Hundredths `json:"counted,omitzero"`    // in it
	Difference *events.Hundredths `json:"difference,omitzero"` // Counted less Box

	PrizeChanges []PrizeChange `json:"prize_changes,omitzero"` // since the night first finished, oldest first

	Notes []string `json:"notes"` // the totals, in words
}

// An Account is one player's line on the treasurer's sheet.
type Account struct {
	Player string            `json:"player"`
	Due    events.Hundredths `json:"due"`
	Paid   events.Hundredths `json:"paid"`
	Prize  events.Hundredths `json:"prize"`  // once it is won
	Bounty events.Hundredths `json:"bounty"` // won so far

	// Once a helper has taken any of the night's money:
	Helper   string   `json:"helper,omitzero"`    // the last helper to take a payment of this player's
	Payments []Taking `json:"payments,omitempty"` // oldest first

	PrizeChange events.Hundredths `json:"prize_change,omitzero"` // by how much amendments have changed those two
}

// Owes returns what the player has yet to pay.
func (a Account) Owes() events.Hundredths { return max(a.Due-a.Paid, 0) }

// Refund returns what the player has paid beyond what is due.
func (a Account) Refund() events.Hundredths { return max(a.Paid-a.Due, 0) }

// ToPay returns all that the treasurer is to hand the player.
func (a Account) ToPay() events.Hundredths { return a.Prize + a.Bounty + a.Refund() }

// A Box is what the treasurer knows of the cash box, and the log does not.
type Box struct {
	Float   events.Hundredths
	Counted *events.Hundredths
}

// CashOf returns a tournament's book.
func CashOf(tx *projections.Tx, name string, box Box) (Cash, error) {
	t, err := tx.TournamentNamed(name)
	if err != nil {
		return Cash{}, err
	}
	c := cashBook(tx, t, box)
	changed, err := c.addPrizeChanges(tx, t)
	if err != nil {
		return c, err
	}
	shortfall, err := potShortfall(tx, t.Settings)
	c.Notes = slices.Concat(changed, c.totals(), shortfall)
	return c, err
}

func cashBook(tx *projections.Tx, t *tournament.Tournament, box Box) Cash {
	book := t.Book(tx.Club())
	c := Cash{
		Tournament: t.Name, State: t.State, Rehearsal: t.Settings.Rehearsal, Currency: tx.Club().Currency(),
		Due: book.Due, Paid: book.Paid, Added: book.Added, Fees: book.Fees, Prizes: book.Prizes, Bounties: book.Bounties,
		Cuts: map[string]events.Hundredths{}, CutPercents: map[string]events.Hundredths{}, Float: box.Float, Counted: box.Counted,
	}
	for _, cut := range book.Cuts {
		c.Cuts[cut.Name] = cut.Amount
		if cut.Percent > 0 {
			c.CutPercents[cut.Name] = cut.Percent
		}
	}
	for _, a := range book.Accounts {
		account := Account{Player: tx.Club().Name(a.Player), Due: a.Due, Paid: a.Paid, Prize: a.Prize, Bounty: a.Bounty}
		c.Players = append(c.Players, account)
		c.Owed += account.Owes()
		c.Refunds += account.Refund()
		c.Won += a.Prize + a.Bounty
	}
	c.addTakings(book)
	c.Box = c.Float + c.Paid + c.Added - c.Won - c.Refunds
	if c.Counted != nil {
		c.Difference = new(*c.Counted - c.Box)
	}
	return c
}

// potShortfall tells of any shortfall in the pot that a night drew on, or else gives to.
func potShortfall(tx *projections.Tx, s events.Settings) ([]string, error) {
	id := cmp.Or(s.Cash.PotOf, s.League)
	if id == 0 {
		return nil, nil
	}
	pot, err := PotOf(tx, id)
	if pot.Left() >= 0 {
		return nil, err
	}
	_, plain := remedy.Split(explainPot(pot, tx.Club().Currency()))
	return plain, err
}
