package tournament

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// entryToFix finds a player whose going out the director may put right, which takes real cards.
func (f *Freezeout) entryToFix(env league.Env, name string) (*entry, error) {
	switch {
	case f.State == Registering || f.State == Cancelled:
		return nil, f.mustBeRunning()
	case f.dealt():
		return nil, refusal.New(refusal.Conflict, "Cardroom deals %s, and knows for itself who went out, and when.", f.Name).
			Advise("If a hand was wrong, open a dispute on it{ with %s}.", remedy.Do("dispute/open"))
	}
	e, err := f.entry(env, name)
	if err == nil && e.disqualified {
		err = f.isDisqualified(env, e)
	}
	return e, err
}

// Reorder mends the order of going out of a real-card freezeout.
type Reorder struct {
	In
	Player string `json:"player"`
	Place  int    `json:"place"`
	Reason string `json:"reason"`
}

// Purpose implements [FreezeoutRequest].
func (Reorder) Purpose() Purpose { return ToFixPlace }

// Decide records that a player who is out of a real-card freezeout has another place, which
// they share with nobody. Those between move by one. After the finish, it may be anyone's.
func (r Reorder) Decide(f *Freezeout, env league.Env) ([]events.Event, error) {
	e, err := f.entryToFix(env, r.Player)
	if err != nil {
		return nil, err
	}
	reason, err := league.TidyWords("reason", r.Reason)
	if err != nil {
		return nil, err
	}
	name := env.Club.Name(e.player)
	settled := slices.DeleteFunc(f.Standings(), func(s Standing) bool { return !s.Won })
	at := slices.IndexFunc(settled, func(s Standing) bool { return s.entry == e })
	if at < 0 {
		return nil, refusal.New(refusal.Conflict, "%s is still in %s, and has no place yet.", name, f.Name).
			Advise("If they are out, say so first.")
	}
	was, best, worst := settled[at].Place, settled[0].Place, f.placed()
	shared := slices.ContainsFunc(settled, func(s Standing) bool { return s.Place == was && s.entry != e })
	switch {
	case r.Place == was && !shared:
		return nil, refusal.New(refusal.Conflict, "%s is %s already.", name, phrase.Ordinal(was))
	case r.Place < best || r.Place > worst:
		return nil, refusal.New(refusal.Invalid, "%s cannot have place %d: those that have been decided run from %d to %d.", name, r.Place, best, worst).
			Advise("Choose one of those.")
	case settled[at].ByDeal != settled[r.Place-best].ByDeal:
		return nil, refusal.New(refusal.Conflict, "That would change who was still in when the deal was made.").
			Advise("Take the finish back{ with %s}, and finish again.", remedy.Do("tournament/undo", f.Name))
	}
	order, err := f.orderWith(env, e, r.Place, best)
	if err != nil {
		return nil, err
	}
	return f.events(events.PlayerReordered{Player: e.player, Was: was, Place: r.Place, Order: order, Reason: reason}), nil
}

// orderWith returns the order of those for whom play is over, of whom the first has the
// place best, once one is moved. The disqualified and no-shows are in it, in case that is taken back.
func (f *Freezeout) orderWith(env league.Env, moved *entry, place, best int) ([][]events.PlayerID, error) {
	var order [][]events.PlayerID
	next, at := best, 0
	for _, level := range f.levelsWithout(moved) {
		order = append(order, playersOf(level))
		if next >= place {
			continue
		}
		level = slices.DeleteFunc(level, (*entry).forfeits)
		if next+len(level) > place {
			return nil, refusal.New(refusal.Conflict, "%s share a place, and nobody can come between them.", listNames(env, level)).
				Advise("Choose %d to be above them, or %d to be below.", next, next+len(level))
		}
		next, at = next+len(level), len(order)
	}
	return slices.Insert(order, at, []events.PlayerID{moved.player}), nil
}

// levelsWithout groups by place the others for whom play is over, the best first.
func (f *Freezeout) levelsWithout(moved *entry) (levels [][]*entry) {
	last := 0
	for _, s := range f.ranked() {
		if s.entry == moved || !s.Out && f.State != Finished {
			continue
		}
		if s.Place != last {
			levels, last = append(levels, nil), s.Place
		}
		levels[len(levels)-1] = append(levels[len(levels)-1], s.entry)
	}
	return levels
}

func (f *Freezeout) foldReorder(reordered events.PlayerReordered) {
	for i, level := range reordered.Order {
		for _, player := range level {
			f.byPlayer[player].mended = i + 1
		}
	}
}

