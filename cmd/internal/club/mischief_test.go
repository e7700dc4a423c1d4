package club

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/importer"
	"cardroom.example/cardroom.git/league/tournament"
)

// This file is all else that befalls a simulated night: the club's business, the
// room's, a clock that jumps, and values that nobody would mean.

// clubWork is anything that can be done to the club's members, leagues or links.
func (s *simulation) clubWork() Command {
	const season = seasonName
	at := s.dice.Below(len(s.pool))
	its, weighted := league.OfLeague{Name: season}, league.EventPlan{Weight: new(2.0)}
	return oneOf[Command](s,
		league.Merge{Player: s.anyone(), Into: s.someone()}, league.Merge{Player: s.anyone(), Into: s.someone()},
		league.Unmerge{Player: s.anyone()},
		league.Rename{Player: s.pool[at], Name: fmt.Sprint("Sample ", len(s.log))},
		league.Retire{Player: s.anyone(), Back: s.dice.Below(2) == 0},
		ImportPlayers{RosterFile: importer.RosterFile{File: fmt.Appendf(nil, "Name\nNewcomer %d\n", len(s.log))}},
		ChangeLeague{Name: season, ScoringPlan: league.ScoringPlan{Best: s.between(0, 3)}},
		league.AdjustLeague{Name: season, Amounts: []league.Amount{{Who: s.anyone(), Number: 100}}, Reason: "hosted"},
		ImportResults{Name: season, File: fmt.Appendf(nil, "Event,Player,Place\nNight%s,%s,1\n", oneOf(s, "", fmt.Sprint(" ", len(s.log))), s.anyone())},
		league.UndoImport{OfLeague: its}, league.CloseLeague{OfLeague: its, Reopen: s.dice.Below(2) == 0}, league.RenameLeague{OfLeague: league.OfLeague{Name: "spare"}, To: "Spare"},
		CreateLeague{Name: "spare", Like: season}, league.RemoveLeague{OfLeague: league.OfLeague{Name: "spare"}},
		PlanNights{tournament.Series{OfLeague: league.OfLeague{Name: "spare"}, Like: nightName, From: "2027-01-07", Nights: 2}},
		league.Unplan{OfLeague: oneOf(s, its, league.OfLeague{Name: "spare"}), Reason: "snow"},
		league.SetEvent{OfLeague: its, Event: oneOf(s, nightName, "Night"), EventPlan: weighted},
		league.SetPlayer{Player: s.anyone(), Guest: new(s.dice.Below(2) == 0)},
		makeSecret{}, ReplaceDesk{}, ResetTime{})
}

// roomWork is what phones and shot clocks bring about, and the director's looks at their cards.
func (s *simulation) roomWork() Command {
	night, open := s.night(), s.night().OpenTables()
	if len(open) == 0 {
		return Wake{inNight}
	}
	if at := slices.IndexFunc(night.Disputes, (*tournament.Dispute).AwaitsRulingForPhone); at >= 0 {
		call := night.Disputes[at]
		return byLink{WithdrawDispute{inNight, call.Dispute}, league.Link{Tournament: night.ID, Player: call.Player}}
	}
	hand, err := night.Hand(s.desk(), oneOf(s, open...))
	if err != nil || night.Settings.Cards == events.RealCards {
		return oneOf[Command](s, Wake{inNight}, tournament.ReplaceLink{In: inNight, Table: 1})
	}
	seat := oneOf(s, hand.ToAct()...)
	player := night.PlayerAt(events.Spot{Table: hand.ID.Table, Seat: seat})
	for _, entered := range night.Players() {
		if at, _ := night.Whereabouts(entered); at.Away && s.dice.Below(2) == 0 {
			return Back{inNight, s.state.club.Name(entered)}
		}
	}
	return oneOf[Command](s,
		byLink{OpenLink{inNight, "phone"}, league.Link{Tournament: night.ID, Player: player}},
		byLink{OpenDispute{OfHand: OfHand{hand.ID}, Claim: "wait"}, league.Link{Tournament: night.ID, Player: player}},
		StandIn{In: inNight, Seat: seat, Prompt: hand.PromptID(), Leaves: s.dice.Below(2) == 0},
		tournament.ReplaceLink{In: inNight, Player: s.someone()},
		Admit{In: inNight, Player: s.anyone(), Entered: oneOf(s, true, false)},
		Look{In: inNight, Table: hand.ID.Table, As: seat.String()},
		Reveal{OfHand: OfHand{hand.ID}, Reason: "a miscount", At: s.between(0, 2)})
}

