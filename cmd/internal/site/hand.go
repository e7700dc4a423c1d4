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
	"cardroom.example/cardroom.git/projections/view"
)

type handPage struct {
	frame
	Tellings []telling // any correction first, since that is what counts
	Void     string
	Counts   string // the scores after rulings, if they differ
	Disputes []dispute
	Asides   []string
	Receipt  events.Receipt
	Evidence string // its address, if the site has it
}

// A telling is one version of a hand: as played, or as corrected.
type telling struct {
	Title  string
	Felt   felt
	Steps  template.HTML
	Scores string
}

// A madeHand is a hand's page and any evidence, with the hand that they were made from.
type madeHand struct {
	view.OpenHand
	files []file
}

func (s *Site) makeHand(ctx context.Context, night view.IndexedTournament, id string) (hand madeHand, err error) {
	if hand.OpenHand, err = projections.ReadWith(ctx, s.db, view.OpenHandOf, id); err != nil {
		return hand, err
	}
	address := export.HandAddress(night.ID, hand.Replay.ID)
	page := s.handPage(place(address), night, hand.Replay)
	if hand.HasEvidence {
		evidence := file{address: evidenceAddress(night.ID, hand.Replay.ID)}
		if evidence.data, err = hand.Evidence(); err != nil {
			return hand, err
		}
		hand.files, page.Evidence = append(hand.files, evidence), path.Base(evidence.address)
	}
	data, err := s.render("hand", page)
	hand.files = append(hand.files, file{address, data})
	return hand, err
}

func (s *Site) handPage(here place, night view.IndexedTournament, replay view.Replay) handPage {
	stake := export.Mark(replay.Stake > 0, fmt.Sprint("stake ", replay.Stake))
	page := handPage{
		frame: here.frame(titleOf(replay.ID), s.nightLink(here, night.Name), link{Text: replay.Title}, link{Text: stake}),
		Void:  replay.PlainVoid, Counts: scores(replay, replay.Counts), Receipt: replay.Receipt,
		Disputes: tellDisputes(here, night.ID, replay.Disputes), Tellings: []telling{s.tell(here, replay)},
	}
	page.Rehearsal = replay.Rehearsal
	if replay.Corrected != nil {
		page.Tellings = []telling{s.tell(here, *replay.Corrected), page.Tellings[0]}
		page.Tellings[0].Title, page.Tellings[1].Title = "As corrected", "As played"
	}
	page.Asides = export.Each(replay.Asides, func(a view.Aside) string { return a.Plain })
	return page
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
