package league

import (
	"cmp"
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/internal/cash"
)

// thinkAgain is for a warning, which a terminal shows after the action and a page before it.
var thinkAgain = remedy.Text{Terminal: "undo this", Plain: "go back"}

// Arrivals says who is to be registered.
type Arrivals struct {
	Players []string `json:"players,omitzero"`
	New     bool     `json:"new,omitzero"` // add the names that the club does not know
	All     bool     `json:"all,omitzero"` // every member who has not been entered
	Except  []string `json:"except,omitzero"`
	Top     int      `json:"top,omitzero"`    // that many, best first, from
	From    string   `json:"from,omitzero"`   // a league or a tournament
	Guests  bool     `json:"guests,omitzero"` // those who are new to the club are its guests

	Team string `json:"team,omitzero"` // that they join, or "none"; then those who are named may have been entered already

	Roster *Roster `json:"-"` // as the importer has read it
}

// Register decides to enter players, before the start or late, or to enter them again.
func (t *Tournament) Register(d Desk, arrivals Arrivals) ([]events.Event, error) {
	if arrivals.Team != "" {
		return t.registerTeam(d, arrivals)
	}
	decided, _, err := t.register(d, arrivals)
	return decided, err
}

// register also returns whom it enters.
func (t *Tournament) register(d Desk, arrivals Arrivals) ([]events.Event, []events.PlayerID, error) {
	if err := t.takesEntries(d); err != nil {
		return nil, nil, err
	}
	decided, players, err := t.arriving(d, arrivals)
	if err != nil {
		return nil, nil, err
	}
	if arrivals.Guests {
		decided = asGuests(decided)
	}
	if len(t.entries)+len(players) > maxEntrants {
		return nil, nil, refusal.New(refusal.Invalid, "A tournament takes at most %d players.", maxEntrants).Advise("Split the field over two.")
	}
	for _, player := range players {
		decided = append(decided, t.events(events.PlayerRegistered{Player: player})...)
	}
	if t.State == Running && len(players) > 0 {
		if err := t.format.enter(d, players); err != nil {
			return nil, nil, err
		}
	}
	return decided, players, nil
}

func (t *Tournament) takesEntries(d Desk) error {
	switch {
	case t.State != Running:
		return t.mustNotBeOver()
	case t.InFinal():
		return refusal.New(refusal.Conflict, "The final of %s has begun, so there is no seat left to give.", t.Name)
	}
	return t.format.admit(d)
}

// arriving returns who arrivals means, and the events that add the new ones to the club.
func (t *Tournament) arriving(d Desk, arrivals Arrivals) (added []events.Event, players []events.PlayerID, err error) {
	if arrivals.Top != 0 || arrivals.From != "" {
		players, err = t.qualifiers(d, arrivals)
		return nil, players, err
	}
	if arrivals.All {
		players, err = t.everyoneElse(d, arrivals.Except)
		return nil, players, err
	}
	if arrivals.Roster != nil {
		return arrivals.Roster.Added, t.notEntered(d.Club, arrivals.Roster.Players), nil
	}
	var unknown []string
	named := map[events.PlayerID]bool{}
	for _, name := range arrivals.Players {
		player, known := d.Club.known(name)
		switch {
		case !known && !arrivals.New:
			return nil, nil, unknownArrival(d, name)
		case !known:
			player = d.Club.NextPlayerID() + events.PlayerID(len(unknown))
			unknown = append(unknown, name)
		case named[player]:
			return nil, nil, namedTwice(d.Club.Name(player))
		}
		named[player] = true
		if known && t.entryOf(d.Club, player) != nil {
			e := t.entryOf(d.Club, player)
			if e.disqualified {
				return nil, nil, t.isDisqualified(d, e)
			}
			if !e.dropped && e.out == nil {
				return nil, nil, refusal.New(refusal.Conflict, "%s is already registered for %s.", d.Club.Name(player), t.Name).Advise("Leave them out, and register the others.")
			}
			player = e.player
		}
		players = append(players, player)
	}
	for _, name := range unknown[:min(len(unknown), typedAtADoor)] {
		if longer := longerNames(name, d.Club.PlayerNames()); longer != nil {
			d.advise("%s is added as someone new. If that is %s, %s, and give the whole name.", phrase.Quote(name), phrase.Or(longer), thinkAgain)
		}
	}
	added, err = d.AddPlayers(unknown)
	return added, players, err
}

