package tournament

import (
	"maps"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/internal/cash"
)

// A fall is the end of one buy-in: a player going out, by whatever means. Every buy-in
// carries a bounty, which goes to whoever caused its fall.
type fall struct {
	hand *playedHand // that took their last coins, if one did
	by   []*entry    // or those whom the director named
}

// A Fall is a player going out of a freezeout.
type Fall struct {
	Player events.PlayerID
	By     []events.PlayerID // if that is known
	Hand   events.HandID     // in which, if that is known
}

// A PutOut says who took the last coins of a player who is counted at 0. Each is named as in a Total.
type PutOut struct {
	Player string   `json:"player,omitzero"` // with none, it is everyone who is counted at 0
	By     []string `json:"by"`
}

func (f *Freezeout) foldCredit(credited events.BustCredited) {
	var by []*entry
	for _, player := range credited.By {
		winner := f.byPlayer[player]
		winner.played = true // so that they can never be a no-show, and leave the bounty with nobody
		by = append(by, winner)
	}
	loser := f.byPlayer[credited.Player]
	if loser.out == nil { // in hand for hand, nobody goes out until every table has finished
		loser.brokenBy = by
		return
	}
	loser.falls[len(loser.falls)-1].by = by
}

func (e *entry) fallNow() fall {
	if e.coins > 0 {
		return fall{}
	}
	return fall{hand: e.changedBy, by: e.brokenBy}
}

// causedBy goes by the hand as it now stands, so a ruling on it moves the bounty.
func (f fall) causedBy() []*entry {
	if f.by != nil || f.hand == nil {
		return f.by
	}
	return f.hand.winners()
}

// winners returns nobody for a hand that is void.
func (h *playedHand) winners() (winners []*entry) {
	v := h.verdict()
	if v.Void {
		return nil
	}
	best := slices.Max(slices.Collect(maps.Values(v.Scores)))
	for _, seat := range h.seats {
		won := slices.Contains(h.end.Winners, seat.letter)
		if v.Record != "" { // a correction holds only its scores
			won = best > 0 && v.Scores[seat.letter] == best
		}
		if won {
			winners = append(winners, seat.entry)
		}
	}
	return winners
}

// Falls returns each time that a player went out and was not brought back, in order of registration.
func (t *Tournament) Falls() (falls []Fall) {
	for _, e := range t.entries {
		for _, f := range e.falls {
			told := Fall{Player: e.player, By: playersOf(slices.DeleteFunc(slices.Clone(f.causedBy()), e.is))}
			if f.hand != nil {
				told.Hand = f.hand.id
			}
			falls = append(falls, told)
		}
	}
	return falls
}

// awardBounties counts knockouts, and shares out the bounties. Standings have the winner first.
func (f *Freezeout) awardBounties(standings []Standing) {
	if f.State == Cancelled {
		return
	}
	of := make(map[*entry]*Standing, len(standings))
	for i := range standings {
		of[standings[i].entry] = &standings[i]
	}
	var unclaimed events.Hundredths
	give := func(s *Standing, money events.Hundredths) {
		if s.entry.forfeits() {
			unclaimed += money
		} else {
			s.Bounty += money
		}
	}
	for _, e := range f.entries {
		bounty := f.Settings.Cash.Bounty
		if e.noShow { // who has paid for none
			bounty = 0
		}
		if f.State == Finished && e.out == nil {
			give(of[e], bounty)
		}
		for _, fall := range e.falls {
			by := slices.DeleteFunc(slices.Clone(fall.causedBy()), e.is)
			if len(by) == 0 {
				unclaimed += bounty
				continue
			}
			share := bounty / events.Hundredths(len(by))
			give(of[by[0]], bounty-cash.Times(share, len(by))) // the odd cents
			for _, winner := range by {
				give(of[winner], share)
				of[winner].Knockouts += 1 / float64(len(by))
			}
		}
	}
	if f.State != Finished {
		return
	}
	winners := 0
	for winners < len(standings) && standings[winners].Place == 1 {
		winners++
	}
	for i, share := range cash.Share(unclaimed, winners) {
		standings[i].Bounty += share
	}
}

// alreadyOut returns the entries that are named if all of them have gone out, and otherwise nil.
func (f *Freezeout) alreadyOut(env league.Env, names []string) (fallen []*entry) {
	for _, name := range names {
		e, err := f.entry(env, name)
		if err != nil || !f.hasFallen(e) {
			return nil
		}
		fallen = append(fallen, e)
	}
	return fallen
}

// hasFallen reports whether a player has gone out, so that someone can be credited with it.
func (f *Freezeout) hasFallen(e *entry) bool {
	return e.out != nil && len(e.falls) > 0 && f.State != Cancelled
}

