package club

import (
	"reflect"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/amendment"
)

// mindGivenResults looks over every command that has been decided, whoever sent it. If the command changes a result that
// has been given out, this logs its reason and warns of the change, or else refuses it.
func (t *turn) mindGivenResults(command Command) error {
	if len(t.events) == 0 {
		return nil
	}
	decided, err := t.asDecided()
	if err != nil {
		return err
	}
	typed := t.typedReason(command)
	needsEvent := typed != "" && decided.Reason() == 0
	if needsEvent {
		decided.Events = append(slices.Clip(t.events), t.reasonEvent(typed))
	}
	revisions, err := amendment.After(decided, t.archive)
	if err != nil {
		return err
	}
	t.gaveResult = len(revisions) > 0
	revisions = slices.DeleteFunc(revisions, func(r amendment.Revision) bool { return len(r.Before) == 0 })
	closed := t.closedTeamTable(decided, revisions)
	if needsEvent && len(revisions) == 0 && closed == nil {
		t.env.Warn("This changes no result that has been given out, so its reason is not kept.")
	} else if needsEvent {
		if err := t.recordReason(typed); err != nil {
			return err
		}
	}
	for _, revision := range revisions {
		if err := t.judgeRevision(revision, command); err != nil {
			return err
		}
	}
	if closed != nil && decided.Reason() == 0 {
		return t.refuseUnexplained(closed.Name, []string{"It changes the teams of " + decided.Night.Name + ", which the table of teams counts."}, command)
	}
	return nil
}

// closedTeamTable returns a closed season whose table of teams a command reaches, or nil. That table has no editions
// of its own: it follows from the teams of each night, and from their places, which are part of the night's result.
func (t *turn) closedTeamTable(c amendment.Command, revisions []amendment.Revision) *league.Season {
	if c.Night == nil || c.Night.FinishedSince() == 0 {
		return nil
	}
	joinsTeam := func(e events.Event) bool {
		_, joins := e.Fact.(events.TeamJoined)
		return joins
	}
	movesTeam := func(r amendment.Revision) bool {
		return slices.ContainsFunc(r.Changes(), func(c amendment.Change) bool { return c.Was.TeamPlace != c.Now.TeamPlace })
	}
	if !slices.ContainsFunc(t.events, joinsTeam) && !slices.ContainsFunc(revisions, movesTeam) {
		return nil
	}
	return t.env.Club.ClosedOver(c.Night.ID, c.Night.FinishedSince())
}

// asDecided returns the turn's events, with the club and the night as those leave them.
func (t *turn) asDecided() (_ amendment.Command, err error) {
	night := t.night
	isUndo := func(e events.Event) bool {
		_, undo := e.Fact.(events.Undone)
		return undo
	}
	if night != nil && night.EverFinished() && slices.ContainsFunc(t.events, isUndo) {
		night, err = t.archive.refold(night.ID, t.events)
	}
	return amendment.Command{Events: t.events, Club: &t.state.club, Night: night}, err
}

// reasonOf returns the field in which a request takes its reason. Any that can amend a result has one: see [league.Amending].
func reasonOf(command Command) (field reflect.Value, ok bool) {
	field = reflect.ValueOf(command).FieldByName("Reason")
	return field, field.IsValid()
}

// typedReason takes a reason from a director alone, since with one a command may change a closed season.
func (t *turn) typedReason(command Command) string {
	if field, ok := reasonOf(command); ok && t.byDirector() {
		return strings.TrimSpace(field.String())
	}
	return ""
}

// reasonEvent returns the event that would come next, to log a reason.
func (t *turn) reasonEvent(reason string) events.Event {
	e := events.Event{Seq: t.state.tip.Seq + 1, Fact: events.ReasonGiven{Reason: reason}}
	if t.night != nil {
		e.Tournament = t.night.ID
	}
	return e
}

func (t *turn) recordReason(typed string) error {
	reason, err := league.TidyWords("reason", typed)
	if err != nil {
		return err
	}
	return t.record(t.reasonEvent(reason))
}

// judgeRevision warns of an amendment or of a night that is reopened, or refuses it.
func (t *turn) judgeRevision(r amendment.Revision, command Command) error {
	name, changes := r.Name(t.env.Club), r.Changes()
	reopens := r.Reopened && !r.WasOpen()
	if len(changes) == 0 && !reopens {
		return nil
	}
	if t.byAssistant() {
		return refusal.New(refusal.Forbidden, "That would change the result which %s has given out, and only a director may.", name).
			Advise("Ask the director to enter it.")
	}
	told := r.After().Names(t.env.Club).Tell(changes, t.env.Club.Currency())
	switch {
	case r.Season != 0 && r.Reopened: // which is what was asked for, and amends nothing until it is closed again
	case r.Season != 0 && !r.WasOpen() && r.Reason == 0:
		return t.refuseUnexplained(name, told, command)
	case r.Season != 0 && !r.WasOpen():
		t.env.Advise("This still reaches the closed table of %s, and can change who is champion. The table will show the amendment:%s", name, lineEach(told))
	case t.from.Tournament != 0: // Play has simply gone on to another end, and there is nothing for a table to decide.
	case reopens:
		t.env.Advise("%s has given out its result. If it ends with another, everyone will see that as an amendment.%s", name, askForReason(r, command))
	default:
		t.env.Advise("This amends the result of %s, and everyone will see that:%s%s", name, lineEach(told), askForReason(r, command))
	}
	return nil
}

func lineEach(changes []string) string { return "\n  " + strings.Join(changes, "\n  ") }

var giveReason = remedy.Change("reason").Called("Give a reason")

// askForReason says nothing if there is a reason already, in the command or since its subject was reopened.
func askForReason(r amendment.Revision, command Command) remedy.Text {
	if _, takesOne := reasonOf(command); !takesOne || r.Reason != 0 || r.Before.Reopening().Reasons() != nil {
		return remedy.Text{}
	}
	return remedy.Say("{\nNo reason is given, which %s is for.}", giveReason)
}

// refuseUnexplained is the refusal to change a closed season with no reason. It shows the table before and after.
func (t *turn) refuseUnexplained(season string, told []string, command Command) error {
	refused := refusal.New(refusal.Conflict, "%s is closed, and this would change its table, so it needs a reason.", season)
	refused.Details = told
	_, takesOne := reasonOf(command)
	switch {
	case t.from.Tournament != 0:
		return refused.Advise("Ask the director to enter it.")
	case !takesOne:
		return refused.Advise("Reopen it first{ with %s}.", remedy.Do("league/close", season).With("reopen", true).Called("Reopen the league"))
	}
	return refused.Advise("{Give one with %s. }Everyone will see the reason, under the table.", giveReason)
}
