package api

import (
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections"
)

// The routes that put a season's nights in the calendar, and cancel those that will not be played.
var (
	PlanNights = previewable("league/plan", Director, usage.Help{
		Short: "Create a season's nights, a week or any number of days apart",
		Long: `The nights are called "LEAGUE 1", "LEAGUE 2" and so on, or go on from the highest number that
is taken. They are all created, or none is. Each has the settings of the --like tournament, and
remembers its teams, but has none of its players. To move one, use tournament set --date or --at.`,
		Example: `cardroom league plan "Winter 2027" --like week-1 --from 2027-01-07 --nights 12 --at 19:30
cardroom league plan Summer --like week-1 --from 2027-06-03 --nights 6 --every 14 --dry-run`,
		Args: usage.Args{usage.League},
		Flags: []usage.Flag{
			{Key: "like", Help: "the `tournament` whose settings they have", Takes: usage.Tournaments, Required: true},
			{Key: "from", Help: "the `day` of the first, as 2027-01-07", Required: true},
			{Key: "nights", Help: "how many, up to 200", Required: true},
			{Key: "every", Help: "the days from one to the next, up to 366 (default 7)"},
			{Key: "at", Help: "the `time` at which each is to start, as 19:30, or none (default that of --like)", NonEmpty: true},
			{Key: "seed", Help: "make them rehearsals", NonEmpty: true},
		},
		DryRun: usage.ShowResult,
	}, func(tx *projections.Tx, c caller, in club.PlanNights, done club.Outcome) (Planned, error) {
		return planned(tx, c, in.Name, done)
	})

	Unplan = previewable("league/unplan", Director, usage.Help{
		Short:   "Cancel each of a season's nights that nobody is entered in",
		Example: `cardroom league unplan "Winter 2027" --reason "the hall has closed"`,
		Args:    usage.Args{usage.League},
		Flags:   []usage.Flag{usage.Reason},
		DryRun:  usage.ShowResult,
		Label:   "Cancel the nights to come",
	}, func(tx *projections.Tx, c caller, in league.Unplan, done club.Outcome) (Planned, error) {
		return planned(tx, c, in.Name, done)
	})
)

// Planned is the nights that a command has created or cancelled, or would.
type Planned struct {
	DryRun bool           `json:"dry_run"`
	League string         `json:"league"`
	Nights []PlannedNight `json:"nights"`
}

// A PlannedNight is a night's place in the calendar.
type PlannedNight struct {
	Name  string `json:"name"`
	Date  string `json:"date,omitzero"`
	At    string `json:"at,omitzero"`
	EndBy string `json:"end_by,omitzero"`
}

func planned(tx *projections.Tx, c caller, season string, done club.Outcome) (Planned, error) {
	id, err := tx.LeagueNamed(season)
	if err != nil {
		return Planned{}, err
	}
	answer := Planned{DryRun: c.previewing(), League: tx.Club().LeagueName(id)}
	add := func(name string, s events.Settings) {
		answer.Nights = append(answer.Nights, PlannedNight{name, s.Date, s.Calendar.At, s.EndBy})
	}
	happened, err := eventsOf(tx, done)
	for _, e := range happened {
		switch f := e.Fact.(type) {
		case events.TournamentCreated:
			add(f.Name, f.Settings)
		case events.TournamentCancelled:
			add(tx.Club().TournamentName(e.Tournament), tx.Club().Settings(e.Tournament))
		}
	}
	return answer, err
}