// credits decides who put some players out.
func (f *Freezeout) credits(env league.Env, fallen []*entry, names []string, find func(league.Env, string) (*entry, error)) (facts []events.Fact, _ error) {
	var by []*entry
	for _, name := range names {
		e, err := find(env, name)
		switch {
		case err != nil:
			return nil, err
		case slices.Contains(by, e):
			return nil, namedTwice(env.Club.Name(e.player))
		case slices.Contains(fallen, e):
			return nil, refusal.New(refusal.Invalid, "%s cannot both go out and put someone out.", env.Club.Name(e.player)).
				Advise("If they won a hand first, put the players out one at a time.")
		}
		by = append(by, e)
	}
	if by == nil {
		if f.Settings.Cash.Bounty > 0 && f.Active()-len(fallen) > 1 {
			env.Advise("Nobody is named as putting %s out, so the bounty will go to the night's winner.{ To name someone, give the same command with %s.}", listNames(env, fallen), remedy.Flag("by"))
		}
		return nil, nil
	}
	for _, e := range fallen {
		for _, winner := range by {
			if e.seat != nil && winner.seat.table != e.seat.table {
				env.Warn("%s is at table %d, and %s at table %d.", env.Club.Name(e.player), e.seat.table.number, env.Club.Name(winner.player), winner.seat.table.number)
			}
		}
		facts = append(facts, events.BustCredited{Player: e.player, By: playersOf(by)})
	}
	return facts, nil
}

// CreditCount decides who put out the players whom a count leaves with no coins. It is given
// what Result has decided, before that is applied. Its events follow all that the count leads to.
func (t *Tournament) CreditCount(env league.Env, decided []events.Event, putOut []PutOut) ([]events.Event, error) {
	count, isCount := countAmong(decided)
	if !isCount && len(putOut) > 0 {
		return nil, refusal.New(refusal.Invalid, "Only a freezeout's count of coins can say who put a player out.")
	}
	if !isCount {
		return nil, nil
	}
	tb := t.tableAt(t.Round(), count.Table)
	broke := slices.DeleteFunc(slices.Clone(tb.seats), func(s *seat) bool { return count.Coins[s.letter] > 0 })
	winnersOf, err := readPutOut(env, tb, broke, putOut)
	if err != nil {
		return nil, err
	}

	var facts []events.Fact
	var unclaimed []*entry
	for _, s := range broke {
		if winnersOf[s] == nil {
			unclaimed = append(unclaimed, s.entry)
			continue
		}
		facts = append(facts, events.BustCredited{Player: s.player, By: winnersOf[s]})
	}
	if unclaimed != nil && t.Settings.Cash.Bounty > 0 && t.Active()-len(broke) > 1 {
		sayWho := remedy.Do("tournament/bust", t.Name).Asking("by").Called("Say who put them out")
		env.Advise("Nobody is named as putting %s out, so the bounty will go to the night's winner.{ To name someone, use %s.}",
			listNames(env, unclaimed), sayWho)
	}
	return t.events(facts...), nil
}

func countAmong(decided []events.Event) (events.CoinsCounted, bool) {
	for _, e := range decided {
		if count, ok := e.Fact.(events.CoinsCounted); ok {
			return count, true
		}
	}
	return events.CoinsCounted{}, false
}

// readPutOut returns who is named as putting out each of the seats that are broke.
func readPutOut(env league.Env, tb *table, broke []*seat, putOut []PutOut) (map[*seat][]events.PlayerID, error) {
	find := func(name string) (*seat, error) {
		letter, err := FindSitter(sitters(env.Club, tb.seats), env.Club.CurrentName(name), tb.where())
		return tb.seatAt(letter), err
	}
	if len(broke) == 0 && len(putOut) > 0 {
		return nil, refusal.New(refusal.Invalid, "Everyone in this count has coins, so it puts nobody out.")
	}
	winnersOf := map[*seat][]events.PlayerID{}
	for _, given := range putOut {
		losers := broke
		if given.Player != "" {
			loser, err := find(given.Player)
			if err != nil {
				return nil, err
			}
			if !slices.Contains(broke, loser) {
				return nil, refusal.New(refusal.Invalid, "%s has coins in this count, and so is not out.", env.Club.Name(loser.player))
			}
			losers = []*seat{loser}
		}
		for _, name := range given.By {
			winner, err := find(name)
			if err != nil {
				return nil, err
			}
			for _, loser := range losers {
				switch {
				case winner == loser:
					return nil, refusal.New(refusal.Invalid, "%s cannot be put out by themselves.", env.Club.Name(loser.player))
				case slices.Contains(winnersOf[loser], winner.player):
					return nil, namedTwice(env.Club.Name(winner.player))
				}
				winnersOf[loser] = append(winnersOf[loser], winner.player)
			}
		}
	}
	return winnersOf, nil
}
