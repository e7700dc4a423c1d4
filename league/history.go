package league

import (
	"slices"
	"sort"

	"cardroom.example/cardroom.git/events"
)

func (c *Club) changesVeil(e events.Event) bool {
	switch f := e.Fact.(type) {
	case events.PlayerAnonymised:
		return true
	case events.PlayerMerged:
		return c.Anonymised(f.Into)
	case events.PlayerUnmerged:
		return c.Anonymised(f.Player)
	}
	return false
}

// Fold returns what applying each of the club's events comes to, and draws its veil only once.
func Fold(history []events.Event) *Club { return foldUnder(newVeil(history, false), history) }

// foldUnder folds a history under a veil that has been drawn for it.
func foldUnder(veil *Veil, history []events.Event) *Club {
	c := &Club{history: slices.Clip(history), veil: veil}
	for _, e := range history {
		c.apply(veil.Over(e))
	}
	return c
}

// Veil returns what must be drawn over a tournament's events before they are folded or shown. It is nil for most clubs.
func (c *Club) Veil() *Veil { return c.veil }

// Clone returns a fold of the same events, which another goroutine may use.
func (c *Club) Clone() *Club { return Fold(c.history) }

// Until returns the club as it was after a seq. Whatever is hidden now is hidden there too, and it has the name and currency that it has now.
func (c *Club) Until(seq int64) *Club {
	n := sort.Search(len(c.history), func(i int) bool { return c.history[i].Seq > seq })
	then := foldUnder(c.veil, c.history[:n])
	then.borrowed = true
	then.identity = c.identity
	return then
}

// WithShortNames returns the club as a wider audience is shown it: with names such as "Ann L.", and no reasons or claims.
func (c *Club) WithShortNames() *Club { return foldUnder(newVeil(c.history, true), c.history) }

// Title returns what the club shows for the name of a night, a league or an event, so that either finds it.
func (c *Club) Title(typed string) string {
	if c.veil == nil {
		return typed
	}
	return c.veil.shownTitle(typed)
}
