package amendment

import (
	"math"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/league/tournament"
)

// Records are what is on record of a club's results.
type Records interface {
	league.Nights
	// Editions returns what a subject has given out so far.
	Editions(Subject) (History, error)
}

// A Command is one that has been decided, and the folds that it has led to.
type Command struct {
	Events []events.Event
	Club   *league.Club
	Night  *tournament.Tournament // that it is about, or nil
}

// A Revision is a new edition, and those that came before it.
type Revision struct {
	Edition
	Before History
}

// Changes returns what the edition amends. A first edition amends nothing, and nor does a reopening.
func (r Revision) Changes() []Change {
	if len(r.Before) == 0 || r.Reopened {
		return nil
	}
	return Compare(r.Before.Given(), r.Result)
}

// After returns the history with the new edition.
func (r Revision) After() History { return append(slices.Clip(r.Before), r.Edition) }

// WasOpen reports whether the command found its subject open: not yet finished or closed, or else reopened.
func (r Revision) WasOpen() bool { return len(r.Before) == 0 || len(r.Before.Reopening()) > 0 }

// After returns the editions that a command gives. The records are from before it, and are
// not asked anything about a command that can reach no result, such as a move.
func After(c Command, records Records) (revisions []Revision, _ error) {
	for _, subject := range c.reach() {
		before, err := records.Editions(subject)
		if err != nil {
			return nil, err
		}
		edition, err := c.edition(subject, before, records)
		if err != nil {
			return nil, err
		}
		if before.admits(edition) {
			revisions = append(revisions, Revision{edition, before})
		}
	}
	return revisions, nil
}

func (c Command) edition(of Subject, before History, stored league.Nights) (edition Edition, err error) {
	edition = Edition{Subject: of, Command: c.Events[0].Seq, Reason: c.Reason()}
	switch {
	case of.Night != 0 && c.Night.State.Over():
		edition.Result = ofNight(c.Night)
	case of.Season != 0 && c.Club.Season(of.Season).ClosedAt != 0:
		edition.Result, err = ofSeason(c.Club, of.Season, nightsAfter{stored, c.Night}, c.freshFrom(before))
		edition.Result.keepIDs(before.Given(), c.Club)
	default:
		edition.Reopened = true
	}
	return edition, err
}

// freshFrom returns the seq from which a season's payouts are made for the first time. None
// is, if the season had given out prizes before it was reopened: those are being paid again.
func (c Command) freshFrom(before History) int64 {
	if len(before.Reopening()) > 0 && slices.ContainsFunc(before.Given(), hasPrize) {
		return math.MaxInt64
	}
	return c.Events[0].Seq
}

// Reason returns the seq of the command's event that says why it was sent, or 0.
func (c Command) Reason() int64 {
	for _, e := range slices.Backward(c.Events) {
		if events.ReasonOf(e.Fact) != "" {
			return e.Seq
		}
	}
	return 0
}

// reach returns the subjects whose results the command may have changed. It errs towards too many, which costs only time.
func (c Command) reach() (subjects []Subject) {
	if c.Night != nil && c.Night.EverFinished() && slices.ContainsFunc(c.Events, bearsOnResults) {
		subjects = append(subjects, Subject{Night: c.Night.ID})
	}
	if subjects == nil && !slices.ContainsFunc(c.Events, league.ConcernsClub) {
		return nil
	}
	for _, id := range c.Club.Leagues() {
		if slices.ContainsFunc(c.Events, func(e events.Event) bool { return c.reaches(e, c.Club.Season(id)) }) {
			subjects = append(subjects, Subject{Season: id})
		}
	}
	return subjects
}

// reaches reports whether an event may close a season, reopen it, or change its result while it is closed.
func (c Command) reaches(e events.Event, season *league.Season) bool {
	if closed, ok := e.Fact.(events.LeagueClosed); ok && closed.League == season.ID {
		return true
	}
	if season.ClosedAt == 0 || !bearsOnResults(e) {
		return false
	}
	if e.Tournament != 0 && e.Tournament == season.Playoff {
		return true
	}
	about := events.LeagueOf(e.Fact)
	if e.Tournament != 0 {
		about = c.Club.Settings(e.Tournament).League
		if league.ConcernsClub(e) && c.Night != nil && c.Night.EverFinished() { // It may have just left any season.
			return true
		}
	} else if about == 0 { // as a merge is about every season
		return true
	}
	return about == season.ID || slices.Contains(season.Of, about)
}

// bearsOnResults rules out what is common and changes no result. So a new kind of event is looked into, unless it is an aside.
func bearsOnResults(e events.Event) bool {
	switch e.Fact.(type) {
	case events.PlayerAdded, events.PlayerRenamed, events.PlayerRetired, events.TableNeeded, events.KeptApart:
		return false
	case events.ClubDescribed, events.LogoStored:
		return false
	case events.GuestSet: // A closed season goes by who was a guest when it closed.
		return false
	}
	return !e.Fact.Kind().Aside
}

// nightsAfter are the nights on record, but for the one that a command has just changed.
type nightsAfter struct {
	stored  league.Nights
	changed *tournament.Tournament // may be nil
}

func (n nightsAfter) FinishedSince(id events.TournamentID) (int64, error) {
	if n.changed != nil && n.changed.ID == id {
		return n.changed.FinishedSince(), nil
	}
	return n.stored.FinishedSince(id)
}

func (n nightsAfter) Results(id events.TournamentID) (scoring.Event, error) {
	if n.changed != nil && n.changed.ID == id {
		return n.changed.Results(), nil
	}
	return n.stored.Results(id)
}
