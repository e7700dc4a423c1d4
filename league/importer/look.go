package importer

import (
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/sheet"
)

// A Specimen is a file that may be imported, and how it is to be read.
type Specimen struct {
	File   []byte `json:"file"`
	Roster bool   `json:"roster,omitzero"` // and not results
	Name   string `json:"name,omitzero"`   // of the league, without whose rule no way of reading results is offered
	sheet.Options
}

// A Preview is a reading, with enough of the sheet to show it over.
type Preview struct {
	Reading sheet.Reading      `json:"reading"`
	Lines   []sheet.PreviewRow `json:"lines"`         // the first and the last of a long sheet
	Ways    []Way              `json:"ways,omitzero"` // in which it can be imported, if it would be refused as it stands
}

// Look returns as much of a reading as can be made, even of a file that would be
// refused as it stands. It fails only if there are no rows to show, and no way to offer.
func Look(club *league.Club, s Specimen) (Preview, error) {
	file := &sheet.File{Data: s.File}
	try := tryAsRoster(club, file)
	switch {
	case s.Name != "":
		id, err := club.League(s.Name)
		if err != nil {
			return Preview{}, err
		}
		try = tryAsResults(club, id, file)
	case !s.Roster:
		read, err := file.Results(s.Options)
		return previewOf(read.Reading, nil, err)
	}
	_, reading, err := try(s.Options)
	if err == nil {
		return previewOf(reading, nil, nil)
	}
	return previewOf(reading, findWays(file, s.Options, reading, err, try).found, err)
}

func previewOf(reading sheet.Reading, ways []Way, refused error) (Preview, error) {
	if reading.Lines == nil && ways == nil {
		return Preview{}, refused
	}
	return Preview{reading, reading.Lines, ways[:min(len(ways), mostWays)]}, nil
}
