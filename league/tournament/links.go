package tournament

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
)

// maxDevices bounds what one link can add to the log by being passed around.
const maxDevices = 10

// attendance is the part of a Tournament's fold that phones bring about. It
// goes by id and not by entry, since an undo may take an entry away and leave this.
type attendance struct {
	issues map[league.Link]league.Issue
	opened map[events.PlayerID]bool // which replacing a link does not take back
	away   map[events.PlayerID]bool

	struckOff map[events.PlayerID]bool // no-shows who have no entry left

	everEntered   map[events.PlayerID]bool // even if that was undone
	forQualifiers bool                     // the top of another table has been entered
}

func newAttendance() attendance {
	return attendance{
		issues:    map[league.Link]league.Issue{},
		opened:    map[events.PlayerID]bool{},
		away:      map[events.PlayerID]bool{},
		struckOff: map[events.PlayerID]bool{},

		everEntered: map[events.PlayerID]bool{},
	}
}

func (t *Tournament) applyToAttendance(e events.Event) {
	t.noteEntrant(e)
	switch f := e.Fact.(type) {
	case events.PlayerRegistered:
		t.forQualifiers = t.forQualifiers || f.Top
	case events.LinkOpened:
		link := league.Link{Tournament: t.ID, Player: f.Player}
		issue := t.issues[link]
		issue.Devices = append(issue.Devices, league.Device{ID: f.Device, Opened: e.Time})
		t.issues[link] = issue
		t.opened[f.Player] = true
	case events.LinkReplaced:
		link := league.Link{Tournament: t.ID, Player: f.Player, Table: f.Table}
		t.issues[link] = league.Issue{Replaced: t.issues[link].Replaced + 1}
	case events.LinkGranted:
		link := league.Link{Tournament: t.ID, Player: f.Player}
		issue := t.issues[link]
		issue.Grant = league.Grant{Ticket: f.Ticket, Time: e.Time}
		t.issues[link] = issue
	case events.PlayerAway:
		t.away[f.Player] = !f.Back
	case events.PlayerDropped:
		t.struckOff[f.Player] = f.NoShow
	case events.PlayerReplaced:
		delete(t.struckOff, f.Wrong)
	}
}

// Links returns a link for each entrant and, with real cards, for each table
// that there is or would be.
func (t *Tournament) Links() []league.Link {
	var links []league.Link
	for _, entry := range t.entrants() {
		links = append(links, league.Link{Tournament: t.ID, Player: entry.player})
	}
	if t.dealt() {
		return links
	}
	tables := (len(t.entries) + t.Settings.TableSize - 1) / t.Settings.TableSize
	if t.Round() > 0 {
		tables = len(t.round().tables)
	}
	for i := range tables {
		links = append(links, league.Link{Tournament: t.ID, Table: i + 1})
	}
	return links
}

// Issue returns how a link stands, unless it is for someone who is not entered.
func (t *Tournament) Issue(link league.Link) (league.Issue, bool) {
	e := t.byPlayer[link.Player]
	return t.issues[link], link.Player == 0 || e != nil && !e.noShow
}

// Opened reports whether a player's link has ever been opened.
func (t *Tournament) Opened(player events.PlayerID) bool { return t.opened[player] }

// OpenLink decides to note a device that is new to a player's link.
func (t *Tournament) OpenLink(player events.PlayerID, device string) ([]events.Event, error) {
	switch issue := t.issues[league.Link{Tournament: t.ID, Player: player}]; {
	case issue.Knows(device):
		return nil, nil
	case len(issue.Devices) >= maxDevices:
		return nil, refusal.New(refusal.Forbidden, "This link has been opened on %d devices, which is the limit.", maxDevices).
			Advise("Use one of those, or ask the director to replace the link.")
	}
	return t.events(events.LinkOpened{Player: player, Device: device}), nil
}

// ReplaceLink ends the link of a player, or else of a table's scorekeeper.
type ReplaceLink struct {
	In
	Player string `json:"player,omitzero"`
	Table  int    `json:"table,omitzero"`
}

// Decide returns the events that end the link of a player or, if none is named, of a table.
func (r ReplaceLink) Decide(t *Tournament, env league.Env) ([]events.Event, error) {
	if r.Player != "" {
		player, err := t.FindPlayer(env.Club, r.Player)
		return t.events(events.LinkReplaced{Player: player}), err
	}
	if !slices.Contains(t.Links(), league.Link{Tournament: t.ID, Table: r.Table}) {
		return nil, refusal.New(refusal.NotFound, "%s has no scorekeeper's link for table %d.", t.Name, r.Table).
			Advise("Only a table with real cards has one.")
	}
	return t.events(events.LinkReplaced{Table: r.Table}), nil
}

// GrantLink decides that a player's link is for the phone whose ticket has that hash.
// With the hash of the phone's own secret too, the club knows it from then on.
func (t *Tournament) GrantLink(env league.Env, name string, ticket, phone events.Hash) ([]events.Event, error) {
	player, err := t.FindPlayer(env.Club, name)
	return t.events(events.LinkGranted{Player: player, Ticket: ticket, Phone: phone}), err
}

// SetAway decides that a player is away, or back, unless they are already.
func (t *Tournament) SetAway(player events.PlayerID, away bool) []events.Event {
	if t.away[player] == away {
		return nil
	}
	return t.events(events.PlayerAway{Player: player, Back: !away})
}
