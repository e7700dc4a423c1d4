package api

import (
	"bytes"
	"context"
	"net/http"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// The routes for what the club says of itself.
var (
	Identity = question("club/show", anyone, read(func(tx *projections.Tx, _ caller, in Naming) (view.Identity, error) {
		return view.IdentityOf(in.withNames(tx)), nil
	}))

	Describe = action("club/set", Director, usage.Help{
		Short: "Give the club its name, logo, currency and other details",
		Long: `The name and logo are on the wall, the site, reports and printed sheets.
What you leave out stays as it is. An empty value, as in --venue "", clears a detail.`,
		Example: `cardroom club set --name "The Crown Card Club" --currency £ --logo crown.png
cardroom club set --venue "The Crown, Mill Lane" --contact cards@example.org
cardroom club set --address https://example.org/club/`,
		Flags: []usage.Flag{
			{Key: "name", Help: "what the club is called"},
			{Key: "venue", Help: "where it meets"},
			{Key: "contact", Help: "how a newcomer can reach it, which anyone may read"},
			{Key: "currency", Help: "a sign such as £ or a code such as CHF, to show with every amount"},
			{Key: "address", Help: "the `URL` at which the site is published, for reports to link to"},
		},
	}, func(tx *projections.Tx, _ caller, _ club.Describe, _ club.Outcome) (view.Identity, error) {
		return view.IdentityOf(tx), nil
	})
)

// logoQuery asks for the club's logo. A browser may keep the answer for good if it named that very logo.
type logoQuery struct {
	Version events.LogoID `schema:"v,omitempty"`
}

func init() {
	declare[logoQuery, File](Route{Method: http.MethodGet, Name: "club/logo", Who: anyone, serve: sendLogo})
}

func sendLogo(w http.ResponseWriter, r *http.Request, c caller) {
	in, err := readQuery[logoQuery](r, c)
	var logo view.Logo
	if err == nil {
		logo, err = projections.Read(r.Context(), c.DB, view.LogoOf)
	}
	switch {
	case err != nil:
	case logo.ID == "":
		err = refusal.New(refusal.NotFound, "The club has no logo.")
	case logo.ID == in.Version:
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	c.asking(in).respond(w, File{Type: string(logo.Type), Data: logo.Image}, err)
}

// Logo fetches the picture of a club that has one.
func (c *Client) Logo(ctx context.Context) ([]byte, error) {
	var image bytes.Buffer
	err := c.download(ctx, "club/logo", &image)
	return image.Bytes(), err
}

// letterhead returns the club's name and logo, for a file in a format. Only a web page has the picture read.
func letterhead(tx *projections.Tx, format export.Format) (export.Letterhead, error) {
	name := view.IdentityOf(tx).Name
	if format != export.Page {
		return export.Letterhead{Name: name}, nil
	}
	logo, err := view.LogoOf(tx)
	return export.Embedding(name, logo.Image), err
}
