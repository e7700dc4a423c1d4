package tournament

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/internal/cash"
	"cardroom.example/cardroom.git/league/settings"
)

// gives reports whether the plan has a value for the setting with that key.
func gives(p settings.Plan, key string) bool {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[settings.Plan]()) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name == key {
			return !reflect.ValueOf(p).FieldByIndex(field.Index).IsZero()
		}
	}
	return false
}

// A Founding is what can be said of a tournament only when it is created.
type Founding struct {
	Name string `json:"name"`
	Game string `json:"game,omitzero"`
	Like string `json:"like,omitzero"` // another tournament, whose settings it starts from
	Seed string `json:"seed,omitzero"` // makes it a rehearsal
}

// Create decides to open a tournament for registration. A setting
// that cannot work is refused now, and not on the night.
func Create(env league.Env, f Founding, plan settings.Plan) ([]events.Event, error) {
	id, name, err := env.Club.NewTournament(f.Name)
	if err != nil {
		return nil, err
	}
	settings, rules, err := startingPoint(env, f)
	if err != nil {
		return nil, err
	}
	settings.Date, settings.Rehearsal = "", f.Seed != ""
	if ended := settings.League; ended != 0 && env.Club.MayJoin(ended) != nil {
		settings.League = 0
		if plan.League == nil {
			env.Warn("%s takes no more events, so this tournament is in no league.", env.Club.Season(ended).Name)
		}
	}
	if err := amend(env, &settings, rules, plan); err != nil {
		return nil, err
	}
	env.WarnOfImportedTwin(settings.League, name)
	decided := []events.Event{{Tournament: id, Fact: events.TournamentCreated{Name: name, Settings: settings}}}
	if settings.Rehearsal {
		decided = append(decided, events.Event{Tournament: id, Fact: events.TournamentSeeded{Seed: f.Seed}})
	}
	return decided, nil
}

func startingPoint(env league.Env, f Founding) (s events.Settings, rules *engine.Rules, err error) {
	s.ShotClock, s.ChallengeClock = defaultShotClock, defaultChallengeClock
	if f.Like != "" {
		like, err := env.Club.Tournament(f.Like)
		if err != nil {
			return s, nil, err
		}
		s = env.Club.Settings(like)
		if s.Cash.PotOf != 0 { // that money has been paid out
			s.Cash.Added, s.Cash.PotOf = 0, 0
		}
	}
	game, err := env.Games.Find(cmp.Or(f.Game, s.Game))
	if err != nil {
		return s, nil, err
	}
	if rules = game.Rules(); s.Game != rules.Name { // what was right for another game is no guide
		s.Game, s.Variants, s.TableSize = rules.Name, rules.Defaults.Variants, rules.Defaults.TableSize
		s.Format, s.Cards = cmp.Or(s.Format, formats[0].name), cmp.Or(s.Cards, events.DealtCards)
		s.Hands, s.Knockout.Advance = 0, 0
	}
	return s, rules, nil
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
	settings := t.Settings
	if t.State == Finished {
		env.Archive = afterFinish{env.Archive, t}
	}
	if err := amend(env, &settings, game.Rules(), plan); err != nil {
		return nil, err
	}
	if err := cmp.Or(t.allows(settings), t.keepsTeams(settings)); err != nil {
		return nil, err
	}
	changed := events.TournamentChanged{Settings: settings}
	if plan.EndBy != "" {
		changed.Ends = t.newEnd(env, settings.EndBy)
	}
	if reflect.DeepEqual(settings, t.Settings) && changed.Ends.IsZero() {
		env.Warn("Those are its settings already.")
		return nil, nil
	}
	t.warnOfNewPrices(env, settings)
	if settings.League != t.Settings.League {
		env.WarnOfImportedTwin(settings.League, t.Name)
	}
	var facts []events.Fact
	if t.State == Running {
		if facts, err = t.format.change(env, settings); err != nil {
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
	was, play := t.Settings, s
	play.League, play.Date, play.BuyIn, play.Fee, play.Payout = was.League, was.Date, was.BuyIn, was.Fee, was.Payout
	play.ShotClock, play.ChallengeClock = was.ShotClock, was.ChallengeClock
	if t.State == Running {
		play.EndBy = was.EndBy
	}
	play.TeamBest = was.TeamBest
	play.Cash = was.Cash
	switch {
	case !sameMoney(s, was) && slices.ContainsFunc(t.entries, func(e *entry) bool { return e.share != nil }):
		return refusal.New(refusal.Conflict, "The players of %s made a deal over its prizes, so those cannot change.", t.Name)
	case reflect.DeepEqual(play, was):
		return nil
	case t.State == Finished || t.InFinal():
		return t.tooLate("the play")
	case s.Format != was.Format || s.Cards != was.Cards || s.RankBy != was.RankBy || s.Coins != was.Coins:
		return t.tooLate("the format, the cards, the ranking or the starting coins")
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
	settings := a.night.Settings
	if settings.Cash.PotOf == of {
		return league.Pot{}, nil
	}
	pot, err := a.Archive.Pot(of)
	if settings.League == of {
		pot.Gathered -= cash.Times(cash.Cut(settings, cash.Pot), a.night.Entries())
	}
	return pot, err
}