// An exit is what a player left behind on going out, in case they are brought back.
type exit struct {
	spot  events.Spot
	coins int // on record
}

// Unbust seats a player who was put out of a real-card freezeout by mistake.
type Unbust struct {
	In
	Player string `json:"player"`
	Reason string `json:"reason"`
}

// Purpose implements [FreezeoutRequest].
func (Unbust) Purpose() Purpose { return ToFixPlace }

// Decide returns the events that seat a player who was put out of a real-card freezeout by mistake.
func (r Unbust) Decide(f *Freezeout, env league.Env) ([]events.Event, error) {
	e, err := f.entryToFix(env, r.Player)
	if err != nil {
		return nil, err
	}
	reason, err := league.TidyWords("reason", r.Reason)
	if err != nil {
		return nil, err
	}
	name := env.Club.Name(e.player)
	switch {
	case f.State == Finished:
		return nil, refusal.New(refusal.Conflict, "%s has finished, so there is no seat to go back to.", f.Name).
			Advise("To play on, take the finish back{ with %s}. To change a place, {use %s|give them another}.",
				remedy.Do("tournament/undo", f.Name), remedy.Do("tournament/reorder", f.Name, name).Asking("place", "reason"))
	case e.dropped:
		return nil, refusal.New(refusal.Conflict, "%s dropped out, and their coins left the game with them.", name).
			Advise("If they are back, register them again.")
	case e.out == nil:
		return nil, refusal.New(refusal.Conflict, "%s is still in %s, so there is nothing to take back.", name, f.Name)
	}
	return f.events(append([]events.Fact{events.PlayerUnbusted{Player: e.player, Reason: reason}}, f.seatAgain(env, e)...)...), nil
}

// rejoin gives back the coins that they left with, if they had any.
func (f *Freezeout) rejoin(env league.Env, e *entry) comeback {
	switch {
	case e.out == nil: // their last hand has not ended
		return comeback{playsOn: true}
	case e.exit.coins == 0:
		return comeback{}
	}
	return comeback{playsOn: true, after: f.seatAgain(env, e)}
}

// seatAgain finds a seat for which nobody else need move: their own, unless another table is
// shorter or their needs rule it out. Where the game has no room for one more, it leaves them to be seated as a late entry is.
func (f *Freezeout) seatAgain(env league.Env, e *entry) []events.Fact {
	size, own := f.Settings.TableSize, f.tableAt(1, e.exit.spot.Table)
	to := slices.MinFunc(f.round().open, bySeats)
	if !own.closed && len(own.seats) == len(to.seats) {
		to = own
	}
	if n := f.needs(env.Club, e); n.strain(e, to, nil) > 0 && len(to.seats) < size {
		to = slices.MinFunc(f.withRoom(f.round().open), n.suiting(e))
	}
	if len(to.seats) >= size {
		if game, err := f.game(env); err != nil || len(to.seats) >= game.Rules().MaxSeats {
			env.Warn("No table can seat one more, so another opens, and some players have to move to it.")
			return nil
		}
		env.Warn("Every table is full, so table %d seats %d until someone goes out.", to.number, len(to.seats)+1)
	}
	spot := e.exit.spot
	if to != own || own.seatAt(spot.Seat) != nil {
		spot = to.drawSeat(size, f.moveDice(env))
	}
	return []events.Fact{events.PlayerMoved{Player: e.player, To: spot, Why: events.Arriving}}
}

// foldUnbust issues nothing, since the coins that they have never left the game.
func (f *Freezeout) foldUnbust(e *entry, seq int64) {
	e.coins, e.count = max(e.exit.coins, 1), lost // until the count, it matters only that they have some
	f.tableAt(1, e.exit.spot.Table).unsure = true
	f.bringBack(e)
	e.bought = seq
}

func (f *Freezeout) foldRejoin(e *entry, seq int64) {
	if e.out == nil {
		return
	}
	e.coins = e.exit.coins
	f.issued += e.coins
	if !f.dealt() && e.count != counted {
		e.count, f.untraced = lost, f.untraced-1
	}
	f.bringBack(e)
	e.bought = seq
}

// bringBack takes back a player's going out, and so any bounty for it.
func (f *Freezeout) bringBack(e *entry) {
	e.falls = e.falls[:len(e.falls)-1]
	e.out, e.mended, f.unseated = nil, 0, append(f.unseated, e)
}

// lastTable returns the table at which a player sits, or else the one at which they went out of a freezeout.
func (e *entry) lastTable() int {
	if e.seat != nil {
		return e.seat.table.number
	}
	return e.exit.spot.Table
}
