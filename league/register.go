package league

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

// Arrivals says who is to be registered.
type Arrivals struct {
	Players []string `json:"players,omitzero"`
	New     bool     `json:"new,omitzero"` // add the names that the club does not know
	All     bool     `json:"all,omitzero"` // every member not yet registered
	Except  []string `json:"except,omitzero"`
}

// Register decides to enter players. One who is late gets a seat in the next round.
func (t *Tournament) Register(d Desk, arrivals Arrivals) ([]events.Event, error) {
	switch {
	case t.State == Finished:
		return nil, t.mustBeRunning()
	case t.Round() == t.Settings.Rounds:
		return nil, refusal.New(refusal.Conflict, "The last round of %s has begun, so there is no seat left to give.", t.Name)
	}
	decided, players, err := t.arriving(d, arrivals)
	if err != nil {
		return nil, err
	}
	for _, player := range players {
		decided = append(decided, t.events(events.PlayerRegistered{Player: player})...)
	}
	if t.State == Running {
		d.Warn("Round %d is under way. Latecomers get a seat in round %d, and no points before it.", t.Round(), t.Round()+1)
	}
	return decided, nil
}

// arriving returns who arrivals means, and the events that add the new ones to the club.
func (t *Tournament) arriving(d Desk, arrivals Arrivals) (added []events.Event, players []events.PlayerID, err error) {
	if arrivals.All {
		players, err = t.everyoneElse(d, arrivals.Except)
		return nil, players, err
	}
	var unknown []string
	named := map[events.PlayerID]bool{}
	for _, name := range arrivals.Players {
		player, known := d.Club.players.lookup(name)
		switch {
		case !known && !arrivals.New:
			return nil, nil, unknownArrival(d, name)
		case !known:
			player = d.Club.players.next() + events.PlayerID(len(unknown))
			unknown = append(unknown, name)
		case named[player]:
			return nil, nil, refusal.New(refusal.Invalid, "%s is named twice.", d.Club.Name(player)).Advise("Name each player once.")
		case t.byPlayer[player] != nil:
			return nil, nil, refusal.New(refusal.Conflict, "%s is already registered for %s.", d.Club.Name(player), t.Name).
				Advise("Leave them out, and register the others.")
		}
		named[player] = true
		players = append(players, player)
	}
	added, err = d.AddPlayers(unknown)
	return added, players, err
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
		if t.byPlayer[player] == nil && !slices.Contains(absent, player) {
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
