package api

import (
	"context"
	"slices"
	"strings"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// The routes that each give one screen its whole view.
var (
	_ = question("game/list", anyone, listGames)
	_ = live("screen/phone", Player, showPhone)
	_ = live("screen/sheet", Player|Scorekeeper, showSheet)
	_ = live("screen/display", anyone, showDisplay)
	_ = live("screen/lobby", anyone, showPublicPage)
	_ = live("screen/desk", Director, showDesk)
	_ = live("screen/standings", anyone, showStandings)
	_ = question("screen/scorecard", anyone, showScorecard)
)

// A game is what a page needs to offer its moves, so that no page knows any game.
type game struct {
	Name     string                    `json:"name"`
	Title    string                    `json:"title"`
	Primer   []string                  `json:"primer"`
	Cards    card.Pile                 `json:"cards"` // one of each
	Coins    int                       `json:"coins"`
	MinSeats int                       `json:"min_seats"`
	MaxSeats int                       `json:"max_seats"`
	Verbs    []engine.Verb             `json:"verbs"`
	Variants []engine.Variant          `json:"variants,omitzero"`
	Defaults engine.Defaults           `json:"defaults"`
	Formats  []tournament.FormatChoice `json:"formats"`
}

func listGames(_ context.Context, c caller, _ None) (games []game, _ error) {
	for _, g := range c.Games {
		r := g.Rules()
		games = append(games, game{r.Name, r.Title, r.Primer, slices.Compact(r.Deck.Sorted()), r.Coins, r.MinSeats, r.MaxSeats, r.Verbs, r.Variants, r.Defaults, tournament.Formats(r)})
	}
	return games, nil
}

type lobby struct {
	Tournaments []projections.Listing `json:"tournaments"`
	Leagues     []string              `json:"leagues"`
	OpenLeagues []string              `json:"open_leagues,omitzero"` // that a tournament can join
	Doors       []string              `json:"doors,omitzero"`        // the tournaments that a phone may ask to join
}

func showLobby(ctx context.Context, c caller) (l lobby, err error) {
	if l.Leagues, l.OpenLeagues, err = c.DB.LeagueNames(ctx); err != nil {
		return l, err
	}
	if l.Tournaments, err = c.DB.Tournaments(ctx); err != nil {
		return l, err
	}
	l.Doors, err = l.openDoors(ctx, c)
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
	Name   string                   `json:"name"`
	Stage  string                   `json:"stage"`
	Tables []projections.FloorTable `json:"tables"`
	Byes   []string                 `json:"byes"`
}

func showPublicPage(ctx context.Context, c caller, _ everyNight) (p publicPage, err error) {
	if p.lobby, err = showLobby(ctx, c); err != nil {
		return p, err
	}
	if p.Names, err = p.namesAtDoor(ctx, c); err != nil {
		return p, err
	}
	p.Running = []nightSeats{}
	for _, listed := range slices.Backward(p.Tournaments) {
		if listed.State != tournament.Running {
			continue
		}
		floor, err := c.DB.Floor(ctx, listed.Name)
		if err != nil {
			return p, err
		}
		p.Running = append(p.Running, nightSeats{listed.Name, floor.Tournament.Outline.Stage, floor.Tables, floor.Byes})
	}
	return p, nil
}

type phone struct {
	projections.Phone
	Clocks room.Clocks `json:"shot_clocks"`

	link league.Link
}

func showPhone(ctx context.Context, c caller, _ None) (p phone, err error) {
	p.link = c.link.Link
	if p.Phone, err = c.DB.Phone(ctx, p.link); err != nil || p.Table == nil || p.Table.Hand == nil {
		return p, err
	}
	p.Clocks = c.Room.Clocks(p.link.Tournament, *p.Table.Hand)
	// While the clocks are held, as for Ready, nobody's turn has come yet.
	theirTurn := p.Clocks.Held == "" && len(p.Table.Legal) > 0
	if theirTurn || slices.Contains(p.Clocks.Ready, p.Spot.Seat) {
		p.Showdown = nil
	}
	return p, nil
}

type sheet struct {
	projections.Sheet
	Number int `json:"number"` // of its table

	Player  string `json:"player,omitzero"`   // whose link it came by, if not a table's
	NotKept string `json:"not_kept,omitzero"` // why they do not have the sheet, and so are shown no table
	projections.OwnPart

	tournament events.TournamentID
}

func showSheet(ctx context.Context, c caller, _ None) (sheet, error) {
	if c.role == Player {
		return showKeptSheet(ctx, c)
	}
	view, err := c.DB.Sheet(ctx, c.link.Link)
	return sheet{Sheet: view, Number: c.link.Table, tournament: c.link.Tournament}, err
}

// tonightOr is the query for a tournament, or if none is named for tonight's.
type tonightOr struct {
	Tournament string `schema:"tournament,omitempty"`
}

func (tonightOr) scope() scope { return scope{clock: true} } // it lists every tournament

type display struct {
	lobby
	Floor *projections.Floor `json:"floor,omitzero"`
	Site  Site               `json:"site"`
}

func showDisplay(ctx context.Context, c caller, in tonightOr) (d display, err error) {
	if d.lobby, err = showLobby(ctx, c); err != nil {
		return d, err
	}
	d.Site = c.Site()
	if in.Tournament == "" {
		in.Tournament, err = c.DB.Tonight(ctx)
	}
	if in.Tournament != "" {
		d.Floor = new(projections.Floor)
		*d.Floor, err = c.DB.Floor(ctx, in.Tournament)
	}
	return d, err
}

type desk struct {
	display
	Members []projections.Player `json:"members"`
	Kept    Kept                 `json:"kept"`
	Backups backupState          `json:"backups"`
	Visited bool                 `json:"visited"` // by any other machine
	Calls   []room.Call          `json:"calls"`
	Knocks  []deskKnock          `json:"knocks,omitzero"` // at any tournament's door
	Tables  map[int]deskTable    `json:"tables"`
	Checks  []projections.Check  `json:"checks,omitzero"` // of every round
	Cash    *projections.Cash    `json:"cash,omitzero"`   // if the night has money

	Sample  bool    `json:"sample,omitzero"` // it is the demo's club
	Network Network `json:"network"`
	Damaged bool    `json:"damaged,omitzero"` // a check has found damage, which awaits repair

	TimeWarning *Warning `json:"time_warning,omitzero"` // if the log is ahead of the computer
	Overrun     string   `json:"overrun,omitzero"`      // if the rounds will not fit by the time to end by

	Needs projections.ClubNeeds `json:"seating_needs"`
}

// A deskTable is what the room knows of a table, and the log does not.
type deskTable struct {
	Held        room.Hold     `json:"held,omitzero"`
	Calling     []events.Seat `json:"calling,omitzero"` // whose players hold its clocks while they write to the director
	Connected   []events.Seat `json:"connected,omitzero"`
	Scorekeeper bool          `json:"scorekeeper,omitzero"` // is connected
}

func showDesk(ctx context.Context, c caller, in tonightOr) (d desk, err error) {
	if d.display, err = showDisplay(ctx, c, in); err != nil {
		return d, err
	}
	var night NeedsIn
	if d.Floor != nil {
		*d.Floor = unseal(c, *d.Floor)
		night.Tournament = d.Floor.Tournament.Name
	}
	if d.Needs, err = showNeeds(ctx, c, night); err != nil {
		return d, err
	}
	if d.Kept, err = showKept(ctx, c, None{}); err != nil {
		return d, err
	}
	if d.Backups, err = showBackups(ctx, c, d.Kept, d.Floor); err != nil {
		return d, err
	}
	if text := c.TimeWarning(); text.Plain != "" {
		d.TimeWarning = new(c.asking(in).warning(text))
	}
	if d.Overrun, err = overrunOf(ctx, c, d.Floor); err != nil {
		return d, err
	}
	d.Sample = c.Sample
	if c.Laptop != nil {
		d.Network, d.Damaged = c.Laptop.Network(), c.Laptop.Trouble() != nil
	}
	d.Visited, d.Tables = c.visited.Load(), map[int]deskTable{}
	if d.Members, err = c.DB.Players(ctx); err != nil || d.Floor == nil || c.Room == nil {
		return d, err
	}
	if d.Knocks, err = deskKnocks(ctx, c); err != nil {
		return d, err
	}
	if d.Checks, err = c.DB.Checks(ctx, d.Floor.Tournament.Name); err != nil {
		return d, err
	}
	if d.Cash, err = deskCash(ctx, c, d.Floor.Tournament); err != nil {
		return d, err
	}
	id := d.Floor.ID
	d.Calls = c.Room.Calls(id)
	for _, table := range d.Floor.Tables {
		clocks := c.Room.Clocks(id, table.Latest)
		row := deskTable{Held: clocks.Held, Calling: clocks.Calling, Scorekeeper: c.Room.Pages(league.Link{Tournament: id, Table: table.Table}) > 0}
		for _, seat := range table.Seats {
			if c.Room.Pages(league.Link{Tournament: id, Player: seat.ID}) > 0 {
				row.Connected = append(row.Connected, seat.Seat)
			}
		}
		d.Tables[table.Table] = row
	}
	return d, nil
}

// standingsOf is the query for a league's table, or else a tournament's.
type standingsOf struct {
	League     string `schema:"league,omitempty"`
	Tournament string `schema:"tournament,omitempty"`
}

func (of standingsOf) scope() scope {
	return scope{leagues: of.League != "", tournament: of.Tournament}
}

func (of standingsOf) sheet(ctx context.Context, c caller) (_ export.Sheet, changed time.Time, err error) {
	if of.League != "" {
		standings, err := c.DB.LeagueStandings(ctx, of.League, "")
		if err == nil {
			changed, err = c.DB.LeagueChanged(ctx, of.League)
		}
		return export.League(standings, export.Trim{}), changed, err
	}
	standings, err := c.DB.Standings(ctx, of.Tournament, "")
	if err == nil {
		changed, err = c.DB.TournamentChanged(ctx, of.Tournament)
	}
	return export.Standings(standings, export.Trim{}), changed, err
}

type standingsPage struct {
	Page    string    `json:"page"` // the html export
	Rows    any       `json:"rows"` // and the json one
	Changed time.Time `json:"changed"`
}

func showStandings(ctx context.Context, c caller, of standingsOf) (standingsPage, error) {
	sheet, changed, err := of.sheet(ctx, c)
	var page strings.Builder
	if err == nil {
		err = sheet.Write(&page, export.Page)
	}
	return standingsPage{page.String(), sheet.Data, changed}, err
}

// entrant is the query for one player's part in a tournament.
type entrant struct {
	Tournament string `schema:"tournament"`
	Player     string `schema:"player"`
}

func (e entrant) scope() scope { return scope{tournament: e.Tournament} }

func showScorecard(ctx context.Context, c caller, of entrant) (projections.Scorecard, error) {
	return c.DB.Scorecard(ctx, of.Tournament, of.Player)
}
