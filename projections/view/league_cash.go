package view

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections"
)

// A SeasonBook is a league's money: each of its finished nights, and its pot. It does not say who has paid.
type SeasonBook struct {
	League    string          `json:"league"`
	Closed    bool            `json:"closed,omitzero"`
	Rehearsal bool            `json:"rehearsal,omitzero"`
	Currency  events.Currency `json:"currency,omitzero"`

	Nights []BookLine    `json:"nights"` // oldest first, with its playoff and any that are removed from its table
	Total  BookLine      `json:"total"`
	Pot    PotAccount    `json:"pot"`
	Prizes []SeasonPrize `json:"prizes"` // from the pot, the best place first

	Notes      []string `json:"notes"`       // the totals and the pot, in words
	PlainNotes []string `json:"plain_notes"` // the same as a page shows them
}

// A BookLine is one night's money, or all of theirs. Takings and Added always come to Fees, Cuts, Prizes and Bounties.
type BookLine struct {
	Tournament string `json:"tournament,omitzero"`
	Date       string `json:"date,omitzero"`
	Entries    int    `json:"entries"`

	Takings  events.Hundredths            `json:"takings"` // all that was charged, paid or not
	Added    events.Hundredths            `json:"added"`
	Fees     events.Hundredths            `json:"fees"`
	Cuts     map[string]events.Hundredths `json:"cuts"`
	Prizes   events.Hundredths            `json:"prizes"`
	Bounties events.Hundredths            `json:"bounties"`
}

// A PotAccount is a [league.Pot] with every figure given. Gathered and Brought always come to PaidOut, Carried and Left.
type PotAccount struct {
	Gathered events.Hundredths `json:"gathered"`
	Brought  events.Hundredths `json:"brought"`
	PaidOut  events.Hundredths `json:"paid_out"` // into nights' pools, and as the season's prizes
	Carried  events.Hundredths `json:"carried"`
	Left     events.Hundredths `json:"left"` // below 0 for a shortfall
}

// SeasonBookOf returns a league's book. It reads the nights' rows, and folds none of them.
func SeasonBookOf(tx *projections.Tx, name string) (SeasonBook, error) {
	id, err := tx.LeagueNamed(name)
	if err != nil {
		return SeasonBook{}, err
	}
	club := tx.Club()
	book := SeasonBook{League: club.LeagueName(id), Closed: club.Season(id).ClosedAt != 0, Rehearsal: club.IsRehearsal(id), Currency: club.Currency()}
	leftOut, nightsErr := book.addNights(tx, id)
	pot, potErr := PotOf(tx, id)
	podium, podiumErr := club.PodiumOf(id, tx)
	book.Pot = PotAccount{pot.Gathered, pot.Brought, pot.PaidOut, pot.Carried, pot.Left()}
	book.Prizes = seasonPrizes(club, id, podium)
	book.Notes, book.PlainNotes = remedy.Split(slices.Concat(
		book.explain(club, id),
		leftOut,
		explainPot(pot, book.Currency),
		explainDraws(club, id),
		asNotes(settlement(club, id, book.Prizes)),
	))
	return book, cmp.Or(nightsErr, potErr, podiumErr)
}

// addNights adds those of a league's own nights that have finished, and returns a note for each that has taken money and has not.
func (b *SeasonBook) addNights(tx *projections.Tx, id events.LeagueID) (leftOut []remedy.Text, _ error) {
	b.Total.Cuts = map[string]events.Hundredths{}
	nights, err := tx.Listings(projections.ListingFilter{League: id, ByDate: true})
	if err != nil {
		return nil, err
	}
	for _, night := range nights {
		bought, err := tx.Purchases(night.ID)
		if err != nil {
			return nil, err
		}
		takings := league.TakingsOf(tx.Club().Settings(night.ID), bought)
		switch {
		case night.FinishedSince != 0:
			line := BookLine{Tournament: night.Name, Date: night.Date, Cuts: map[string]events.Hundredths{}}
			line.add(bought, takings)
			b.Total.add(bought, takings)
			b.Nights = append(b.Nights, line)
		case takings.Due > 0 && !night.State.Over():
			leftOut = append(leftOut, remedy.Say("%s has not finished, so its %s is not here yet.", night.Name, b.Currency.Format(takings.Due)))
		}
	}
	return leftOut, nil
}

func (l *BookLine) add(bought league.Purchases, takings league.Takings) {
	l.Entries += bought.BuyIns
	l.Takings += takings.Due
	l.Added += takings.Added
	l.Fees += takings.Fees
	l.Prizes += takings.Prizes
	l.Bounties += takings.Bounties
	for _, cut := range takings.Cuts {
		l.Cuts[cut.Name] += cut.Amount
	}
}

// explain says what came in over all the nights and where it went, or else why there is nothing.
func (b SeasonBook) explain(club *league.Club, id events.LeagueID) []remedy.Text {
	total := b.Total
	switch {
	case club.Season(id).Of != nil:
		return []remedy.Text{remedy.Say("It is a table over other leagues, and each night's money is in the book of its own league.")}
	case total.Takings+total.Added == 0:
		return []remedy.Text{remedy.Say("None of its finished nights has taken any money.")}
	}
	in := amounts{currency: b.Currency}.and(total.Takings, "in takings").and(total.Added, "that was added")
	out := amounts{currency: b.Currency}.and(total.Prizes, "in prizes").and(total.Bounties, "in bounties").and(total.Fees, "in fees").andCuts(total.Cuts, nil)
	return asNotes(append(in.after("In"), out.after("Out")...))
}

// explainDraws says which nights have had money from a league's pot.
func explainDraws(club *league.Club, id events.LeagueID) []remedy.Text {
	drawn := amounts{currency: club.Currency()}
	for _, night := range club.DrawingOn(id) {
		drawn = drawn.and(club.Settings(night).Cash.Added, "to the pool of "+club.TournamentName(night))
	}
	if drawn.parts == nil {
		return nil
	}
	return []remedy.Text{remedy.Say("The pot adds %s.", phrase.And(drawn.parts))}
}

func asNotes(sentences []string) (notes []remedy.Text) {
	for _, sentence := range sentences {
		notes = append(notes, remedy.Say("%s", sentence))
	}
	return notes
}
