package stats

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// podium is how many places a report gives, whether or not they win anything.
const podium = 3

// The titles of the parts that a night's page shows in its own way.
const (
	ResultTitle     = "The result"
	AmendmentsTitle = "Amendments" // how the result has changed since it was first given out
)

// A Report is the story of a finished night. It holds nothing that the public may not see.
type Report struct {
	Tournament string         `json:"tournament"`
	Title      string         `json:"title"` // of the game and its variants
	Date       string         `json:"date,omitzero"`
	Players    int            `json:"players"`
	Rehearsal  bool           `json:"rehearsal"`
	Parts      []ReportPart   `json:"parts"` // only those that have something to say
	Receipt    events.Receipt `json:"receipt"`

	ID    events.TournamentID `json:"-"`
	Plain bool                `json:"-"` // it is worded as a page is
}

// A ReportPart is some lines under a title.
type ReportPart struct {
	Title string       `json:"title"`
	Lines []ReportLine `json:"lines"`
}

// A ReportLine is one thing that happened.
type ReportLine struct {
	Says   string        `json:"says"`
	Hand   events.HandID `json:"hand,omitzero"`   // in which, if it was recorded to its end
	Reason string        `json:"reason,omitzero"` // the director's own words, which may name anyone

	OfDispute bool `json:"-"`

	plain string // what a page says instead, if that differs
}

// ForPage returns the report in the words that pages use.
func (r Report) ForPage() Report {
	parts := r.Parts
	r.Parts = nil
	r.Plain = true
	for _, part := range parts {
		lines := slices.Clone(part.Lines)
		for i, line := range lines {
			lines[i].Says = cmp.Or(line.plain, line.Says)
		}
		r.add(phrase.ForPage(part.Title), lines)
	}
	return r
}

// ReportOf tells of a tournament that has finished, as rulings have left it.
func ReportOf(tx *projections.Tx, name string) (Report, error) {
	t, err := tx.TournamentNamed(name)
	if err != nil {
		return Report{}, err
	}
	if err := mayReport(t); err != nil {
		return Report{}, err
	}
	standings, err := view.StandingsOf(tx, name)
	if err != nil {
		return Report{}, err
	}
	best, err := bestHandsOf(tx, t)
	if err != nil {
		return Report{}, err
	}
	table, err := view.LeagueAfter(tx, t)
	if err != nil {
		return Report{}, err
	}
	night := standings.Tournament
	report := Report{
		Tournament: night.Name, Title: night.Title, Date: night.Date, Players: night.Players, Rehearsal: night.Rehearsal,
		Receipt: night.Receipt, ID: t.ID,
	}
	report.add(ResultTitle, tellResult(standings))
	report.add(AmendmentsTitle, tellAmendments(night.Amendments))
	report.add("The hand that moved the most", best.biggest.lines())
	report.add("The longest odds that came off", best.longest.lines())
	report.add("The best bluff", best.bluff.lines())
	report.add("Who knocked out whom", append(tellFalls(tx, t), tellBracket(standings.Bracket)...))
	report.add("In the league", append(tellPlayoff(tx, t.ID), tellLeague(tx, night.League, table)...))
	playOffs, rulings := tellChanges(tx, t)
	report.add("Play-offs", playOffs)
	report.add("Rulings", rulings)
	report.add("The draw", tellRedraws(t))
	return report, nil
}

// mayReport waits for the finish, since until then the places are not settled, there is no receipt, and cards are hidden.
func mayReport(t *tournament.Tournament) error {
	switch t.State {
	case tournament.Finished:
		return nil
	case tournament.Cancelled:
		return refusal.New(refusal.Conflict, "%s was cancelled, so it has no result to report.", t.Name).
			Advise("{%s|Its standings} show how far it got.", remedy.See("tournament/standings", t.Name))
	}
	return refusal.New(refusal.Conflict, "%s has not finished, so it has no report yet.", t.Name).
		Advise("Ask again after the finish. Until then, {%s|its standings} can be sent out.", remedy.See("tournament/standings", t.Name))
}

func (r *Report) add(title string, lines []ReportLine) {
	if len(lines) > 0 {
		r.Parts = append(r.Parts, ReportPart{title, lines})
	}
}

func sayf(format string, args ...any) ReportLine {
	return ReportLine{Says: phrase.Stop(fmt.Sprintf(strings.TrimSuffix(format, "."), args...))}
}