// notEntered passes over a roster's players who have been entered, so that a sign-up sheet can be read again as it grows.
func (t *Tournament) notEntered(club *Club, listed []events.PlayerID) []events.PlayerID {
	return slices.DeleteFunc(slices.Clone(listed), func(id events.PlayerID) bool {
		return id < club.NextPlayerID() && t.entryOf(club, id) != nil
	})
}

func unknownArrival(d Desk, name string) error {
	addThem := remedy.Give("new", true).Called("Add as someone new")
	return d.Club.NoSuchPlayer(name, remedy.Say("{For someone who is new to the club, add %s|They can be added as someone new}.", addThem))
}

func (t *Tournament) everyoneElse(d Desk, except []string) ([]events.PlayerID, error) {
	absent, err := d.Club.playersCalled(except)
	if err != nil {
		return nil, err
	}
	day := cmp.Or(t.Settings.Date, d.Now.Format(time.DateOnly))
	var players []events.PlayerID
	for _, player := range d.Club.Players() {
		regular := !d.Club.Retired(player) && !d.Club.Guest(player, day)
		if regular && t.entryOf(d.Club, player) == nil && !slices.Contains(absent, player) {
			players = append(players, player)
		}
	}
	if len(d.Club.Players()) == 0 {
		return nil, refusal.New(refusal.Conflict, "The club has no players yet.").Advise("Add them{ with %s}.", remedy.Do("player/add"))
	}
	if players == nil {
		d.Warn("There is nobody left to register.")
	}
	return players, nil
}

// Drop decides that a player leaves. With nothing recorded for them, or no sign
// that they came to play what was dealt to them, they are a no-show.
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
	case t.format.leave(d, s, played):
		played = true
	default:
		facts = e.giveUpSeat()
	}
	if !played && t.State == Running {
		t.warnOfNoShow(d, e)
	}
	facts = append(facts, events.PlayerDropped{Player: e.player, NoShow: !played})
	if played && t.unseen(d.Club, e) && t.placed() > 1 {
		t.warnOfSmallerPool(d, e)
		facts = append(facts, events.NoShowMarked{Player: e.player, Why: events.Unseen})
	}
	return t.events(facts...), nil
}

func (e *entry) giveUpSeat() (facts []events.Fact) {
	if e.seat.inHand() {
		facts = e.seat.table.void(seatsChanged)
	}
	return append(facts, events.PlayerMoved{Player: e.player, From: e.spot(), Why: events.Leaving})
}

// warnOfNoShow is for where it costs something: a buy-in, or the place that going out now would give.
func (t *Tournament) warnOfNoShow(d Desk, e *entry) {
	const noShow = "Nothing is recorded for %s, so this makes them a no-show, with no place."
	name, pool := d.Club.Name(e.player), t.Pool()
	switch {
	case pool > 0:
		without := cash.Pool(t.Settings, t.purchasesWithout(e.player))
		d.Warn(noShow+" Their buy-in leaves the pool, and the prizes shrink from %s to %s in all.", name, pool.Money(), without.Money())
	case t.kind.continuous:
		d.Warn(noShow, name)
	}
}

// warnIfPlaying is for a real-card table, where someone may have played with nothing recorded.
func (t *Tournament) warnIfPlaying(d Desk, leaving *seat, instead remedy.Text) {
	if !t.dealt() {
		d.advise("If %s has been playing at table %d, %s, and %s.", d.Club.Name(leaving.player), leaving.table.number, thinkAgain, instead)
	}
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
	switch own := t.entryNamed(d.Club, right); {
	case own == nil:
	case own.noShow:
		return t.events(events.PlayerReplaced{Wrong: e.player, Right: own.player, Reason: reason}), nil
	default:
		name := d.Club.Name(own.player)
		mark := remedy.Do("tournament/drop", t.Name, name).With("no_show", true).Asking("reason").Called("Mark that entry as a no-show")
		return nil, refusal.New(refusal.Conflict, "%s has an entry of their own in %s.", name, t.Name).
			Advise("If they never played under it, mark that entry as a no-show first{, with %s}.", mark)
	}
	added, players, err := t.arriving(d, Arrivals{Players: []string{right}, New: isNew})
	if err != nil {
		return nil, err
	}
	return append(added, t.events(events.PlayerReplaced{Wrong: e.player, Right: players[0], Reason: reason})...), nil
}
