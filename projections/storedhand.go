package projections

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/notation"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/internal/digest"
	"cardroom.example/cardroom.git/projections/internal/pages"
)

// A StoredHand is a hand with the events that it was read from, and its disputes and asides.
type StoredHand struct {
	digest.Played
	Of *tournament.Tournament // only its ID, Name, Settings and State can be relied on, unless the hand has a dispute or an aside
}

// Over reports whether the hand has ended, or has been given up.
func (h StoredHand) Over() bool {
	_, ended := h.Result()
	return ended || h.GivenUp != ""
}

// StoredHand reads the hand whose id has been typed, as it was played.
func (tx *Tx) StoredHand(typed string) (hand StoredHand, err error) {
	id, err := tournament.ParseHandID(typed)
	if err != nil {
		return hand, err
	}
	hand, ok := tx.handFromRow(id)
	if !ok {
		if hand, err = tx.handFromFold(id); err != nil {
			return hand, err
		}
	}
	game, err := tx.Games().Find(hand.Of.Settings.Game)
	if err != nil {
		return hand, err
	}
	hand.Hand = withNames(game, events.Facts(hand.Events), tx.club, hand.Players)
	return hand, nil
}

func (tx *Tx) handFromFold(id events.HandID) (hand StoredHand, err error) {
	if hand.Of, err = tx.TournamentNamed(id.Tournament); err != nil {
		return hand, err
	}
	if hand.Case, err = hand.Of.Case(id); err != nil {
		return hand, err
	}
	hand.Events, err = tx.HandEvents(hand.Of, hand.ID)
	return hand, err
}

// handFromRow reads a hand that has ended, and has no dispute or aside, without
// folding its tournament, which for 10,000 players makes a replay eight times as slow.
// In any doubt it leaves the hand to handFromFold.
func (tx *Tx) handFromRow(id events.HandID) (hand StoredHand, ok bool) {
	night, err := tx.club.Tournament(id.Tournament)
	if err != nil || tx.past != nil || tx.rows.tournaments[night] != nil {
		return hand, false
	}
	var seqs []byte
	var credited string
	hand.Of = &tournament.Tournament{ID: night, Settings: tx.club.Settings(night)}
	if tx.rows.one(tx.ctx, `SELECT state, events, hands.players FROM hands JOIN tournaments ON tournaments.id = tournament
		WHERE `+thisHand+" AND hands.receipt != '' AND NOT remarked AND state IN (?5, ?6)",
		handKey(night, id, tournament.Running, tournament.Finished), &hand.Of.State, &seqs, &credited) != nil {
		return hand, false
	}
	hand.Events, err = tx.shown(tx.rows.pages.At(tx.ctx, pages.UnpackSeqs(seqs)))
	if err != nil || hand.Events == nil {
		return hand, false
	}
	first, last := hand.Events[0], hand.Events[len(hand.Events)-1]
	start, _ := first.Fact.(events.HandStarted)
	end, _ := last.Fact.(events.HandEnded)
	hand.ID, hand.Scores, hand.Of.Name = first.Hand, end.Scores, first.Hand.Tournament
	for _, sitter := range start.Seats {
		hand.Players = append(hand.Players, events.Chair{Seat: sitter.Seat, Player: sitter.Player})
	}
	id.Tournament = first.Hand.Tournament // which may have been typed otherwise
	_, dealtTo, _ := columnsOf(hand.Case)
	return hand, first.Tournament == night && end.Receipt != "" && dealtTo == credited && allOf(id, hand.Events)
}

// withNames resumes a hand under the names of those who are now credited with it.
func withNames(game engine.Game, facts []events.Fact, club *league.Club, players []events.Chair) *engine.Hand {
	start := facts[0].(events.HandStarted)
	start.Seats = slices.Clone(start.Seats)
	for i, chair := range players {
		start.Seats[i].Name = club.Name(chair.Player)
	}
	return engine.Resume(game, append([]events.Fact{start}, facts[1:]...))
}

// Corrected returns the record that a ruling has put in a hand's place.
func (tx *Tx) Corrected(hand StoredHand) (*engine.Hand, error) {
	records, err := notation.Read(tx.Games(), []byte(hand.Record))
	if err != nil {
		return nil, err
	}
	record := slices.Collect(records)[0]
	if record.Fault != nil {
		return nil, record.Fault
	}
	return withNames(record.Hand.Game(), record.Hand.Facts(), tx.club, hand.Players), nil
}

// AwaitsRuling reports whether a dispute about the hand is open.
func (h StoredHand) AwaitsRuling() bool {
	return slices.ContainsFunc(h.Disputes, (*tournament.Dispute).IsOpen)
}

// EachCounted visits the hands that a filter picks, oldest first, but only those that count.
// A hand that has been corrected comes as its corrected record.
func (tx *Tx) EachCounted(filter HandFilter, visit func(StoredHand)) error {
	filter.Counted = true
	hands, err := tx.Hands(filter)
	if err != nil {
		return err
	}
	for _, row := range hands {
		hand, err := tx.StoredHand(row.ID.String())
		if err == nil && hand.Record != "" {
			hand.Hand, err = tx.Corrected(hand)
		}
		if err != nil {
			return err
		}
		visit(hand)
	}
	return nil
}
