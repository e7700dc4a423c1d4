package tournament

import (
	"cmp"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/internal/names"
)

// This file finds the player or the seat that is meant by what someone has typed.

// FindPlayer returns the entrant who is meant by a name, or by the start of one.
func (t *Tournament) FindPlayer(club *league.Club, typed string) (events.PlayerID, error) {
	// A member's whole name wins, even over an entrant's that starts with it.
	member, known := club.Known(typed)
	if known {
		if e := t.entryOf(club, member); e != nil {
			return e.player, nil
		}
	}
	players := t.Players()
	called := make([]string, len(players))
	for i, player := range players {
		called[i] = club.Name(player)
	}
	if known {
		advice := remedy.Say("{%s lists who is.}", remedy.See("tournament/show", t.Name))
		if longer := names.Longer(typed, called); longer != nil {
			advice = remedy.Say("For %s, type more of the name.", phrase.Or(longer))
		}
		return 0, refusal.New(refusal.NotFound, "%s is not entered in %s.", club.Name(member), t.Name).Advise("%s", advice)
	}
	at, err := pick(typed, called, phrase.Alike("in "+t.Name))
	if err != nil {
		return 0, err
	}
	return players[at], nil
}

// entryOf returns a person's entry, under any id that has been merged into theirs, or nil.
// It is one that is marked as a no-show only if they have no other.
func (t *Tournament) entryOf(club *league.Club, person events.PlayerID) (found *entry) {
	for _, id := range club.IDs(person) {
		e := t.byPlayer[id]
		if e != nil && !e.noShow {
			return e
		}
		found = cmp.Or(found, e)
	}
	return found
}

// entry returns the entry that is meant by a name, and refuses a no-show's.
func (t *Tournament) entry(env league.Env, typed string) (*entry, error) {
	e, err := t.anyEntry(env, typed)
	if err == nil && e.noShow {
		return nil, t.isNoShow(env, e)
	}
	return e, err
}

func (t *Tournament) anyEntry(env league.Env, typed string) (*entry, error) {
	player, err := t.FindPlayer(env.Club, typed)
	return t.byPlayer[player], err
}

// activeEntry is entry for a player who has neither dropped nor gone out.
func (t *Tournament) activeEntry(env league.Env, typed string) (*entry, error) {
	e, err := t.entry(env, typed)
	if err != nil {
		return nil, err
	}
	if err := t.againstPlay(e).refuse(env, e); err != nil {
		return nil, err
	}
	return e, nil
}

// againstPlay objects to a player who is no longer in play.
func (t *Tournament) againstPlay(e *entry) objection {
	switch {
	case e.disqualified:
		return t.isDisqualified
	case e.dropped:
		return t.hasDropped
	case e.out != nil:
		return t.isOut
	}
	return nil
}

func (t *Tournament) hasDropped(env league.Env, e *entry) error {
	return refusal.New(refusal.Conflict, "%s has dropped out of %s.", env.Club.Name(e.player), t.Name).
		Advise("If they are back, register them again.")
}

func (t *Tournament) isOut(env league.Env, e *entry) error {
	return refusal.New(refusal.Conflict, "%s is out of %s.", env.Club.Name(e.player), t.Name)
}

// activeEntries is activeEntry for several players, of whom none may be named twice.
func (t *Tournament) activeEntries(env league.Env, called []string) ([]*entry, error) {
	entries := make([]*entry, 0, len(called))
	for _, name := range called {
		e, err := t.activeEntry(env, name)
		if err != nil {
			return nil, err
		}
		if slices.Contains(entries, e) {
			return nil, namedTwice(env.Club.Name(e.player))
		}
		entries = append(entries, e)
	}
	return entries, nil
}

// FindSeat is FindSitter at one of the round's tables.
func (t *Tournament) FindSeat(club *league.Club, number int, typed string) (events.Seat, error) {
	table, err := t.tableIn(t.Round(), number)
	if err != nil {
		return events.NoSeat, err
	}
	return FindSitter(sitters(club, table.seats), club.CurrentName(typed), table.where())
}

