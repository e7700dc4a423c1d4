package importer

import (
	"cmp"
	"fmt"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/sheet"
)

// mostLeaders is how many players show what a way would make.
const mostLeaders = 3

func tryAsRoster(club *league.Club, file *sheet.File) trial {
	return func(opts sheet.Options) (Way, sheet.Reading, error) {
		listed, reading, err := file.Members(opts)
		in := newIntake(club)
		players, _ := in.members(listed)
		way := Way{Holds: phrase.Count(len(players), "player"), merit: likely, gives: fmt.Sprint(players, in.added)}
		for _, player := range players[:min(len(players), mostLeaders)] {
			way.Top = append(way.Top, Leader{Player: in.name(player)})
		}
		return way, reading, in.withFaults(err)
	}
}

func tryAsResults(club *league.Club, id events.LeagueID, file *sheet.File) trial {
	return func(opts sheet.Options) (Way, sheet.Reading, error) {
		read, err := file.Results(opts)
		in := newIntake(club)
		imported := in.events(id, read.Events)
		if err := in.withFaults(err); err != nil {
			return Way{merit: meritOfFaulty(read, err)}, read.Reading, err
		}
		table, err := tableOf(in, id, imported, weightsOf(imported, read.Events))
		way := Way{Top: []Leader{}, Holds: holdings(imported, len(table)), merit: meritOf(read, in.disagreeing(read.Totals, table)), byPlaces: !isByPoints(read)}
		for _, row := range table[:min(len(table), mostLeaders)] {
			way.Top = append(way.Top, Leader{in.name(row.player), &row.points})
		}
		way.gives = fmt.Sprint(way.Holds, table, in.added)
		return way, read.Reading, err
	}
}

// holdings gives the first event's date, which may be all that two ways differ in.
func holdings(imported []events.EventImported, players int) string {
	nights := phrase.Count(len(imported), "night")
	if first := imported[0].Date; first != "" {
		nights += phrase.Agree(len(imported), " on ", " from ") + phrase.Day(first).InWords()
	}
	return nights + ", with " + phrase.Count(players, "player")
}

// makes is what a way makes, on one line: "2 nights, with 3 players: Ann 17, Bo 13, Cy 9".
func (w Way) makes() string {
	top := make([]string, len(w.Top))
	for i, leader := range w.Top {
		top[i] = leader.Player
		if leader.Points != nil {
			top[i] += " " + phrase.Decimal(*leader.Points, 2)
		}
	}
	return w.Holds + ": " + cmp.Or(strings.Join(top, ", "), "nobody has qualified")
}
