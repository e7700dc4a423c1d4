package league

import (
	"maps"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/internal/cash"
)

// A Book is a night's money. Due and Added always come to Fees, Cuts, Prizes and Bounties.
type Book struct {
	Due, Added       events.Hundredths
	Fees             events.Hundredths
	Cuts             []events.Cut
	Prizes, Bounties events.Hundredths // whether they have been won yet or not

	Paid     events.Hundredths
	Accounts []Account // in order of place, and then those who paid and are no longer entered
}

// An Account is one player's line in a Book.
type Account struct {
	Player        events.PlayerID
	Due, Paid     events.Hundredths
	Prize, Bounty events.Hundredths // won so far
}

// Book returns how the money stands. A cancelled night charges nothing, so all that was paid is to be refunded.
func (t *Tournament) Book() Book {
	s, bought := t.Settings, t.purchases()
	if t.State == Cancelled {
		s.Cash.Added, bought = 0, cash.Purchases{}
	}
	book := Book{
		Due: cash.Due(s, bought), Added: s.Cash.Added,
		Fees: cash.Times(s.Fee, bought.BuyIns), Prizes: cash.Pool(s, bought), Bounties: cash.Times(s.Cash.Bounty, bought.BuyIns),
	}
	for _, cut := range s.Cash.Cuts {
		book.Cuts = append(book.Cuts, events.Cut{Name: cut.Name, Amount: cash.Times(cut.Amount, bought.BuyIns)})
	}
	for _, standing := range t.Standings() {
		account := Account{Player: standing.Player, Due: t.dueFrom(standing.Player), Paid: t.payments[standing.Player].total, Bounty: standing.Bounty}
		if standing.Won {
			account.Prize = standing.Prize
		}
		book.Accounts = append(book.Accounts, account)
	}
	for _, player := range slices.Sorted(maps.Keys(t.payments)) {
		paid := t.payments[player].total
		book.Paid += paid
		if t.byPlayer[player] == nil && paid != 0 {
			book.Accounts = append(book.Accounts, Account{Player: player, Paid: paid})
		}
	}
	return book
}

// HasMoney reports whether there is anything to keep a book of.
func (t *Tournament) HasMoney() bool {
	c := t.Settings.Cash
	return t.Settings.BuyIn+c.Added+c.Rebuy+c.AddOn > 0 || len(t.payments) > 0
}

func (t *Tournament) dueFrom(player events.PlayerID) events.Hundredths {
	e := t.byPlayer[player]
	if e == nil || t.State == Cancelled {
		return 0
	}
	return cash.Due(t.Settings, e.purchases())
}

// payments are one player's.
type payments struct {
	total events.Hundredths
	each  []events.Hundredths // that could be taken back, the last last
}

func (t *Tournament) applyToPayments(e events.Event) {
	switch f := e.Fact.(type) {
	case events.PlayerPaid:
		p := t.payments[f.Player]
		p.total += f.Amount
		if f.Back {
			p.each = p.each[:max(len(p.each)-1, 0)] // an undone replacement may have left it with another player
		} else {
			p.each = append(p.each, f.Amount)
		}
		t.payments[f.Player] = p
	case events.PlayerReplaced: // whoever paid under the wrong name was the right player
		if wrong, paid := t.payments[f.Wrong]; paid {
			right := t.payments[f.Right]
			t.payments[f.Right] = payments{right.total + wrong.total, slices.Concat(right.each, wrong.each)}
			delete(t.payments, f.Wrong)
		}
	}
}

// Payers says whose payments are to be noted.
type Payers struct {
	Players []string `json:"players,omitzero"`
	All     bool     `json:"all,omitzero"`  // everyone who owes, or with Back who has paid
	Back    bool     `json:"back,omitzero"` // take back the last payment of each
}

// Pay decides that players have paid what they owe so far. For one who is named
// and has paid too much, it notes that they have had their refund.
func (t *Tournament) Pay(d Desk, payers Payers) ([]events.Event, error) {
	if !t.HasMoney() {
		return nil, refusal.New(refusal.Conflict, "%s costs nothing, so there is nothing to pay.", t.Name).
			Advise("Give it a %s{ with %s}.", remedy.Flag("buy_in"), remedy.Set(t.Name, "buy_in", nil).Brief())
	}
	players, err := t.payers(d, payers)
	if err != nil {
		return nil, err
	}
	var facts []events.Fact
	for _, player := range players {
		p := t.payments[player]
		owed := t.dueFrom(player) - p.total
		switch {
		case payers.Back && len(p.each) > 0:
			facts = append(facts, events.PlayerPaid{Player: player, Amount: -p.each[len(p.each)-1], Back: true})
		case !payers.Back && (owed > 0 || owed < 0 && !payers.All):
			facts = append(facts, events.PlayerPaid{Player: player, Amount: owed})
		case payers.All:
		case payers.Back:
			return nil, refusal.New(refusal.Conflict, "No payment is noted for %s, so there is none to take back.", d.Club.Name(player))
		default:
			d.Warn("%s owes nothing.", d.Club.Name(player))
		}
	}
	if facts == nil && payers.All {
		d.Warn("That changes nothing for anybody.")
	}
	return t.events(facts...), nil
}

func (t *Tournament) payers(d Desk, payers Payers) (players []events.PlayerID, _ error) {
	switch {
	case payers.All == (len(payers.Players) > 0):
		return nil, refusal.New(refusal.Invalid, "A payment is for the players who are named, or for everyone.").Advise("Give one or the other.")
	case payers.All:
		return t.Players(), nil
	}
	named := map[events.PlayerID]bool{}
	for _, name := range payers.Players {
		player, err := t.findPayer(d.Club, name)
		if err != nil {
			return nil, err
		}
		if named[player] {
			return nil, namedTwice(d.Club.Name(player))
		}
		named[player] = true
		players = append(players, player)
	}
	return players, nil
}

// findPayer is FindPlayer, which also finds someone who is no longer entered and has money in the book.
func (t *Tournament) findPayer(club *Club, name string) (events.PlayerID, error) {
	person, known := club.known(name)
	if !known {
		return t.FindPlayer(club, name)
	}
	entered := t.entryOf(club, person) != nil // perhaps under another id, since a merge
	for _, id := range club.IDs(person) {
		p, paid := t.payments[id]
		if paid && t.byPlayer[id] == nil && (p.total != 0 || !entered) {
			return id, nil
		}
	}
	return t.FindPlayer(club, name)
}

// warnOfNewPrices is for a director who means a price to hold only from now on.
func (t *Tournament) warnOfNewPrices(d Desk, to events.Settings) {
	bought := t.purchases()
	was, now := cash.Due(t.Settings, bought), cash.Due(to, bought)
	if was != now && was > 0 && (t.State != Registering || len(t.payments) > 0) {
		d.Warn("A night has one price for each thing, so this also changes what was bought earlier. What is due goes from %s to %s in all.", was.Money(), now.Money())
	}
}
