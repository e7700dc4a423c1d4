package tournament

import "cardroom.example/cardroom.git/engine"

// misseated compares those who went on from each table of the last round with those who went out there.
func (k *knockout) misseated(dice *engine.Dice) (exchanges []exchange) {
	if k.Round() < 2 {
		return nil
	}
	last := k.rounds[k.Round()-2]
	for _, tb := range last.tables {
		seats := map[*entry]*seat{}
		var wentOn, wentOut []*entry
		for _, s := range tb.playing() {
			seats[s.entry] = s
			if s.mayGiveWay() {
				wentOn = append(wentOn, s.entry)
			} else if s.out != nil && s.out.Wave == last.Round && !s.dropped && !s.forfeits() {
				wentOut = append(wentOut, s.entry)
			}
		}
		order := k.orderOf(tb)
		exchanges = append(exchanges, exchangesOf(wentOn, wentOut, func(a, b *entry) int { return order.compare(seats[a], seats[b]) }, dice)...)
	}
	return exchanges
}
