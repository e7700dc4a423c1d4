package league

// A Claim is who someone at the door says that they are, as the club reads the name.
type Claim struct {
	Player  string   `json:"player"`           // as the club spells it, or would
	New     bool     `json:"new,omitzero"`     // no member has the name
	Near    []string `json:"near,omitzero"`    // the members whom a new name may mean
	Entered bool     `json:"entered,omitzero"` // in this tournament
	Out     bool     `json:"out,omitzero"`     // and has since gone out, or dropped out
}

// Claim reads a name that is given at the door. It refuses one that nobody could have.
func (t *Tournament) Claim(club *Club, typed string) (Claim, error) {
	name, err := Tidy("player", typed)
	if err != nil {
		return Claim{}, err
	}
	player, known := club.Known(name)
	if !known {
		var members []string
		for _, member := range club.Players() {
			members = append(members, club.Name(member))
		}
		return Claim{Player: name, New: true, Near: Near(name, members)}, nil
	}
	claim := Claim{Player: club.Name(player)}
	if e := t.entryOf(club, player); e != nil && !e.noShow {
		claim.Entered, claim.Out = true, e.dropped || e.out != nil
	}
	return claim, nil
}
