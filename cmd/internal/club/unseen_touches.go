package club

import (
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/settings"
)

// A topic is one thing that two people might change at once. Topics are narrow,
// so that work on the door does not get in the way of work on the results.
type topic struct {
	name string
	of   any
}

// A touch is what an event does to some topics.
type touch struct {
	did     string  // as it follows its author's name
	changes []topic // whoever sends a command that rests on one of these must have seen the event
	restsOn []topic // whoever sent the event must have seen every change to these
}

// sets returns the touch of an event that would overwrite or repeat another's change to a topic.
func sets(on topic, format string, args ...any) touch {
	return touch{did: fmt.Sprintf(format, args...), changes: []topic{on}, restsOn: []topic{on}}
}

func (t touch) changing(more ...topic) touch {
	t.changes = append(t.changes, more...)
	return t
}

func (t touch) restingOn(more ...topic) touch {
	t.restsOn = append(t.restsOn, more...)
	return t
}

// asConsequence is for an event that nobody asked for, and so rests on nothing that they saw.
func (t touch) asConsequence() touch {
	t.restsOn = nil
	return t
}

var (
	theRound  = topic{name: "round"}
	theClock  = topic{name: "clock"}
	thePrices = topic{name: "prices"}
	thePlaces = topic{name: "places"}
)

func entryOf(player events.PlayerID) topic    { return topic{"entry", player} }
func lifeOf(player events.PlayerID) topic     { return topic{"in or out", player} }
func seatOf(player events.PlayerID) topic     { return topic{"seat", player} }
func chargesOf(player events.PlayerID) topic  { return topic{"charges", player} }
func paymentsOf(player events.PlayerID) topic { return topic{"payments", player} }
func memberOf(player events.PlayerID) topic   { return topic{"member", player} }
func resultAt(round, table int) topic         { return topic{"result", [2]int{round, table}} }
func seatsAt(round, table int) topic          { return topic{"seats", [2]int{round, table}} }
func coinsAt(table int) topic                 { return topic{"coins", table} }

// touches returns what an event touches. Most touch nothing: their rules refuse whatever has been overtaken.
func (t *turn) touches(e events.Event) []touch {
	if changed, ok := e.Fact.(events.TournamentChanged); ok {
		return t.settingsTouches(e, changed.Settings)
	}
	groups := []func(events.Event) touch{t.memberTouch, t.seasonTouch}
	if t.night != nil && e.Tournament == t.night.ID {
		groups = []func(events.Event) touch{t.entryTouch, t.moneyTouch, t.tableTouch, t.rulingTouch, t.nightTouch}
	}
	for _, group := range groups {
		if touched := group(e); touched.did != "" {
			return []touch{touched}
		}
	}
	return nil
}

// priceKeys are the settings that say what a player owes.
var priceKeys = []string{"buy_in", "rebuy", "add_on"}

// settingsTouches has one touch for each setting that an event changes.
func (t *turn) settingsTouches(e events.Event, now events.Settings) (touches []touch) {
	for _, changed := range settings.Changed(t.env.Club.SettingsBefore(e.Tournament, e.Seq), now) {
		touched := sets(topic{"setting", changed.Key}, "changed the %s", remedy.Noun(changed.Key))
		if figure := changed.Figure(now, t.env.Club.Currency()); figure != "" {
			touched.did += " to " + figure
		}
		if slices.Contains(priceKeys, changed.Key) {
			touched = touched.changing(thePrices)
		}
		touches = append(touches, touched)
	}
	return touches
}

// coinsBeside returns the coins of the table at which a player now sits.
func (t *turn) coinsBeside(player events.PlayerID) topic {
	where, _ := t.night.Whereabouts(player)
	return coinsAt(where.LastTable)
}

