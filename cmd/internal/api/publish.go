package api

import (
	"context"
	"io"
	"net/http"
	"net/url"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/site"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections"
)

// SiteOf is the query for the club's site, as a zip.
type SiteOf struct {
	League     string `schema:"league,omitempty"`
	ShortNames bool   `schema:"short_names,omitempty"` // now, and from now on
	FullNames  bool   `schema:"full_names,omitempty"`  // likewise; with neither, names are as they last were
	Stored     bool   `schema:"stored,omitempty"`      // with no compression, for publish to unpack

	Has site.Stamps `schema:"has,omitempty"` // of the hands that its folder has already, which are left out
}

// The routes for how the site is published.
var (
	SiteSettings = question("site/show", Director, read(func(tx *projections.Tx, _ caller, _ None) (events.SiteSet, error) {
		return tx.Club().Site(), nil
	}))
	SetSite = action("site/set", Director, noCommand, func(tx *projections.Tx, _ caller, _ league.SetSite, _ club.Outcome) (events.SiteSet, error) {
		return tx.Club().Site(), nil
	})
)

// prepare records any choice of names, so that the club cannot later publish full ones by forgetting to ask again.
func (in SiteOf) prepare(ctx context.Context, c caller) error {
	switch {
	case in.ShortNames && in.FullNames:
		return refusal.New(refusal.Invalid, "Names are short or full, and not both.").Advise("Ask for one of them.")
	case !in.ShortNames && !in.FullNames:
		return nil
	}
	_, err := c.Submit(ctx, club.Request{Command: league.SetSite{ShortNames: in.ShortNames}, Name: SetSite.Name, From: c.link.Link})
	return err
}

func init() {
	declare[SiteOf, File](Route{Method: http.MethodGet, Name: "export/site", Who: Director, serve: sendSite})
}

func sendSite(w http.ResponseWriter, r *http.Request, c caller) {
	in, err := readQuery[SiteOf](r, c)
	if err != nil {
		c.asking(in).respond(w, nil, err)
		return
	}
	out := &fileWriter{w: w, r: r, file: File{Name: "club-site.zip", Type: "application/zip"}}
	if err := site.Zip(r.Context(), c.DB, site.Options{League: in.League, Stored: in.Stored, Has: in.Has}, out); err != nil {
		out.fail(c.asking(in), err)
	}
}

// Site writes the club's site as a zip.
func (c *Client) Site(ctx context.Context, of SiteOf, to io.Writer) error {
	query := url.Values{}
	if err := queryEncoder.Encode(of, query); err != nil {
		return err
	}
	return c.download(ctx, "export/site?"+query.Encode(), to)
}
