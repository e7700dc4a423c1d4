package api

import (
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// Changed is a tournament after a command, and what the room should be told.
type Changed struct {
	view.Tournament
	view.Bulletin
	Standings *view.Standings `json:"standings,omitzero"` // once it has finished
}

func changed[In club.Command](tx *projections.Tx, _ caller, in In, done club.Outcome) (answer Changed, err error) {
	name, _ := in.About()
	if answer.Tournament, err = view.TournamentOf(tx, name); err != nil {
		return answer, err
	}
	if answer.Bulletin, err = view.BulletinOf(tx, done.Span); err != nil || answer.State != tournament.Finished {
		return answer, err
	}
	standings, err := view.StandingsOf(tx, name)
	answer.Standings = &standings
	return answer, err
}

// Registered is who a command entered.
type Registered struct {
	Changed
	Registered []string `json:"registered"`
	Added      []string `json:"added"` // those who are new to the club
	Notes      []string `json:"notes_on_file,omitzero"`
}

func registered(tx *projections.Tx, c caller, in club.Register, done club.Outcome) (answer Registered, err error) {
	if answer.Changed, err = changed(tx, c, in, done); err != nil {
		return answer, err
	}
	landed, err := tx.Events(done.Span)
	if err != nil {
		return answer, err
	}
	var players []events.PlayerID
	answer.Notes, _ = remedy.Split(done.Notes)
	for _, e := range landed {
		switch f := e.Fact.(type) {
		case events.PlayerAdded:
			answer.Added = append(answer.Added, f.Name)
		case events.PlayerRegistered:
			players = append(players, f.Player)
		}
	}
	answer.Registered = view.Names(tx, players)
	return answer, nil
}

// Advanced is a tournament after a start or a next.
type Advanced struct {
	Changed
	Seating *view.Seating `json:"seating,omitzero"` // of the round that it began
}

func advanced[In club.Command](tx *projections.Tx, c caller, in In, done club.Outcome) (answer Advanced, err error) {
	if answer.Changed, err = changed(tx, c, in, done); err != nil {
		return answer, err
	}
	begun, err := factsOf[events.RoundStarted](tx, done)
	if err != nil || len(begun) == 0 {
		return answer, err
	}
	seating, err := view.SeatingOf(tx, answer.Name, &begun[0].Round)
	answer.Seating = &seating
	return answer, err
}

// Dropped is a tournament after a player has been taken out of it.
type Dropped struct {
	Changed
	DryRun  bool          `json:"dry_run,omitzero"`
	Effects *view.Effects `json:"effects,omitzero"` // of a no-show or a dry run
}

func takenOut(tx *projections.Tx, c caller, in tournament.Drop, done club.Outcome) (answer Dropped, err error) {
	answer.DryRun = c.previewing()
	if answer.Changed, err = changed(tx, c, in, done); err != nil || !in.NoShow && !c.previewing() {
		return answer, err
	}
	effects, err := effectsOf(tx, in.Tournament, done)
	answer.Effects = &effects
	return answer, err
}

// Amended is what a change to one player's place did, or would.
type Amended struct {
	DryRun bool `json:"dry_run"`
	view.Effects
}

func amended[In club.Command](tx *projections.Tx, c caller, in In, done club.Outcome) (Amended, error) {
	tournament, _ := in.About()
	effects, err := effectsOf(tx, tournament, done)
	return Amended{c.previewing(), effects}, err
}
