package api

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/evidence"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/projections/view"
)

// An Exhibit is a hand's evidence file, and perhaps the receipt that someone noted at the table.
type Exhibit struct {
	File    []byte `json:"file"`
	Receipt string `json:"receipt,omitzero"`
}

// Verified is what is known of an evidence file that passes.
type Verified struct {
	Hand    events.HandID     `json:"hand"`
	Receipt events.Receipt    `json:"receipt"`
	Checked []string          `json:"checked"`
	Proved  string            `json:"proved"` // "unchanged", or only "consistency"
	Outside []json.RawMessage `json:"outside_receipt"`
	Replay  view.Replay       `json:"replay"`
	Rulings []string          `json:"rulings,omitzero"` // those among the events outside the receipt, in words
}

// This changes nothing, and is posted only because a query cannot carry a file.
var _ = post("hand/verify", Director, func(_ *http.Request, c caller, in Exhibit) (Reply[*Verified], error) {
	verified, err := in.Verify(c.Games)
	if c.mode != club.ForReal {
		return Reply[*Verified]{DryRun: true}, err
	}
	return Reply[*Verified]{Result: &verified}, err
})

// Verify checks the file. It needs no club.
func (e Exhibit) Verify(games engine.Games) (Verified, error) {
	receipt, err := ParseReceipt(e.Receipt)
	if err != nil {
		return Verified{}, err
	}
	proof, err := evidence.Verify(games, e.File, receipt)
	if err != nil {
		return Verified{}, err
	}
	replay := view.Tell(proof.Hand, proof.Events, engine.Viewer{All: true})
	v := Verified{
		Hand: replay.ID, Receipt: proof.Receipt, Replay: replay,
		Checked: []string{"hash", "shuffle", "rules", "result"}, Proved: "consistency",
		Outside: make([]json.RawMessage, len(proof.Outside)),
	}
	if replay.SeedHash == (events.Hash{}) {
		v.Checked = []string{"hash", "rules", "result"}
	}
	if receipt != "" {
		v.Proved = "unchanged"
	}
	for i, event := range proof.Outside {
		if v.Outside[i], err = json.Marshal(event); err != nil {
			return Verified{}, err
		}
		if ruled, ok := event.Fact.(events.DisputeRuled); ok {
			v.Rulings = append(v.Rulings, fmt.Sprintf("a ruling that the hand %s, because %s", ruled.Outcome(v.sitter), phrase.Quote(ruled.Reason)))
		}
	}
	return v, nil
}

func (v Verified) sitter(seat events.Seat) string {
	if at := slices.IndexFunc(v.Replay.Seats, func(s view.Seat) bool { return s.Seat == seat }); at >= 0 {
		return v.Replay.Seats[at].Player
	}
	return seat.String()
}
