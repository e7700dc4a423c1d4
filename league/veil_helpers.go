package league

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/internal/names"
)

// A helper is known by a name alone. One who has a name that a member has had is taken to be that member.

// helper returns what is shown for a helper's name. Where the veil can be lifted, two names are never shown alike.
func (v *Veil) helper(typed string, seq int64) string {
	if shown, met := v.helpers[typed]; met {
		return shown
	}
	hidden := cmp.Or(v.shown[v.meant(v.namesakes(typed), seq)], v.hideIn(typed, seq))
	shown := hidden
	for n := 2; !v.short && v.helperShownAs[shown] != ""; n++ {
		shown = names.Numbered(hidden, n)
	}
	v.helpers[typed] = shown
	v.helperShownAs[shown] = typed
	return shown
}

// typedHelper is the reverse of helper.
func (v *Veil) typedHelper(shown string) string { return cmp.Or(v.helperShownAs[shown], shown) }

// namesakes returns the members who have had just that name, or failing that, another spelling of it.
func (v *Veil) namesakes(name string) []naming {
	alike, key := v.members[spelling(name)], names.Key(name)
	exact := slices.DeleteFunc(slices.Clone(alike), func(n naming) bool { return n.key != key })
	if len(exact) > 0 {
		return exact
	}
	return alike
}

// spelling is what all the ways to write a name share, even if it has no letters.
func spelling(name string) string { return cmp.Or(names.Loose(name), names.Key(name)) }

// outsiders returns the name of each helper that the club has had who is no member, in the order that they came.
func (c *Club) outsiders() (outsiders []string) {
	noteHelpers := events.Rewriter{Helper: func(name string) string {
		if !slices.Contains(outsiders, name) {
			outsiders = append(outsiders, name)
		}
		return name
	}}
	for _, e := range c.history {
		noteHelpers.Rewrite(e)
	}
	if len(outsiders) == 0 {
		return nil
	}
	members := map[string]bool{}
	for _, e := range c.history {
		if player, name := namingIn(e); player != 0 && (!c.Removed(player) || c.Anonymised(player)) {
			members[spelling(name)] = true
		}
	}
	return slices.DeleteFunc(outsiders, func(name string) bool { return members[spelling(name)] })
}

// outsiderID is the id by which a veil knows the nth of the outsiders. No member has one below 0.
func outsiderID(n int) events.PlayerID { return events.PlayerID(-1 - n) }

// learnOutsiders has each one's short name shown for them, in titles too.
func (v *Veil) learnOutsiders(outsiders []string) {
	for n, name := range outsiders {
		id := outsiderID(n)
		v.person[id] = id
		v.helpers[name] = v.shown[id]
		v.namings.Add(name, naming{player: id, key: names.Key(name)})
	}
}

// HelperName returns what the club shows for a helper's name, so that either finds the helper.
func (c *Club) HelperName(typed string) string {
	if c.veil == nil {
		return typed
	}
	for name, shown := range c.veil.helpers {
		if names.Key(name) == names.Key(typed) {
			return shown
		}
	}
	return typed
}
