package league

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/sheet"
)

// maxEntrants keeps a round's first deal within what one command may store.
const maxEntrants = 20_000

// typedAtADoor is how many new names are compared with every member's.
const typedAtADoor = 20

// Arrivals says who is to be registered.
type Arrivals struct {
	Players []string `json:"players,omitzero"`
	New     bool     `json:"new,omitzero"` // add the names that the club does not know
	All     bool     `json:"all,omitzero"` // every member who has not been entered
	Except  []string `json:"except,omitzero"`
	File    []byte   `json:"file"` // a roster, whose new names are added
	Sheet   string   `json:"sheet,omitzero"`
}

// Register decides to enter players, before the start or late, or to enter them again.
func (t *Tournament) Register(d Desk, arrivals Arrivals) ([]events.Event, error) {
	if err := t.takesEntries(d); err != nil {
		return nil, err
	}
	decided, players, err := t.arriving(d, arrivals)
	if err != nil {
		return nil, err
	}
	if len(t.entries)+len(players) > maxEntrants {
		return nil, refusal.New(refusal.Invalid, "A tournament takes at most %d players.", maxEntrants).Advise("Split the field over two.")
	}
	for _, player := range players {
		decided = append(decided, t.events(events.PlayerRegistered{Player: player})...)
	}
	if t.State == Running && !t.isFreezeout() && len(players) > 0 {
		next := "the next round"
		if t.Round() >= t.Settings.Rounds {
			next = "no later round, since this is the last"
		}
		d.Warn("Round %d is under way, so a latecomer gets a seat in %s. `cardroom tournament move %s PLAYER TABLE` seats them now, at a table with nothing recorded.",
			t.Round(), next, phrase.Arg(t.Name))
	}
	return decided, nil
}

func (t *Tournament) takesEntries(d Desk) error {
	switch {
	case t.State != Running:
		return t.mustNotBeOver()
	case t.InFinal():
		return refusal.New(refusal.Conflict, "The final of %s has begun, so there is no seat left to give.", t.Name)
	case t.isFreezeout() && !t.Clock(d).LateEntry:
		return refusal.New(refusal.Conflict, "Late entry closed after level %d, and this is level %d.", t.Settings.LateUntil, t.Clock(d).Level).
			Advise("To open it again, use `cardroom tournament set %s --late-until %d`.", phrase.Arg(t.Name), t.Clock(d).Level)
	}
	return nil
}

// arriving returns who arrivals means, and the events that add the new ones to the club.
func (t *Tournament) arriving(d Desk, arrivals Arrivals) (added []events.Event, players []events.PlayerID, err error) {
	if arrivals.All {
		players, err = t.everyoneElse(d, arrivals.Except)
		return nil, players, err
	}
	if arrivals.File != nil {
		return t.rostered(d, arrivals)
	}
	var unknown []string
	named := map[events.PlayerID]bool{}
	for _, name := range arrivals.Players {
		player, known := d.Club.known(name)
		switch {
		case !known && !arrivals.New:
			return nil, nil, unknownArrival(d, name)
		case !known:
			player = d.Club.players.next() + events.PlayerID(len(unknown))
			unknown = append(unknown, name)
		case named[player]:
			return nil, nil, namedTwice(d.Club.Name(player))
		}
		if named[player] = true; known && t.entryOf(d.Club, player) != nil {
			e := t.entryOf(d.Club, player)
			if err := t.mayEnterAgain(d.Club.Name(player), e); err != nil {
				return nil, nil, err
			}
			player = e.player
		}
		players = append(players, player)
	}
	for _, name := range unknown[:min(len(unknown), typedAtADoor)] {
		if longer := longerNames(name, d.Club.players.names); longer != nil {
			d.Warn("%s is added as someone new. If that is %s, undo this, and give the whole name.", phrase.Quote(name), phrase.Or(longer))
		}
	}
	added, err = d.AddPlayers(unknown)
	return added, players, err
}

// rostered passes over those who have been entered, so that a sign-up sheet can be read again as it grows.
func (t *Tournament) rostered(d Desk, arrivals Arrivals) ([]events.Event, []events.PlayerID, error) {
	added, players, err := d.ImportPlayers(arrivals.File, sheet.Options{Sheet: arrivals.Sheet})
	return added, slices.DeleteFunc(players, func(id events.PlayerID) bool {
		return id < d.Club.players.next() && t.entryOf(d.Club, id) != nil
	}), err
}

func (t *Tournament) mayEnterAgain(name string, e *entry) error {
	switch {
	case !e.dropped && e.out == nil:
		return refusal.New(refusal.Conflict, "%s is already registered for %s.", name, t.Name).Advise("Leave them out, and register the others.")
	case !t.isFreezeout():
		return nil
	case e.out == nil:
		return refusal.New(refusal.Conflict, "%s is still in a hand.", name).Advise("Enter them again once it has ended.")
	case e.entries >= t.Settings.Entries:
		return refusal.New(refusal.Conflict, "%s has had the %d %s that %s allows.", name, e.entries, phrase.Agree(e.entries, "entry", "entries"), t.Name).
			Advise("To allow another, use `cardroom tournament set %s --entries %d`.", phrase.Arg(t.Name), e.entries+1)
	}
	return nil
}

func unknownArrival(d Desk, name string) error {
	_, err := d.Club.players.find(name, "player", "For someone who is new to the club, add --new.")
	return err
}

func (t *Tournament) everyoneElse(d Desk, except []string) ([]events.PlayerID, error) {
	var absent, players []events.PlayerID
	for _, name := range except {
		player, err := d.Club.Player(name)
		if err != nil {
			return nil, err
		}
		absent = append(absent, player)
	}
	for _, player := range d.Club.Players() {
		if t.entryOf(d.Club, player) == nil && !d.Club.Retired(player) && !slices.Contains(absent, player) {
			players = append(players, player)
		}
	}
	if len(d.Club.players.names) == 0 {
		return nil, refusal.New(refusal.Conflict, "The club has no players yet.").Advise("Add them with `cardroom player add`.")
	}
	if players == nil {
		d.Warn("There is nobody left to register.")
	}
	return players, nil
}

// Drop decides that a player leaves. With nothing recorded for them they are a
// no-show, and were never entered.
func (t *Tournament) Drop(d Desk, name string) ([]events.Event, error) {
	if err := t.mustNotBeOver(); err != nil {
		return nil, err
	}
	e, err := t.activeEntry(d, name)
	if err != nil {
		return nil, err
	}
	var facts []events.Fact
	played := e.played || e.entries > 1
	switch s := e.seat; {
	case s == nil:
	case t.isFreezeout() && (played || s.inHand() && s.table.moved()), !t.isFreezeout() && (t.InFinal() || s.table.recorded()):
		played = true // and they keep the seat, to rank last there or to finish the hand
	default:
		if s.inHand() {
			facts = s.table.void(seatsChanged)
		}
		facts = append(facts, events.PlayerMoved{Player: e.player, From: e.spot(), Why: events.Leaving})
		if t.warnIfUneven(d, s.table, nil); !t.dealt() {
			d.Warn("If %s has been playing at table %d, undo this, and %s.", d.Club.Name(e.player), s.table.number,
				map[events.Format]string{events.Rounds: "enter its totals first", events.Freezeout: "use bust, which keeps their place and their buy-in"}[t.Settings.Format])
		}
	}
	return t.events(append(facts, events.PlayerDropped{Player: e.player, NoShow: !played})...), nil
}
