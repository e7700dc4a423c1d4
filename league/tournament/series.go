package tournament

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
)

const (
	maxPlanned   = 200
	maxDaysApart = 366
	weekly       = 7
)

// A Series asks for a season's nights, at regular days apart.
type Series struct {
	league.OfLeague
	Like   string `json:"like"`
	From   string `json:"from"` // the day of the first
	Nights int    `json:"nights"`
	Every  *int   `json:"every,omitzero"` // days
	At     string `json:"at,omitzero"`    // a time of day, or "none"
	Seed   string `json:"seed,omitzero"`  // makes them rehearsals
}

// A PlannedNight is what [Create] is given for one night of a series.
type PlannedNight struct {
	Founding
	settings.Plan
}

// Plan returns the nights to create, in order. Each is like the one before it, so that a change of team carries on through the season.
func (r Series) Plan(env league.Env) (nights []PlannedNight, _ error) {
	id, err := env.Club.League(r.Name)
	if err != nil {
		return nil, err
	}
	season, fixtures := env.Club.LeagueName(id), env.Club.Fixtures(id)
	days, err := r.days()
	if err := cmp.Or(env.Club.MayJoin(id), err, r.mustFit(season, fixtures)); err != nil {
		return nil, err
	}
	warnOfOddDays(env, days, fixtures)
	like := r.Like
	for i, name := range env.Club.NextNights(id, len(days)) {
		founding := Founding{Name: name, Like: like}
		if r.Seed != "" {
			founding.Seed = fmt.Sprintf("%s/%s", r.Seed, days[i])
		}
		nights = append(nights, PlannedNight{founding, settings.Plan{League: &season, Date: days[i], At: r.At}})
		like = name
	}
	return nights, nil
}

// days counts in days of the calendar, which no change of the clocks can shift.
func (r Series) days() ([]string, error) {
	first, err := time.Parse(time.DateOnly, r.From)
	if err != nil {
		return nil, refusal.New(refusal.Invalid, "%s is not a date.", phrase.Quote(r.From)).
			Advise("Write the year, month and day of the first night, as in {%s }2027-01-08.", remedy.Change("from"))
	}
	count, every := 0, weekly
	err = cmp.Or(league.Within(&count, "nights", &r.Nights, 1, maxPlanned), league.Within(&every, "every", r.Every, 1, maxDaysApart))
	days := make([]string, count)
	for i := range days {
		days[i] = first.AddDate(0, 0, i*every).Format(time.DateOnly)
	}
	return days, err
}

// mustFit refuses a series that has no night to copy, or that would mix rehearsals with real nights.
func (r Series) mustFit(season string, fixtures []league.Fixture) error {
	rehearsed := r.Seed != ""
	mixes := slices.ContainsFunc(fixtures, func(f league.Fixture) bool { return f.Rehearsal != rehearsed })
	switch {
	case r.Like == "":
		return refusal.New(refusal.Invalid, "The nights need another to take their settings from.").Advise("Name one{ with %s}.", remedy.Change("like"))
	case mixes && rehearsed:
		return refusal.New(refusal.Conflict, "%s holds real {events|nights}, and these would be rehearsals.", season).
			Advise("Leave out {%s|the seed}.", remedy.Omit("seed").Called("Plan real nights"))
	case mixes:
		return refusal.New(refusal.Conflict, "%s holds rehearsals, and these would be real {events|nights}.", season).
			Advise("Plan them in another league, or give them {%s|a seed} to make them rehearsals too.", remedy.Change("seed"))
	}
	return nil
}

// warnOfOddDays catches a slip in the year, and a season that is planned twice.
func warnOfOddDays(env league.Env, days []string, fixtures []league.Fixture) {
	if days[0] < env.Now.Format(time.DateOnly) {
		env.Warn("The first night is on %s, which has gone by.", phrase.Day(days[0]))
	}
	if at := slices.IndexFunc(fixtures, func(f league.Fixture) bool { return slices.Contains(days, f.Date) }); at >= 0 {
		env.Warn("%s is on %s already, so that day gets a second night.", fixtures[at].Name, phrase.Day(fixtures[at].Date))
	}
}
