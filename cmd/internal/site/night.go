package site

import (
	"context"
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

// mostOnPodium is how many it has room for, when places are shared.
const mostOnPodium = 6

type nightPage struct {
	frame
	Notice   string     // why it has no results
	Coming   *nextNight // until it starts
	Settings []tournament.Line
	Podium   []medallist
	Prizes   []reportLine // and the team that won
	Table    template.HTML
	Report   []reportPart
	Rounds   []round
	Disputes []dispute
	LeftOut  string

	Amendments []view.Amendment
	Receipts   []view.ReceiptCheck // the latest first
}

type medallist struct {
	Place  int
	Player link
}

var notices = map[tournament.State]string{
	tournament.Running:   "This night is being played. Its results and its hands will be here once it has finished.",
	tournament.Cancelled: "This night was cancelled, and counts for nothing.",
}

const leftOut = "Names are short here, so reasons and claims are left out."

func (s *Site) nightPage(ctx context.Context, id events.TournamentID) ([]byte, error) {
	night, ok := s.night(id)
	if !ok {
		return nil, errNoPage
	}
	went, err := projections.ReadWith(ctx, s.db, view.HistoryOf, night.Name)
	if err != nil {
		return nil, err
	}
	here, t := place(export.NightAddress(id)), went.Standings.Tournament
	page := nightPage{
		frame:  s.frame(here, t.Name, link{Text: day(t.Date)}, link{Text: t.Title}, s.leagueLink(here, t.League)),
		Notice: notices[t.State], Settings: t.Outline.Summary, Amendments: t.All(), Receipts: went.Receipts,
	}
	slices.Reverse(page.Receipts)
	page.Rehearsal, page.Summary = t.Rehearsal, page.Notice
	switch night.State {
	case tournament.Registering:
		page.Coming = s.announce(here, t)
		page.Summary = dotted(page.Coming.When.Text, page.Coming.Details, s.identity.Venue)
	case tournament.Finished:
		err = s.addResult(ctx, &page, night, went)
	case tournament.Running, tournament.Cancelled:
	}
	if err != nil {
		return nil, err
	}
	return s.render("night", page)
}

func (s *Site) addResult(ctx context.Context, page *nightPage, night view.IndexedTournament, went view.History) error {
	here := place(export.NightAddress(night.ID))
	h, err := s.history()
	if err != nil {
		return err
	}
	hands, err := s.handsOf(ctx, night)
	if err != nil {
		return err
	}
	report, err := projections.ReadWith(ctx, s.db, stats.ReportOf, night.Name)
	if err != nil {
		return err
	}
	held := h.finished[night.ID]
	page.Summary = held.headline() + ", " + held.behind() + "."
	for _, f := range held.finishers[:min(len(held.finishers), mostOnPodium)] {
		if medal(f.Place) != "" {
			page.Podium = append(page.Podium, medallist{f.Place, s.playerLink(here, f.Player)})
		}
	}
	for _, part := range report.ForPage().Parts {
		lines := reportLines(here, night.ID, part.Lines)
		switch {
		case part.Title == stats.AmendmentsTitle || lines == nil: // The amendments head the page.
		case part.Title != stats.ResultTitle:
			page.Report = append(page.Report, reportPart{part.Title, lines})
		case went.Standings.Tournament.HasMoney || went.Standings.Teams != nil: // or else the podium says it all
			page.Prizes = lines
		}
	}
	page.LeftOut = export.Mark(s.short, leftOut)
	page.Rounds = roundsOf(here, went.Rounds, hands)
	page.Disputes = tellDisputes(here, night.ID, went.Disputes)
	page.Table, err = s.linked(here, placesOf(went.Standings))
	return err
}

// placesOf leaves out the notes, the amendments, the disputes and the receipt, which have their own parts of the page.
func placesOf(standings view.Standings) export.Sheet {
	t := &standings.Tournament
	t.Notes, t.PlainNotes, t.OpenDisputes, t.Receipt = nil, nil, nil, ""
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

// reportLines leaves out the disputes, which the page tells in full.
func reportLines(from place, night events.TournamentID, lines []stats.ReportLine) (told []reportLine) {
	for _, line := range lines {
		if line.OfDispute {
			continue
		}
		one := reportLine{Says: line.Says, Reason: line.Reason}
		if !line.Hand.IsZero() {
			one.Hand = link{"See the hand", from.to(export.HandAddress(night, line.Hand))}
		}
		told = append(told, one)
	}
	return told
}

// Ordinal is their place in words.
func (m medallist) Ordinal() string { return phrase.Ordinal(m.Place) }
