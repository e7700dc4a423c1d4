package club

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/bot"
	"cardroom.example/cardroom.git/engine/games"
	"cardroom.example/cardroom.git/engine/notation"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

// This file is the simulated director, and the commands that they think of.

func oneOf[T any](s *simulation, choices ...T) T { return engine.Pick(s.dice, choices) }

func (s *simulation) between(least, most int) *int { return new(least + s.dice.Below(most-least+1)) }

// creation takes each format in turn, and gives its settings small values at random.
func (s *simulation) creation() Command {
	create := CreateTournament{Founding: tournament.Founding{Name: nightName, Game: "deadfall", Seed: fmt.Sprint(s.seed)}}
	formats := formatsOf(create.Game)
	format := formats[s.seed%len(formats)]
	plan := &create.Plan
	plan.Format, plan.Cards, plan.TableSize = string(format.Name), oneOf(s, "dealt", "real"), s.between(2, 6)
	plan.Variants = oneOf(s, []string{"cherry"}, []string{"blind-start", "cold-call"}, []string{"double-devil"})
	plan.BuyIn, plan.Fee = new(events.Hundredths(*s.between(100, 2000))), new(events.Hundredths(*s.between(0, 99)))
	plan.Payout = oneOf(s, []string{"100"}, []string{"50", "30", "20"}, []string{"33.34", "22.22", "16.66", "11.11", "10", "6.67"})
	s.price(plan)
	inTrick := slices.ContainsFunc(formatsOf("trick"), func(f tournament.FormatChoice) bool { return f.Name == format.Name })
	if inTrick && s.dice.Below(4) == 0 {
		create.Game, plan.Variants = "trick", nil
	}
	for _, setting := range format.Settings {
		if s.dice.Below(8) > 0 || setting.Key == "hands" { // whose default would make a long night
			s.set(plan, setting)
		}
	}
	return create
}

func formatsOf(name string) []tournament.FormatChoice {
	game, _ := games.All().Find(name)
	return tournament.Formats(game.Rules())
}

// set gives a setting a value that suits a short night, knowing no more of it than a page would.
func (s *simulation) set(plan *settings.Plan, setting settings.Setting) {
	var value any
	switch usual, _ := strconv.Atoi(setting.Value); setting.Type {
	case settings.Number:
		value = s.between(1, 4)
		if usual > 20 {
			value = s.between(5, usual)
		}
	case settings.Money:
		value = events.Hundredths(*s.between(0, 101))
	case settings.Time:
		value = oneOf(s, "5m", "8m")
	case settings.OneOf:
		value = oneOf(s, setting.Choices...).Value
	case settings.Levels:
		value = []string{"1", "2", "break:3m", "4"}
	}
	if setting.Value == "" && s.dice.Below(2) == 0 { // it is usually left out
		return
	}
	given, err := json.Marshal(map[string]any{setting.Key: value})
	check(s.t, errors.Join(err, json.Unmarshal(given, plan)))
}

func (s *simulation) outline() tournament.Outline { return s.night().Outline(s.desk()) }

func (s *simulation) anyone() string { return oneOf(s, s.pool...) }

// someone is usually a player who has been entered.
func (s *simulation) someone() string {
	if players := s.night().Players(); len(players) > 0 && s.dice.Below(8) > 0 {
		return s.state.club.Name(oneOf(s, players...))
	}
	return s.anyone()
}

// meddling is anything that a director might do, whether or not it can be done now.
func (s *simulation) meddling() Command {
	if s.dice.Below(7) == 0 {
		return s.amendment()
	}
	switch n := s.dice.Below(100); {
	case n < 25:
		return Register{In: inNight, Arrivals: tournament.Arrivals{Players: []string{s.anyone()}}}
	case n < 38:
		return tournament.Drop{In: inNight, Player: s.someone()}
	case n < 62:
		return tournament.Reseat{In: inNight, Player: s.someone(), Table: *s.between(1, 4), AfterHand: s.dice.Below(2) == 0}
	case n < 72:
		return tournament.Swap{In: inNight, Players: [2]string{s.someone(), s.someone()}}
	case n < 80:
		return tournament.Adjust{In: inNight, Amounts: []league.Amount{{Who: s.someone(), Number: events.Hundredths(100 * *s.between(-8, 8))}}, Reason: "conduct"}
	case n < 84:
		return tournament.Replace{In: inNight, Wrong: s.someone(), Right: s.anyone(), Reason: "the wrong name"}
	case n < 91:
		return tournament.Wind{In: inNight, Winding: oneOf(s, tournament.Winding{Paused: new(true)}, tournament.Winding{Paused: new(false)},
			tournament.Winding{Steps: 1}, tournament.Winding{Steps: -1}, tournament.Winding{Add: events.Duration(-3 * time.Minute)})}
	case n < 95:
		return tournament.HandForHand{In: inNight, On: s.dice.Below(3) > 0}
	case n < 99:
		var own settings.Plan
		s.set(&own, oneOf(s, s.outline().Settings...))
		return Change{In: inNight, Plan: oneOf(s, settings.Plan{Payout: []string{"60", "40"}}, settings.Plan{TableSize: s.between(2, 5)}, own, own)}
	}
	return oneOf[Command](s, tournament.Finish{In: inNight}, tournament.Finish{In: inNight}, tournament.Cancel{In: inNight, Reason: "a power cut"})
}