// PlayerAt returns who sits in a seat of the round being played, or 0.
func (t *Tournament) PlayerAt(spot events.Spot) events.PlayerID {
	table, err := t.tableIn(t.Round(), spot.Table)
	if err != nil || table.seatAt(spot.Seat) == nil {
		return 0
	}
	return table.seatAt(spot.Seat).player
}

// FindSitter returns the seat that is meant by a letter, a name, or the start
// of a name. A refusal says where they sit: "at table 3".
func FindSitter(sitters []events.Sitter, typed string, where phrase.Worded) (events.Seat, error) {
	letter, isLetter := events.ParseSeat(typed)
	called := make([]string, len(sitters))
	for i, sitter := range sitters {
		if sitter.Seat == letter {
			return letter, nil
		}
		called[i] = sitter.Name
	}
	if isLetter {
		return events.NoSeat, refusal.New(refusal.NotFound, "There is no seat %s %s, and a single letter is always a seat.", letter, where).
			Advise("The seats are %s.", lettered(sitters))
	}
	at, err := pick(typed, called, where)
	if err != nil {
		return events.NoSeat, err
	}
	return sitters[at].Seat, nil
}

// pick finds a name among the few that can be meant, where a unique start is
// enough and accents need not be typed. A whole name always wins.
func pick(typed string, called []string, where phrase.Worded) (int, error) {
	exact := names.Key(typed)
	loose := names.Bare(exact)
	var whole, started []int
	for i, name := range called {
		switch k := names.Key(name); {
		case k == exact:
			return i, nil
		case names.Bare(k) == loose:
			whole = append(whole, i)
		case loose != "" && strings.HasPrefix(names.Bare(k), loose):
			started = append(started, i)
		}
	}
	if whole != nil {
		started = whole
	}
	switch len(started) {
	case 1:
		return started[0], nil
	case 0:
		missed := refusal.New(refusal.NotFound, "Nobody %s is called %s.", where, phrase.Quote(typed))
		if near := names.Near(typed, called); len(near) > 0 {
			return 0, missed.Advise("Did you mean %s?", phrase.Or(near))
		}
		if len(called) == 0 {
			return 0, missed
		}
		return 0, missed.Advise("The players %s are %s.", where, phrase.And(phrase.Some(called)))
	}
	meant := make([]string, len(started))
	for i, at := range started {
		meant[i] = called[at]
	}
	return 0, refusal.New(refusal.Invalid, "%s could be %s.", phrase.Quote(typed), phrase.Or(phrase.Some(meant))).Advise("Type more of the name.")
}

// A Claim is who someone at the door says that they are, as the club reads the name.
type Claim struct {
	Player  string   `json:"player"`           // as the club spells it, or would
	New     bool     `json:"new,omitzero"`     // no member has the name
	Near    []string `json:"near,omitzero"`    // the members whom a new name may mean
	Entered bool     `json:"entered,omitzero"` // in this tournament
	Out     bool     `json:"out,omitzero"`     // and has since gone out, or dropped out
}

// Claim reads a name that is given at the door. It refuses one that nobody could have.
func (t *Tournament) Claim(club *league.Club, typed string) (Claim, error) {
	name, err := names.Tidy("player", typed)
	if err != nil {
		return Claim{}, err
	}
	player, known := club.Known(name)
	if !known {
		var members []string
		for _, member := range club.Players() {
			members = append(members, club.Name(member))
		}
		return Claim{Player: name, New: true, Near: names.Near(name, members)}, nil
	}
	claim := Claim{Player: club.Name(player)}
	if e := t.entryOf(club, player); e != nil && !e.noShow {
		claim.Entered, claim.Out = true, e.dropped || e.out != nil
	}
	return claim, nil
}