func (t *turn) entryTouch(e events.Event) touch {
	name := t.env.Club.Name
	switch f := e.Fact.(type) {
	case events.PlayerRegistered:
		return sets(entryOf(f.Player), "entered %s", name(f.Player)).changing(lifeOf(f.Player), chargesOf(f.Player))
	case events.PlayerDropped:
		return sets(entryOf(f.Player), "dropped %s", name(f.Player)).changing(chargesOf(f.Player)).restingOn(paymentsOf(f.Player))
	case events.PlayerReplaced:
		return sets(entryOf(f.Wrong), "put %s in the place of %s", name(f.Right), name(f.Wrong)).
			changing(entryOf(f.Right), chargesOf(f.Wrong), chargesOf(f.Right))
	case events.NoShowMarked:
		marked := sets(entryOf(f.Player), "marked %s as a no-show", name(f.Player)).changing(chargesOf(f.Player))
		if f.Why != events.Declared {
			return marked.asConsequence()
		}
		return marked
	case events.NoShowLifted:
		return sets(entryOf(f.Player), "said that %s did come", name(f.Player)).changing(chargesOf(f.Player))
	case events.PlayerOut:
		return sets(lifeOf(f.Player), "put %s out", name(f.Player)).changing(thePlaces, t.coinsBeside(f.Player))
	case events.TeamJoined:
		return sets(topic{"team", f.Player}, "changed the team of %s", name(f.Player))
	case events.PlayerSeeded:
		seeded := sets(topic{"seed", f.Player}, "changed the seed of %s", name(f.Player))
		if f.Place == 0 {
			return seeded
		}
		return seeded.changing(topic{"seeded place", f.Place}).restingOn(topic{"seeded place", f.Place})
	case events.LinkReplaced:
		if f.Player == 0 {
			return sets(topic{"table's link", f.Table}, "replaced the link of table %d", f.Table)
		}
		return sets(topic{"link", f.Player}, "gave %s a new link", name(f.Player))
	}
	return touch{}
}

func (t *turn) moneyTouch(e events.Event) touch {
	name := t.env.Club.Name
	switch f := e.Fact.(type) {
	case events.PlayerRebought:
		return sets(chargesOf(f.Player), "sold %s a rebuy", name(f.Player)).changing(lifeOf(f.Player), t.coinsBeside(f.Player))
	case events.PlayerAddedOn:
		return sets(topic{"add-on", f.Player}, "sold %s an add-on", name(f.Player)).changing(chargesOf(f.Player), t.coinsBeside(f.Player))
	case events.PlayerPaid:
		did := fmt.Sprintf("noted that %s paid %s", name(f.Player), t.env.Club.Currency().Format(f.Amount))
		if f.Back {
			did = "took back the last payment of " + name(f.Player)
		} else if f.Amount < 0 {
			did = fmt.Sprintf("refunded %s to %s", t.env.Club.Currency().Format(-f.Amount), name(f.Player))
		}
		return sets(paymentsOf(f.Player), "%s", did).restingOn(chargesOf(f.Player), thePrices)
	}
	return touch{}
}

func (t *turn) tableTouch(e events.Event) touch {
	name, round := t.env.Club.Name, t.night.Round()
	switch f := e.Fact.(type) {
	case events.TableTotalled:
		return sets(resultAt(f.Round, f.Table), "entered a result for table %d in round %d", f.Table, f.Round).restingOn(seatsAt(f.Round, f.Table))
	case events.CoinsCounted:
		return sets(coinsAt(f.Table), "counted the coins at table %d", f.Table).changing(resultAt(round, f.Table))
	case events.HandEnded:
		if at := e.Hand; t.night.Settings.Cards != events.DealtCards {
			return sets(resultAt(at.Round, at.Table), "entered hand %d at table %d", at.Number, at.Table).changing(coinsAt(at.Table))
		}
	case events.TableSeated:
		return sets(seatsAt(f.Round, f.Table), "seated table %d", f.Table).asConsequence()
	case events.PlayerSent:
		return sets(seatOf(f.Player), "sent %s to table %d", name(f.Player), f.Table)
	case events.PlayerMoved:
		moved := sets(seatOf(f.Player), "moved %s", name(f.Player)).changing(coinsAt(f.From.Table), coinsAt(f.To.Table))
		if f.Why != events.ByHand {
			return moved.asConsequence()
		}
		return moved.changing(seatsAt(round, f.From.Table), seatsAt(round, f.To.Table)).restingOn(theRound)
	}
	return touch{}
}

