package api

import (
	"net/http"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/league/importer"
	"cardroom.example/cardroom.git/projections"
)

// This changes nothing, and is posted only because a query cannot carry a file.
var _ = post("import/look", Director, func(r *http.Request, c caller, in importer.Specimen) (Reply[*importer.Preview], error) {
	if c.mode != club.ForReal {
		return Reply[*importer.Preview]{DryRun: true}, nil
	}
	preview, err := projections.Read(r.Context(), c.DB, func(tx *projections.Tx) (importer.Preview, error) { return importer.Look(tx.Club(), in) })
	return Reply[*importer.Preview]{Result: &preview}, err
})
