package tournament

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/internal/cash"
)

// Pool returns the money that is played for by place.
func (t *Tournament) Pool() events.Hundredths { return cash.Pool(t.Settings, t.Purchases()) }

// Payout returns each place's percentage of the pool, as the entries stand.
func (t *Tournament) Payout() []events.Hundredths { return cash.Payout(t.Settings, t.Entries()) }

// Prizes returns the prize for each place, before any deal. With fewer players than prizes, the
// places that exist share the whole pool.
func (t *Tournament) Prizes() []events.Hundredths { return t.prizesWithout() }

// prizesWithout is Prizes, were some of those who have a place to be no-shows.
func (t *Tournament) prizesWithout(absent ...events.PlayerID) []events.Hundredths {
	return cash.Prizes(t.Settings, t.purchasesWithout(absent...), t.placed()-len(absent))
}

// award gives players who share a place those places' prizes in equal parts.
// Those who made a deal have that instead, and used up the top prizes.
func (t *Tournament) award(standings []Standing) {
	var dealers, rest []*Standing
	setAside := t.DealSetAside()
	for i := range standings {
		s := &standings[i]
		s.Won = t.playIsOverFor(s.entry)
		if s.entry.share != nil && !setAside {
			dealers = append(dealers, s)
		} else {
			rest = append(rest, s)
		}
	}
	prizes := t.Prizes()
	if dealers != nil {
		covered := min(len(t.entriesWhere(func(e *entry) bool { return e.share != nil })), len(prizes))
		payDeal(dealers, sum(prizes[:covered]))
		prizes = prizes[covered:]
	}
	places := make([]int, len(rest))
	for i, s := range rest {
		places[i] = s.Place
	}
	for i, prize := range cash.ByPlace(prizes, places) {
		rest[i].Prize = prize
	}
}

// playIsOverFor reports whether a player's place is decided.
func (t *Tournament) playIsOverFor(e *entry) bool {
	return t.State == Finished || t.State == Running && e.out != nil
}

// payDeal shares money as was agreed. It is the very sum agreed on, unless a disqualification has changed how many places share the pool.
func payDeal(dealers []*Standing, money events.Hundredths) {
	agreed := make([]events.Hundredths, len(dealers))
	for i, s := range dealers {
		agreed[i] = *s.entry.share
	}
	for i, prize := range cash.Apportion(money, agreed) {
		dealers[i].Prize, dealers[i].ByDeal = prize, true
	}
}

// DealSetAside reports whether a deal gave money to someone who now has no place, so that it does not hold.
func (t *Tournament) DealSetAside() bool {
	return slices.ContainsFunc(t.entries, func(e *entry) bool { return e.forfeits() && e.gainsByDeal() })
}

func (e *entry) gainsByDeal() bool { return e.share != nil && *e.share > 0 }
