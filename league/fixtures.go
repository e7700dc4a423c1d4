package league

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/internal/names"
)

const maxWeight = 100

// A Fixture is one of a league's events as that league has it: imported results, or a tournament that may not have finished.
type Fixture struct {
	events.EventID
	Name, Date   string
	Weight       float64
	AlwaysCounts bool
	Removed      string // why, if it is
	Playoff      bool   // it decides who is champion, and so gives no points

	OwnName   string // the tournament's, or the sheet's for it
	Day       string // its date, or else that of the event that it came after
	Results   events.EventImported
	Rehearsal bool
	Joined    int64 // the seq at which it was put in its own league

	From events.LeagueID // that league, if this is a table over it
}

// Fixtures returns a league's events, oldest first. Those that it has removed are among them.
func (c *Club) Fixtures(id events.LeagueID) []Fixture {
	s := c.Season(id)
	fixtures := c.ownFixtures(s)
	if s.Of != nil {
		fixtures = c.borrowedFixtures(s)
	}
	day := ""
	for i := range fixtures {
		f := &fixtures[i]
		f.Playoff = f.Tournament != 0 && f.Tournament == s.Playoff
		if said, ok := s.said[f.EventID]; ok {
			f.Name, f.Date = cmp.Or(said.Name, f.Name), cmp.Or(said.Date, f.Date)
			f.Weight, f.AlwaysCounts, f.Removed = said.Weight, said.AlwaysCounts, said.Removed
		}
		day = cmp.Or(f.Date, day)
		if f.Date != "" || s.Of == nil { // a borrowed one with no date has its day from its own league
			f.Day = day
		}
	}
	slices.SortStableFunc(fixtures, func(a, b Fixture) int { return cmp.Compare(a.Day, b.Day) })
	return fixtures
}

// Counted is Fixtures, less those that are removed and the playoff.
func (c *Club) Counted(id events.LeagueID) []Fixture {
	return slices.DeleteFunc(c.Fixtures(id), func(f Fixture) bool { return f.Removed != "" || f.Playoff })
}

func (c *Club) ownFixtures(s *Season) (fixtures []Fixture) {
	for i, results := range s.Imported {
		fixtures = append(fixtures, Fixture{
			EventID: events.EventID{Imported: s.ImportedAt[i]}, Name: results.Name, OwnName: results.Name,
			Date: results.Date, Weight: 1, Results: results, Joined: s.ImportedAt[i],
		})
	}
	for _, id := range c.Tournaments(s.ID) {
		name, plan := c.tournaments.Name(id), c.plan(id)
		fixtures = append(fixtures, Fixture{
			EventID: events.EventID{Tournament: id}, Name: name, OwnName: name,
			Date: plan.Date, Weight: 1, Rehearsal: plan.Rehearsal, Joined: plan.joined,
		})
	}
	return fixtures
}

// borrowedFixtures follows other leagues' names, dates and removals. Only a division follows how they weigh their events.
func (c *Club) borrowedFixtures(s *Season) (fixtures []Fixture) {
	var from []string
	bearers, anyReal := map[string]int{}, false
	for _, source := range s.Of {
		for _, f := range c.Counted(source) {
			// Nothing says what game an imported event was of.
			if s.Game == "" || f.Tournament != 0 && c.plan(f.Tournament).Game == s.Game {
				f.From = source
				if !s.IsDivision() {
					f.Weight, f.AlwaysCounts = 1, false
				}
				fixtures, from = append(fixtures, f), append(from, c.Season(source).Name)
				bearers[names.Key(f.Name)]++
				anyReal = anyReal || !f.Rehearsal
			}
		}
	}
	for i, f := range fixtures {
		if bearers[names.Key(f.Name)] > 1 {
			fixtures[i].Name = from[i] + ": " + f.Name
		}
	}
	return slices.DeleteFunc(fixtures, func(f Fixture) bool { return f.Rehearsal && anyReal })
}

// An EventPlan is what a secretary says of one of a league's events. What is left out stays as it is.
type EventPlan struct {
	Weight       *float64 `json:"weight,omitzero"`
	AlwaysCounts *bool    `json:"always_counts,omitzero"`
	Rename       string   `json:"rename,omitzero"`
	Date         string   `json:"date,omitzero"`
	Remove       bool     `json:"remove,omitzero"`
	Reason       string   `json:"reason,omitzero"` // for that, or for an amendment
	Back         bool     `json:"back,omitzero"`   // undoes a removal
}

// SetEvent changes how a league counts one of its events, or what it calls it.
type SetEvent struct {
	OfLeague
	Event string `json:"event"`
	EventPlan
}

