package tournament

import (
	"cmp"
	"reflect"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/internal/cash"
	"cardroom.example/cardroom.git/league/settings"
)

// A Founding is what can be said of a tournament only when it is created.
type Founding struct {
	Name string `json:"name"`
	Game string `json:"game,omitzero"`
	Like string `json:"like,omitzero"` // another tournament, whose settings it starts from and whose teams it remembers
	Seed string `json:"seed,omitzero"` // makes it a rehearsal
}

// Create decides to open a tournament for registration. A setting
// that cannot work is refused now, and not on the night.
func Create(env league.Env, f Founding, plan settings.Plan) ([]events.Event, error) {
	id, name, err := env.Club.NewTournament(f.Name)
	if err != nil {
		return nil, err
	}
	var like events.TournamentID
	if f.Like != "" {
		if like, err = env.Club.Tournament(f.Like); err != nil {
			return nil, err
		}
	}
	s, rules, err := startingPoint(env, f.Game, like)
	if err != nil {
		return nil, err
	}
	s.Rehearsal = f.Seed != ""
	if ended := s.League; ended != 0 && env.Club.MayJoin(ended) != nil {
		s.League = 0
		if plan.League == nil {
			env.Warn("%s takes no more {events|nights}, so this tournament is in no league.", env.Club.Season(ended).Name)
		}
	}
	s, err = amend(env, rules, s, plan)
	if err != nil {
		return nil, err
	}
	env.WarnOfImportedTwin(s.League, name)
	decided := []events.Event{{Tournament: id, Fact: events.TournamentCreated{Name: name, Settings: s, Like: like}}}
	if s.Rehearsal {
		decided = append(decided, events.Event{Tournament: id, Fact: events.TournamentSeeded{Seed: f.Seed}})
	}
	return decided, nil
}

// startingPoint returns the settings that a new tournament's plan is laid over, and its game's rules.
func startingPoint(env league.Env, gameName string, like events.TournamentID) (events.Settings, *engine.Rules, error) {
	var copied events.Settings
	if like != 0 {
		copied = settings.Like(env.Club.Settings(like))
	}
	game, err := env.Games.Find(cmp.Or(gameName, copied.Game))
	if err != nil {
		return copied, nil, err
	}
	rules := game.Rules()
	if like == 0 {
		return settings.Defaults(rules, formats[0].name), rules, nil
	}
	return settings.ForGame(copied, rules), rules, nil
}

// Change decides on new settings. What has begun stays as it was played.
func (t *Tournament) Change(env league.Env, plan settings.Plan) ([]events.Event, error) {
	if t.State == Cancelled {
		return nil, t.mustBeRunning()
	}
	game, err := t.game(env)
	if err != nil {
		return nil, err
	}
	if t.State == Finished {
		env.Archive = afterFinish{env.Archive, t}
	}
	s, err := amend(env, game.Rules(), t.Settings, plan)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(t.allows(s), t.keepsTeams(s)); err != nil {
		return nil, err
	}
	changed := events.TournamentChanged{Settings: s}
	if plan.EndBy != "" {
		changed.Ends = t.newEnd(env, s.EndBy)
	}
	if reflect.DeepEqual(s, t.Settings) && changed.Ends.IsZero() {
		env.Warn("Those are its settings already.")
		return nil, nil
	}
	t.warnOfNewPrices(env, s)
	if s.League != t.Settings.League {
		env.WarnOfImportedTwin(s.League, t.Name)
	}
	var facts []events.Fact
	if t.State == Running {
		if facts, err = t.format.change(env, s); err != nil {
			return nil, err
		}
	}
	return t.events(append(facts, changed)...), nil
}

// allows refuses settings that would change what has been played, in any format.
func (t *Tournament) allows(s events.Settings) error {
	if t.State == Registering {
		return nil
	}
	madeADeal := slices.ContainsFunc(t.entries, func(e *entry) bool { return e.share != nil })
	if madeADeal && !settings.SameMoney(s, t.Settings) {
		return refusal.New(refusal.Conflict, "The players of %s made a deal over its prizes, so those cannot change.", t.Name)
	}
	changed := settings.Strictest(t.Settings, s)
	switch {
	case changed == nil || changed.Changes == settings.AtAnyTime:
		return nil
	case changed.Changes == settings.UntilTheFinish && t.State == Running:
		return nil
	case t.State == Finished || t.InFinal():
		return t.tooLate("the play")
	case changed.Changes == settings.UntilTheStart:
		return t.tooLate(changed.LateName())
	}
	return nil
}

func (t *Tournament) tooLate(what string) error {
	return refusal.New(refusal.Conflict, "It is too late to change %s in %s.", what, t.Name).
		Advise("The league, the date, the prizes and the shot clocks can be changed at any time, and rounds or levels until they begin.")
}

// afterFinish is the archive as a finished night may draw on it.
type afterFinish struct {
	league.Archive
	night *Tournament
}

// Pot returns how much of a league's pot the night can still draw. A night never draws its
// own cut. One that has drawn already has had its part, and what has gathered since is for later nights.
func (a afterFinish) Pot(of events.LeagueID) (league.Pot, error) {
	s := a.night.Settings
	if s.Cash.PotOf == of {
		return league.Pot{}, nil
	}
	pot, err := a.Archive.Pot(of)
	if s.League == of {
		pot.Gathered -= cash.ForPot(s, a.night.Purchases())
	}
	return pot, err
}
