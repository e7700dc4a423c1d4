package league

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// An exit is what a player left behind on going out, in case they are brought back.
type exit struct {
	spot  events.Spot
	coins int // on record
}

// Unbust decides to seat a player who was put out of a real-card freezeout by mistake.
func (t *Tournament) Unbust(env Env, name, reason string) ([]events.Event, error) {
	f, e, err := t.entryToMend(env, name)
	if err != nil {
		return nil, err
	}
	if reason, err = TidyWords("reason", reason); err != nil {
		return nil, err
	}
	switch name = env.Club.Name(e.player); {
	case t.State == Finished:
		return nil, refusal.New(refusal.Conflict, "%s has finished, so there is no seat to go back to.", t.Name).
			Advise("To play on, take the finish back{ with %s}. To change a place, {use %s|give them another}.",
				remedy.Do("tournament/undo", t.Name), remedy.Do("tournament/reorder", t.Name, name).Asking("place", "reason"))
	case e.dropped:
		return nil, refusal.New(refusal.Conflict, "%s dropped out, and their coins left the game with them.", name).
			Advise("If they are back, register them again.")
	case e.out == nil:
		return nil, refusal.New(refusal.Conflict, "%s is still in %s, so there is nothing to take back.", name, t.Name)
	}
	return t.events(append([]events.Fact{events.PlayerUnbusted{Player: e.player, Reason: reason}}, f.seatAgain(env, e)...)...), nil
}

// rejoin gives back the coins that they left with, if they had any.
func (f *freezeout) rejoin(env Env, e *entry) comeback {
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
func (f *freezeout) seatAgain(env Env, e *entry) []events.Fact {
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
func (f *freezeout) foldUnbust(e *entry, seq int64) {
	e.coins, e.count = max(e.exit.coins, 1), lost // until the count, it matters only that they have some
	f.tableAt(1, e.exit.spot.Table).unsure = true
	f.bringBack(e)
	e.bought = seq
}

func (f *freezeout) foldRejoin(e *entry, seq int64) {
	if e.out == nil {
		return
	}
	e.coins, f.issued = e.exit.coins, f.issued+e.exit.coins
	if !f.dealt() && e.count != counted {
		e.count, f.untraced = lost, f.untraced-1
	}
	f.bringBack(e)
	e.bought = seq
}

// bringBack takes back a player's going out, and so any bounty for it.
func (f *freezeout) bringBack(e *entry) {
	e.falls = e.falls[:len(e.falls)-1]
	e.out, e.mended, f.unseated = nil, 0, append(f.unseated, e)
}

// LastTableOf returns the table at which a freezeout's player sits, or else the one at which they went out.
func (t *Tournament) LastTableOf(player events.PlayerID) int {
	e := t.byPlayer[player]
	if e.seat != nil {
		return e.seat.table.number
	}
	return e.exit.spot.Table
}
