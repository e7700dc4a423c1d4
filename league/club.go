// Package league is the club: its members and its seasons. One night is in package tournament.
//
// It is pure. A [Request] decides: it returns the events that a command leads
// to, or a refusal, and changes nothing. Apply folds an event in, and never judges or draws.
package league

import (
	"slices"
	"sort"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/internal/names"
)

// A Club is the fold of the events that outlast any one tournament. The zero
// Club is empty and ready.
type Club struct {
	players     names.Roll[events.PlayerID]
	leagues     names.Roll[events.LeagueID]
	tournaments names.Roll[events.TournamentID]
	members     []member
	needs       clubNeeds
	phones      knownPhones
	seasons     []*Season
	plans       [][]standingPlan // each tournament's, with those before it in case of an undo

	site     events.SiteSet
	identity Identity

	history []events.Event // all that has been folded in, as it was stored
	veil    *Veil          // under which it was folded
	// borrowed is whether that veil is another fold's, which must not learn of events that only this one is given.
	borrowed bool

	changed int64 // the seq of the last event that was of no tournament

	secret  events.Seed
	desk    Issue    // of the director's link
	helpers []Helper // by id, those who have been removed included
}

// A standingPlan is what the club knows of a tournament without loading it.
type standingPlan struct {
	events.Settings
	seq       int64
	started   bool
	cancelled bool
	joined    int64 // the seq at which it was put in its league

	like events.TournamentID // that it was copied from; only its first plan has this
}

// ConcernsClub reports whether Club.Apply needs an event.
func ConcernsClub(e events.Event) bool {
	switch e.Fact.(type) {
	case events.TournamentCreated, events.TournamentChanged, events.TournamentStarted, events.TournamentCancelled, events.Undone:
		return true
	case events.LogoStored:
		return false
	}
	return e.Tournament == 0 || concernsPhones(e.Fact)
}

// Apply folds in a stored event, if it concerns the club. One that changes whose names are
// hidden gives the club a new [Veil], and then each tournament must be folded again under that.
func (c *Club) Apply(e events.Event) {
	if !ConcernsClub(e) {
		return
	}
	e.Data = nil // or it would keep its whole message in memory
	c.history = append(c.history, e)
	if c.changesVeil(e) {
		*c = *Fold(c.history)
		return
	}
	if c.veil != nil && !c.borrowed {
		c.veil.learn(e)
	}
	c.apply(c.veil.Over(e))
}

func (c *Club) apply(e events.Event) {
	c.applyToPhones(e)
	if e.Tournament == 0 {
		if f, ok := e.Fact.(events.SiteSet); ok {
			c.site = f
		}
		c.changed = e.Seq
		c.applyToIdentity(e)
		c.applyToPlayers(e)
		c.applyToNeeds(e)
		c.applyToSeasons(e)
		c.applyToEndings(e)
		c.applyToLinks(e)
		c.applyToHelpers(e)
		return
	}
	switch f := e.Fact.(type) {
	case events.TournamentCreated:
		c.tournaments.Add(f.Name)
		c.plans = append(c.plans, []standingPlan{{Settings: f.Settings, joined: e.Seq, like: f.Like}})
	case events.TournamentChanged:
		plan := standingPlan{Settings: f.Settings, seq: e.Seq, joined: e.Seq}
		was := c.plan(e.Tournament)
		plan.started = was.started
		if was.League == f.Settings.League {
			plan.joined = was.joined
		}
		c.replan(e.Tournament, plan)
	case events.TournamentStarted: // which dates a night that was given no date
		plan := c.plan(e.Tournament)
		plan.seq, plan.Date, plan.started = e.Seq, f.Date, true
		c.replan(e.Tournament, plan)
	case events.TournamentCancelled:
		c.replan(e.Tournament, standingPlan{Settings: c.Settings(e.Tournament), seq: e.Seq, cancelled: true})
	case events.Undone:
		c.plans[e.Tournament-1] = slices.DeleteFunc(c.plans[e.Tournament-1], func(p standingPlan) bool { return f.Covers(p.seq) })
	}
}

func (c *Club) replan(id events.TournamentID, plan standingPlan) {
	c.plans[id-1] = append(c.plans[id-1], plan)
}

func (c *Club) plan(id events.TournamentID) standingPlan { return c.plans[id-1][len(c.plans[id-1])-1] }

// Has reports whether the club has a tournament with that id.
func (c *Club) Has(id events.TournamentID) bool { return id >= 1 && int(id) <= len(c.plans) }

// TournamentName returns what a tournament is called.
func (c *Club) TournamentName(id events.TournamentID) string { return c.tournaments.Name(id) }

// Settings returns a tournament's settings, as they were last set.
func (c *Club) Settings(id events.TournamentID) events.Settings { return c.plan(id).Settings }

// SettingsBefore returns a tournament's settings as they were just before a seq.
func (c *Club) SettingsBefore(id events.TournamentID, seq int64) events.Settings {
	plans := c.plans[id-1]
	later := sort.Search(len(plans), func(i int) bool { return plans[i].seq >= seq })
	return plans[later-1].Settings
}

// Originals returns the tournament that one was made like, then the one that that was made like, and so on.
func (c *Club) Originals(id events.TournamentID) (originals []events.TournamentID) {
	for like := c.plans[id-1][0].like; like != 0; like = c.plans[like-1][0].like {
		originals = append(originals, like)
	}
	return originals
}

// Tournaments returns those that belong to a league and have not been cancelled, oldest first.
func (c *Club) Tournaments(in events.LeagueID) []events.TournamentID {
	return slices.DeleteFunc(c.tournaments.IDs(), func(id events.TournamentID) bool { return c.plan(id).League != in || c.plan(id).cancelled })
}

// Tournament returns the tournament of that name.
func (c *Club) Tournament(name string) (events.TournamentID, error) {
	return c.tournaments.Find(c.Title(name), "tournament", toListTournaments)
}

// NewTournament returns the id and the name that a new tournament will have, unless the name is taken.
func (c *Club) NewTournament(typed string) (events.TournamentID, string, error) {
	name, err := c.tournaments.Vacant("tournament", c.Title(typed))
	return c.tournaments.Next(), name, err
}

// ChangedAt returns the seq of the last event that was of no tournament.
func (c *Club) ChangedAt() int64 { return c.changed }

var toListTournaments = remedy.Say("{%s shows them all.}", remedy.See("tournament/list"))
