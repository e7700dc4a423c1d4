package league

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/internal/names"
)

func (c *Club) applyToPlayers(e events.Event) {
	switch f := e.Fact.(type) {
	case events.PlayerAdded:
		c.players.Add(f.Name)
		c.members = append(c.members, member{addedBy: e.Command})
	case events.PlayerRenamed:
		c.member(f.Player).former = append(c.member(f.Player).former, c.players.Name(f.Player))
		c.players.Rename(f.Player, f.Name)
	case events.PlayerMerged:
		c.member(f.Player).into, c.member(f.Player).mergedAt = f.Into, e.Seq
		c.member(f.Into).merged = append(c.member(f.Into).merged, f.Player)
	case events.PlayerUnmerged:
		into := c.member(c.member(f.Player).into)
		into.merged = slices.DeleteFunc(into.merged, func(id events.PlayerID) bool { return id == f.Player })
		c.member(f.Player).into = 0
	case events.PlayerRetired:
		c.member(f.Player).retired = !f.Back
	case events.PlayerAnonymised:
		c.member(f.Player).anonymised = !f.Back
	case events.GuestSet:
		c.member(f.Player).statuses = append(c.member(f.Player).statuses, status{f, e.Seq})
	case events.EventImported:
		for _, placing := range f.Results {
			m := c.member(placing.Player)
			m.imported = m.imported || m.addedBy == e.Command
		}
	case events.ImportUndone:
		for _, player := range f.Players {
			c.players.Remove(player)
		}
	}
}

// A member is what the club knows of a player besides their name.
type member struct {
	into    events.PlayerID
	merged  []events.PlayerID // into this one
	former  []string
	retired bool

	anonymised bool

	addedBy  int64    // the command
	imported bool     // which was an import of results
	mergedAt int64    // the seq
	statuses []status // oldest first
}

func (c *Club) member(id events.PlayerID) *member { return &c.members[id-1] }

// everyID yields each id that the club has given, merged and removed ones too.
func (c *Club) everyID() iter.Seq[events.PlayerID] {
	return func(yield func(events.PlayerID) bool) {
		for i := range c.members {
			if !yield(events.PlayerID(i + 1)) {
				return
			}
		}
	}
}

// Person returns the player that an id now counts for: itself, unless it has been merged.
func (c *Club) Person(id events.PlayerID) events.PlayerID {
	for c.member(id).into != 0 {
		id = c.member(id).into
	}
	return id
}

// IDs returns a player's own id, and those that have been merged into it.
func (c *Club) IDs(player events.PlayerID) []events.PlayerID {
	ids := []events.PlayerID{player}
	for _, merged := range c.member(player).merged {
		ids = append(ids, c.IDs(merged)...)
	}
	return ids
}

// Name returns what a player is called now.
func (c *Club) Name(player events.PlayerID) string { return c.players.Name(c.Person(player)) }

// OtherNames returns what a player used to be called, and the names merged into theirs.
func (c *Club) OtherNames(player events.PlayerID) (names []string) {
	for _, id := range c.IDs(player) {
		names = append(append(names, c.players.Name(id)), c.member(id).former...)
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == c.Name(player) })
}

// Merged returns the names of the entries that were merged straight into a player's.
func (c *Club) Merged(player events.PlayerID) (names []string) {
	for _, id := range c.member(player).merged {
		names = append(names, c.players.Name(id))
	}
	return names
}

// Retired reports whether a player is left out when everyone is registered.
func (c *Club) Retired(player events.PlayerID) bool {
	return c.member(player).retired || c.Anonymised(player)
}

// Players returns the members, each person once, in the order in which they were added.
func (c *Club) Players() []events.PlayerID {
	return slices.DeleteFunc(c.players.IDs(), func(id events.PlayerID) bool { return c.member(id).into != 0 })
}

// Player returns the player of that name.
func (c *Club) Player(name string) (events.PlayerID, error) {
	id, err := c.players.Find(name, "player", toListPlayers)
	if err != nil {
		return 0, err
	}
	return c.Person(id), nil
}

var toListPlayers = remedy.Say("{%s shows them all, and %s adds one.}", remedy.See("player/list"), remedy.Do("player/add"))

