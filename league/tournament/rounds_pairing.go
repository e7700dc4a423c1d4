package tournament

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/internal/seating"
)

func (r *rounds) seatRound(env league.Env, paused bool) []events.Fact {
	number := r.Round() + 1
	seed, field := r.seedFor(env, "seating %d", number), r.field()
	field.Needs = r.needsAndTeams(env)
	var lineup events.Lineup
	var later []events.Lineup
	switch r.Settings.Pairing {
	case events.SocialPairing:
		lineup, later = r.social(env.Club, field, seed)
	case events.SwissPairing:
		lineup = seating.Swiss(field, engine.NewDice(seed))
	default:
		lineup = seating.Random(field, engine.NewDice(seed))
	}
	var byes []events.PlayerID
	if lineup.Bye != 0 {
		byes = append(byes, lineup.Bye)
	}
	facts := append(r.seatTeams(env, field.Needs, events.RoundStarted{Round: number}, lineup.Tables, byes...), r.startClock(paused)...)
	if len(later) > 0 {
		facts = append(facts, events.RoundsPlanned{Lineups: later})
	}
	return facts
}

// social returns the next round of the plan, and the rest of it. A bye goes by
// the standings, so the next is whichever round gives it to the right player.
func (r *rounds) social(club *league.Club, field seating.Field, seed events.Seed) (next events.Lineup, later []events.Lineup) {
	bye, plan := seating.Bye(field, engine.NewDice(seed)), r.planned
	at := slices.IndexFunc(plan, func(l events.Lineup) bool { return l.Bye == bye })
	if at >= 0 && !r.outlived(club, plan[at]) {
		// Needs are the club's, and may have changed since the plan was made.
		if tables, holds := field.Needs.Meet(plan[at].Tables); holds {
			return events.Lineup{Tables: tables, Bye: bye}, slices.Concat(plan[:at], plan[at+1:])
		}
	}
	plan = seating.Social(field, r.Settings.Rounds-r.Round(), engine.NewDice(seed))
	return plan[0], plan[1:]
}

// outlived reports whether a planned round keeps someone with a neighbour from
// the last, which may be for the sake of a fixed table that has since changed.
func (r *rounds) outlived(club *league.Club, planned events.Lineup) bool {
	changed := func(id events.PlayerID) bool { return club.TableSetAt(id) > r.plannedAt }
	for _, table := range planned.Tables {
		for _, player := range table {
			last := r.byPlayer[player].seat
			if last == nil || !slices.ContainsFunc(club.IDs(club.Person(player)), changed) {
				continue
			}
			if slices.ContainsFunc(last.table.seats, func(s *seat) bool { return s != last && slices.Contains(table, s.player) }) {
				return true
			}
		}
	}
	return false
}

func (r *rounds) needsAndTeams(env league.Env) seating.Needs {
	needs := r.needs(env.Club).Needs
	needs.Team = map[events.PlayerID]string{}
	for _, e := range r.active() {
		if e.team != "" {
			needs.Team[e.player] = e.team
		}
	}
	return needs
}

// seatTeams is seatTables, with team-mates whom the draw has put side by side parted.
func (r *rounds) seatTeams(env league.Env, needs seating.Needs, started events.RoundStarted, tables [][]events.PlayerID, byes ...events.PlayerID) []events.Fact {
	facts := r.seatTables(env, started, tables, byes...)
	if len(needs.Team) == 0 {
		return facts
	}
	dice := r.dice(env, "teams %d", started.Round)
	for _, fact := range facts {
		seated, _ := fact.(events.TableSeated)
		var drawn []events.PlayerID
		for _, chair := range seated.Seats {
			drawn = append(drawn, chair.Player)
		}
		for i, player := range needs.Around(drawn, dice) {
			seated.Seats[i].Player = player
		}
	}
	return facts
}

// seatFinal passes over those who have dropped, and draws a tie across the cut.
func (r *rounds) seatFinal(env league.Env) []events.Fact {
	field := r.field().Players
	engine.Shuffle(r.dice(env, "cut"), field)
	slices.SortStableFunc(field, func(a, b seating.Player) int { return cmp.Compare(a.Place, b.Place) })

	n := min(r.Settings.Final, len(field))
	started := events.RoundStarted{Round: r.Round() + 1, Final: true}
	var finalists []events.PlayerID
	for i, player := range field {
		if i < n {
			finalists = append(finalists, player.ID)
		}
		if n < len(field) && field[n].Place == field[n-1].Place && player.Place == field[n].Place {
			started.Drawn = append(started.Drawn, player.ID)
		}
	}
	return append(r.seatTeams(env, r.needsAndTeams(env), started, [][]events.PlayerID{finalists}), r.startClock(false)...)
}

// field returns who is to be seated, in order of standing, and what they have had so far.
func (r *rounds) field() seating.Field {
	field := seating.Field{Size: r.Settings.TableSize}
	byes, shortTables := map[*entry]int{}, map[*entry]int{}
	for _, past := range r.rounds {
		for _, entry := range past.byes {
			byes[entry]++
		}
		longest := 0
		for _, table := range past.tables {
			longest = max(longest, len(table.seats))
		}
		for _, table := range past.tables {
			var met []events.PlayerID
			for _, seat := range table.seats {
				met = append(met, seat.player)
				if len(table.seats) == 1 {
					byes[seat.entry]++
				} else if len(table.seats) < longest {
					shortTables[seat.entry]++
				}
			}
			field.Past = append(field.Past, met)
		}
	}
	for _, s := range r.Standings() {
		if entry := r.byPlayer[s.Player]; !entry.dropped {
			field.Players = append(field.Players, seating.Player{ID: s.Player, Place: s.Place, Byes: byes[entry], ShortTables: shortTables[entry]})
		}
	}
	return field
}

// misseated compares the finalists with the rest, by the rounds before the final.
func (r *rounds) misseated(dice *engine.Dice) []exchange {
	if !r.InFinal() || r.round().tables[0].recorded() {
		return nil
	}
	standings := r.ranked()
	of := make(map[*entry]Standing, len(standings))
	var finalists, rest []*entry
	for _, s := range standings {
		of[s.entry] = s
		switch e := s.entry; {
		case e.dropped || e.forfeits():
		case e.seat != nil:
			finalists = append(finalists, e)
		default:
			rest = append(rest, e)
		}
	}
	return exchangesOf(finalists, rest, func(a, b *entry) int { return r.compare(of[a], of[b]) }, dice)
}
