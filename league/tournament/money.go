package tournament

import (
	"maps"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/internal/cash"
)

// A Book is a night's money, and who has paid it.
type Book struct {
	league.Takings

	Paid     events.Hundredths
	Accounts []Account // in order of place, and then those who paid and are no longer entered
}

// An Account is one person's line in a Book, whatever names they have paid under.
type Account struct {
	Player        events.PlayerID
	Due, Paid     events.Hundredths
	Prize, Bounty events.Hundredths // won so far
	Payments      []Payment         // that Paid is the sum of
}

// Book returns how the money stands. A cancelled night charges nothing, so all that was paid is to be refunded.
func (t *Tournament) Book(club *league.Club) Book {
	s, bought := t.Settings, t.Purchases()
	if t.State == Cancelled {
		s.Cash.Added = 0
		bought = cash.Purchases{}
	}
	book := Book{Takings: league.TakingsOf(s, bought)}
	lineOf := map[events.PlayerID]int{}
	account := func(player events.PlayerID) *Account {
		person := club.Person(player)
		if _, has := lineOf[person]; !has {
			lineOf[person] = len(book.Accounts)
			book.Accounts = append(book.Accounts, Account{Player: person})
		}
		return &book.Accounts[lineOf[person]]
	}
	for _, standing := range t.Standings() {
		line := account(standing.Player)
		line.Due += t.dueFrom(standing.Player)
		line.Bounty += standing.Bounty
		if standing.Won {
			line.Prize += standing.Prize
		}
	}
	for _, player := range slices.Sorted(maps.Keys(t.box.payments)) {
		if paid := t.box.payments[player].total(); paid != 0 {
			account(player).Paid += paid
			book.Paid += paid
		}
	}
	for _, player := range slices.Sorted(maps.Keys(t.box.payments)) {
		made := t.box.payments[player]
		if _, listed := lineOf[club.Person(player)]; listed || made.changedHands() {
			line := account(player)
			line.Payments = made.with(line.Payments)
		}
	}
	return book
}

// HasMoney reports whether there is anything to keep a book of.
func (t *Tournament) HasMoney() bool { return IsPriced(t.Settings) || len(t.box.payments) > 0 }

// IsPriced reports whether a night charges for anything, or has money added.
func IsPriced(s events.Settings) bool { return s.BuyIn+s.Cash.Added+s.Cash.Rebuy+s.Cash.AddOn > 0 }

func (t *Tournament) dueFrom(player events.PlayerID) events.Hundredths {
	e := t.byPlayer[player]
	if e == nil || t.State == Cancelled {
		return 0
	}
	return cash.Due(t.Settings, e.purchases())
}

// warnOfNewPrices is for a director who means a price to hold only from now on.
func (t *Tournament) warnOfNewPrices(env league.Env, to events.Settings) {
	bought := t.Purchases()
	was, now := cash.Due(t.Settings, bought), cash.Due(to, bought)
	if was != now && was > 0 && (t.State != Registering || len(t.box.payments) > 0) {
		env.Warn("A night has one price for each thing, so this also changes what was bought earlier. What is due goes from %s to %s in all.", env.Club.Currency().Format(was), env.Club.Currency().Format(now))
	}
}

// Purchases counts all that the field has bought.
func (t *Tournament) Purchases() (all cash.Purchases) {
	for _, e := range t.entries {
		all.Add(e.purchases(), 1)
	}
	return all
}

// purchasesWithout is Purchases, were some entrants to be no-shows.
func (t *Tournament) purchasesWithout(absent ...events.PlayerID) cash.Purchases {
	all := t.Purchases()
	for _, player := range absent {
		all.Add(t.byPlayer[player].purchases(), -1)
	}
	return all
}

func (e *entry) purchases() cash.Purchases {
	if e.noShow {
		return cash.Purchases{}
	}
	return cash.Purchases{BuyIns: max(e.entries, 1), Rebuys: e.rebuys, AddOns: e.addOns}
}

// Entries counts the buy-ins, re-entries among them.
func (t *Tournament) Entries() int { return t.Purchases().BuyIns }

func sum[N ~int | ~int64](numbers []N) (total N) {
	for _, n := range numbers {
		total += n
	}
	return total
}