func (t *turn) rulingTouch(e events.Event) touch {
	name := t.env.Club.Name
	switch f := e.Fact.(type) {
	case events.DisputeRuled:
		return sets(topic{"hand", f.Hand.Short()}, "ruled on %s", f.Hand.InWords()).changing(resultAt(f.Hand.Round, f.Hand.Table), coinsAt(f.Hand.Table))
	case events.DisputeSettled:
		ruled := sets(topic{"dispute", f.Dispute}, "ruled on a dispute")
		if f.Scores == nil {
			return ruled
		}
		return ruled.changing(resultAt(f.Round, f.Table), coinsAt(f.Table)).restingOn(resultAt(f.Round, f.Table))
	case events.PlayerAdjusted:
		return sets(topic{"adjustment", f.Player}, "adjusted %s by %s", name(f.Player), f.By).changing(t.coinsBeside(f.Player))
	case events.PlayerDisqualified:
		return sets(entryOf(f.Player), "disqualified %s", name(f.Player)).changing(thePlaces)
	case events.PlayerRequalified:
		return sets(entryOf(f.Player), "lifted the disqualification of %s", name(f.Player)).changing(thePlaces)
	case events.PlayerReordered:
		return sets(thePlaces, "changed the place of %s", name(f.Player))
	case events.PlayerUnbusted:
		return sets(lifeOf(f.Player), "brought %s back in", name(f.Player)).changing(thePlaces)
	}
	return touch{}
}

func (t *turn) nightTouch(e events.Event) touch {
	switch f := e.Fact.(type) {
	case events.RoundStarted:
		return sets(theRound, "began round %d", f.Round)
	case events.TournamentFinished:
		return sets(theRound, "finished %s", t.night.Name)
	case events.ClockSet:
		if e.Seq == e.Command { // or it only follows from a round or a hand
			return sets(theClock, "changed the clock").restingOn(theRound)
		}
	case events.HandForHand:
		if e.Seq == e.Command { // or it only follows from the bubble
			return sets(topic{name: "hand for hand"}, "changed hand-for-hand play")
		}
	}
	return touch{}
}

func (t *turn) memberTouch(e events.Event) touch {
	name := t.env.Club.Name
	switch f := e.Fact.(type) {
	case events.PlayerRenamed:
		return sets(memberOf(f.Player), "renamed a member, who is now %s", name(f.Player))
	case events.PlayerMerged:
		return sets(memberOf(f.Player), "merged a member into %s", name(f.Into)).changing(memberOf(f.Into)).restingOn(memberOf(f.Into))
	case events.GuestSet:
		return sets(topic{"guest", f.Player}, "changed whether %s is a guest", name(f.Player))
	case events.TableNeeded:
		return sets(topic{"table need", f.Player}, "changed the table that %s needs", name(f.Player))
	case events.KeptApart:
		pair := [2]events.PlayerID{min(f.Player, f.Other), max(f.Player, f.Other)}
		return sets(topic{"apart", pair}, "changed whether %s and %s are kept apart", name(f.Player), name(f.Other))
	case events.ClubDescribed:
		return sets(topic{name: "club"}, "changed the club's details")
	case events.SiteSet:
		return sets(topic{name: "site"}, "changed the names on the site")
	}
	return touch{}
}

func (t *turn) seasonTouch(e events.Event) touch {
	name := t.env.Club.LeagueName
	switch f := e.Fact.(type) {
	case events.LeagueChanged:
		return sets(topic{"scoring", f.League}, "changed the points of %s", name(f.League))
	case events.LeagueTermsSet:
		return sets(topic{"terms", f.League}, "changed the rules of %s", name(f.League))
	case events.LeagueCombined:
		return sets(topic{"combined", f.League}, "changed what %s is a table over", name(f.League))
	case events.LeagueRenamed:
		return sets(topic{"name", f.League}, "renamed %s", name(f.League))
	case events.PlayoffNamed:
		return sets(topic{"playoff", f.League}, "named the playoff of %s", name(f.League))
	case events.PotPaidOut:
		return sets(topic{"pot", f.League}, "paid out the pot of %s", name(f.League)).restingOn(topic{"playoff", f.League})
	case events.PotCarried:
		return sets(topic{"pot", f.League}, "carried the pot of %s to %s", name(f.League), name(f.To)).changing(topic{"pot", f.To})
	case events.LeagueEventSet:
		return sets(topic{"event", [2]any{f.League, f.Event}}, "changed how a night counts in %s", name(f.League))
	case events.LeagueAdjusted:
		return sets(topic{"adjustment", [2]any{f.League, f.Player}}, "adjusted %s by %s in %s", t.env.Club.Name(f.Player), f.By, name(f.League))
	case events.EventImported:
		return sets(topic{"imports", f.League}, "imported results into %s", name(f.League))
	case events.ImportUndone:
		return sets(topic{"imports", f.League}, "undid an import into %s", name(f.League))
	}
	return touch{}
}
