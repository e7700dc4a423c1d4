package importer

import (
	"cmp"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/sheet"
)

// A RosterFile is a list of members as a club keeps it. Its other fields say how it is read, as in [sheet.Options].
type RosterFile struct {
	File   []byte `json:"file"` // a roster, whose new names are added
	Sheet  string `json:"sheet,omitzero"`
	Column string `json:"column,omitzero"`
	Rows   string `json:"rows,omitzero"`
	Header string `json:"header,omitzero"`
}

// Players reads a roster, and decides to add those whom the club does not know. A refusal comes with the Report.
func Players(env league.Env, f RosterFile) (league.Roster, Report, error) {
	read, err := sheet.ReadMembers(f.File, sheet.Options{Sheet: f.Sheet, Column: f.Column, Rows: f.Rows, Header: f.Header})
	notes := read.Notes
	in := newIntake(env.Club)
	var players []events.PlayerID
	first := map[events.PlayerID]sheet.Name{}
	for _, name := range read.Names {
		id := in.person(in.player(name.Row, name.Name))
		earlier, twice := first[id]
		switch {
		case id == 0:
		case !twice:
			first[id], players = name, append(players, id)
		case name.Email != "" && earlier.Email != "" && name.Email != earlier.Email:
			in.fault(name.Row, "%s is in row %d too, with another email. If they are two people, give one a different name.", in.name(id), earlier.Row)
		default:
			notes = append(notes, remedy.Say("%s is listed twice, in rows %d and %d, and is one player.", in.name(id), earlier.Row, name.Row))
			earlier.Email = cmp.Or(earlier.Email, name.Email)
			first[id] = earlier
		}
	}
	decided, err := in.close(env, err)
	told := report(env, read.Reading, read.Warnings)
	notes = append(notes, remedy.Say("The file names %s, of whom the club knew %d.", phrase.Count(len(players), "player"), len(players)-len(decided)))
	told.Notes = notes
	return league.Roster{Added: decided, Players: players}, told, err
}
