package site

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html/template"
	"slices"

	"github.com/klauspost/compress/flate"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/projections/view"
)

// A bundle is hands and their evidence, each by its short id, for static/bundle.js to show and to save. It is packed
// inside its page, since a page that is opened from a disk can fetch nothing. Hands are so alike that it packs to a tenth.
type bundle struct {
	Hands    map[string]bundledHand `json:"hands"`
	Evidence map[string]string      `json:"evidence"`
}

type bundledHand struct {
	Title string `json:"title"`
	HTML  string `json:"html"`
}

func newBundle() bundle { return bundle{map[string]bundledHand{}, map[string]string{}} }

func (b bundle) addEvidence(hand view.OpenHand) error {
	if !hand.HasEvidence {
		return nil
	}
	evidence, err := hand.Evidence()
	b.Evidence[hand.Replay.ID.Short()] = string(evidence)
	return err
}

// packed returns the element that holds the bundle: JSON, deflated, in base 64.
func (b bundle) packed() (template.HTML, error) {
	var deflated bytes.Buffer
	w, err := flate.NewWriter(&deflated, flate.DefaultCompression)
	if err != nil {
		return "", err
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(b); err != nil {
		return "", err
	}
	err = w.Close()
	return template.HTML(`<script type="text/plain" id="bundle">` + base64.StdEncoding.EncodeToString(deflated.Bytes()) + "</script>"), err
}

// A bundlePage shows whichever of its hands follows the # of its address.
type bundlePage struct {
	frame
	Tables []table
	Bundle template.HTML
}

func (s *Site) bundlePage(ctx context.Context, night view.IndexedTournament, here place) ([]byte, error) {
	hands, err := s.listHands(ctx, night)
	if err != nil {
		return nil, err
	}
	hands = slices.DeleteFunc(hands, func(h view.Hand) bool { return bundleAddress(night.ID, h.ID) != string(here) })
	if len(hands) == 0 {
		return nil, errNoPage
	}
	page := bundlePage{frame: s.frame(here, fmt.Sprint("The hands of round ", hands[0].Round), s.nightLink(here, night.Name), link{Text: day(night.Date)})}
	page.Within, page.Summary = night.Name, fmt.Sprintf("Step through %s of %s, move by move.", phrase.Count(len(hands), "hand"), night.Title)
	page.Rehearsal = night.Rehearsal
	all := newBundle()
	for _, listed := range hands {
		id := listed.ID.Short()
		page.Tables = withHand(page.Tables, listed, "#"+id)
		hand, err := s.openHand(ctx, night, id)
		if err != nil {
			return nil, err
		}
		told := s.tellHand(here, night, hand)
		drawn, err := execute("told", told)
		if err != nil {
			return nil, err
		}
		all.Hands[id] = bundledHand{told.Title, string(drawn)}
		if err := all.addEvidence(hand); err != nil {
			return nil, err
		}
	}
	if page.Bundle, err = all.packed(); err != nil {
		return nil, err
	}
	return s.render("bundle", page)
}
