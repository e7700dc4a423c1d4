package tournament

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// This file puts a freezeout's players out, and brings them back.

// An exit is what a player left behind on going out, in case they are brought back.
type exit struct {
	spot  events.Spot
	coins int // on record
}

func (f *Freezeout) knockOut(gone *entry, fact events.PlayerOut, seq int64) {
	table := gone.seat.table
	gone.wentOut = seq
	gone.exit = exit{gone.spot(), gone.coins}
	gone.falls = append(gone.falls, gone.fallNow())
	switch {
	case fact.Busted: // their coins stay at the table
		table.markRecorded()
		for _, seat := range table.seats {
			seat.count = lost
		}
		gone.coins = 0
		table.counted = seq
	case gone.coins > 0 && !f.dealt() && gone.count != counted:
		f.untraced++
		table.unsure = true
	}
	f.issued -= gone.coins
	gone.stand()
	gone.coins = 0
	gone.out = &fact
	f.waves = fact.Wave
	f.mayBeOut = slices.DeleteFunc(f.mayBeOut, gone.is)
}

func (f *Freezeout) foldDrop(dropped events.PlayerDropped) {
	isThem := func(e *entry) bool { return e != nil && e.player == dropped.Player }
	f.mayBeOut = slices.DeleteFunc(f.mayBeOut, isThem)
	if dropped.NoShow {
		f.buyIns = f.Entries()
		f.debts = slices.DeleteFunc(f.debts, func(d debt) bool { return isThem(d.from) || isThem(d.to) })
	} else {
		f.mayBeOut = append(f.mayBeOut, f.byPlayer[dropped.Player])
	}
}

// foldUnbust issues nothing, since the coins that they have never left the game.
func (f *Freezeout) foldUnbust(e *entry, seq int64) {
	e.coins = max(e.exit.coins, 1) // until the count, it matters only that they have some
	e.count = lost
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
		e.count = lost
		f.untraced--
	}
	f.bringBack(e)
	e.bought = seq
}

// bringBack takes back a player's going out, and so any bounty for it.
func (f *Freezeout) bringBack(e *entry) {
	e.falls = e.falls[:len(e.falls)-1]
	e.out = nil
	e.reordered = 0
	f.unseated = append(f.unseated, e)
}

// eliminations takes out, as one wave, those who have no coins or have dropped.
func (f *Freezeout) eliminations(league.Env) (facts []events.Fact) {
	held := f.dealUnderWay()
	var gone []*entry
	for _, e := range f.mayBeOut {
		if e.out == nil && (e.dropped || e.coins == 0 && !held) && f.between(e) && !slices.Contains(gone, e) {
			gone = append(gone, e)
		}
	}
	slices.SortStableFunc(gone, func(a, b *entry) int { return cmp.Compare(a.began, b.began) })
	for _, e := range gone {
		if e.seat.inHand() {
			facts = voidOnce(facts, e.seat.table, seatsChanged)
		}
		facts = append(facts, events.PlayerOut{Player: e.player, Wave: f.waves + 1, Began: e.began})
	}
	return facts
}

func (f *Freezeout) victory(league.Env) []events.Fact {
	if f.seated() > 1 {
		return nil
	}
	return append(f.voidAll("everyone else had gone"), events.TournamentFinished{})
}

// Bust decides that players are out of a real-card freezeout, the first named first, or with tie all
// in one place. It may say who put them out. For players who are out already, it says only that.
func (f *Freezeout) Bust(env league.Env, names []string, tie bool, by []string) ([]events.Event, error) {
	if fallen := f.alreadyOut(env, names); fallen != nil && len(by) > 0 && !f.dealt() {
		return f.decided(f.credits(env, fallen, by, f.entry))
	}
	if err := f.mayBust(); err != nil {
		return nil, err
	}
	entries, err := f.activeEntries(env, names)
	if err != nil {
		return nil, err
	}
	if err := f.mustLeaveWinner(len(entries)); err != nil {
		return nil, err
	}
	var facts []events.Fact
	for i, e := range entries {
		out := events.PlayerOut{Player: e.player, Wave: f.waves + 1, Busted: true}
		if !tie {
			out.Wave += i
		}
		facts = append(voidOnce(facts, e.seat.table, partRecorded), out)
	}
	credits, err := f.credits(env, entries, by, f.activeEntry)
	return f.decided(append(facts, credits...), err)
}

func (f *Freezeout) mayBust() error {
	if err := f.mustBeRunning(); err != nil {
		return err
	}
	if f.dealt() {
		return refusal.New(refusal.Conflict, "Cardroom deals %s, and knows for itself who is out.", f.Name).
			Advise("{For a player who leaves, use %s|A player who leaves is dropped}.", remedy.Do("tournament/drop", f.Name).Asking("player"))
	}
	return nil
}

func (f *Freezeout) mustLeaveWinner(goingOut int) error {
	if goingOut >= f.Active() {
		return refusal.New(refusal.Conflict, "That would leave nobody to win.").Advise("Leave the winner out.")
	}
	return nil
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
	if err := f.againstUnbust(e).refuse(env, e); err != nil {
		return nil, err
	}
	return f.events(append([]events.Fact{events.PlayerUnbusted{Player: e.player, Reason: reason}}, f.seatAgain(env, e)...)...), nil
}

func (f *Freezeout) againstUnbust(e *entry) objection {
	switch {
	case f.State == Finished:
		return f.hasNoSeatLeft
	case e.dropped:
		return tookCoinsAway
	case e.out == nil:
		return f.wasNeverOut
	}
	return nil
}

func (f *Freezeout) hasNoSeatLeft(env league.Env, e *entry) error {
	return refusal.New(refusal.Conflict, "%s has finished, so there is no seat to go back to.", f.Name).
		Advise("To play on, take the finish back{ with %s}. To change a place, {use %s|give them another}.",
			remedy.Do("tournament/undo", f.Name), remedy.Do("tournament/reorder", f.Name, env.Club.Name(e.player)).Asking("place", "reason"))
}

func tookCoinsAway(env league.Env, e *entry) error {
	return refusal.New(refusal.Conflict, "%s dropped out, and their coins left the game with them.", env.Club.Name(e.player)).
		Advise("If they are back, register them again.")
}

func (f *Freezeout) wasNeverOut(env league.Env, e *entry) error {
	return refusal.New(refusal.Conflict, "%s is still in %s, so there is nothing to take back.", env.Club.Name(e.player), f.Name)
}

// entryToFix finds a player whose going out the director may put right.
func (f *Freezeout) entryToFix(env league.Env, name string) (*entry, error) {
	if err := f.mayFixPlaces(); err != nil {
		return nil, err
	}
	e, err := f.entry(env, name)
	if err != nil {
		return nil, err
	}
	return e, f.againstDisqualified(e).refuse(env, e)
}

func (f *Freezeout) mayFixPlaces() error {
	switch {
	case f.State == Registering || f.State == Cancelled:
		return f.mustBeRunning()
	case f.dealt():
		return refusal.New(refusal.Conflict, "Cardroom deals %s, and knows for itself who went out, and when.", f.Name).
			Advise("If a hand was wrong, open a dispute on it{ with %s}.", remedy.Do("dispute/open"))
	}
	return nil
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

// lastTable returns the table at which a player sits, or else the one at which they went out of a freezeout.
func (e *entry) lastTable() int {
	if e.seat != nil {
		return e.seat.table.number
	}
	return e.exit.spot.Table
}
