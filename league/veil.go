package league

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/internal/names"
)

// A Veil keeps members' and helpers' names from being shown. It rewrites each event before anything folds
// it, so no rule, view or page ever has a name to give away. A club in which someone has been
// anonymised has one over their names, and [Club.WithShortNames] draws one over everybody's.
//
// A nil Veil hides nothing. A Veil is not safe for concurrent use.
type Veil struct {
	shown map[events.PlayerID]string // in place of each name that is hidden
	short bool                       // everybody's is

	// person is whom each hidden id counts for. A title calls them by that one's name, whichever of their entries it names.
	person map[events.PlayerID]events.PlayerID

	namings   names.Finder[naming] // of hidden members, and of others who could be taken for them
	nicknames map[string]bool      // the single words that former members might be called by

	titles    map[string]title // that have been met, by the key of what was typed
	standsFor map[string]title // the same, by the key of what is shown

	members       map[string][]naming // the namings again, by their spelling, and with those of one word
	helpers       map[string]string   // what is shown for each helper's name that has been met
	helperShownAs map[string]string   // the reverse
}

// A naming is one name that a player has had.
type naming struct {
	player events.PlayerID
	key    string
	since  int64 // the seq
}

// formerMember is what an anonymised player is called.
func formerMember(player events.PlayerID) string { return fmt.Sprint("Former member ", player) }

// newVeil returns the veil for a club's history, or nil if there is nothing to hide.
func newVeil(history []events.Event, short bool) *Veil {
	if !short && !slices.ContainsFunc(history, anonymises) {
		return nil
	}
	club := foldUnder(nil, history)
	shown := map[events.PlayerID]string{}
	for id := range club.everyID() {
		if club.Anonymised(id) || short && club.Removed(id) {
			shown[id] = formerMember(id)
		}
	}
	var outsiders []string
	if short {
		outsiders = club.outsiders()
		club.shortenInto(shown, outsiders)
	} else if len(shown) == 0 {
		return nil
	}
	v := &Veil{
		shown:     shown,
		short:     short,
		person:    map[events.PlayerID]events.PlayerID{},
		nicknames: map[string]bool{},
		titles:    map[string]title{},
		standsFor: map[string]title{},

		members:       map[string][]naming{},
		helpers:       map[string]string{},
		helperShownAs: map[string]string{},
	}
	for id := range club.everyID() {
		if v.Hides(id) {
			v.person[id] = club.Person(id)
		}
	}
	for _, e := range history {
		if player, name := namingIn(e); shown[player] == formerMember(player) {
			for _, nickname := range names.Nicknames(name) {
				v.nicknames[nickname] = true
			}
		}
	}
	for _, e := range history {
		v.learn(e)
	}
	v.learnOutsiders(outsiders)
	for _, e := range history {
		v.reserveTitles(e)
	}
	return v
}

func anonymises(e events.Event) bool {
	_, ok := e.Fact.(events.PlayerAnonymised)
	return ok
}

// shortenInto adds a short name for each id that has no other name to be shown, and for each helper who is no member.
func (c *Club) shortenInto(shown map[events.PlayerID]string, outsiders []string) {
	people := slices.DeleteFunc(c.Players(), c.Anonymised)
	full := make([]string, len(people))
	for i, person := range people {
		full[i] = c.Name(person)
	}
	short := names.Shorten(append(full, outsiders...))
	for i, person := range people {
		for _, id := range c.IDs(person) {
			shown[id] = short[i]
		}
	}
	for n := range outsiders {
		shown[outsiderID(n)] = short[len(people)+n]
	}
}

// namingIn returns the player to whom an event gives a name, or 0.
func namingIn(e events.Event) (events.PlayerID, string) {
	switch f := e.Fact.(type) {
	case events.PlayerAdded:
		return f.Player, f.Name
	case events.PlayerRenamed:
		return f.Player, f.Name
	}
	return 0, ""
}

// learn notes a name that an event gives, if it is hidden or could be taken for one that is.
func (v *Veil) learn(e events.Event) {
	player, name := namingIn(e)
	if v.Hides(player) || player != 0 && v.holdsNickname(name) {
		n, spelt := naming{player, names.Key(name), e.Seq}, spelling(name)
		v.namings.Add(name, n)
		v.members[spelt] = append(v.members[spelt], n)
	}
}

// holdsNickname spares a large club the work of learning every member's name.
func (v *Veil) holdsNickname(name string) bool {
	letters := names.Bare(names.Key(name))
	for nickname := range v.nicknames {
		if strings.Contains(letters, nickname) {
			return true
		}
	}
	return false
}

// Hides reports whether a player's name is kept from being shown.
func (v *Veil) Hides(player events.PlayerID) bool { return v != nil && v.shown[player] != "" }

// Over returns a stored event as it may be shown.
func (v *Veil) Over(e events.Event) events.Event {
	if v == nil {
		return e
	}
	inSource := false
	shown, changed := events.Rewriter{
		Name:   v.name,
		Title:  func(typed string) string { return v.title(typed, e.Seq) },
		Helper: func(typed string) string { return v.helper(typed, e.Seq) },
		Words: func(typed string) string {
			if v.withholds(typed, e.Seq) {
				return events.Withheld
			}
			return typed
		},
		Address: func(typed string) string {
			if v.withholdsAddress(typed, e.Seq) {
				return events.Withheld
			}
			return typed
		},
		Source: func(typed string) string { // The rules still need it, and no view shows it.
			inSource = inSource || v.withholds(typed, e.Seq)
			return typed
		},
	}.Rewrite(e)
	shown.Veiled = changed || inSource
	return shown
}

// OverAll is Over for each of some events.
func (v *Veil) OverAll(all []events.Event) []events.Event {
	if v == nil {
		return all
	}
	shown := slices.Clone(all)
	for i, e := range all {
		shown[i] = v.Over(e)
	}
	return shown
}

// HasChanged reports whether an event, as Over has returned it, differs from the stored one. If so, it proves nothing.
func (v *Veil) HasChanged(e events.Event) bool {
	stored := v.Lift(e)
	return e.Veiled || stored.Hand != e.Hand || stored.Helper != e.Helper
}

// Lift returns an event that was decided under the veil as it must be stored: with its titles and
// helpers as they were typed, so that a hand's id and its receipt do not depend on who is hidden.
func (v *Veil) Lift(e events.Event) events.Event {
	if v != nil {
		e, _ = events.Rewriter{Title: v.typedTitle, Helper: v.typedHelper}.Rewrite(e)
	}
	return e
}

func (v *Veil) name(player events.PlayerID, stored string) string {
	return cmp.Or(v.shown[player], stored)
}
