package api

import (
	"slices"

	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

type lobby struct {
	Club        view.Identity  `json:"club,omitzero"`
	Tournaments []view.Listing `json:"tournaments"` // those that are not over, and the last few that are
	Leagues     []string       `json:"leagues"`
	OpenLeagues []string       `json:"open_leagues,omitzero"` // that a tournament can join
	Doors       []string       `json:"doors,omitzero"`        // the tournaments that a phone may ask to join
	view.Diary

	HasRehearsals bool `json:"has_rehearsals,omitzero"`
}

func showLobby(tx *projections.Tx, c caller) (l lobby, err error) {
	l.Club = view.IdentityOf(tx)
	l.Leagues, l.OpenLeagues = view.LeagueNames(tx)
	all, err := view.Tournaments(tx)
	if err != nil {
		return l, err
	}
	l.Tournaments = view.Current(all)
	l.HasRehearsals = slices.ContainsFunc(all, func(night view.Listing) bool { return night.Rehearsal })
	l.Doors = l.openDoors(c)
	l.Diary, err = view.DiaryOf(tx)
	return l, err
}

// everyNight is the query for a view of all the tournaments, with no clock in it.
type everyNight struct{}

func (everyNight) scope() scope { return scope{} }

type publicPage struct {
	lobby
	Running []nightSeats `json:"running"`        // the latest first
	Names   []string     `json:"names,omitzero"` // of the members, while a door is open
}

// nightSeats is who sits where in a tournament.
type nightSeats struct {
	Name   string            `json:"name"`
	Stage  string            `json:"stage"`
	Tables []view.FloorTable `json:"tables"`
	Byes   []string          `json:"byes"`
}

func showPublicPage(tx *projections.Tx, c caller, _ everyNight) (p publicPage, err error) {
	if p.lobby, err = showLobby(tx, c); err != nil {
		return p, err
	}
	if p.Names, err = p.namesAtDoor(tx); err != nil {
		return p, err
	}
	for _, listed := range slices.Backward(p.Tournaments) {
		if listed.State != tournament.Running {
			continue
		}
		floor, err := view.FloorOf(tx, listed.Name)
		if err != nil {
			return p, err
		}
		p.Running = append(p.Running, nightSeats{listed.Name, floor.Tournament.Outline.Stage, floor.Tables, floor.Byes})
	}
	return p, nil
}

// tonightOr is the query for a tournament, or if none is named for tonight's.
type tonightOr struct {
	Tournament string `schema:"tournament,omitempty"`
}

func (tonightOr) scope() scope { return scope{clock: true} } // it lists every tournament

type display struct {
	lobby
	Floor  *view.Floor      `json:"floor,omitzero"`
	Season *view.LiveSeason `json:"season,omitzero"` // the live table, while the night is running in a season
	Site   Site             `json:"site"`
}

func readDisplay(tx *projections.Tx, c caller, in tonightOr) (d display, err error) {
	if d.lobby, err = showLobby(tx, c); err != nil {
		return d, err
	}
	if in.Tournament == "" {
		in.Tournament = d.Tonight
	}
	if in.Tournament != "" {
		d.Floor = new(view.Floor)
		*d.Floor, err = view.FloorOf(tx, in.Tournament)
	}
	return d, err
}
