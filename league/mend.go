package league

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

const maxWordsLength = 1000

// TidyWords returns a reason or a claim as it will be shown to everyone.
func TidyWords(flag, typed string) (string, error) {
	words := strings.Join(strings.Fields(typed), " ")
	switch {
	case words == "":
		return "", refusal.New(refusal.Invalid, "This needs a %s, which everyone will see.", flag).Advise("Give one with --%s.", flag)
	case utf8.RuneCountInString(words) > maxWordsLength || strings.ContainsFunc(words, phrase.Unprintable):
		return "", refusal.New(refusal.Invalid, "The %s %s is too long, or holds a control character.", flag, phrase.Quote(words)).
			Advise("Use up to %d characters of plain text.", maxWordsLength)
	}
	return words, nil
}

// check refuses an amount that is no adjustment.
func (a Amount) check() error {
	if a.Number == 0 || a.Number > 100*maxScore || a.Number < -100*maxScore {
		return refusal.New(refusal.Invalid, "%s cannot be adjusted by %s.", phrase.Quote(a.Who), a.Number).Advise("Give a number such as +2 or -3.")
	}
	return nil
}

// Adjust decides on penalties and bonuses: in points, or in a freezeout in coins.
func (t *Tournament) Adjust(d Desk, amounts []Amount, reason string) ([]events.Event, error) {
	if t.State == Cancelled || t.isFreezeout() && t.State != Running {
		return nil, t.mustBeRunning()
	}
	reason, err := TidyWords("reason", reason)
	if err != nil {
		return nil, err
	}
	find := t.entry
	if t.isFreezeout() {
		find = t.activeEntry
	}
	var facts []events.Fact
	changes := map[*entry]events.Hundredths{}
	for _, amount := range amounts {
		e, err := find(d, amount.Who)
		if err := cmp.Or(err, amount.check()); err != nil {
			return nil, err
		}
		switch by, name := amount.Number, d.Club.Name(e.player); {
		case t.isFreezeout() && by%100 != 0:
			return nil, refusal.New(refusal.Invalid, "Coins are whole, and %s is not.", by)
		case t.isFreezeout() && e.coins+int(by/100) < 1:
			return nil, refusal.New(refusal.Conflict, "%s has %s on record, and an adjustment takes nobody's last.", name, phrase.Count(e.coins, "coin")).
				Advise("Take fewer, or put them out with `cardroom tournament drop`.")
		case t.isFreezeout() && by < 0 && e.seat.inHand() && e.seat.table.moved():
			d.Warn("%s is in a hand, and pays when it ends.", name)
		}
		changes[e] += amount.Number
		facts = append(facts, events.PlayerAdjusted{Player: e.player, By: amount.Number, Reason: reason})
		if t.isFreezeout() {
			facts = append(facts, events.CoinsOwed{Transfer: transfers([]*entry{e}, map[*entry]int{e: int(amount.Number / 100)}, nil)[0]})
		}
	}
	t.warnIfIdle(d, changes)
	return t.events(facts...), nil
}

// warnIfIdle says when adjustments leave a place or a prize as it is, whatever their size.
func (t *Tournament) warnIfIdle(d Desk, changes map[*entry]events.Hundredths) {
	if t.State == Registering {
		return
	}
	const byScore = " To change a score, use `cardroom table result --correct` or `cardroom dispute rule`."
	standings, after := t.Standings(), t.placesAfter(changes)
	for _, s := range standings {
		if changes[s.entry] == 0 {
			continue
		}
		name := d.Club.Name(s.Player)
		stays := fmt.Sprintf("%s stays %s", name, phrase.Ordinal(s.Place))
		switch {
		case s.Unranked:
			d.Warn("This cannot move the place of %s until everyone's coins have been counted.", name)
		case s.Points == nil || after[s.entry] != s.Place:
		case s.Final != nil:
			d.Warn("%s: the final decides that place, and points only break a tie in it."+byScore, stays)
		case t.Settings.RankBy == events.RankByScore:
			d.Warn("%s: places in %s go by score, and points only break a tie."+byScore, stays, t.Name)
		case changes[s.entry] > 0 && s.Place > 1 && standings[s.Place-2].Final != nil:
			d.Warn("%s: points cannot lift anyone above the finalists.", stays)
		}
		if s.ByDeal {
			d.Warn("The prize of %s was fixed by a deal, and stays %s.", name, s.Prize.Money())
		}
	}
}

// placesAfter returns the places in rounds, were some points to change. Where there are no points it is empty.
func (t *Tournament) placesAfter(changes map[*entry]events.Hundredths) map[*entry]int {
	standings := slices.DeleteFunc(t.Standings(), func(s Standing) bool { return s.Points == nil })
	for _, s := range standings {
		s.Points.Add(s.Points, big.NewRat(int64(changes[s.entry]), 100))
	}
	t.rankRounds(standings)
	places := make(map[*entry]int, len(standings))
	for _, s := range standings {
		places[s.entry] = s.Place
	}
	return places
}

// Replace decides to give an entry made under the wrong name to the right player.
func (t *Tournament) Replace(d Desk, wrong, right string, isNew bool, reason string) ([]events.Event, error) {
	if t.State == Cancelled {
		return nil, t.mustBeRunning()
	}
	reason, err := TidyWords("reason", reason)
	if err != nil {
		return nil, err
	}
	e, err := t.entry(d, wrong)
	if err != nil {
		return nil, err
	}
	if player, known := d.Club.known(right); known && t.entryOf(d.Club, player) != nil {
		return nil, refusal.New(refusal.Conflict, "%s has an entry of their own in %s.", d.Club.Name(player), t.Name).
			Advise("If they never played under it, drop that entry first.")
	}
	added, players, err := t.arriving(d, Arrivals{Players: []string{right}, New: isNew})
	if err != nil {
		return nil, err
	}
	return append(added, t.events(events.PlayerReplaced{Wrong: e.player, Right: players[0], Reason: reason})...), nil
}