// Decide settles how a league counts one of its events, and what it calls it.
func (r SetEvent) Decide(env Env) ([]events.Event, error) {
	s, err := env.Club.openSeason(r.Name)
	if err != nil {
		return nil, err
	}
	fixtures := env.Club.Fixtures(s.ID)
	r.Rename = env.Club.Title(r.Rename)
	fixture, err := env.findFixture(s, fixtures, env.Club.Title(r.Event), r.Back)
	if err != nil {
		return nil, err
	}
	was := s.saidOf(fixture.EventID)
	was.Weight, was.AlwaysCounts = fixture.Weight, fixture.AlwaysCounts // which a division has from its league, until it says otherwise
	now, err := r.over(was, fixture, fixtures)
	if err != nil || now == was {
		return nil, err
	}
	return []events.Event{{Fact: now}}, nil
}

func (p EventPlan) over(said events.LeagueEventSet, fixture Fixture, all []Fixture) (_ events.LeagueEventSet, err error) {
	said.Weight = *cmp.Or(p.Weight, &said.Weight)
	said.AlwaysCounts = *cmp.Or(p.AlwaysCounts, &said.AlwaysCounts)
	said.Date = cmp.Or(p.Date, said.Date)
	switch {
	case !(0 <= said.Weight && said.Weight <= maxWeight):
		err = refusal.New(refusal.Invalid, "A weight is from 0 to %d, and not %v.", maxWeight, said.Weight).Advise("Give 2 for double points.")
	case p.Remove && p.Back:
		err = refusal.New(refusal.Invalid, "{An event|A night} is removed or put back, and not both.")
	case p.Back && said.Removed == "":
		err = refusal.New(refusal.Conflict, "%s has not been removed from this league.", fixture.Name)
	case p.Back:
		said.Removed = ""
	case p.Remove:
		said.Removed, err = TidyWords("reason", p.Reason)
	}
	if err := cmp.Or(err, checkDay(p.Date)); err != nil || p.Rename == "" {
		return said, err
	}
	for _, other := range all {
		if other.EventID != fixture.EventID && other.Removed == "" && names.Key(other.Name) == names.Key(p.Rename) {
			return said, refusal.New(refusal.Conflict, "The league has another {event|night} called %s.", other.Name).Advise("Choose another name.")
		}
	}
	said.Name, err = names.Tidy("event", p.Rename)
	return said, err
}

// findFixture goes by the league's name for an event, and then by its own. Where a
// tournament and imported results share one, "tournament:" or "imported:" tells which.
func (env Env) findFixture(s *Season, fixtures []Fixture, typed string, removed bool) (Fixture, error) {
	found := fixturesCalled(fixtures, typed)
	if kind, name, _ := strings.Cut(typed, ":"); found == nil && (kind == "tournament" || kind == "imported") {
		ofKind := slices.DeleteFunc(slices.Clone(fixtures), func(f Fixture) bool { return (f.Tournament != 0) != (kind == "tournament") })
		found = fixturesCalled(ofKind, name)
	}
	if meant := slices.DeleteFunc(slices.Clone(found), func(f Fixture) bool { return (f.Removed != "") != removed }); len(meant) > 0 {
		found = meant
	}
	imported := slices.IndexFunc(found, func(f Fixture) bool { return f.Tournament == 0 })
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) == 2 && imported >= 0 && found[1-imported].Tournament != 0:
		env.Warn("A tournament is called %s too. This is the imported {event: for the other, write tournament:%s|night}.", typed, typed)
		return found[imported], nil
	case found != nil:
		fixtures = found
	}
	names := make([]string, len(fixtures))
	for i, f := range fixtures {
		names[i] = phrase.Quote(f.Name)
	}
	missing := refusal.New(refusal.NotFound, "%s has no one {event|night} called %s.", s.Name, phrase.Quote(typed))
	if len(names) == 0 {
		return Fixture{}, missing.Advise("It has none yet.")
	}
	return Fixture{}, missing.Advise("Choose %s.", phrase.Or(phrase.Some(names)))
}

func fixturesCalled(fixtures []Fixture, typed string) []Fixture {
	var byName, byOwnName []Fixture
	for _, f := range fixtures {
		switch names.Key(typed) {
		case names.Key(f.Name):
			byName = append(byName, f)
		case names.Key(f.OwnName):
			byOwnName = append(byOwnName, f)
		}
	}
	if byName != nil {
		return byName
	}
	return byOwnName
}

// WarnOfImportedTwin is for a tournament that is joining a league. "week-1" and "Week 1" are likely to be one night.
func (env Env) WarnOfImportedTwin(league events.LeagueID, tournament string) {
	if league == 0 {
		return
	}
	for _, f := range env.Club.Counted(league) {
		if f.Tournament == 0 && lettersOf(f.Name) == lettersOf(tournament) {
			name := env.Club.Season(league).Name
			remove := remedy.Do("league/event", name, "imported:"+f.Name).With("remove", true).Asking("reason").Called("Remove the imported night")
			env.Advise("%s has an imported {event|night} called %s. If that is this night, it will count twice: remove one{, as with %s}.", name, f.Name, remove)
		}
	}
}

func lettersOf(name string) string {
	return strings.Join(strings.FieldsFunc(names.Key(name), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }), "")
}
