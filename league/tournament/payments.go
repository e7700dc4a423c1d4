package tournament

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// A Payment is money that went into the cash box, or below 0 a refund, and has not been taken back.
type Payment struct {
	seq    int64
	Amount events.Hundredths
	Helper string // who took it, unless the director did
}

// payments are one player's, oldest first.
type payments []Payment

func (p payments) total() (total events.Hundredths) {
	for _, one := range p {
		total += one.Amount
	}
	return total
}

// changedHands reports whether more than one person has dealt with them. If so they count in two boxes, even if they come to nothing.
func (p payments) changedHands() bool {
	return slices.ContainsFunc(p, func(one Payment) bool { return one.Helper != p[0].Helper })
}

// with returns both lists as one.
func (p payments) with(more payments) payments {
	all := slices.Concat(p, more)
	slices.SortFunc(all, func(a, b Payment) int { return cmp.Compare(a.seq, b.seq) })
	return all
}

// A cashBox holds a night's payments. No undo reaches one, so it goes by id and not
// by entry, and is told even of a replacement that has since been undone.
type cashBox struct {
	payments  map[events.PlayerID]payments // also of those who are no longer entered
	handovers []handover                   // that stand, oldest first
}

// A handover is the money that followed an entry to the right player.
type handover struct {
	events.PlayerReplaced
	seq int64
	own payments // that the right player had made before
}

func (b *cashBox) fold(e events.Event) {
	switch f := e.Fact.(type) {
	case events.PlayerPaid:
		b.note(e, f)
	case events.PlayerReplaced: // whoever paid under the wrong name was the right player
		b.handovers = append(b.handovers, handover{PlayerReplaced: f, seq: e.Seq, own: slices.Clone(b.payments[f.Right])})
		b.move(b.payments[f.Wrong], f.Wrong, f.Right)
	case events.Undone:
		if last := len(b.handovers) - 1; last >= 0 && f.Covers(b.handovers[last].seq) {
			b.handBack(b.handovers[last])
			b.handovers = b.handovers[:last]
		}
	}
}

func (b *cashBox) note(e events.Event, f events.PlayerPaid) {
	made := b.payments[f.Player]
	last := len(made) - 1
	if f.Back && last >= 0 && made[last].Amount == -f.Amount {
		b.payments[f.Player] = made[:last]
		return
	}
	b.payments[f.Player] = append(made, Payment{e.Seq, f.Amount, e.Helper})
}

// handBack returns an entry's money with the entry. The other player keeps
// what they had paid for themselves, and any refund of that.
func (b *cashBox) handBack(h handover) {
	var kept, returned payments
	for _, p := range b.payments[h.Right] {
		var own events.Hundredths
		switch {
		case slices.Contains(h.own, p):
			own = p.Amount
		case p.Amount < 0 && p.seq > h.seq: // one refund may be of both players' money
			own = max(p.Amount, -kept.total())
		}
		if own != 0 {
			kept = append(kept, Payment{p.seq, own, p.Helper})
		}
		if own != p.Amount {
			returned = append(returned, Payment{p.seq, p.Amount - own, p.Helper})
		}
	}
	b.payments[h.Right] = kept
	b.payments[h.Wrong] = b.payments[h.Wrong].with(returned)
}

func (b *cashBox) move(moving payments, from, to events.PlayerID) {
	if len(moving) == 0 {
		return
	}
	b.payments[to] = b.payments[to].with(moving)
	b.payments[from] = slices.DeleteFunc(slices.Clone(b.payments[from]), func(p Payment) bool { return slices.Contains(moving, p) })
}

// paidBy adds up what a person has paid, under any id that has been merged into theirs.
func (b *cashBox) paidBy(club *league.Club, player events.PlayerID) (paid events.Hundredths) {
	for _, id := range club.IDs(club.Person(player)) {
		paid += b.payments[id].total()
	}
	return paid
}

// Payers says whose payments are to be noted.
type Payers struct {
	Players []string `json:"players,omitzero"`
	All     bool     `json:"all,omitzero"`  // everyone who owes, or with Back who has paid
	Back    bool     `json:"back,omitzero"` // take back the last payment of each
}

// Pay notes that players have paid what they owe so far, or takes that back.
type Pay struct {
	In
	Payers
}