// amendment changes one player's place after the fact.
func (s *simulation) amendment() Command {
	who, disqualified := s.someone(), false
	if standings := s.night().Standings(); len(standings) > 0 && s.dice.Below(2) == 0 {
		last := standings[len(standings)-1] // who is the likeliest to be out, or disqualified
		who, disqualified = s.state.club.Name(last.Player), last.Disqualified
	}
	if noShows := s.night().NoShows(); len(noShows) > 0 && s.dice.Below(3) == 0 {
		return tournament.Drop{In: inNight, Player: s.state.club.Name(oneOf(s, noShows...)), NoShow: true, Back: true}
	}
	if s.dice.Below(4) == 0 {
		return tournament.Drop{In: inNight, Player: who, NoShow: true, Reason: "never came"}
	}
	switch n := s.dice.Below(6); {
	case disqualified || n == 0 || !s.outline().Offers(tournament.ActionBust) || s.night().Settings.Cards == events.DealtCards:
		return tournament.Disqualify{In: inNight, Player: who, Reason: "conduct", Back: disqualified}
	case n < 4:
		return tournament.Reorder{In: inNight, Player: who, Place: len(s.night().Players()) - s.dice.Below(4), Reason: "misremembered"}
	}
	return tournament.Unbust{In: inNight, Player: who, Reason: "the wrong player"}
}

// hearing is an undo, a correction, a complaint or a ruling.
func (s *simulation) hearing() Command {
	night := s.night()
	cases := night.Cases()
	switch n := s.dice.Below(10); {
	case n < 2 || night.Round() == 0:
		return Undo{In: inNight}
	case s.dice.Below(4) == 0:
		return s.complaint()
	case n < 3 || cases == nil:
		round := s.between(1, night.Round())
		tables, _, _ := night.Seating(*round)
		if tables == nil {
			return Undo{In: inNight}
		}
		correction := s.totals(oneOf(s, tables...))
		correction.Round, correction.Correct, correction.Reason = round, true, "misread"
		return correction
	case n < 6 || night.Disputes == nil:
		// Most complaints are about a hand that has only just been played.
		slices.SortFunc(cases, func(a, b tournament.Case) int { return b.ID.Number - a.ID.Number })
		return OpenDispute{OfHand: OfHand{cases[min(s.dice.Below(len(cases)), s.dice.Below(6))].ID}, By: s.someone(), Claim: "not fair", Private: n == 3}
	}
	dispute := oneOf(s, night.Disputes...)
	if s.dice.Below(2) == 0 {
		dispute = night.Disputes[len(night.Disputes)-1]
	}
	if dispute.Hand.IsZero() {
		return s.settlement(dispute)
	}
	rule := Rule{In: inNight, Dispute: dispute.Dispute, Reason: "as I saw it", Ruling: oneOf(s, events.Stand, events.Void, events.Correct, events.Adjust)}
	at := slices.IndexFunc(s.log, func(e events.Event) bool { return e.Hand == dispute.Hand })
	start := s.log[at].Fact.(events.HandStarted)
	game, _ := games.All().Find(start.Game)
	by := events.Hundredths(100 * s.dice.Below(30))
	rule.File = []byte(s.sheet(game, start))
	rule.Amounts = []league.Amount{{Who: start.Seats[0].Seat.String(), Number: by}, {Who: start.Seats[1].Seat.String(), Number: -by}}
	return rule
}

// complaint opens a dispute about a table or the night, or rules on one.
func (s *simulation) complaint() Command {
	night := s.night()
	raised := slices.DeleteFunc(slices.Clone(night.Disputes), func(d *tournament.Dispute) bool { return !d.Hand.IsZero() })
	if len(raised) > 0 && s.dice.Below(4) > 0 {
		return s.settlement(oneOf(s, raised...))
	}
	open := OpenDispute{Tournament: night.Name, By: oneOf(s, "", s.someone()), Claim: "not fair", Private: s.dice.Below(2) == 0}
	round := *s.between(1, night.Round())
	if tables, _, _ := night.Seating(round); tables != nil && s.dice.Below(3) > 0 {
		open.Round, open.Table = round, oneOf(s, tables...).Number
	}
	return open
}

