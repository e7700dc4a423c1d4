// Package wording puts events into English. Each sentence is a pure function of
// one event and its Context.
//
// There are three ways to word an event: as news, as something undone, and as an
// aside. Each is a switch in which every kind is either worded or listed as
// silent, and a test fails for one that is neither.
package wording

import (
	"slices"

	"cardroom.example/cardroom.git/events"
)

// Names gives what each player is now called.
type Names func(events.PlayerID) string

func (name Names) all(players []events.PlayerID) []string {
	names := make([]string, len(players))
	for i, player := range players {
		names[i] = name(player)
	}
	return names
}

// Terms are what differs from one format to another.
type Terms struct {
	Unit         string // of an adjustment, in the singular
	BreaksTables bool   // a table closes because its players are sent to others
}

// A Context is what a sentence needs that its event does not hold.
type Context struct {
	Name Names
	Terms
	Tournament string
	Round      int            // the latest to begin
	Seats      []events.Chair // of the hand or table that the event is about; none if that was undone
	Replaced   bool           // the event is a ruling, and a later one has taken its place
}

// sitter names the player in a seat, or else gives its letter.
func (c Context) sitter(seat events.Seat) string {
	at := slices.IndexFunc(c.Seats, func(chair events.Chair) bool { return chair.Seat == seat })
	if at < 0 {
		return seat.String()
	}
	return c.Name(c.Seats[at].Player)
}

// ofTheClub lists the kinds that belong to no tournament. They are never news, and no undo reaches them.
func ofTheClub(f events.Fact) bool {
	switch f.(type) {
	case events.ClubFounded, events.ClubKeyed, events.TimeReset,
		events.PlayerAdded, events.PlayerRenamed, events.PlayerMerged, events.PlayerUnmerged, events.PlayerRetired,
		events.LeagueCreated, events.LeagueChanged, events.LeagueAdjusted, events.EventImported,
		events.GuestSet, events.ImportUndone, events.LeagueTermsSet, events.LeagueEventSet, events.LeagueCombined,
		events.AdjustmentWithdrawn, events.LeagueRenamed, events.LeagueClosed, events.LeagueRemoved,
		events.TableNeeded, events.KeptApart:
		return true
	}
	return false
}