// sheetWork is what players do with a real-card table's sheet: keep it, record with it, and check it.
func (s *simulation) sheetWork() Command {
	night := s.night()
	if night.Settings.Cards != events.RealCards || night.Round() == 0 || len(night.Players()) == 0 {
		return Wake{inNight}
	}
	from := league.Link{Tournament: night.ID, Player: oneOf(s, night.Players()...)}
	round := *s.between(1, night.Round())
	if check, ok := night.Check(s.desk(), round, night.TableToCheck(from.Player, round)); ok && s.dice.Below(2) == 0 {
		return byLink{Agree{inNight, round, check.Table, check.Figures}, from}
	}
	at, _ := night.Whereabouts(from.Player)
	table, err := night.Table(s.desk(), night.Round(), at.Spot.Table)
	if err != nil || table.Keeper == 0 {
		return byLink{TakeSheet{inNight}, from}
	}
	from.Player = table.Keeper
	return byLink{oneOf[Command](s, HandSheet{inNight, oneOf(s, "", "A", "B")}, s.totals(table)), from}
}

// passTime mostly lets a minute or two go by. Now and then the laptop sleeps, or its clock is set.
func (s *simulation) passTime() {
	const year = 365 * 24 * time.Hour
	step := time.Duration(s.dice.Below(120)) * time.Second
	if s.dice.Below(20) == 0 {
		step = oneOf(s, 20*time.Minute, 24*time.Hour, 5*year, -time.Hour, -24*time.Hour, -5*year)
	}
	s.now = s.now.Add(step)
}

// extreme returns a command with one of its values replaced by one that nobody would mean.
func (s *simulation) extreme(command Command) Command {
	if _, sent := command.(byLink); sent {
		return command
	}
	changed := reflect.New(reflect.TypeOf(command)).Elem()
	changed.Set(reflect.ValueOf(command))
	for v := changed; ; {
		switch v.Kind() {
		case reflect.Struct:
			if v.NumField() == 0 {
				return command
			}
			at := s.dice.Below(v.NumField())
			onTheWire := v.Type().Field(at).Tag.Get("json") != "-"
			v = v.Field(at)
			if onTheWire && v.CanSet() {
				continue
			}
		case reflect.Pointer:
			v.Set(reflect.New(v.Type().Elem()))
			v = v.Elem()
			continue
		case reflect.Slice:
			items := reflect.MakeSlice(v.Type(), 0, 0)
			if v.Set(reflect.AppendSlice(items, v)); v.Len() > 0 && s.dice.Below(3) > 0 {
				v = v.Index(s.dice.Below(v.Len()))
				continue
			}
			v.Set(reflect.MakeSlice(v.Type(), s.dice.Below(2), 1))
		case reflect.Array:
			v = v.Index(s.dice.Below(v.Len()))
			continue
		case reflect.Int, reflect.Int64:
			v.SetInt(oneOf[int64](s, math.MaxInt64, math.MinInt64, maxWideNumber, -maxWideNumber, maxNumber, -maxNumber, 1_000_000_000, 1001, -1, 0))
		case reflect.Uint8:
			v.SetUint(oneOf[uint64](s, 0, 'Z', math.MaxUint8))
		case reflect.String:
			v.SetString(oneOf(s, "", " ", "\x00", "9223372036854775807", "break:2562047h", strings.Repeat("A", maxText)))
		case reflect.Bool:
			v.SetBool(!v.Bool())
		}
		return changed.Interface().(Command)
	}
}

// forgetSomeone anonymises the night's first entrant, or shows their name again. No place or prize may change.
func (s *simulation) forgetSomeone() {
	entrants := s.night().Players()
	if len(entrants) == 0 {
		return
	}
	player := s.state.club.Person(entrants[0])
	s.try(Wake{inNight})
	before, prizes := s.night().Results(), s.night().Prizes()
	s.try(league.Anonymise{Player: s.state.club.Name(player), Back: s.state.club.Anonymised(player)})
	if !reflect.DeepEqual(before, s.night().Results()) || !reflect.DeepEqual(prizes, s.night().Prizes()) {
		s.t.Fatal("anonymising has changed a result")
	}
	s.must(Describe{Details: league.Details{Name: new(s.state.club.Name(player) + " Club"), Currency: new(oneOf(s, "", "£", "CHF"))}})
	s.must(league.SetSite{ShortNames: !s.state.club.Site().ShortNames})
}
