package club

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
)

// OpenLink notes the device from which a player's link is being used.
type OpenLink struct {
	tournament.In
	Device string `json:"device"`
}

func (c OpenLink) decide(t *turn) error { return t.do(t.night.OpenLink(t.from.Player, c.Device)) }

// ReplaceDesk ends the director's link.
type ReplaceDesk struct{ league.ClubWide }

func (ReplaceDesk) decide(t *turn) error {
	return t.do([]events.Event{{Fact: events.LinkReplaced{}}}, nil)
}

// byDirector reports whether the command came from a director: by their own link, or by a helper's in that role.
func (t *turn) byDirector() bool { return t.env.Club.Directs(t.from) }

// byAssistant reports whether the command came by an assistant's link.
func (t *turn) byAssistant() bool { return t.env.Club.Assists(t.from) }

// mustReach refuses a command that came by the link of another tournament, or of a helper who was removed while it waited.
func (s scene) mustReach(from league.Link) error {
	if s.state.club.Helper(from.Helper).Removed {
		return helperRemoved()
	}
	if from.Tournament != 0 && (s.night == nil || s.night.ID != from.Tournament) {
		return refusal.New(refusal.Forbidden, "This link is for another tournament.")
	}
	return nil
}

// mayRecord refuses a scorekeeper, or a player who has the sheet, anything but their own table's open round.
func (t *turn) mayRecord(round, table int) error {
	if err := t.mustLeaveDealtTables(); err != nil {
		return err
	}
	if t.night.Settings.Cards == events.RealCards {
		if err := t.asKeeper(); err != nil {
			return err
		}
	}
	if t.from.Table != 0 && (table != t.from.Table || round != t.night.Round() || t.night.Settings.Cards != events.RealCards) {
		return refusal.New(refusal.Forbidden, "This link records only table %d, with real cards, in the round being played.", t.from.Table).
			Advise("Ask the director.")
	}
	return nil
}
