package league

import (
	"iter"
	"slices"

	"cardroom.example/cardroom.git/events"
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
		c.member(f.Player).anonymised = true
		if f.Back {
			for _, id := range c.IDs(f.Player) { // An entry may have been anonymised before it was merged into theirs.
				c.member(id).anonymised = false
			}
		}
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

// OwnName returns the name of one id, even if it has been merged into another.
func (c *Club) OwnName(id events.PlayerID) string { return c.players.Name(id) }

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

// PlayersCalled is Player for each of some names.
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
