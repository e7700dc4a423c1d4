package league

import (
	"math"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// CloseLeague ends a season, or opens it again. A season that is closed already can still be given a playoff, and settle its pot.
type CloseLeague struct {
	OfLeague
	Playoff string   `json:"playoff,omitzero"` // the tournament whose winner is the champion
	Payout  []string `json:"payout,omitzero"`  // each place's percentage of what is left in the pot
	Carry   string   `json:"carry,omitzero"`   // or else the league that it goes to
	Reopen  bool     `json:"reopen,omitzero"`
	Amending
}

// Decide returns the events that end a season, once each of its tournaments has finished.
func (r CloseLeague) Decide(env Env) ([]events.Event, error) {
	id, err := env.Club.League(r.Name)
	if err != nil {
		return nil, err
	}
	s := env.Club.Season(id)
	switch {
	case r.Reopen && (r.Playoff != "" || r.Payout != nil || r.Carry != ""):
		return nil, refusal.New(refusal.Invalid, "Reopening a league takes back its playoff, its payout and what it has carried.").
			Advise("Reopen it first, and give those when you close it again.")
	case r.Reopen:
		return env.reopenLeague(s)
	case r.Payout != nil && r.Carry != "":
		return nil, refusal.New(refusal.Invalid, "A payout takes all that is left in the pot, so there would be nothing to carry.").
			Advise("{Give %s or %s|Choose one of them}.", remedy.Omit("carry").Called("Only pay it out"), remedy.Omit("payout").Called("Only carry it"))
	}
	decided, err := env.closeLeague(s, r.Playoff)
	if err != nil {
		return nil, err
	}
	closed := env.supposing(decided)
	if err := closed.warnOfOpenDisputes(id, decided); err != nil {
		return nil, err
	}
	settled, err := closed.settlePot(id, r.Payout, r.Carry)
	return append(decided, settled...), err
}

// supposing returns the Env as some of the club's own events would leave it.
func (env Env) supposing(decided []events.Event) Env {
	env.Club = env.Club.Until(math.MaxInt64)
	for _, e := range decided {
		e.Seq = math.MaxInt64 // which is after all that has happened
		env.Club.Apply(e)
	}
	return env
}

// closeLeague returns the events that close a season and name its playoff, less whichever is so already.
func (env Env) closeLeague(s *Season, typedPlayoff string) (decided []events.Event, err error) {
	playoff := s.Playoff
	if typedPlayoff != "" {
		if playoff, err = env.findPlayoff(s, typedPlayoff); err != nil {
			return nil, err
		}
	}
	if s.ClosedAt == 0 {
		if err := env.mustBePlayedOut(s); err != nil {
			return nil, err
		}
		decided = append(decided, events.Event{Fact: events.LeagueClosed{League: s.ID}})
	}
	if playoff == s.Playoff {
		return decided, nil
	}
	decided = append(decided, events.Event{Fact: events.PlayoffNamed{League: s.ID, Playoff: playoff}})
	held, err := env.supposing(decided).Club.Held(s.ID, env.Archive)
	if err == nil && len(held) == 0 {
		err = refusal.New(refusal.Conflict, "%s has no other {event|night} than %s, so it would have no table.", s.Name, env.Club.TournamentName(playoff)).
			Advise("Close it with no playoff.")
	}
	return decided, err
}

// mustBePlayedOut refuses a season that has no table yet, or whose own tournaments have not all finished.
func (env Env) mustBePlayedOut(s *Season) error {
	held := 0
	for _, fixture := range env.Club.Counted(s.ID) {
		over := true
		if fixture.Tournament != 0 {
			since, err := env.Archive.FinishedSince(fixture.Tournament)
			if err != nil {
				return err
			}
			over = since != 0
		}
		switch {
		case over:
			held++
		case s.Of == nil:
			return env.refuseUnfinished(s, fixture)
		}
	}
	if held == 0 {
		return refusal.New(refusal.Conflict, "%s has no {events|nights}, so it has no champion to name.", s.Name).Advise("Remove it instead{, with %s}.", remedy.Do("league/remove", s.Name))
	}
	return nil
}

// findPlayoff returns the tournament of that name, if it can decide a season.
func (env Env) findPlayoff(s *Season, typed string) (events.TournamentID, error) {
	id, err := env.Club.Tournament(typed)
	if err != nil {
		return 0, err
	}
	since, err := env.Archive.FinishedSince(id)
	switch name, plan := env.Club.TournamentName(id), env.Club.plan(id); {
	case err != nil:
		return 0, err
	case plan.cancelled:
		return 0, refusal.New(refusal.Conflict, "%s was cancelled, so it has no winner.", name).Advise("Name another playoff, or close %s with none.", s.Name)
	case since == 0:
		return 0, refusal.New(refusal.Conflict, "%s has not finished, so it has no winner yet.", name).Advise("Close %s once it has.", s.Name)
	case plan.Rehearsal && !env.Club.IsRehearsal(s.ID):
		return 0, refusal.New(refusal.Conflict, "%s is a rehearsal, so it cannot decide who wins %s.", name, s.Name).Advise("Name a tournament that was played for real.")
	}
	return id, nil
}

// IsRehearsal reports whether a league's nights are rehearsals.
func (c *Club) IsRehearsal(id events.LeagueID) bool {
	return slices.ContainsFunc(c.Fixtures(id), func(f Fixture) bool { return f.Rehearsal })
}

// warnOfOpenDisputes is for a league whose champion some events have just named. It says nothing if there are no such events.
func (env Env) warnOfOpenDisputes(id events.LeagueID, decided []events.Event) error {
	if decided == nil {
		return nil
	}
	deciding := env.Club.Counted(id)
	if playoff := env.Club.Season(id).Playoff; playoff != 0 {
		name := env.Club.TournamentName(playoff)
		deciding = []Fixture{{EventID: events.EventID{Tournament: playoff}, Name: name, OwnName: name}}
	}
	for _, fixture := range deciding {
		if fixture.Tournament == 0 {
			continue
		}
		n, err := env.Archive.Undecided(fixture.OwnName)
		if err != nil {
			return err
		}
		if n > 0 {
			env.Warn("%s has %s still to be ruled on, which could change the champion.", fixture.Name, phrase.Count(n, "dispute"))
		}
	}
	return nil
}

// reopenLeague decides that a season goes on after all, which takes back its [Ending].
func (env Env) reopenLeague(s *Season) ([]events.Event, error) {
	if s.ClosedAt == 0 {
		return nil, nil
	}
	decided := []events.Event{{Fact: events.LeagueClosed{League: s.ID, Back: true}}}
	if err := env.supposing(decided).takeBackPot(s.Name, s.Ending); err != nil {
		return nil, err
	}
	if s.Playoff != 0 {
		env.Warn("%s is no longer the playoff of %s. To keep it so, name it again when you close the league.", env.Club.TournamentName(s.Playoff), s.Name)
	}
	return decided, nil
}

func toReopen(league string) remedy.Remedy {
	return remedy.Do("league/close", league).With("reopen", true).Called("Reopen the league")
}
