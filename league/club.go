// Package league is the room: players, leagues, tournaments and their tables.
//
// It is pure. A method that takes a [Desk] decides: it returns the events that
// a command leads to, or a refusal, and changes nothing. Apply folds an event
// in, and never judges or draws. The package knows the engine's contract and no
// game, and looks inside no hand but for how it started and ended.
package league

import (
	"slices"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/scoring"
)

// A Desk is what a decision is handed from outside.
type Desk struct {
	Club    *Club
	Games   engine.Games
	Now     time.Time // in the club's time zone
	Entropy func() events.Seed
	// Warn is told what the director should know and the events do not say.
	Warn func(format string, args ...any)
}

// A Club is the fold of the events that outlast any one tournament. The zero
// Club is empty and ready.
type Club struct {
	players     roll[events.PlayerID]
	leagues     roll[events.LeagueID]
	tournaments roll[events.TournamentID]
	points      []string         // each league's rule
	plans       [][]standingPlan // each tournament's, with those before it in case of an undo
}

// A standingPlan is what the club knows of a tournament without loading it.
type standingPlan struct {
	events.Settings
	seq       int64
	cancelled bool
}

// ConcernsClub reports whether Club.Apply needs an event.
func ConcernsClub(e events.Event) bool {
	switch e.Fact.(type) {
	case events.TournamentCreated, events.TournamentChanged, events.TournamentCancelled, events.Undone:
		return true
	}
	return e.Tournament == 0
}

// Apply folds in an event, if it concerns the club.
func (c *Club) Apply(e events.Event) {
	switch f := e.Fact.(type) {
	case events.PlayerAdded:
		c.players.add(f.Name)
	case events.LeagueCreated:
		c.leagues.add(f.Name)
		c.points = append(c.points, f.Points)
	case events.TournamentCreated:
		c.tournaments.add(f.Name)
		c.plans = append(c.plans, []standingPlan{{Settings: f.Settings}})
	case events.TournamentChanged:
		c.plans[e.Tournament-1] = append(c.plans[e.Tournament-1], standingPlan{Settings: f.Settings, seq: e.Seq})
	case events.TournamentCancelled:
		c.plans[e.Tournament-1] = append(c.plans[e.Tournament-1], standingPlan{c.plan(e.Tournament).Settings, e.Seq, true})
	case events.Undone:
		c.plans[e.Tournament-1] = slices.DeleteFunc(c.plans[e.Tournament-1], func(p standingPlan) bool { return f.Covers(p.seq) })
	}
}

func (c *Club) plan(id events.TournamentID) standingPlan { return c.plans[id-1][len(c.plans[id-1])-1] }

// Tournaments returns those that belong to a league and have not been cancelled, oldest first.
func (c *Club) Tournaments(in events.LeagueID) []events.TournamentID {
	return slices.DeleteFunc(c.tournaments.ids(), func(id events.TournamentID) bool { return c.plan(id).League != in || c.plan(id).cancelled })
}

// Name returns a player's name.
func (c *Club) Name(player events.PlayerID) string { return c.players.name(player) }

// Players returns the members, in the order in which they were added.
func (c *Club) Players() []events.PlayerID { return c.players.ids() }

// A Season is a league's settings.
type Season struct {
	ID     events.LeagueID
	Name   string
	Points string
}

// Season returns a league's settings.
func (c *Club) Season(id events.LeagueID) Season {
	return Season{id, c.leagues.name(id), c.points[id-1]}
}

// Leagues returns the leagues, oldest first.
func (c *Club) Leagues() []events.LeagueID { return c.leagues.ids() }

// Player returns the player of that name.
func (c *Club) Player(name string) (events.PlayerID, error) {
	return c.players.find(name, "player", "`cardroom player list` shows them all, and `cardroom player add` adds one.")
}

// League returns the league of that name.
func (c *Club) League(name string) (events.LeagueID, error) {
	return c.leagues.find(name, "league", "`cardroom league list` shows them all, and `cardroom league create` starts one.")
}

// Tournament returns the tournament of that name.
func (c *Club) Tournament(name string) (events.TournamentID, error) {
	return c.tournaments.find(name, "tournament", "`cardroom tournament list` shows them all.")
}

// AddPlayers decides to add members. All are added, or none.
func (d Desk) AddPlayers(names []string) ([]events.Event, error) {
	var added roll[int]
	var decided []events.Event
	for _, typed := range names {
		name, err := tidy("player", typed)
		if err != nil {
			return nil, err
		}
		if known, ok := d.Club.players.lookup(name); ok {
			return nil, refusal.New(refusal.Conflict, "The club already has a player called %s.", d.Club.Name(known)).
				Advise("If this is someone else, give a name that tells the two apart.")
		}
		if _, ok := added.lookup(name); ok {
			return nil, refusal.New(refusal.Invalid, "%s is named twice.", name).
				Advise("If these are two people, give names that tell them apart.")
		}
		if alike := append(d.Club.players.alike(name), added.alike(name)...); len(alike) > 0 {
			d.Warn("%s differs from %s only by accents, and is added as someone else.", name, phrase.And(alike))
		}
		id := d.Club.players.next() + events.PlayerID(len(decided))
		decided = append(decided, events.Event{Fact: events.PlayerAdded{Player: id, Name: name}})
		added.add(name)
	}
	return decided, nil
}

// CreateLeague decides to open a season. An empty points rule is the default.
func (d Desk) CreateLeague(typed, points string) ([]events.Event, error) {
	name, err := d.Club.leagues.vacant("league", typed)
	if err != nil {
		return nil, err
	}
	rule, err := scoring.Parse(points)
	if err != nil {
		return nil, err
	}
	return []events.Event{{Fact: events.LeagueCreated{League: d.Club.leagues.next(), Name: name, Points: rule.String()}}}, nil
}