func (c *Club) PlayersCalled(names []string) (players []events.PlayerID, err error) {
	players = make([]events.PlayerID, len(names))
	for i := 0; i < len(names) && err == nil; i++ {
		players[i], err = c.Player(names[i])
	}
	return players, err
}

// Lookup returns the id that has a name, or had it last. That id may since have been merged into another.
func (c *Club) Lookup(name string) (events.PlayerID, bool) { return c.players.Lookup(name) }

// NoSuchPlayer is the refusal of a name that finds nobody, with the names that may have been meant.
func (c *Club) NoSuchPlayer(name string, advice remedy.Text) error {
	return c.players.Missing(name, "player", advice)
}

// PlayerNames returns the name of every id, merged or not.
func (c *Club) PlayerNames() []string { return c.players.Listed() }

// NextPlayerID returns the id that the next new member will have.
func (c *Club) NextPlayerID() events.PlayerID { return c.players.Next() }

// Removed reports whether a player left the club when an import was undone.
func (c *Club) Removed(player events.PlayerID) bool { return !c.players.Has(player) }

// CurrentName returns what the player with a former name is called now, and any other text as it is.
func (c *Club) CurrentName(typed string) string {
	if _, letter := events.ParseSeat(typed); letter {
		return typed
	}
	if id, ok := c.players.Lookup(typed); ok && names.Key(c.Name(id)) != names.Key(typed) {
		return c.Name(id)
	}
	return typed
}

// Known is Player for a caller who has a use for a name that matches nobody.
func (c *Club) Known(name string) (events.PlayerID, bool) {
	id, ok := c.players.Lookup(name)
	if !ok {
		return 0, false
	}
	return c.Person(id), true
}

// mustBeFree refuses a name that belongs to any player but its owner. One that
// somebody used to have is free.
func (c *Club) mustBeFree(name string, owner events.PlayerID) error {
	id, ok := c.players.Lookup(name)
	if !ok || id == owner || names.Key(c.players.Name(id)) != names.Key(name) {
		return nil
	}
	if c.Person(id) != id {
		return refusal.New(refusal.Conflict, "%s has been merged into %s, and still has that name.", c.players.Name(id), c.Name(id)).
			Advise("Choose another, or undo that{ with %s}.", remedy.Do("player/unmerge", c.players.Name(id)).Brief())
	}
	return refusal.New(refusal.Conflict, "The club already has a player called %s.", c.Name(id)).
		Advise("If this is someone else, give a name that tells the two apart. If not, {%s|a merge} joins two entries.", remedy.Do("player/merge").With("into", c.Name(id)).Brief())
}

// AddPlayers adds members.
type AddPlayers struct {
	ClubWide
	Names []string `json:"names"`
}

// Decide returns the events that add members whose names were typed. All are added, or none.
func (r AddPlayers) Decide(env Env) ([]events.Event, error) {
	lists := slices.DeleteFunc(slices.Clone(r.Names), func(name string) bool { return !strings.ContainsAny(name, ",;") })
	for _, name := range lists[:min(len(lists), TypedAtADoor)] {
		env.Advise("%s is added as one member. If it is several, {rename it, and add the others|go back, and give each name by itself}.", phrase.Quote(name))
	}
	return env.AddListed(r.Names)
}

// A Roster is everyone that a file names, each once, and the events that add the new ones to the club.
type Roster struct {
	Players []events.PlayerID
	Added   []events.Event
}

// AddListed takes a comma for part of a name, as it is in a roster's "Lee, Ann".
func (env Env) AddListed(listed []string) ([]events.Event, error) {
	var added names.Roll[int]
	var decided []events.Event
	for _, typed := range listed {
		name, err := names.Tidy("player", typed)
		if err != nil {
			return nil, err
		}
		if err := env.Club.mustBeFree(name, 0); err != nil {
			return nil, err
		}
		if _, ok := added.Lookup(name); ok {
			return nil, refusal.New(refusal.Invalid, "%s is named twice.", name).
				Advise("If these are two people, give names that tell them apart.")
		}
		if alike := append(env.Club.players.Alike(name), added.Alike(name)...); len(alike) > 0 {
			env.Warn("%s differs from %s only by accents, and is added as someone else.", name, phrase.And(alike))
		}
		id := env.Club.players.Next() + events.PlayerID(len(decided))
		decided = append(decided, events.Event{Fact: events.PlayerAdded{Player: id, Name: name}})
		added.Add(name)
	}
	env.warnOfComebacks(added.Listed())
	return decided, nil
}

