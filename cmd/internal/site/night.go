package site

import (
	"context"
	"fmt"
	"html/template"
	"slices"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/stats"
	"cardroom.example/cardroom.git/projections/view"
)

type nightPage struct {
	frame
	Notice   string // why it has no results, or only some
	Settings []tournament.Line
	Table    template.HTML
	Report   []reportPart
	Rounds   []round
	Disputes []dispute
	LeftOut  string

	Amendments []view.Amendment
	Receipts   []view.ReceiptCheck // the latest first
}

type round struct {
	Name   string
	Tables []table
	Byes   string
}

type table struct {
	Number int
	Seats  []view.Seat
	Hands  []handLink
	tournament.Shortfall
}

type handLink struct {
	link
	Void bool
}

// A nightRow is a night in a list.
type nightRow struct {
	view.IndexedTournament
	Link, LeagueLink link
	Stage            string // unless it has finished
}

var stages = map[tournament.State]string{tournament.Registering: "to come", tournament.Running: "being played", tournament.Cancelled: "cancelled"}

func (s *Site) nightRow(from place, night view.IndexedTournament) nightRow {
	return nightRow{night, s.nightLink(from, night.Name), s.leagueLink(from, night.League), stages[night.State]}
}

func (s *Site) nightsPage() ([]byte, error) {
	const here = place(nightList)
	page := struct {
		frame
		Nights []nightRow
	}{frame: here.frame("Nights")}
	for _, night := range slices.Backward(s.nights) {
		page.Nights = append(page.Nights, s.nightRow(here, night))
	}
	return s.render("nights", page)
}

var notices = map[tournament.State]string{
	tournament.Registering: "This night is still to come.",
	tournament.Running:     "This night is being played. Its results and its hands will be here once it has finished.",
	tournament.Cancelled:   "This night was cancelled, and counts for nothing.",
}

func (s *Site) nightPage(ctx context.Context, id events.TournamentID) ([]byte, error) {
	night, ok := s.night(id)
	if !ok {
		return nil, errNoPage
	}
	history, err := projections.ReadWith(ctx, s.db, view.HistoryOf, night.Name)
	if err != nil {
		return nil, err
	}
	here, t := place(export.NightAddress(id)), history.Standings.Tournament
	page := nightPage{
		frame:  here.frame(t.Name, link{Text: day(t.Date)}, link{Text: t.Title}, s.leagueLink(here, t.League)),
		Notice: notices[t.State], Settings: t.Outline.Summary, Amendments: t.All(), Receipts: history.Receipts,
	}
	slices.Reverse(page.Receipts)
	page.Rehearsal = t.Rehearsal
	if t.State != tournament.Finished {
		return s.render("night", page)
	}
	hands, err := s.handsOf(ctx, night)
	if err != nil {
		return nil, err
	}
	digest, err := s.digest(ctx, id)
	if err != nil {
		return nil, err
	}
	report, err := projections.Read(ctx, s.db, func(tx *projections.Tx) (stats.Report, error) {
		return stats.ReportOf(tx, night.Name, digest)
	})
	if err != nil {
		return nil, err
	}
	page.Report, page.LeftOut = s.reportParts(here, report.ForPage()), export.Mark(s.short, leftOut)
	page.Rounds = roundsOf(here, history.Rounds, hands)
	page.Disputes = tellDisputes(here, night.ID, history.Disputes)
	if page.Table, err = s.linked(here, placesOf(history.Standings)); err != nil {
		return nil, err
	}
	return s.render("night", page)
}

// placesOf leaves out the notes, the amendments, the disputes and the receipt, which have their own parts of the page.
func placesOf(standings view.Standings) export.Sheet {
	t := &standings.Tournament
	t.Notes, t.OpenDisputes, t.Receipt = nil, nil, ""
	t.Aftermath = view.Aftermath{}
	return export.Standings(standings, export.Trim{})
}

type reportPart struct {
	Title string
	Lines []reportLine
}

type reportLine struct {
	Says, Reason string
	Hand         link
}

func (s *Site) reportParts(from place, report stats.Report) (parts []reportPart) {
	for _, part := range report.Parts {
		if part.Title == stats.AmendmentsTitle { // which head the page
			continue
		}
		var lines []reportLine
		for _, line := range part.Lines {
			told := reportLine{Says: line.Says, Reason: line.Reason}
			if !line.Hand.IsZero() {
				told.Hand = link{"See the hand", from.to(export.HandAddress(report.ID, line.Hand))}
			}
			lines = append(lines, told)
		}
		parts = append(parts, reportPart{part.Title, lines})
	}
	return parts
}

// roundsOf puts each hand with its table. Where tables play on until they are broken up, there is one round, with no seats to show.
func roundsOf(from place, seated []view.BracketRound, hands nightHands) []round {
	rounds := make([]round, max(len(seated), 1))
	rounds[0].Name = "Hands"
	for i, r := range seated {
		rounds[i] = round{Name: phrase.Capital(r.Name), Byes: phrase.And(r.Byes)}
		for _, t := range r.Tables {
			rounds[i].Tables = append(rounds[i].Tables, table{Number: t.Table, Seats: t.Seats, Shortfall: t.Shortfall})
		}
	}
	for _, hand := range hands.all {
		r := &rounds[hand.Round-1]
		r.Tables = withHand(r.Tables, hand, from.to(hands.addressOf(hand)))
	}
	return slices.DeleteFunc(rounds, func(r round) bool { return r.Tables == nil })
}

// withHand links a hand from its table, which it adds to some tables if need be.
func withHand(tables []table, hand view.Hand, address string) []table {
	at, found := slices.BinarySearchFunc(tables, hand.Table, func(t table, number int) int { return t.Number - number })
	if !found {
		tables = slices.Insert(tables, at, table{Number: hand.Table})
	}
	tables[at].Hands = append(tables[at].Hands, handLink{link{fmt.Sprint(hand.ID.Number), address}, hand.Void})
	return tables
}

const leftOut = "Names are short here, so reasons and claims are left out."
