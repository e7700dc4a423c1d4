package league

import (
	"cmp"
	"encoding/binary"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/internal/names"
)

// A Helper is someone who shares the director's work, by a link of their own. The zero Helper is nobody.
type Helper struct {
	ID      events.HelperID
	Name    string
	Role    events.HelperRole
	Salt    uint32 // of their link's key
	Since   int64  // the seq at which they were added
	Removed bool
}

func (c *Club) applyToHelpers(e events.Event) {
	switch f := e.Fact.(type) {
	case events.HelperAdded:
		c.helpers = append(c.helpers, Helper{ID: f.Helper, Name: f.Name, Role: f.Role, Salt: f.Salt, Since: e.Seq})
	case events.HelperRemoved:
		c.helpers[f.Helper-1].Removed = true
	}
}

// Helper returns the helper with an id, even one who has been removed, or else the zero Helper.
func (c *Club) Helper(id events.HelperID) Helper {
	if id < 1 || int(id) > len(c.helpers) {
		return Helper{}
	}
	return c.helpers[id-1]
}

// Helpers returns those whose links are in force, in the order in which they were added.
func (c *Club) Helpers() []Helper {
	return slices.DeleteFunc(slices.Clone(c.helpers), func(h Helper) bool { return h.Removed })
}

// helperNamed finds a helper who has not been removed.
func (c *Club) helperNamed(name string) (Helper, bool) {
	key := names.Key(c.HelperName(name))
	for _, helper := range c.Helpers() {
		if names.Key(helper.Name) == key {
			return helper, true
		}
	}
	return Helper{}, false
}

// Directs reports whether a link has all of a director's powers: it is the director's own, or a helper's in that role.
func (c *Club) Directs(link Link) bool {
	return link.IsOwn() || c.Helper(link.Helper).Role == events.DirectorRole
}

// Assists reports whether a link is an assistant's.
func (c *Club) Assists(link Link) bool { return c.Helper(link.Helper).Role == events.AssistantRole }

// AddHelper gives someone a link of their own.
type AddHelper struct {
	ClubWide
	Name string `json:"name"`
	Role string `json:"role,omitzero"` // assistant, unless it is director
}

// Decide returns the event that adds a helper.
func (r AddHelper) Decide(env Env) ([]events.Event, error) {
	role := cmp.Or(events.HelperRole(r.Role), events.AssistantRole)
	if role != events.AssistantRole && role != events.DirectorRole {
		return nil, refusal.New(refusal.Invalid, "A helper's role is assistant or director, and not %s.", phrase.Quote(r.Role))
	}
	name, err := names.Tidy("helper", r.Name)
	if err != nil {
		return nil, err
	}
	if err := env.Club.mustBeFreeForHelper(name); err != nil {
		return nil, err
	}
	random := env.Entropy()
	added := events.HelperAdded{
		Helper: events.HelperID(len(env.Club.helpers) + 1),
		Name:   name,
		Role:   role,
		Salt:   binary.BigEndian.Uint32(random[:]),
	}
	return []events.Event{{Fact: added}}, nil
}

// mustBeFreeForHelper refuses a name by which the log could not tell one person from another.
func (c *Club) mustBeFreeForHelper(name string) error {
	if key := names.Key(name); key == "director" || key == "the director" {
		return refusal.New(refusal.Invalid, "A helper cannot be called %s, since that is what the log calls the director's own link.", phrase.Quote(name)).
			Advise("Give the helper's own name.")
	}
	if helper, taken := c.helperNamed(name); taken {
		return refusal.New(refusal.Conflict, "The club already has a helper called %s.", helper.Name).
			Advise("If this is someone else, give a name that tells the two apart. For a new link or another role, first remove the helper{ with %s}.",
				remedy.Do("helper/remove", helper.Name))
	}
	return nil
}

// RemoveHelper ends a helper's link.
type RemoveHelper struct {
	ClubWide
	Name string `json:"name"`
}

// Decide returns the event that removes a helper.
func (r RemoveHelper) Decide(env Env) ([]events.Event, error) {
	helper, found := env.Club.helperNamed(r.Name)
	if !found {
		return nil, refusal.New(refusal.NotFound, "The club has no helper called %s.", phrase.Quote(r.Name)).
			Advise("{%s shows them all.}", remedy.See("helper/list"))
	}
	return []events.Event{{Fact: events.HelperRemoved{Helper: helper.ID}}}, nil
}
