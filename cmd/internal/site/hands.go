package site

import (
	"context"
	"slices"
	"strconv"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/stats"
	"cardroom.example/cardroom.git/projections/view"
)

// A free host takes only so many files, so every hand is in a bundle with the others of its round.
// A hand that a report or a dispute names has a page of its own as well, since links to it have been sent out.

// nightHands are the hands of one night that the site has.
type nightHands struct {
	night events.TournamentID
	all   []view.Hand // oldest first
	named stats.Named
}

// fewKnockouts is the most hands that a report can name for those, and still leave room for two files each.
const fewKnockouts = 6

// keepsEvidenceFile reports whether the evidence of a hand with those disputes lies beside its page. If not, it is inside.
func keepsEvidenceFile(named stats.Named, disputes []view.Dispute) bool {
	return disputes != nil || named.Knockouts <= fewKnockouts
}

// listHands leaves out a deal that was only given up, unless it was disputed.
func (s *Site) listHands(ctx context.Context, night view.IndexedTournament) ([]view.Hand, error) {
	hands, err := projections.ReadWith(ctx, s.db, view.Hands, view.HandQuery{Tournament: night.Name, Rulings: true})
	return slices.DeleteFunc(hands, func(h view.Hand) bool { return h.Receipt == "" && h.Disputes == nil }), err
}

// handsOf returns none until the night has finished.
func (s *Site) handsOf(ctx context.Context, night view.IndexedTournament) (hands nightHands, err error) {
	if night.State != tournament.Finished {
		return hands, nil
	}
	hands.night = night.ID
	if hands.all, err = s.listHands(ctx, night); err != nil {
		return hands, err
	}
	hands.named, err = projections.ReadWith(ctx, s.db, stats.NamedIn, night.ID)
	return hands, err
}

func (h nightHands) hasOwnPage(hand view.Hand) bool {
	return hand.Disputes != nil || h.named.Has(hand.ID)
}

// addressOf returns where a link to a hand should lead.
func (h nightHands) addressOf(hand view.Hand) string {
	if h.hasOwnPage(hand) {
		return export.HandAddress(h.night, hand.ID)
	}
	return bundleAddress(h.night, hand.ID) + "#" + hand.ID.Short()
}

// handAddresses lists the files that a night's hands are published in.
func (s *Site) handAddresses(ctx context.Context, night view.IndexedTournament) (addresses []string, _ error) {
	hands, err := s.handsOf(ctx, night)
	if err != nil {
		return nil, err
	}
	for _, hand := range hands.all {
		addresses = append(addresses, bundleAddress(night.ID, hand.ID))
		if !hands.hasOwnPage(hand) {
			continue
		}
		addresses = append(addresses, export.HandAddress(night.ID, hand.ID))
		open, err := s.openHand(ctx, night, hand.ID.Short())
		if err != nil {
			return nil, err
		}
		if open.HasEvidence && keepsEvidenceFile(hands.named, hand.Disputes) {
			addresses = append(addresses, evidenceAddress(night.ID, hand.ID))
		}
	}
	slices.Sort(addresses)
	return slices.Compact(addresses), nil
}

// fileOfHands returns a bundle, or the page or the evidence of one hand.
func (s *Site) fileOfHands(ctx context.Context, address string) ([]byte, error) {
	parts := ofHands.FindStringSubmatch(address)
	if parts == nil {
		return nil, errNoPage
	}
	id, _ := strconv.Atoi(parts[1])
	night, ok := s.night(events.TournamentID(id))
	switch hand, kind := parts[2], parts[3]; {
	case !ok || night.State != tournament.Finished:
		return nil, errNoPage
	case hand == "":
		return s.bundlePage(ctx, night, place(address))
	case kind == "json":
		return s.evidenceFile(ctx, night, hand, address)
	default:
		return s.handPage(ctx, night, hand, place(address))
	}
}
