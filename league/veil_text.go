package league

import (
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/internal/names"
)

// A title is the name of a night, a league, a team or a cut.
type title struct{ typed, shown string }

// reserveTitles lets each of an event's titles that names nobody stay as it is, whatever others are then shown as.
func (v *Veil) reserveTitles(e events.Event) {
	events.Rewriter{Title: func(typed string) string {
		if v.hideIn(typed, e.Seq) == typed {
			v.title(typed, e.Seq)
		}
		return typed
	}}.Rewrite(e)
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
		meant := v.meant(match.Owners, seq)
		shown := v.shown[v.person[meant]]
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

// withholds reports whether a reason or a claim must not be shown.
func (v *Veil) withholds(text string, seq int64) bool {
	return v.short || v.mayName(text, seq) // A reason may name anyone, in any way.
}

// withholdsAddress reports whether a contact or a URL must not be shown. With a name in it replaced, it would lead nowhere.
func (v *Veil) withholdsAddress(text string, seq int64) bool {
	for owners := range v.namings.FindRunTogether(text) {
		if v.Hides(v.meant(owners, seq)) {
			return true
		}
	}
	return v.mayName(text, seq)
}

// mayName reports whether a text may name a hidden member: in full, or a former one by a word that is no part of another's name there.
func (v *Veil) mayName(text string, seq int64) bool {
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
	return slices.ContainsFunc(words, v.isNickname)
}

// isNickname reports whether a word may be what a hidden member is called, as "Tom" and "Toms" may.
func (v *Veil) isNickname(word names.Word) bool {
	return v.nicknames[word.Key] || v.nicknames[strings.TrimSuffix(word.Key, "s")]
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
