package api

import (
	"net/http"

	"cardroom.example/cardroom.git/cmd/internal/club"
	spreadsheet "cardroom.example/cardroom.git/league/sheet"
)

// A Specimen is a file that may be imported, and how it is to be read.
type Specimen struct {
	File   []byte `json:"file"`
	Roster bool   `json:"roster,omitzero"` // and not results
	spreadsheet.Options
}

// This changes nothing, and is posted only because a query cannot carry a file.
var _ = post("import/look", Director, func(_ *http.Request, c caller, in Specimen) (Reply[*spreadsheet.Preview], error) {
	if c.mode != club.ForReal {
		return Reply[*spreadsheet.Preview]{DryRun: true}, nil
	}
	preview, err := spreadsheet.Look(in.File, in.Options, in.Roster)
	return Reply[*spreadsheet.Preview]{Result: &preview}, err
})
