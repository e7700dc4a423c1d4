package view

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/projections"
)

// A SeasonPrize is what one player has won from a league's pot.
type SeasonPrize struct {
	Player string            `json:"player"`
	Prize  events.Hundredths `json:"prize"`
}

// crown names a closed season's champions and its prizes, and marks the rows. An open season has none.
func (table *LeagueStandings) crown(tx *projections.Tx, id events.LeagueID, tally league.Tally, standings []scoring.Standing) error {
	club, l := tx.Club(), &table.League
	podium, err := club.Podium(id, tally, standings, tx)
	champions := map[events.PlayerID]bool{}
	for _, finalist := range podium {
		if finalist.Champion() {
			champions[club.Person(finalist.Player)] = true
			l.Champions = append(l.Champions, club.Name(finalist.Player))
		}
	}
	l.Prizes = seasonPrizes(club, id, podium)
	l.Settlement = settlement(club, id, l.Prizes)
	for i := range table.Rows {
		row := &table.Rows[i]
		row.Champion = champions[row.id]
		row.Leader = l.Playoff != "" && row.Place == 1 && row.Needs == 0
		if row.Leader {
			l.Leaders = append(l.Leaders, row.Player)
		}
	}
	return err
}

func seasonPrizes(club *league.Club, id events.LeagueID, podium league.Podium) (prizes []SeasonPrize) {
	for i, prize := range podium.Prizes(club.Season(id).Payouts) {
		if prize > 0 {
			prizes = append(prizes, SeasonPrize{club.Name(podium[i].Player), prize})
		}
	}
	return prizes
}

// Verdict names the champion of a league that is closed and, if a playoff decided that, the table's leader.
func (l League) Verdict() remedy.Text {
	switch {
	case l.Playoff != "":
		return remedy.Say("The league is closed, and %s.%s", l.playoffVerdict(), l.LeadersInWords())
	case len(l.Champions) == 0:
		return remedy.Say("The league is closed, and nobody has qualified.")
	}
	return remedy.Say("The league is closed, and %s.", l.ChampionsInWords())
}

func (l League) playoffVerdict() string {
	if len(l.Champions) == 0 {
		return "has no champion while its playoff, " + l.Playoff + ", has no winner"
	}
	return l.ChampionsInWords() + ", by winning " + l.Playoff
}

// ChampionsInWords gives "Hal is the champion", for a league that has one or more.
func (l League) ChampionsInWords() string {
	if len(l.Champions) == 1 {
		return l.Champions[0] + " is the champion"
	}
	return phrase.And(l.Champions) + " are joint champions"
}

// LeadersInWords gives " Lou is the table's leader.", to follow another sentence. It is empty unless a playoff decided the league.
func (l League) LeadersInWords() string {
	switch len(l.Leaders) {
	case 0:
		return ""
	case 1:
		return " " + l.Leaders[0] + " is the table's leader."
	}
	return " " + phrase.And(l.Leaders) + " are the table's joint leaders."
}
