package importer

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/internal/names"
	"cardroom.example/cardroom.git/league/sheet"
)

// leftOut returns the events that count in a league, and that a file does not have.
func leftOut(c *league.Club, id events.LeagueID, imported []events.EventImported) []league.Fixture {
	inFile := map[string]bool{}
	for _, event := range imported {
		inFile[names.Key(event.Name)] = true
	}
	return slices.DeleteFunc(c.Counted(id), func(f league.Fixture) bool { return f.Tournament == 0 && inFile[names.Key(f.OwnName)] })
}

// refuseRenaming stops a file from adding a second time an event whose heading has been mended.
func (in *intake) refuseRenaming(s *league.Season, imported []events.EventImported, correct bool) error {
	fresh := slices.DeleteFunc(slices.Clone(imported), func(e events.EventImported) bool {
		_, _, had := s.Import(e.Name)
		return had
	})
	// A file that has none of the league's events is news, and not another go at an old one.
	again := correct || len(fresh) < len(imported)
	gone := slices.DeleteFunc(leftOut(in.club, s.ID, imported), func(f league.Fixture) bool { return f.Tournament != 0 })
	for _, was := range gone[max(len(gone)-maxCompared, 0):] {
		for _, now := range fresh[:min(len(fresh), maxCompared)] {
			if in.seemsRenamed(was, now, again) {
				rename := remedy.Do("league/event", s.Name, was.Name).With("rename", now.Name).Called("Rename %s to %s", was.Name, now.Name)
				return refusal.New(refusal.Conflict, "The file's %s looks like %s, which %s has and the file does not, so one night could be counted twice.", phrase.Quote(now.Name), phrase.Quote(was.Name), s.Name).
					Advise("If they are one, rename it{ with %s}, and import the file again. If they are two, say so{ with %s}.", rename, remedy.Give("as_new", true).Called("They are two nights"))
			}
		}
	}
	return nil
}

// maxCompared is far more events than a season has, and keeps a huge file quick.
const maxCompared = 200

func (in *intake) seemsRenamed(was league.Fixture, now events.EventImported, again bool) bool {
	const tooManyForChance = 5
	if was.Date != "" && now.Date != "" && was.Date != now.Date {
		return false
	}
	sameNumber := numbersIn(was.Name) == numbersIn(now.Name)
	slip := sameNumber && slices.ContainsFunc(slipForms(was.Name), func(form string) bool { return slices.Contains(slipForms(now.Name), form) })
	now.Date, now.Entrants = was.Results.Date, was.Results.Entrants
	sameResults := len(was.Results.Results) == len(now.Results) && in.differences(was.Results, now) == nil
	if again {
		return slip || sameResults && (sameNumber || len(now.Results) >= tooManyForChance)
	}
	return sameResults && (slip || sameNumber && len(now.Results) >= tooManyForChance)
}

// numbersIn gives the same for "Week 01", "Wek 1" and "1.0".
func numbersIn(name string) string {
	numbers := strings.FieldsFunc(strings.TrimSuffix(name, ".0"), func(r rune) bool { return !unicode.IsDigit(r) })
	for i, number := range numbers {
		numbers[i] = strings.TrimLeft(number, "0")
	}
	return strings.Join(numbers, " ")
}

// compareTotals warns where a total that the sheet states will not be the one in the league's table.
func compareTotals(env league.Env, in *intake, id events.LeagueID, imported []events.EventImported, weights []weighing, stated []sheet.Total) error {
	if stated == nil {
		return nil
	}
	table, err := tableOf(in, id, imported, weights)
	var disagree []remedy.Text
	for _, m := range in.disagreeing(stated, table) {
		disagree = append(disagree, remedy.Say("The sheet gives %s a total of %s, and by the league's rules it is %s.",
			m.stated.Player, phrase.Decimal(m.stated.Points, decimalsOf(m.stated.Points)), phrase.Fixed(m.ours, 2)))
	}
	terminal, plain := remedy.Split(disagree)
	plain = phrase.FirstLines(plain)
	for i, line := range phrase.FirstLines(terminal) {
		env.Warn("%s", phrase.Either(line, plain[i]))
	}
	var others []string
	for _, f := range leftOut(env.Club, id, imported) {
		others = append(others, f.Name)
	}
	if others != nil {
		env.Warn("The league also has %s, which the sheet's totals leave out, so its table may not match them.", phrase.Quotes(others))
	}
	return err
}

// A mismatch is a total that a sheet states, and the other one that the league's rule comes to.
type mismatch struct {
	stated sheet.Total
	ours   float64
}

// disagreeing allows for a sheet's totals being rounded, so they need agree only as far as they are written.
func (in *intake) disagreeing(stated []sheet.Total, table []reckoned) (mismatches []mismatch) {
	rows := make(map[events.PlayerID]reckoned, len(table))
	for _, row := range table {
		rows[row.player] = row
	}
	for _, total := range stated {
		row, ranked := rows[in.person(in.typed[total.Player])]
		if ranked && math.Abs(row.points-total.Points) > 0.5/math.Pow10(decimalsOf(total.Points))+row.slack+1e-6 {
			mismatches = append(mismatches, mismatch{total, row.points})
		}
	}
	return mismatches
}

func decimalsOf(n float64) int {
	_, decimals, _ := strings.Cut(strconv.FormatFloat(n, 'f', -1, 64), ".")
	return len(decimals)
}

// A reckoned total has some slack, for the results in it that may have been rounded.
type reckoned struct {
	player        events.PlayerID
	points, slack float64
}

// tableOf scores a file's events alone, as the league will weigh them. The leader comes first.
func tableOf(in *intake, id events.LeagueID, imported []events.EventImported, weights []weighing) (table []reckoned, _ error) {
	season, err := in.club.Score(id)
	if err != nil {
		return nil, err
	}
	season.Adjustments = nil
	fixtures, slack := map[string]league.Fixture{}, map[events.PlayerID]float64{}
	for _, f := range in.club.Fixtures(id) {
		fixtures[names.Key(f.OwnName)] = f
	}
	for _, results := range imported {
		event := league.AsEvent(results)
		if f, had := fixtures[names.Key(results.Name)]; had {
			event.Weight, event.AlwaysCounts = &f.Weight, f.AlwaysCounts
		}
		for _, given := range weights {
			if given.event == results.Name {
				event.Weight = &given.weight
			}
		}
		for i, finish := range event.Finishes {
			player := in.person(finish.Player)
			event.Finishes[i].Player = player
			event.Finishes[i].Guest = !in.isNew(player) && in.club.GuestIn(id, player, results.Date)
			if finish.Points != nil && *finish.Points != math.Trunc(*finish.Points) {
				slack[player] += 0.005
			}
		}
		season.Events = append(season.Events, event)
	}
	standings, err := season.Standings()
	for _, standing := range standings {
		table = append(table, reckoned{standing.Player, standing.Points, slack[standing.Player]})
	}
	return table, err
}
