package league

import (
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/internal/names"
)

// maxNumbered is the highest number that a season's nights go on from, so that "Winter 2027" is not taken for a night of Winter.
const maxNumbered = 999

// NextNights returns names for a league's next nights: its own name and a number, which goes on from the highest that is taken.
func (c *Club) NextNights(id events.LeagueID, count int) (next []string) {
	imported := map[string]bool{}
	for _, results := range c.Season(id).Imported {
		imported[names.Key(results.Name)] = true
	}
	numbered := func(n int) (name string, taken bool) {
		name = fmt.Sprintf("%s %d", c.LeagueName(id), n)
		_, taken = c.tournaments.Lookup(c.Title(name))
		return name, taken || imported[names.Key(name)]
	}
	highest := 0
	for n := 1; n <= maxNumbered; n++ {
		if _, taken := numbered(n); taken {
			highest = n
		}
	}
	for n := highest + 1; len(next) < count; n++ {
		if name, taken := numbered(n); !taken {
			next = append(next, name)
		}
	}
	return next
}

// Unplan cancels the nights of a season that will not be played.
type Unplan struct {
	OfLeague
	Reason string `json:"reason"`
}

// Decide cancels each of a league's tournaments that nobody is entered in. Any other may hold payments or hands, and is cancelled by itself.
func (r Unplan) Decide(env Env) (decided []events.Event, _ error) {
	s, err := env.Club.openSeason(r.Name)
	if err != nil {
		return nil, err
	}
	reason, err := TidyWords("reason", r.Reason)
	if err != nil {
		return nil, err
	}
	empty, err := env.emptyNights(s)
	if err != nil {
		return nil, err
	}
	if len(empty) == 0 {
		return nil, refusal.New(refusal.Conflict, "%s has no tournament that nobody is entered in.", s.Name).
			Advise("One that has players is cancelled by itself{, with %s}.", remedy.Run("tournament cancel"))
	}
	for _, id := range empty {
		decided = append(decided, events.Event{Tournament: id, Fact: events.TournamentCancelled{Reason: reason}})
	}
	return decided, nil
}

// emptyNights returns a season's tournaments that have not started, and that nobody is entered in.
func (env Env) emptyNights(s *Season) (empty []events.TournamentID, _ error) {
	for _, id := range env.Club.Tournaments(s.ID) {
		if env.Club.plan(id).started {
			continue
		}
		entered, err := env.Archive.Results(id)
		if err != nil {
			return nil, err
		}
		if len(entered.Finishes) == 0 {
			empty = append(empty, id)
		}
	}
	return empty, nil
}

// refuseUnfinished is the refusal to close a season that has an unfinished night. If that is one of
// several that were planned and never played, it offers to be rid of them all at once.
func (env Env) refuseUnfinished(s *Season, night Fixture) error {
	empty, err := env.emptyNights(s)
	if err != nil {
		return err
	}
	if len(empty) < 2 || !slices.Contains(empty, night.Tournament) {
		return refusal.New(refusal.Conflict, "%s has not finished, and no {event|night} joins a closed league.", night.OwnName).
			Advise("Finish it first, or take it out of %s{ with %s}.", s.Name, remedy.Set(night.OwnName, "league", "none").Called("Take it out of the league"))
	}
	return refusal.New(refusal.Conflict, "%s has %s that have not been played, from %s on.", s.Name, phrase.Nights(len(empty)), night.OwnName).
		Advise("If they will not be, cancel them all first{ with %s}.", remedy.Do("league/unplan", s.Name).Asking("reason"))
}
