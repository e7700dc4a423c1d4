package api

import (
	"context"
	"io"
	"net/http"
	"net/url"

	"cardroom.example/cardroom.git/cmd/internal/site"
)

// SiteOf is the query for the club's site, as a zip.
type SiteOf struct {
	League     string `schema:"league,omitempty"`
	ShortNames bool   `schema:"short_names,omitempty"`
	Stored     bool   `schema:"stored,omitempty"` // with no compression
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
	out := &fileWriter{w: w, file: File{Name: "club-site.zip", Type: "application/zip"}}
	if err := site.Zip(r.Context(), c.DB, site.Options(in), out); err != nil {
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
