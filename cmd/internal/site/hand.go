package site

import (
	"context"
	"fmt"
	"html/template"
	"path"
	"strings"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/stats"
	"cardroom.example/cardroom.git/projections/view"
)

// A handPage shows one hand alone.
type handPage struct {
	frame
	Hand   toldHand
	Others string        // the address of the hands of its round
	Bundle template.HTML // of its evidence, if that is no file of its own
}

// A toldHand is a hand as any page shows it.
type toldHand struct {
	ID       string // within its night
	Title    string
	Game     string    // with its stake
	Tellings []telling // any correction first, since that is what counts
	Void     string
	Counts   string // the scores after rulings, if they differ
	Disputes []dispute
	Asides   []string
	Receipt  events.Receipt

	HasEvidence  bool
	EvidenceFile string // its address, unless the page's bundle holds it
}

// A telling is one version of a hand: as played, or as corrected.
type telling struct {
	Title  string
	Felt   felt
	Steps  template.HTML
	Scores string
}

func (s *Site) openHand(ctx context.Context, night view.IndexedTournament, id string) (view.OpenHand, error) {
	return projections.ReadWith(ctx, s.db, view.OpenHandOf, night.Name+"/"+id)
}

func (s *Site) evidenceFile(ctx context.Context, night view.IndexedTournament, id, address string) ([]byte, error) {
	hand, err := s.openHand(ctx, night, id)
	if err != nil {
		return nil, err
	}
	if !hand.HasEvidence || address != evidenceAddress(night.ID, hand.Replay.ID) {
		return nil, errNoPage
	}
	return hand.Evidence()
}

// handPage makes one for any hand, though only those that are named are published with one.
func (s *Site) handPage(ctx context.Context, night view.IndexedTournament, id string, here place) ([]byte, error) {
	hand, err := s.openHand(ctx, night, id)
	if err != nil {
		return nil, err
	}
	if string(here) != export.HandAddress(night.ID, hand.Replay.ID) {
		return nil, errNoPage
	}
	named, err := projections.ReadWith(ctx, s.db, stats.NamedIn, night.ID)
	if err != nil {
		return nil, err
	}
	page := handPage{Hand: s.tellHand(here, night, hand), Others: here.to(bundleAddress(night.ID, hand.Replay.ID))}
	page.frame = s.frame(here, page.Hand.Title, s.nightLink(here, night.Name), link{Text: day(night.Date)})
	page.Within, page.Summary = night.Name, summariseHand(night, hand.Replay)
	page.Rehearsal = night.Rehearsal
	if keepsEvidenceFile(named, hand.Replay.Disputes) {
		page.Hand.EvidenceFile = path.Base(evidenceAddress(night.ID, hand.Replay.ID))
		return s.render("hand", page)
	}
	alone := newBundle()
	if err := alone.addEvidence(hand); err != nil {
		return nil, err
	}
	if page.Bundle, err = alone.packed(); err != nil {
		return nil, err
	}
	return s.render("hand", page)
}

func (s *Site) tellHand(here place, night view.IndexedTournament, hand view.OpenHand) toldHand {
	replay := hand.Replay
	told := toldHand{
		ID: replay.ID.Short(), Title: titleOf(replay.ID), Game: replay.Title + export.Mark(replay.Stake > 0, fmt.Sprint(" · stake ", replay.Stake)),
		Void: replay.PlainVoid, Counts: scores(replay, replay.Counts), Receipt: replay.Receipt, HasEvidence: hand.HasEvidence,
		Disputes: tellDisputes(here, night.ID, replay.Disputes), Tellings: []telling{s.tell(here, replay)},
		Asides: export.Each(replay.Asides, func(a view.Aside) string { return a.Plain }),
	}
	if replay.Corrected != nil {
		told.Tellings = []telling{s.tell(here, *replay.Corrected), told.Tellings[0]}
		told.Tellings[0].Title, told.Tellings[1].Title = "As corrected", "As played"
	}
	return told
}

func summariseHand(night view.IndexedTournament, replay view.Replay) string {
	players := export.Each(replay.Seats, func(seat view.Seat) string { return seat.Player })
	return fmt.Sprintf("Step through a hand of %s between %s", night.Title, phrase.Stop(phrase.And(players)))
}

func titleOf(id events.HandID) string {
	return fmt.Sprintf("Round %d, table %d, hand %d", id.Round, id.Table, id.Number)
}

func (s *Site) tell(from place, replay view.Replay) telling {
	t := telling{Felt: newFelt(replay.Layout), Steps: drawSteps(replay)}
	if replay.Winners != nil {
		t.Scores = scores(replay, replay.Seats)
	}
	for i, seat := range replay.Seats {
		t.Felt.Seats[i].Player = link{Text: seat.Player}
		if replay.Receipt != "" { // or else they may be a no-show, who has no page
			t.Felt.Seats[i].Player = s.playerLink(from, seat.Player)
		}
	}
	return t
}

func scores(replay view.Replay, seats []view.Seat) string {
	return strings.Join(export.Each(seats, func(seat view.Seat) string {
		if replay.Stake > 0 {
			return seat.Player + " " + phrase.Signed(seat.Score)
		}
		return fmt.Sprint(seat.Player, " ", seat.Score)
	}), " · ")
}
