package league

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

const (
	maxRounds = 100
	maxHands  = 1000
)

// A Plan is the settings that a director asks for. What is left out takes the
// game's default.
type Plan struct {
	Game      string   `json:"game,omitzero"`
	Variants  []string `json:"variants,omitzero"`
	Format    string   `json:"format,omitzero"`
	Cards     string   `json:"cards,omitzero"`
	TableSize *int     `json:"table_size,omitzero"`
	League    string   `json:"league,omitzero"`
	Date      string   `json:"date,omitzero"`
	Seed      string   `json:"seed,omitzero"` // makes it a rehearsal

	Rounds  *int   `json:"rounds,omitzero"`
	Hands   *int   `json:"hands,omitzero"`
	Pairing string `json:"pairing,omitzero"`
	RankBy  string `json:"rank_by,omitzero"`
}

// CreateTournament decides to open a tournament for registration. A setting
// that cannot work is refused now, and not on the night.
func (d Desk) CreateTournament(typed string, plan Plan) ([]events.Event, error) {
	name, err := d.Club.tournaments.vacant("tournament", typed)
	if err != nil {
		return nil, err
	}
	game, err := d.Games.Find(plan.Game)
	if err != nil {
		return nil, err
	}
	settings := defaults(game.Rules())
	settings.Rehearsal = plan.Seed != ""
	if err := d.amend(&settings, game.Rules(), plan); err != nil {
		return nil, err
	}
	id := d.Club.tournaments.next()
	decided := []events.Event{{Tournament: id, Fact: events.TournamentCreated{Name: name, Settings: settings}}}
	if settings.Rehearsal {
		decided = append(decided, events.Event{Tournament: id, Fact: events.TournamentSeeded{Seed: plan.Seed}})
	}
	return decided, nil
}

func defaults(rules *engine.Rules) events.Settings {
	return events.Settings{
		Game: rules.Name, Variants: rules.Defaults.Variants,
		Format: events.Rounds, Cards: events.DealtCards, TableSize: rules.Defaults.TableSize,
		Rounds: rules.Defaults.Rounds, Hands: rules.Defaults.Hands,
		Pairing: events.RandomPairing, RankBy: events.RankByPoints,
	}
}

// amend lays a plan over settings, and returns the first thing wrong with it.
func (d Desk) amend(s *events.Settings, rules *engine.Rules, plan Plan) error {
	return cmp.Or(
		choose(&s.Format, "format", plan.Format, events.Rounds),
		choose(&s.Cards, "cards", plan.Cards, events.DealtCards, events.RealCards),
		choose(&s.Pairing, "pairing", plan.Pairing, events.RandomPairing),
		choose(&s.RankBy, "rank-by", plan.RankBy, events.RankByPoints, events.RankByScore),
		count(&s.Rounds, "rounds", plan.Rounds, 1, maxRounds),
		count(&s.Hands, "hands", plan.Hands, 1, maxHands),
		setTableSize(s, rules, plan.TableSize),
		setVariants(s, rules, plan.Variants),
		setDate(s, plan.Date),
		d.setLeague(s, plan.League),
	)
}

func choose[T ~string](setting *T, flag, typed string, choices ...T) error {
	if typed == "" {
		return nil
	}
	choice := T(strings.ToLower(typed))
	if !slices.Contains(choices, choice) {
		return refusal.New(refusal.Invalid, "--%s cannot be %s.", flag, phrase.Quote(typed)).Advise("Choose %s.", phrase.Or(choices))
	}
	*setting = choice
	return nil
}

func count(setting *int, flag string, given *int, least, most int) error {
	if given == nil {
		return nil
	}
	if *given < least || *given > most {
		return refusal.New(refusal.Invalid, "--%s cannot be %d.", flag, *given).Advise("Choose a number from %d to %d.", least, most)
	}
	*setting = *given
	return nil
}

func setTableSize(s *events.Settings, rules *engine.Rules, size *int) error {
	if count(&s.TableSize, "table-size", size, rules.MinSeats, rules.MaxSeats) != nil {
		return refusal.ByRule(rules.SeatsRule, "%s cannot be played at a table of %d.", rules.Title, *size).
			Advise("Choose a --table-size from %d to %d.", rules.MinSeats, rules.MaxSeats)
	}
	return nil
}

func setVariants(s *events.Settings, rules *engine.Rules, names []string) (err error) {
	if names != nil {
		s.Variants, err = rules.Mix(names)
	}
	return err
}

func setDate(s *events.Settings, date string) error {
	if date == "" {
		return nil
	}
	if _, err := time.Parse(time.DateOnly, date); err != nil {
		return refusal.New(refusal.Invalid, "%s is not a date.", phrase.Quote(date)).
			Advise("Write the year, month and day, as in --date 2027-01-08.")
	}
	s.Date = date
	return nil
}

// setLeague keeps bots' results out of a real season, and people's out of a rehearsed one.
func (d Desk) setLeague(s *events.Settings, name string) (err error) {
	if name == "" {
		return nil
	}
	if s.League, err = d.Club.League(name); err != nil {
		return err
	}
	for _, other := range d.Club.settings {
		if other.League != s.League || other.Rehearsal == s.Rehearsal {
			continue
		}
		name = d.Club.leagues.name(s.League)
		if s.Rehearsal {
			return refusal.New(refusal.Conflict, "%s holds real events, and --seed makes this a rehearsal.", name).
				Advise("Leave out --seed or --league, or create a league for rehearsals.")
		}
		return refusal.New(refusal.Conflict, "%s holds rehearsals, and this is a real event.", name).
			Advise("Add --seed to rehearse, or create a league for real events.")
	}
	return nil
}
