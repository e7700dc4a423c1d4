package club

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league"
)

// OfLeague names the league that a command is about.
type OfLeague struct {
	clubWide
	Name   string `json:"name"`
	DryRun bool   `json:"dry_run,omitzero"`
}

// SetEvent changes how a league counts one of its events, or what it calls it.
type SetEvent struct {
	OfLeague
	Event string `json:"event"`
	league.EventPlan
}

func (c SetEvent) decide(t *turn) error {
	t.dryRun = c.DryRun
	return t.do(t.desk.SetEvent(c.Name, c.Event, c.EventPlan))
}

// RenameLeague changes what a league is called.
type RenameLeague struct {
	OfLeague
	To string `json:"to"`
}

func (c RenameLeague) decide(t *turn) error {
	t.dryRun = c.DryRun
	return t.do(t.desk.RenameLeague(c.Name, c.To))
}

// RemoveLeague takes a league with no events off the list.
type RemoveLeague struct{ OfLeague }

func (c RemoveLeague) decide(t *turn) error {
	t.dryRun = c.DryRun
	return t.do(t.desk.RemoveLeague(c.Name))
}

// CloseLeague ends a season, or opens it again.
type CloseLeague struct {
	OfLeague
	Reopen bool `json:"reopen,omitzero"`
}

func (c CloseLeague) decide(t *turn) error {
	t.dryRun = c.DryRun
	if c.Reopen {
		return t.do(t.desk.ReopenLeague(c.Name))
	}
	decided, err := t.desk.CloseLeague(c.Name, t.archive.finished)
	if err == nil && decided != nil {
		err = t.desk.WarnOfOpenDisputes(c.Name, t.archive.undecided)
	}
	return t.do(decided, err)
}

// UndoImport takes back a league's last import.
type UndoImport struct{ OfLeague }

func (c UndoImport) decide(t *turn) error {
	t.dryRun = c.DryRun
	return t.do(t.desk.UndoImport(c.Name, func(player events.PlayerID) (bool, error) {
		tournament, err := t.archive.sharedBy([]events.PlayerID{player}, []events.PlayerID{player})
		return tournament != "", err
	}))
}

// decideMindingLeagues decides a command. Any that is about a tournament can reach a closed
// league, and an undo can even put it in one, so that is looked for here and not in each rule.
func (t *turn) decideMindingLeagues(command Command) error {
	if t.night == nil {
		return command.decide(t)
	}
	club, id := t.desk.Club, t.night.ID
	was := club.Settings(id).League
	var closed []string
	if t.night.State == league.Finished { // as all are, in a closed table
		closed = club.ClosedOver(id)
	}
	if err := command.decide(t); err != nil {
		return err
	}
	if now := club.Settings(id).League; now != was && now != 0 {
		if err := club.MayJoin(now); err != nil {
			return err
		}
	}
	if closed != nil && slices.ContainsFunc(t.events, mayChangeResults) {
		t.desk.Warn("This still reaches the closed table of %s, and can change who is champion.", phrase.And(closed))
	}
	return nil
}

func mayChangeResults(e events.Event) bool {
	_, complaint := e.Fact.(events.DisputeOpened)
	return !complaint && !e.Fact.Kind().Aside
}
