// Package importer makes members and results of the spreadsheets that clubs keep. Package sheet reads
// the file, and this package matches what it holds with what the club has.
package importer

import (
	"cmp"
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/internal/names"
	"cardroom.example/cardroom.git/league/sheet"
)

// An Import is what a file adds to a league. Its weights are decided by [Weigh] once its
// events have been recorded, since an event that is new has no id until then.
type Import struct {
	Report
	Events []events.Event

	league  events.LeagueID
	weights []weighing
}

// Results decides to add a file's events to a league, with any players who
// are new. One that the league has already is skipped if it is the same, and
// otherwise replaced only with correct. A refusal of a file that was read comes with its Report.
func Results(env league.Env, league string, data []byte, opts sheet.Options, correct bool) (Import, error) {
	id, err := env.Club.League(league)
	if err != nil {
		return Import{}, err
	}
	if err := env.Club.MayJoin(id); err != nil {
		return Import{}, err
	}
	season := env.Club.Season(id)
	for _, fixture := range env.Club.Fixtures(id) {
		if fixture.Rehearsal {
			return Import{}, refusal.New(refusal.Conflict, "%s holds rehearsals, and imported results are real.", season.Name).Advise("Create another league for them.")
		}
	}
	file := &sheet.File{Data: data}
	read, err := file.Results(opts)
	made := Import{Report: report(env, read.Reading), league: id}
	in := newIntake(env.Club)
	imported := in.events(id, read.Events)
	if err := in.withFaults(err); err != nil {
		return made, advise(file, opts, read.Reading, err, tryAsResults(env.Club, id, file))
	}
	decided, err := in.addPlayers(env)
	if err != nil {
		return made, err
	}
	alignImport(env, season, imported)
	if !opts.AsNew {
		if err := in.refuseRenaming(season, imported, correct); err != nil {
			return made, err
		}
	}
	var differences []string
	var weights []weighing
	for i, event := range imported {
		weight := read.Events[i].Weight
		if _, _, had := season.Import(event.Name); had {
			changes := in.changes(season, event, weight)
			if changes == nil {
				continue
			}
			differences = append(differences, changes...)
		}
		decided = append(decided, events.Event{Fact: event})
		if weight != nil {
			weights = append(weights, weighing{event.Name, *weight})
		}
	}
	if differences != nil && !correct {
		refused := refusal.New(refusal.Conflict, "The file changes results that %s has already, so nothing was imported.", season.Name)
		refused.Details = phrase.FirstLines(differences)
		for _, comeback := range env.Club.Comebacks(in.added) { // which may be all that the changes come to
			refused.Details = append(refused.Details, comeback.String())
		}
		return made, refused.Advise("If the file is right, import it {with %s|as a correction}.", remedy.Give("correct", true).Called("Import it as a correction"))
	}
	made.Notes = read.Reading.Notes
	for _, difference := range differences {
		made.Notes = append(made.Notes, remedy.Say("%s", difference))
	}
	made.Events, made.weights = decided, weights
	return made, compareTotals(env, in, id, imported, weights, read.Totals)
}

// events returns a file's events as the league would record them.
func (in *intake) events(league events.LeagueID, read []*sheet.Event) (imported []events.EventImported) {
	held := map[string]bool{}
	for _, fixture := range in.club.Fixtures(league) {
		if fixture.Tournament != 0 && fixture.Removed == "" {
			held[names.Key(fixture.Name)] = true
		}
	}
	for _, one := range read {
		event := in.event(league, one)
		if held[names.Key(event.Name)] {
			in.fault(one.Finishes[0].Row, "The season has another night called %s, so this one would be counted twice.", phrase.Quote(one.Name))
		}
		held[names.Key(event.Name)] = true
		imported = append(imported, event)
	}
	return imported
}

// weightsOf returns those that a file gives its events.
func weightsOf(imported []events.EventImported, read []*sheet.Event) (weights []weighing) {
	for i, event := range read {
		if event.Weight != nil {
			weights = append(weights, weighing{imported[i].Name, *event.Weight})
		}
	}
	return weights
}

func (in *intake) event(league events.LeagueID, read *sheet.Event) events.EventImported {
	name, err := names.Tidy("event", read.Name)
	if refused, ok := refusal.From(err); ok {
		in.fault(read.Finishes[0].Row, "%s", refused.Cause)
	}
	event := events.EventImported{League: league, Name: in.club.Title(name), Date: read.Date, Entrants: read.Entrants}
	rowOf := make(map[events.PlayerID]int, len(read.Finishes))
	for _, finish := range read.Finishes {
		id := in.player(finish.Row, finish.Player)
		if earlier, twice := rowOf[in.person(id)]; twice && id != 0 {
			in.fault(finish.Row, "%s has a result for %s in row %d too.", in.name(id), phrase.Quote(name), earlier)
		}
		rowOf[in.person(id)] = finish.Row
		event.Results = append(event.Results, events.Placing{Player: id, Place: finish.Place, Points: finish.Points})
	}
	return event
}

// differences says how a file's event differs from the one that the league has.
func (in *intake) differences(was, now events.EventImported) (said []string) {
	differ := func(what string, before, after any) {
		if before != after {
			said = append(said, fmt.Sprintf("%s: %s goes from %v to %v.", was.Name, what, before, after))
		}
	}
	differ("the date", cmp.Or(phrase.Day(was.Date).InWords(), "none"), cmp.Or(phrase.Day(now.Date).InWords(), "none"))
	differ("the number of entrants", cmp.Or(was.Entrants, len(was.Results)), cmp.Or(now.Entrants, len(now.Results)))
	const absent = "absent"
	before := make(map[events.PlayerID]events.Placing, len(was.Results))
	for _, placing := range was.Results {
		before[in.person(placing.Player)] = placing
	}
	for _, placing := range now.Results {
		if old, had := before[in.person(placing.Player)]; !had {
			differ(in.name(placing.Player), absent, placed(placing))
		} else if old.Place != placing.Place || old.Points != nil || placing.Points != nil {
			differ(in.name(placing.Player), placed(old), placed(placing))
		}
		delete(before, in.person(placing.Player))
	}
	for _, placing := range was.Results {
		if _, gone := before[in.person(placing.Player)]; gone {
			differ(in.name(placing.Player), placed(placing), absent)
		}
	}
	return said
}

func placed(p events.Placing) string {
	switch {
	case p.Points != nil:
		return phrase.Decimal(*p.Points, 9) + " points"
	case p.Place == 0:
		return "DNF"
	}
	return fmt.Sprint("place ", p.Place)
}

// alignImport names each of a file's events as the league first had it, if it has, and puts the others where the sheet does.
func alignImport(env league.Env, s *league.Season, imported []events.EventImported) {
	renamed := map[string]league.Fixture{}
	for _, f := range env.Club.Fixtures(s.ID) {
		if f.Tournament == 0 && f.Removed == "" {
			renamed[names.Key(f.Name)] = f
		}
	}
	following := ""
	for i, event := range slices.Backward(imported) {
		name := cmp.Or(renamed[names.Key(event.Name)].OwnName, event.Name)
		was, said, had := s.Import(name)
		if !had {
			imported[i].Before = following
			continue
		}
		if names.Key(name) != names.Key(event.Name) {
			imported[i].Name = name
		}
		imported[i].Date = cmp.Or(event.Date, was.Date) // a file with no dates, such as an export, takes none away
		following = name
		if said.Removed != "" {
			env.Warn("%s has been removed from %s (%s), and stays so until it is put back.", name, s.Name, said.Removed)
		}
	}
}