// Rename changes a player's name.
type Rename struct {
	ClubWide
	Player string `json:"player"`
	Name   string `json:"name"`
}

// Decide returns the events that change a player's name. The old one finds them until someone else takes it.
func (r Rename) Decide(env Env) ([]events.Event, error) {
	player, err := env.Club.Player(r.Player)
	if err != nil {
		return nil, err
	}
	name, err := names.Tidy("player", r.Name)
	if err := cmp.Or(env.Club.mustNotBeAnonymised(player), err, env.Club.mustBeFree(name, player)); err != nil || name == env.Club.Name(player) {
		return nil, err
	}
	return []events.Event{{Fact: events.PlayerRenamed{Player: player, Name: name}}}, nil
}

// Merge joins two entries for one person.
type Merge struct {
	ClubWide
	Player string `json:"player"`
	Into   string `json:"into"`
}

// Decide records that two entries are one person. They must never have been in one event.
func (r Merge) Decide(env Env) ([]events.Event, error) {
	one, err := env.Club.Player(r.Player)
	other, otherErr := env.Club.Player(r.Into)
	switch err := cmp.Or(err, otherErr); {
	case err != nil:
		return nil, err
	case one == other:
		return nil, refusal.New(refusal.Conflict, "%s and %s are the same player already.", phrase.Quote(r.Player), phrase.Quote(r.Into))
	}
	for _, season := range env.Club.seasons {
		for _, imported := range season.Imported {
			has := func(person events.PlayerID) bool {
				return slices.ContainsFunc(imported.Results, func(p events.Placing) bool { return env.Club.Person(p.Player) == person })
			}
			if has(one) && has(other) {
				return nil, bothPlayed(env.Club.Name(one), env.Club.Name(other), imported.Name+" of "+season.Name)
			}
		}
	}
	shared, err := env.Archive.SharedBy(env.Club.IDs(one), env.Club.IDs(other))
	if err != nil {
		return nil, err
	}
	if shared != "" {
		return nil, bothPlayed(env.Club.Name(one), env.Club.Name(other), shared)
	}
	env.warnOfTwoTables(one, other)
	env.warnOfGuest(one, other)
	return []events.Event{{Fact: events.PlayerMerged{Player: one, Into: other}}}, nil
}

// bothPlayed is the refusal to merge two who were in one event.
func bothPlayed(one, other, event string) error {
	return refusal.New(refusal.Conflict, "%s and %s are both in %s, so they cannot be one person.", one, other, event).
		Advise("If one of those entries is a slip, or under the wrong name, mend that first.")
}

// Unmerge gives a merged player their own results back.
type Unmerge struct {
	ClubWide
	Player string `json:"player"`
}

// Decide returns the events that give a merged player their own results back.
func (r Unmerge) Decide(env Env) ([]events.Event, error) {
	if _, err := env.Club.Player(r.Player); err != nil {
		return nil, err
	}
	player, _ := env.Club.players.Lookup(r.Player)
	if env.Club.Person(player) == player {
		return nil, refusal.New(refusal.Conflict, "%s has not been merged into anyone.", env.Club.Name(player)).
			Advise("Give the name that was merged away.{ %s lists a player's other names.}", remedy.See("player/show"))
	}
	return []events.Event{{Fact: events.PlayerUnmerged{Player: player}}}, nil
}

// Retire leaves a player out when everyone is registered.
type Retire struct {
	ClubWide
	Player string `json:"player"`
	Back   bool   `json:"back,omitzero"`
}

// Decide retires the player, or with Back brings them out of retirement.
func (r Retire) Decide(env Env) ([]events.Event, error) {
	player, err := env.Club.Player(r.Player)
	if err != nil || env.Club.member(player).retired != r.Back {
		return nil, err
	}
	return []events.Event{{Fact: events.PlayerRetired{Player: player, Back: r.Back}}}, nil
}