// Decide records that players have paid what they owe so far. For one who is named
// and has paid too much, it notes that they have had their refund.
func (r Pay) Decide(t *Tournament, env league.Env) ([]events.Event, error) {
	if !t.HasMoney() {
		return nil, refusal.New(refusal.Conflict, "%s costs nothing, so there is nothing to pay.", t.Name).
			Advise("Give it a %s{ with %s}.", remedy.Flag("buy_in"), remedy.Set(t.Name, "buy_in", nil).Brief())
	}
	players, err := t.payers(env, r.Payers)
	if err != nil {
		return nil, err
	}
	var facts []events.Fact
	for _, player := range players {
		owed := t.dueFrom(player) - t.box.paidBy(env.Club, player)
		cancellation, hasPaid := t.box.cancelLast(env.Club, player)
		switch {
		case r.Back && hasPaid:
			facts = append(facts, cancellation)
		case !r.Back && owed > 0:
			facts = append(facts, events.PlayerPaid{Player: player, Amount: owed})
		case r.All:
		case r.Back:
			return nil, refusal.New(refusal.Conflict, "No payment is noted for %s, so there is none to take back.", env.Club.Name(player))
		case owed < 0:
			facts = append(facts, t.refund(env.Club, player, -owed)...)
		default:
			env.Warn("%s owes nothing.", env.Club.Name(player))
		}
	}
	if facts == nil && r.All {
		env.Warn("That changes nothing for anybody.")
	}
	return t.events(facts...), nil
}

// cancelLast decides to take back a person's last payment, if they have made one.
func (b *cashBox) cancelLast(club *league.Club, player events.PlayerID) (_ events.PlayerPaid, found bool) {
	var latest Payment
	var payer events.PlayerID
	for _, id := range club.IDs(club.Person(player)) {
		for _, p := range b.payments[id] {
			if p.seq > latest.seq {
				latest, payer = p, id
			}
		}
	}
	return events.PlayerPaid{Player: payer, Amount: -latest.Amount, Back: true}, payer != 0
}

// refund decides to give a person money back, out of what each of their ids has
// overpaid, so that the lines are still right if those are parted again.
func (t *Tournament) refund(club *league.Club, player events.PlayerID, left events.Hundredths) (facts []events.Fact) {
	for _, id := range club.IDs(club.Person(player)) {
		if part := min(left, t.box.payments[id].total()-t.dueFrom(id)); part > 0 {
			facts = append(facts, events.PlayerPaid{Player: id, Amount: -part})
			left -= part
		}
	}
	return facts
}

func (t *Tournament) payers(env league.Env, payers Payers) (players []events.PlayerID, _ error) {
	switch {
	case payers.All == (len(payers.Players) > 0):
		return nil, refusal.New(refusal.Invalid, "A payment is for the players who are named, or for everyone.").Advise("Give one or the other.")
	case payers.All:
		return t.eachPersonOnce(env.Club), nil
	}
	named := map[events.PlayerID]bool{}
	for _, name := range payers.Players {
		player, err := t.findPayer(env.Club, name)
		if err != nil {
			return nil, err
		}
		if named[player] {
			return nil, namedTwice(env.Club.Name(player))
		}
		named[player] = true
		players = append(players, player)
	}
	return players, nil
}

// eachPersonOnce is Players. Two who were entered in a night that has been cancelled may since have been merged.
func (t *Tournament) eachPersonOnce(club *league.Club) []events.PlayerID {
	seen := map[events.PlayerID]bool{}
	return slices.DeleteFunc(t.Players(), func(player events.PlayerID) bool {
		person := club.Person(player)
		again := seen[person]
		seen[person] = true
		return again
	})
}

// findPayer is FindPlayer, which also finds someone who is no longer entered and has been in the book.
func (t *Tournament) findPayer(club *league.Club, name string) (events.PlayerID, error) {
	inBook := func(id events.PlayerID) bool { return len(t.box.payments[id]) > 0 }
	person, known := club.Known(name)
	if known && t.entryOf(club, person) == nil && slices.ContainsFunc(club.IDs(person), inBook) {
		return person, nil
	}
	return t.FindPlayer(club, name)
}
