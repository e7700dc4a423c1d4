package club

import (
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
)

// A trial decides actions on a night and throws their events away, to compare the verdicts with what is offered.
type trial struct {
	*simulation
	night   *tournament.Tournament
	env     league.Env
	allowed tournament.Allowed
	players []string
	tables  []tournament.Table // of the round being played
}

// checkAllowed holds the night's actions, one player's and one table's to the rules: an action is offered if, and only
// if, some request for it is accepted. The rows are taken in turn, so that the night's dice are left alone.
func (s *simulation) checkAllowed() {
	tr := trial{simulation: s, night: s.night(), env: s.desk()}
	tr.env.Warn = func(string, ...any) {}
	tr.env.Entropy = func() events.Seed { return events.Seed{} }
	tr.allowed = tr.night.Allowed(tr.env, league.Link{})
	tr.tables, _, _ = tr.night.Seating(tr.night.Round())
	for _, player := range tr.night.Players() {
		tr.players = append(tr.players, s.state.club.Name(player))
	}
	tr.checkNight()
	turn := len(s.steps)
	if len(tr.players) > 0 {
		tr.checkPlayer(tr.players[turn%len(tr.players)])
	}
	if tables, _, _ := tr.night.Seating(1 + turn%max(tr.night.Round(), 1)); len(tables) > 0 {
		tr.checkTable(tables[turn/tr.night.Round()%len(tables)])
	}
}

func (tr trial) accepts(request tournament.Request) bool {
	_, err := request.Decide(tr.night, tr.env)
	return err == nil
}

func (tr trial) freezeoutAccepts(request tournament.FreezeoutRequest) bool {
	f, ok := tr.night.Freezeout()
	if !ok {
		return false
	}
	_, err := request.Decide(f, tr.env)
	return err == nil
}

func (tr trial) compare(row any, offered []tournament.Action, accepted map[tournament.Action]bool) {
	for action, isAccepted := range accepted {
		if isOffered := slices.Contains(offered, action); isOffered != isAccepted {
			tr.t.Fatalf("on %+v, %s is offered: %t, and accepted: %t", row, action, isOffered, isAccepted)
		}
	}
}

// checkNight leaves out the finish, which can be refused for the order that is typed into it.
func (tr trial) checkNight() {
	winds := func(winding tournament.Winding) bool { return tr.accepts(tournament.Wind{Winding: winding}) }
	f, isFreezeout := tr.night.Freezeout()
	_, entering := tr.night.Register(tr.env, tournament.Arrivals{Players: []string{"Nobody Yet"}, New: true})
	_, undoing := tr.night.Undo()
	tr.compare("the night", tr.night.NightActions(tr.env, league.Link{}), map[tournament.Action]bool{
		tournament.ActionCancel:        tr.accepts(tournament.Cancel{Reason: "sample"}),
		tournament.ActionEnter:         entering == nil,
		tournament.ActionHandForHand:   isFreezeout && tr.freezeoutAccepts(tournament.HandForHand{On: !f.HandForHand()}),
		tournament.ActionNext:          tr.accepts(tournament.Next{}),
		tournament.ActionNextLevel:     winds(tournament.Winding{Steps: 1}),
		tournament.ActionPause:         winds(tournament.Winding{Paused: new(true)}),
		tournament.ActionPreviousLevel: winds(tournament.Winding{Steps: -1}),
		tournament.ActionSetClock:      winds(tournament.Winding{Set: new(events.Duration(time.Minute))}),
		tournament.ActionStart:         tr.accepts(tournament.Start{}),
		tournament.ActionUndo:          undoing == nil,
	})
}

