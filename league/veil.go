package league

import (
	"fmt"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/internal/names"
)

// A Veil keeps members' names from being shown. It rewrites each event before anything folds
// it, so no rule, view or page ever has a name to give away. A club in which someone has been
// anonymised has one over their names, and [Club.WithShortNames] draws one over everybody's.
//
// A nil Veil hides nothing. A Veil is not safe for concurrent use.
type Veil struct {
	shown    map[events.PlayerID]string // in place of each name that is hidden
	allWords bool                       // every reason and claim is withheld, since one may name anyone in any way

	namings   names.Finder[naming] // of everyone, so that one member's name is not taken for another's
	nicknames map[string]bool      // the single words that hidden members might be called by

	titles    map[string]title // that have been met, by the key of what was typed
	standsFor map[string]title // the same, by the key of what is shown
}

// A naming is one name that a player has had.
type naming struct {
	player events.PlayerID
	key    string
	since  int64 // the seq
}

// A title is the name of a night, a league, a team or a cut.
type title struct{ typed, shown string }

// formerMember is what an anonymised player is called.
func formerMember(player events.PlayerID) string { return fmt.Sprint("Former member ", player) }

// newVeil returns the veil for a club's history, or nil if there is nothing to hide.
func newVeil(history []events.Event, short bool) *Veil {
	club := foldUnder(nil, history)
	shown := map[events.PlayerID]string{}
	for id := range club.everyID() {
		if club.Anonymised(id) || short && club.Removed(id) {
			shown[id] = formerMember(id)
		}
	}
	if short {
		club.shortenInto(shown)
	} else if len(shown) == 0 {
		return nil
	}
	v := &Veil{shown: shown, allWords: short, nicknames: map[string]bool{}, titles: map[string]title{}, standsFor: map[string]title{}}
	for _, e := range history {
		v.learn(e)
	}
	return v
}

// shortenInto adds a short name for each id that has no other name to be shown.
func (c *Club) shortenInto(shown map[events.PlayerID]string) {
	people := slices.DeleteFunc(c.Players(), c.Anonymised)
	full := make([]string, len(people))
	for i, person := range people {
		full[i] = c.Name(person)
	}
	for i, short := range names.Shorten(full) {
		for _, id := range c.IDs(people[i]) {
			shown[id] = short
		}
	}
}

// learn notes the name that an event gives a player, if it gives one.
func (v *Veil) learn(e events.Event) {
	switch f := e.Fact.(type) {
	case events.PlayerAdded:
		v.learnName(f.Player, f.Name, e.Seq)
	case events.PlayerRenamed:
		v.learnName(f.Player, f.Name, e.Seq)
	}
}

func (v *Veil) learnName(player events.PlayerID, name string, seq int64) {
	v.namings.Add(name, naming{player, names.Key(name), seq})
	if v.Hides(player) {
		for _, nickname := range names.Nicknames(name) {
			v.nicknames[nickname] = true
		}
	}
}

// Hides reports whether a player's name is kept from being shown.
func (v *Veil) Hides(player events.PlayerID) bool { return v != nil && v.shown[player] != "" }

// Over returns an event as it may be shown. Its Data stays as it was stored: see [Veil.Covers].
func (v *Veil) Over(e events.Event) events.Event {
	if v != nil {
		e, _ = v.rewriter(e.Seq).Rewrite(e)
	}
	return e
}

// OverAll is Over for each of some events, in place.
func (v *Veil) OverAll(all []events.Event) []events.Event {
	if v != nil {
		for i, e := range all {
			all[i] = v.Over(e)
		}
	}
	return all
}

// Covers reports whether a stored event holds anything that must not be shown, in its fact or in its hand's id.
func (v *Veil) Covers(e events.Event) bool {
	if v == nil {
		return false
	}
	rewriter := v.rewriter(e.Seq)
	rewriter.Source = rewriter.Words
	_, changed := rewriter.Rewrite(e)
	return changed
}

// Lift returns an event that was decided under the veil as it must be stored: with its titles
// as they were typed, so that a hand's id and its receipt do not depend on who is hidden.
func (v *Veil) Lift(e events.Event) events.Event {
	if v != nil {
		e, _ = events.Rewriter{Title: v.typedTitle}.Rewrite(e)
	}
	return e
}

func (v *Veil) rewriter(seq int64) events.Rewriter {
	return events.Rewriter{
		Name: func(player events.PlayerID, name string) string {
			if v.Hides(player) {
				return v.shown[player]
			}
			return name
		},
		Title: func(typed string) string { return v.title(typed, seq) },
		Words: func(typed string) string {
			if v.allWords || v.isNamedIn(typed, seq) {
				return events.Withheld
			}
			return typed
		},
	}
}

// title returns what is shown for a title. Two that differ are never shown alike, or they would be taken for one.
func (v *Veil) title(typed string, seq int64) string {
	key := names.Key(typed)
	if _, met := v.titles[key]; !met {
		hidden := v.hideIn(typed, seq)
		t := title{typed, hidden}
		for n := 2; v.standsFor[names.Key(t.shown)] != (title{}); n++ {
			t.shown = names.Numbered(hidden, n)
		}
		v.titles[key] = t
		v.standsFor[names.Key(t.shown)] = t
	}
	return v.shownTitle(typed)
}

// shownTitle returns what is shown for a title that has been met, and any other text as it is.
func (v *Veil) shownTitle(typed string) string {
	if t := v.titles[names.Key(typed)]; t.shown != t.typed {
		return t.shown
	}
	return typed
}

// typedTitle is the reverse of shownTitle.
func (v *Veil) typedTitle(shown string) string {
	if t := v.standsFor[names.Key(shown)]; t.shown != t.typed {
		return t.typed
	}
	return shown
}

// hideIn puts what is shown for each hidden member in place of their full name.
func (v *Veil) hideIn(text string, seq int64) string {
	var b strings.Builder
	done := 0
	for match := range v.namings.Find(text) {
		shown := v.shown[v.meant(match.Owners, seq)]
		if shown == "" || match.Start < done {
			continue
		}
		if strings.HasPrefix(text[match.End:], ".") { // One stop will do.
			shown = strings.TrimSuffix(shown, ".")
		}
		b.WriteString(text[done:match.Start])
		b.WriteString(shown)
		done = match.End
	}
	return b.String() + text[done:]
}

// isNamedIn reports whether a text names a hidden member: in full, or by one word that is no part of another's name there.
func (v *Veil) isNamedIn(text string, seq int64) bool {
	words := names.Words(text)
	for match := range v.namings.Find(text) {
		player := v.meant(match.Owners, seq)
		if v.Hides(player) {
			return true
		}
		if player != 0 {
			words = slices.DeleteFunc(words, func(w names.Word) bool { return match.Start <= w.Start && w.End <= match.End })
		}
	}
	return slices.ContainsFunc(words, func(w names.Word) bool { return v.nicknames[w.Key] })
}

// meant returns whom a name meant at a seq, of those who have had one like it, or 0 if nobody had.
// In any doubt it is the hidden one. There is none once somebody else has taken the very same name.
func (v *Veil) meant(namings []naming, seq int64) events.PlayerID {
	var meant naming
	for _, n := range namings {
		hadIt := n.since <= seq
		tookItOver := hadIt && n.key == meant.key
		if tookItOver || !v.Hides(meant.player) && (hadIt || v.Hides(n.player)) {
			meant = n
		}
	}
	return meant.player
}
