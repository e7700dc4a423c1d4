package api

import (
	"context"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// Of is the query for one tournament. Asking wakes it, so that the answer shows
// what time alone has brought about.
type Of struct {
	Tournament string `schema:"tournament"`
}

func (o Of) prepare(ctx context.Context, c caller) error { return c.Wake(ctx, o.Tournament) }

// AsOf is the query for a tournament at a seq, a time or the end of a day, or else now.
type AsOf struct {
	Of
	When string `schema:"as_of,omitempty"`
	Naming
}

func (a AsOf) scope() scope { return scope{tournament: a.Tournament} }

// RoundOf is the query for a round's seats. Without a round, it is the seats now.
type RoundOf struct {
	Of
	Round *int `schema:"round,omitempty"`
}

// SeatsOf is the query for a round's seating.
type SeatsOf struct {
	RoundOf
	Naming
}

// Changed is a tournament after a command, and what the room should be told.
type Changed struct {
	view.Tournament
	News      []string        `json:"news"`
	Standings *view.Standings `json:"standings,omitzero"` // once it has finished
}

// Registered is who a command entered.
type Registered struct {
	Changed
	Registered []string `json:"registered"`
	Added      []string `json:"added"` // those who are new to the club
	Notes      []string `json:"notes_on_file,omitzero"`
}

// Advanced is a tournament after a start or a next.
type Advanced struct {
	Changed
	Seating *view.Seating `json:"seating,omitzero"` // of the round that it began
}

// Dropped is a tournament after a player has been taken out of it.
type Dropped struct {
	Changed
	DryRun  bool          `json:"dry_run,omitzero"`
	Effects *view.Effects `json:"effects,omitzero"` // of a no-show or a dry run
}

// The routes for tournaments.
var (
	Tournaments = question("tournament/list", anyone, read(func(tx *projections.Tx, _ caller, _ None) ([]view.Listing, error) {
		return view.Tournaments(tx)
	}))
	Tournament = question("tournament/show", anyone, read(func(tx *projections.Tx, c caller, in Of) (view.Tournament, error) {
		tournament, err := view.TournamentOf(tx, in.Tournament)
		return unseal(c, tournament), err
	}))
	Standings = question("tournament/standings", anyone, read(func(tx *projections.Tx, c caller, in AsOf) (view.Standings, error) {
		if err := c.mayLookBack(in.When); err != nil {
			return view.Standings{}, err
		}
		return view.StandingsAsOf(in.Naming.of(tx), in.Tournament, in.When)
	}))
	Seating = question("tournament/seating", anyone, read(func(tx *projections.Tx, _ caller, in SeatsOf) (view.Seating, error) {
		return view.SeatingOf(in.Naming.of(tx), in.Tournament, in.Round)
	}))
	Clock = question("tournament/clock", anyone, read(func(tx *projections.Tx, _ caller, in Of) (view.Clock, error) {
		return view.ClockOf(tx, in.Tournament)
	}))
	FinishPreview = question("tournament/finish", Director, read(func(tx *projections.Tx, _ caller, in Of) (view.FinishPreview, error) {
		return view.PreviewFinish(tx, in.Tournament)
	}))

	CreateTournament = action("tournament/create", Director, func(tx *projections.Tx, _ caller, in club.CreateTournament, _ club.Outcome) (view.Tournament, error) {
		return view.TournamentOf(tx, in.Name)
	})
	Autoplay = action("tournament/autoplay", Director, func(tx *projections.Tx, _ caller, in club.Autoplay, _ club.Outcome) (view.Tournament, error) {
		return view.TournamentOf(tx, in.Tournament)
	})
	Wind = action("tournament/clock", Director, func(tx *projections.Tx, _ caller, in tournament.Wind, _ club.Outcome) (view.Clock, error) {
		return view.ClockOf(tx, in.Tournament)
	})
	Register    = action("tournament/register", Director, registered)
	Start       = action("tournament/start", Director, advanced[tournament.Start])
	Next        = action("tournament/next", Director, advanced[tournament.Next])
	Change      = action("tournament/set", Director, changed[club.Change])
	Drop        = previewable("tournament/drop", Director, takenOut)
	Reseat      = action("tournament/move", Director, changed[tournament.Reseat])
	Swap        = action("tournament/swap", Director, changed[tournament.Swap])
	Seed        = action("tournament/seed", Director, changed[tournament.Seed])
	Adjust      = action("tournament/adjust", Director, changed[tournament.Adjust])
	Replace     = action("tournament/replace", Director, changed[tournament.Replace])
	Finish      = action("tournament/finish", Director, changed[tournament.Finish])
	Cancel      = action("tournament/cancel", Director, changed[tournament.Cancel])
	Bust        = action("tournament/bust", Player|Scorekeeper|Director, changed[club.Bust])
	HandForHand = action("tournament/hand-for-hand", Director, changed[tournament.HandForHand])
)

func changed[In club.Command](tx *projections.Tx, _ caller, in In, done club.Outcome) (answer Changed, err error) {
	name, _ := in.About()
	if answer.Tournament, err = view.TournamentOf(tx, name); err != nil {
		return answer, err
	}
	if answer.News, err = view.News(tx, done.Span); err != nil || answer.State != tournament.Finished {
		return answer, err
	}
	standings, err := view.StandingsOf(tx, name)
	answer.Standings = &standings
	return answer, err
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

func registered(tx *projections.Tx, c caller, in club.Register, done club.Outcome) (answer Registered, err error) {
	if answer.Changed, err = changed(tx, c, in, done); err != nil {
		return answer, err
	}
	landed, err := tx.Events(done.Span)
	if err != nil {
		return answer, err
	}
	var players []events.PlayerID
	answer.Added, answer.Notes = []string{}, done.Notes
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