func (tr trial) checkPlayer(player string) {
	const reason = "sample"
	_, enterAgain := tr.night.Register(tr.env, tournament.Arrivals{Players: []string{player}})
	accepted := map[tournament.Action]bool{
		tournament.ActionAddOn:      tr.freezeoutAccepts(tournament.AddOn{Players: []string{player}}),
		tournament.ActionAdjust:     tr.accepts(tournament.Adjust{Amounts: []league.Amount{{Who: player, Number: 100}}, Reason: reason}),
		tournament.ActionBust:       tr.acceptsBust(player),
		tournament.ActionDisqualify: tr.accepts(tournament.Disqualify{Player: player, Reason: reason}),
		tournament.ActionDrop:       tr.accepts(tournament.Drop{Player: player}),
		tournament.ActionLateEntry:  enterAgain == nil,
		tournament.ActionNoShow:     tr.accepts(tournament.Drop{Player: player, NoShow: true, Reason: reason}),
		tournament.ActionRebuy:      tr.freezeoutAccepts(tournament.Rebuy{Player: player}),
		tournament.ActionReplace:    tr.accepts(tournament.Replace{Wrong: player, Right: "Nobody Yet", New: true, Reason: reason}),
		tournament.ActionRequalify:  tr.accepts(tournament.Disqualify{Player: player, Back: true}),
		tournament.ActionUnbust:     tr.freezeoutAccepts(tournament.Unbust{Player: player, Reason: reason}),
	}
	offered := tr.allowed.ForPlayer(player)
	if other := slices.IndexFunc(tr.players, func(name string) bool { return name != player }); other >= 0 {
		accepted[tournament.ActionCredit] = tr.acceptsCredit(player, tr.players[other])
	}
	// Which places can be had after a deal depends on the place that is asked for.
	if !slices.ContainsFunc(tr.night.Standings(), func(s tournament.Standing) bool { return s.ByDeal }) {
		accepted[tournament.ActionReorder] = tr.acceptsSomePlace(player)
	}
	tr.compare(player, offered, accepted)
	tr.checkReseating(player, offered)
}

func (tr trial) bust(player string, by ...string) []events.Event {
	f, ok := tr.night.Freezeout()
	if !ok {
		return nil
	}
	decided, _ := f.Bust(tr.env, []string{player}, false, by)
	return decided
}

func (tr trial) acceptsBust(player string) bool { return tr.bust(player) != nil }

// acceptsCredit tells a credit from a bust that comes with one, since they are one request.
func (tr trial) acceptsCredit(player, other string) bool { return len(tr.bust(player, other)) == 1 }

func (tr trial) acceptsSomePlace(player string) bool {
	last := len(tr.players)
	for place := last; place > 0; place-- {
		if tr.freezeoutAccepts(tournament.Reorder{Player: player, Place: place, Reason: "sample"}) {
			return true
		}
	}
	return false
}

// checkReseating tries a move and a swap to each other table. Each takes both of its rows to allow it.
func (tr trial) checkReseating(player string, offered []tournament.Action) {
	isPlayer := func(seat tournament.Seat) bool { return tr.state.club.Name(seat.Player) == player }
	for _, table := range tr.tables {
		if slices.ContainsFunc(table.Seats, isPlayer) {
			continue
		}
		other := tr.state.club.Name(table.Seats[0].Player)
		mayMove := slices.Contains(offered, tournament.ActionMove) && slices.Contains(tr.allowed.AtTable(table.Round, table.Number), tournament.ActionJoin)
		if mayMove != tr.accepts(tournament.Reseat{Player: player, Table: table.Number, AfterHand: true}) {
			tr.t.Fatalf("moving %s to table %d is offered: %t, which is not the verdict", player, table.Number, mayMove)
		}
		maySwap := slices.Contains(offered, tournament.ActionSwap) && slices.Contains(tr.allowed.ForPlayer(other), tournament.ActionSwap)
		if maySwap != tr.accepts(tournament.Swap{Players: [2]string{player, other}}) {
			tr.t.Fatalf("swapping %s and %s is offered: %t, which is not the verdict", player, other, maySwap)
		}
	}
}

// checkTable gives no totals, so a table that takes them finds at worst that they are missing.
func (tr trial) checkTable(table tournament.Table) {
	wantsTotals := func(_ []events.Event, err error) bool { return err == nil || refusal.Is(err, refusal.Invalid) }
	_, counts := tr.night.Freezeout()
	takesResult := wantsTotals(tr.night.Result(tr.env, table.Round, table.Number, nil, counts))
	current := table.Round == tr.night.Round()
	handsLeft, _ := tr.night.HandsLeft(table.Number)
	_, dropping := tr.night.DropHand(tr.env, table.Number, events.HandID{})
	tr.compare(table, tr.allowed.AtTable(table.Round, table.Number), map[tournament.Action]bool{
		tournament.ActionCorrect:    wantsTotals(tr.night.Correct(tr.env, table.Round, table.Number, nil, false, "sample")),
		tournament.ActionCount:      takesResult && counts,
		tournament.ActionDropHand:   current && dropping == nil,
		tournament.ActionEnterHands: current && handsLeft > 0,
		tournament.ActionTotals:     takesResult && !counts,
	})
}
