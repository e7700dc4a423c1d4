package stats

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// tellPlayoff names the champion of each league that a night has decided, and the leader of its table.
func tellPlayoff(tx *projections.Tx, night events.TournamentID) (lines []ReportLine) {
	for _, id := range tx.Club().DecidedBy(night) {
		table, _ := view.LeagueStandingsOf(tx, tx.Club().LeagueName(id)) // a formula that fails has no leader, and the night still has its report
		if l := table.League; l.Champions != nil {
			lines = append(lines, sayf("This was the playoff of %s, so %s.%s", l.Name, l.ChampionsInWords(), l.LeadersInWords()))
		}
	}
	return lines
}