func tellResult(standings view.Standings) (lines []ReportLine) {
	atPlace := map[int]int{}
	for _, row := range standings.Rows {
		atPlace[row.Place]++
	}
	for _, row := range standings.Rows {
		says, won := row.Player+" "+placed(row, atPlace[row.Place] > 1), winnings(row, standings.Tournament.Currency)
		switch {
		case won != nil:
			lines = append(lines, sayf("%s, and takes %s.", says, strings.Join(won, ", plus ")))
		case !row.Disqualified && row.Place <= podium:
			lines = append(lines, sayf("%s.", says))
		}
	}
	var teams []string
	for _, team := range standings.Teams {
		if team.Place == 1 {
			teams = append(teams, team.Team)
		}
	}
	if teams != nil {
		lines = append(lines, sayf("First among the teams: %s.", phrase.And(teams)))
	}
	return lines
}

func placed(row view.Standing, shared bool) string {
	switch {
	case row.Disqualified:
		return "was disqualified"
	case shared:
		return "came joint " + phrase.Ordinal(row.Place)
	case row.Place == 1:
		return "won"
	}
	return "came " + phrase.Ordinal(row.Place)
}

func winnings(row view.Standing, currency events.Currency) (won []string) {
	switch {
	case row.Prize == nil || *row.Prize == 0:
	case row.ByDeal:
		won = append(won, currency.Format(*row.Prize)+" by a deal")
	default:
		won = append(won, currency.Format(*row.Prize))
	}
	if row.InFreezeout != nil && row.Bounty > 0 {
		won = append(won, currency.Format(row.Bounty)+" in bounties")
	}
	return won
}

// tellFalls goes from the last place up, and leaves out anyone for whom no cause was recorded.
func tellFalls(tx *projections.Tx, t *tournament.Tournament) (lines []ReportLine) {
	falls := map[events.PlayerID][]tournament.Fall{}
	for _, fall := range t.Falls() {
		if len(fall.By) > 0 {
			falls[fall.Player] = append(falls[fall.Player], fall)
		}
	}
	for _, standing := range slices.Backward(t.Standings()) {
		for _, fall := range falls[standing.Player] {
			line := sayf("%s knocked out %s.", phrase.And(view.Names(tx, fall.By)), tx.Club().Name(fall.Player))
			line.Hand = playedOut(t, fall.Hand)
			lines = append(lines, line)
		}
	}
	return lines
}

// tellBracket names a table's survivors together, since it is the scores of the whole table that put a player out.
func tellBracket(rounds []view.BracketRound) (lines []ReportLine) {
	for _, round := range rounds {
		for _, table := range round.Tables {
			var through, out []string
			for _, seat := range table.Seats {
				switch seat.Fate {
				case tournament.Through, tournament.Won:
					through = append(through, seat.Player)
				case tournament.KnockedOut:
					out = append(out, seat.Player)
				}
			}
			if through != nil && out != nil {
				lines = append(lines, sayf("%s: %s knocked out %s.", round.Name, phrase.And(through), phrase.And(out)))
			}
		}
	}
	return lines
}

// playedOut returns a hand's id if it was recorded to its end, and otherwise none.
func playedOut(t *tournament.Tournament, id events.HandID) events.HandID {
	hand, err := t.Case(id)
	if err != nil || hand.GivenUp != "" {
		return events.HandID{}
	}
	return hand.ID
}

// tellChanges gives the play-offs that came with totals, and the rulings that count. It tells no claim.
func tellChanges(tx *projections.Tx, t *tournament.Tournament) (playOffs, rulings []ReportLine) {
	for _, change := range view.Changes(tx, t) {
		line := ReportLine{change.Says.Terminal, playedOut(t, change.Hand), change.Reason, change.OfDispute, change.Says.Plain}
		if change.IsPlayOff {
			playOffs = append(playOffs, line)
		} else {
			rulings = append(rulings, line)
		}
	}
	return playOffs, rulings
}

func tellAmendments(amendments []view.Amendment) (lines []ReportLine) {
	for _, amendment := range amendments {
		lines = append(lines, ReportLine{Says: amendment.Says, plain: amendment.Plain})
	}
	return lines
}

func tellRedraws(t *tournament.Tournament) (lines []ReportLine) {
	for _, redraw := range view.Redraws(t) {
		lines = append(lines, ReportLine{Says: redraw.Terminal, plain: redraw.Plain})
	}
	return lines
}
