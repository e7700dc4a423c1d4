package league

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// A PutOut says who took the last coins of a player who is counted at 0. Each is named as in a Total.
type PutOut struct {
	Player string   `json:"player,omitzero"` // with none, it is everyone who is counted at 0
	By     []string `json:"by"`
}

// CreditCount decides who put out the players whom a count leaves with no coins. It is given
// what Result has decided, before that is applied. Its events follow all that the count leads to.
func (t *Tournament) CreditCount(env Env, decided []events.Event, putOut []PutOut) ([]events.Event, error) {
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
func readPutOut(env Env, tb *table, broke []*seat, putOut []PutOut) (map[*seat][]events.PlayerID, error) {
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
