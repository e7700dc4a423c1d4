package importer

import (
	"cmp"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/sheet"
)

// A RosterFile is a list of members as a club keeps it. Its other fields say how it is read, as in [sheet.Options].
type RosterFile struct {
	File     []byte `json:"file"` // a roster, whose new names are added
	Encoding string `json:"encoding,omitzero"`
	Sheet    string `json:"sheet,omitzero"`
	Column   string `json:"column,omitzero"`
	Rows     string `json:"rows,omitzero"`
	Header   string `json:"header,omitzero"`
}

// Players reads a roster, and decides to add those whom the club does not know. A refusal comes with the Report.
func Players(env league.Env, f RosterFile) (league.Roster, Report, error) {
	file, opts := &sheet.File{Data: f.File}, sheet.Options{Encoding: f.Encoding, Sheet: f.Sheet, Column: f.Column, Rows: f.Rows, Header: f.Header}
	listed, reading, err := file.Members(opts)
	told, in := report(env, reading), newIntake(env.Club)
	players, twice := in.members(listed)
	if err := in.withFaults(err); err != nil {
		return league.Roster{}, told, advise(file, opts, reading, err, tryAsRoster(env.Club, file))
	}
	decided, err := in.addPlayers(env)
	known := remedy.Say("The file names %s, of whom the club knew %d.", phrase.Count(len(players), "player"), len(players)-len(decided))
	told.Notes = slices.Concat(reading.Notes, twice, []remedy.Text{known})
	return league.Roster{Added: decided, Players: players}, told, err
}

// members returns each player once, and a note of any who is listed again.
func (in *intake) members(listed []sheet.Name) (players []events.PlayerID, notes []remedy.Text) {
	first := map[events.PlayerID]sheet.Name{}
	for _, name := range listed {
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
	return players, notes
}
