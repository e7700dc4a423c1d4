package view

import (
	"strings"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/amendment"
	"cardroom.example/cardroom.git/projections"
)

// An Amendment is a change to a result after it was given out.
type Amendment struct {
	Time    time.Time     `json:"time"`
	By      string        `json:"by"` // a helper's name, or else the actor, such as "director"
	Helper  string        `json:"helper,omitzero"`
	Reason  string        `json:"reason"` // "" if none was given
	Changes []AwardChange `json:"changes"`

	Says  string `json:"says"`  // all of that, in words
	Plain string `json:"plain"` // the same as a page shows it

	cause cause
}

// An AwardChange is one player's part in an [Amendment]. A place of 0 is none.
type AwardChange struct {
	Player   string `json:"player"`
	PlaceWas int    `json:"place_was"`
	Place    int    `json:"place"`

	// On a night, and in a season if their prize from its pot has changed:
	PrizeWas  *events.Hundredths `json:"prize_was,omitzero"`
	Prize     *events.Hundredths `json:"prize,omitzero"`
	BountyWas *events.Hundredths `json:"bounty_was,omitzero"` // if their bounties have changed
	Bounty    *events.Hundredths `json:"bounty,omitzero"`

	TeamPlaceWas *int `json:"team_place_was,omitzero"` // if their team's place has changed
	TeamPlace    *int `json:"team_place,omitzero"`

	// In a season:
	PointsWas *float64 `json:"points_was,omitzero"`
	Points    *float64 `json:"points,omitzero"`
	Champion  *bool    `json:"champion,omitzero"` // if they have won or lost the title

	change amendment.Change
}

// Text returns the amendment in words.
func (a Amendment) Text() remedy.Text { return remedy.Text{Terminal: a.Says, Plain: a.Plain} }

// amendmentsOf returns the amendments to a night or a season, oldest first.
func amendmentsOf(tx *projections.Tx, subject amendment.Subject) ([]Amendment, error) {
	history, err := tx.Revised(subject)
	if err != nil {
		return nil, err
	}
	return describeAmendments(tx, history, 0)
}

// describeAmendments returns those in a history that came after a seq.
func describeAmendments(tx *projections.Tx, history amendment.History, after int64) (described []Amendment, _ error) {
	names := history.Names(tx.Club())
	for _, a := range history.Amendments() {
		if a.Command <= after {
			continue
		}
		cause, err := causeOf(tx, a.Command, a.Reasons)
		if err != nil {
			return nil, err
		}
		told := strings.Join(names.Tell(a.Changes, tx.Club().Currency()), "; ")
		one := cause.amendment(cause.amended(told))
		for _, change := range a.Changes {
			one.Changes = append(one.Changes, awardChange(history[0].Subject, names(change.Player), change))
		}
		described = append(described, one)
	}
	return described, nil
}

func awardChange(subject amendment.Subject, name string, c amendment.Change) AwardChange {
	change := AwardChange{Player: name, PlaceWas: c.Was.Place, Place: c.Now.Place, change: c}
	if subject.Season != 0 {
		change.PointsWas, change.Points = &c.Was.Points, &c.Now.Points
	}
	if subject.Night != 0 || c.Was.Prize != c.Now.Prize {
		change.PrizeWas, change.Prize = &c.Was.Prize, &c.Now.Prize
	}
	if c.Was.Champion != c.Now.Champion {
		change.Champion = &c.Now.Champion
	}
	if c.Was.TeamPlace != c.Now.TeamPlace {
		change.TeamPlaceWas, change.TeamPlace = &c.Was.TeamPlace, &c.Now.TeamPlace
	}
	if c.Was.Bounty != c.Now.Bounty {
		change.BountyWas, change.Bounty = &c.Was.Bounty, &c.Now.Bounty
	}
	return change
}

// A RowAmended marks a row of standings that is not as it was first given out.
type RowAmended struct {
	PlaceWas int    `json:"place_was"` // at first; 0 is none
	Says     string `json:"says"`      // how the row differs, and who last changed it, when and why
}

// amendedRows returns a mark for each person whose award some amendments have changed, and have not changed back.
func amendedRows(club *league.Club, amendments []Amendment) map[events.PlayerID]*RowAmended {
	rows := map[events.PlayerID]*RowAmended{}
	first := map[events.PlayerID]amendment.Award{}
	for _, a := range amendments {
		for _, listed := range a.Changes {
			change, person := listed.change, club.Person(listed.change.Player)
			if _, known := first[change.Player]; !known {
				first[change.Player] = change.Was
			}
			change.Was = first[change.Player]
			switch mergedAway := person != change.Player && change.Now.Place == 0; {
			case mergedAway:
			case change.IsNone():
				delete(rows, person)
			default:
				rows[person] = &RowAmended{change.Was.Place, a.cause.explain(a.cause.amended(change.InWords(club.Currency()))).Terminal}
			}
		}
	}
	return rows
}