func (s *simulation) settlement(dispute *tournament.Dispute) Command {
	rule := Rule{In: inNight, Dispute: dispute.Dispute, Reason: "as I saw it", Ruling: oneOf(s, events.Stand, events.Correct, events.Adjust, events.Adjust)}
	by := events.Hundredths(100 * s.dice.Below(30))
	rule.Amounts = []league.Amount{{Who: s.someone(), Number: oneOf(s, by, -by)}}
	if table, err := s.night().Table(s.desk(), dispute.Round, dispute.Table); err == nil && len(table.Seats) > 1 {
		totals := s.totals(table)
		rule.Totals, rule.Coins = totals.Totals, totals.Coins
		rule.Amounts = []league.Amount{{Who: table.Seats[0].Seat.String(), Number: by}, {Who: table.Seats[1].Seat.String(), Number: -by}}
	}
	return rule
}

// progress is something that brings the end of the night nearer.
func (s *simulation) progress() Command {
	night := s.night()
	open := night.OpenTables()
	switch {
	case night.Misseated(&s.state.club) != "" && s.dice.Below(4) > 0:
		return tournament.Next{In: inNight, Again: true}
	case night.Settings.Cards == events.DealtCards || night.State != tournament.Running:
		return Autoplay{inNight, oneOf(s, 1, 5, 40, 150)}
	case len(open) == 0:
		return tournament.Next{In: inNight}
	}
	table, err := night.Table(s.desk(), night.Round(), oneOf(s, open...))
	check(s.t, err)
	hand, err := night.Hand(s.desk(), table.Number)
	switch n := s.dice.Below(10); {
	case err == nil && n < 3 && table.PausedBy == nil:
		return s.realMove(hand)
	case err == nil && n == 3 && (night.HandSoFar(hand.ID) != nil || night.UnderWay(table.Number)):
		return DropHand{In: inNight, Table: table.Number}
	case err == nil && n < 8:
		return ImportHands{In: inNight, Table: table.Number, File: []byte(s.sheet(hand.Game(), hand.Start()))}
	case s.outline().Offers(tournament.ActionBust) && n%2 == 0:
		sitter := func() string { return s.state.club.Name(oneOf(s, table.Seats...).Player) }
		return Bust{In: inNight, Players: []string{sitter()}, By: oneOf(s, nil, []string{sitter()}, []string{sitter(), sitter()})}
	}
	return s.totals(table)
}

func (s *simulation) realMove(hand tournament.Hand) Command {
	if s.dice.Below(3) == 0 { // which the rules may refuse
		return Move{In: inNight, Table: hand.ID.Table, Move: oneOf(s, engine.Summary, engine.Summary, "held none", "held A")}
	}
	seat := oneOf(s, hand.ToAct()...)
	return Move{In: inNight, Table: hand.ID.Table, Move: oneOf(s, hand.View(engine.Viewer{All: true}).AppendLegal(nil, seat)...).String()}
}

// sheet is what a scorekeeper would write of a hand that began so.
func (s *simulation) sheet(game engine.Game, start events.HandStarted) string {
	hand := engine.Deal(game, start, events.Seed{byte(s.dice.Below(256)), byte(s.dice.Below(256))})
	for len(hand.ToAct()) > 0 {
		check(s.t, hand.Play(bot.Move(hand, hand.ToAct()[0], s.dice)))
	}
	return notation.Write(hand)
}

func (s *simulation) totals(table tournament.Table) Result {
	counted := s.outline().Offers(tournament.ActionCount)
	result := Result{In: inNight, Table: table.Number, Coins: counted}
	for _, seat := range table.Seats {
		total := tournament.Total{Who: seat.Seat.String(), Number: *cmp.Or(seat.Coins, &s.night().Settings.Coins)}
		if s.night().Settings.Game == "trick" {
			total.Number = 20
		}
		result.Totals = append(result.Totals, total)
	}
	for range 3 {
		from, to, n := s.dice.Below(len(table.Seats)), s.dice.Below(len(table.Seats)), s.dice.Below(6)
		if counted {
			n = min(5*n, result.Totals[from].Number)
		}
		result.Totals[from].Number -= n
		result.Totals[to].Number += n
	}
	if counted && slices.ContainsFunc(result.Totals, func(total tournament.Total) bool { return total.Number == 0 }) {
		richest := slices.MaxFunc(result.Totals, func(a, b tournament.Total) int { return a.Number - b.Number })
		result.PutOut = []tournament.PutOut{{By: []string{richest.Who}}}
	}
	if s.outline().Bracket && s.dice.Below(3) == 0 {
		return s.playedOff(result)
	}
	return result
}

// playedOff levels a result's totals, and adds extra hands, which may be too few or too many to break that tie.
func (s *simulation) playedOff(result Result) Result {
	for i := range result.Totals {
		result.Totals[i].Number = 0
	}
	for range 1 + s.dice.Below(2) {
		hand := slices.Clone(result.Totals)
		for i := range hand {
			won := s.dice.Below(3)
			hand[i].Number += won
			if s.night().Settings.Game == "deadfall" {
				hand[s.dice.Below(len(hand))].Number -= won
			}
		}
		result.PlayOff = append(result.PlayOff, hand)
	}
	return result
}
