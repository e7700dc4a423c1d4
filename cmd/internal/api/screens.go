package api

import (
	"context"
	"slices"
	"strings"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/backup"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// The routes that each give one screen its whole view.
var (
	_ = question("game/list", anyone, listGames)
	_ = live("screen/phone", Player, showPhone)
	_ = live("screen/sheet", Player|Scorekeeper, read(showSheet))
	_ = live("screen/lobby", anyone, read(showPublicPage))
	_ = live("screen/desk", Assistant|Director, showDesk)
	_ = question("screen/round", Assistant|Director, read(showPastRound))
	_ = live("screen/standings", anyone, showStandings)
	_ = question("screen/scorecard", anyone, read(showScorecard))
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

type phone struct {
	view.Phone
	Clocks room.Clocks     `json:"shot_clocks"`
	Season *view.OwnSeason `json:"season,omitzero"` // its live table

	link league.Link
}

func showPhone(ctx context.Context, c caller, _ None) (p phone, err error) {
	p.link = c.link.Link
	if p.Phone, err = projections.ReadWith(ctx, c.DB, view.PhoneOf, p.link); err != nil {
		return p, err
	}
	season, err := c.season(ctx, p.link.Tournament, p.State)
	p.Season = season.For(p.link.Player)
	if err != nil || p.Table == nil || p.Table.Hand == nil {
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
	view.Sheet
	Number int `json:"number"` // of its table

	Player  string `json:"player,omitzero"`   // whose link it came by, if not a table's
	NotKept string `json:"not_kept,omitzero"` // why they do not have the sheet, and so are shown no table
	view.OwnPart

	tournament events.TournamentID
}

func showSheet(tx *projections.Tx, c caller, _ None) (sheet, error) {
	if c.role == Player {
		return showKeptSheet(tx, c)
	}
	shown, err := view.SheetOf(tx, c.link.Link)
	return sheet{Sheet: shown, Number: c.link.Table, tournament: c.link.Tournament}, err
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

type desk struct {
	display
	Helper *Helper  `json:"helper,omitzero"` // whose link it came by, unless that is the director's own
	Barred []string `json:"barred,omitzero"` // the routes that the director's own link may use and this one may not, as "GET log/backup"

	Grids   *nightGrids       `json:"grids,omitzero"` // of the floor
	Members []view.Player     `json:"members"`
	Kept    Kept              `json:"kept"`
	Backups backupState       `json:"backups"`
	Visited bool              `json:"visited"` // by any other machine
	Calls   []room.Call       `json:"calls"`
	Knocks  []deskKnock       `json:"knocks,omitzero"` // at any tournament's door
	Tables  map[int]deskTable `json:"tables"`
	Checks  []view.Check      `json:"checks,omitzero"` // of every round
	Cash    *view.Cash        `json:"cash,omitzero"`   // if the night has money

	TappedIn []string `json:"tapped_in,omitzero"` // who entered themselves, from phones that the club knows

	OnWall events.HandID `json:"on_wall,omitzero"` // the hand that the director has put there

	Sample  bool    `json:"sample,omitzero"` // it is the demo's club
	Network Network `json:"network"`
	Damaged bool    `json:"damaged,omitzero"` // a check has found damage, which awaits repair

	TimeWarning *Warning `json:"time_warning,omitzero"` // if the log is ahead of the computer
	Overrun     string   `json:"overrun,omitzero"`      // if the rounds will not fit by the time to end by

	Needs view.ClubNeeds `json:"seating_needs"`

	resultsSeq int64 // how far a backup must reach to hold the night, if it is a real one that has finished
}

// A deskTable is what the room knows of a table, and the log does not.
type deskTable struct {
	Held        room.Hold     `json:"held,omitzero"`
	Calling     []events.Seat `json:"calling,omitzero"` // whose players hold its clocks while they write to the director
	Connected   []events.Seat `json:"connected,omitzero"`
	Scorekeeper bool          `json:"scorekeeper,omitzero"` // is connected
}

// showDesk adds what the machine and the room know to one read of the log.
func showDesk(ctx context.Context, c caller, in tonightOr) (desk, error) {
	d, err := read(readDesk)(ctx, c, in)
	if err != nil {
		return d, err
	}
	if err := d.addSeason(ctx, c); err != nil {
		return d, err
	}
	if c.isHelper() {
		d.Helper, d.Barred = new(withoutLink(c.link.Holder)), c.barredRoutes()
	}
	if c.role == Director {
		d.addUpkeep(c, in)
	}
	d.Site, d.Sample, d.Visited = c.Site(), c.Sample, c.visited.Load()
	if c.Laptop != nil {
		d.Network = c.Laptop.Network()
	}
	d.Tables = map[int]deskTable{}
	if d.Floor != nil {
		d.Grids = deskGrids(d.Floor)
	}
	shown, err := onWall(ctx, c)
	if err != nil {
		return d, err
	}
	if shown != nil {
		d.OnWall = shown.Replay.ID
	}
	if d.Floor != nil && c.Room != nil {
		d.addRoom(c)
	}
	return d, nil
}

// addUpkeep adds what a director must see to in the club's backups, its log and its clock.
func (d *desk) addUpkeep(c caller, in tonightOr) {
	d.Kept.History = backup.HistoryOf(c.Dir())
	d.Backups = showBackups(c, d.Kept, d.resultsSeq)
	d.Damaged = c.Laptop != nil && c.Laptop.Trouble() != nil
	if text := c.TimeWarning(); text.Plain != "" {
		d.TimeWarning = new(c.asking(in).warning(text))
	}
}

// readDesk fills in all of the desk that comes from the log.
func readDesk(tx *projections.Tx, c caller, in tonightOr) (d desk, err error) {
	d.Kept.Events = tx.Head().Seq
	if d.display, err = readDisplay(tx, c, in); err != nil {
		return d, err
	}
	if d.Members, err = view.Players(tx); err != nil {
		return d, err
	}
	var night NeedsIn
	if d.Floor != nil {
		night.Tournament = d.Floor.Tournament.Name
		if err := d.readNight(tx, c); err != nil {
			return d, err
		}
	}
	d.Needs, err = showNeeds(tx, c, night)
	return d, err
}

// readNight adds what the director sees of a night, and the room does not.
func (d *desk) readNight(tx *projections.Tx, c caller) (err error) {
	*d.Floor = unseal(c, *d.Floor)
	if err := d.Floor.AddActions(tx, c.link.Link); err != nil {
		return err
	}
	night := d.Floor.Tournament
	if night.State == tournament.Finished && !night.Rehearsal {
		listing, err := tx.Listing(night.ID)
		if err != nil {
			return err
		}
		d.resultsSeq = listing.Changed
	}
	if d.Floor.Clock.UntilEnd != 0 { // so something can still be done about an overrun
		schedule, err := view.ScheduleOf(tx, night.Name, "")
		if err != nil {
			return err
		}
		d.Overrun = schedule.Overrun
	}
	if c.Room == nil {
		return nil
	}
	if night.HasMoney {
		cash, err := view.CashOf(tx, night.Name, view.Box{})
		if err != nil {
			return err
		}
		d.Cash = &cash
	}
	if d.TappedIn, err = view.TappedIn(tx, night.ID); err != nil {
		return err
	}
	if d.Knocks, err = deskKnocks(tx, c); err != nil {
		return err
	}
	d.Checks, err = view.Checks(tx, night.Name, view.Watcher{Director: c.role == Director})
	return err
}

func (d *desk) addRoom(c caller) {
	r, id := c.Room, d.Floor.Tournament.ID
	if c.role == Director { // a call's claim is meant for a director alone
		d.Calls = r.Calls(id)
	}
	for _, table := range d.Floor.Tables {
		clocks := r.Clocks(id, table.Latest)
		row := deskTable{Scorekeeper: r.Pages(league.Link{Tournament: id, Table: table.Table}) > 0}
		if c.role == Director {
			row.Held, row.Calling = clocks.Held, clocks.Calling
		} else if !clocks.Held.IsForDirector() {
			row.Held = clocks.Held
		}
		for _, seat := range table.Seats {
			if r.Pages(league.Link{Tournament: id, Player: seat.ID}) > 0 {
				row.Connected = append(row.Connected, seat.Seat)
			}
		}
		d.Tables[table.Table] = row
	}
}

// pastRound is the query for a round that the desk looks back at.
type pastRound struct {
	Tournament string `schema:"tournament"`
	Round      int    `schema:"round"`
}

func showPastRound(tx *projections.Tx, c caller, of pastRound) (view.PastRound, error) {
	return view.PastRoundOf(tx, of.Tournament, of.Round, c.link.Link)
}

// standingsOf is the query for a league's table, or else a tournament's.
type standingsOf struct {
	League     string `schema:"league,omitempty"`
	Tournament string `schema:"tournament,omitempty"`
	Live       bool   `schema:"live,omitempty"`  // for a league
	Teams      bool   `schema:"teams,omitempty"` // likewise
}

func (of standingsOf) scope() scope {
	return scope{leagues: of.League != "", tournament: of.Tournament, live: of.Live}
}

// A datedSheet is some standings, and the last time that they may have changed.
type datedSheet struct {
	export.Sheet
	changed  time.Time
	hasTeams bool // it is of a league that has a table of teams too
}

func (of standingsOf) sheet(tx *projections.Tx, table tableReader) (datedSheet, error) {
	if of.League != "" {
		standings, err := table(tx, of.League)
		if err != nil {
			return datedSheet{}, err
		}
		changed, err := view.LeagueChanged(tx, of.League)
		return datedSheet{export.League(standings, export.Trim{}), changed, standings.League.HasTeams}, err
	}
	if of.Live {
		return datedSheet{}, errOnlySeasonsAreLive()
	}
	standings, err := view.StandingsOf(tx, of.Tournament)
	if err != nil {
		return datedSheet{}, err
	}
	changed, err := view.TournamentChanged(tx, of.Tournament)
	return datedSheet{Sheet: export.Standings(standings, export.Trim{}), changed: changed}, err
}

type standingsPage struct {
	Page    string    `json:"page"` // the html export
	Changed time.Time `json:"changed"`
	Live    bool      `json:"live,omitzero"` // so it changes with the play, and Changed is of the table as it stands

	HasTeams bool `json:"has_teams,omitzero"` // its league has a table of teams too
}

func showStandings(ctx context.Context, c caller, of standingsOf) (standingsPage, error) {
	table, err := c.pageReader(ctx, whichTable{live: of.Live, teams: of.Teams})
	if err != nil {
		return standingsPage{}, err
	}
	sheet, err := projections.Read(ctx, c.DB, func(tx *projections.Tx) (datedSheet, error) {
		sheet, err := of.sheet(tx, table)
		sheet.Club = export.Linking(view.IdentityOf(tx))
		return sheet, err
	})
	var page strings.Builder
	if err == nil {
		err = sheet.Write(&page, export.Page)
	}
	return standingsPage{page.String(), sheet.changed, sheet.Live, sheet.hasTeams}, err
}

// entrant is the query for one player's part in a tournament.
type entrant struct {
	Tournament string `schema:"tournament"`
	Player     string `schema:"player"`
}

func (e entrant) scope() scope { return scope{tournament: e.Tournament} }

// A nightCard is one player's standing in a tournament, and what it is added up from.
type nightCard struct {
	Standing view.Standing `json:"standing"`
	view.Scorecard
}

func showScorecard(tx *projections.Tx, _ caller, of entrant) (card nightCard, err error) {
	standings, err := view.StandingsOf(tx, of.Tournament)
	if err != nil {
		return card, err
	}
	at := slices.IndexFunc(standings.Rows, func(s view.Standing) bool { return s.Player == of.Player })
	if at < 0 {
		return card, errNoRow(of.Player)
	}
	card.Standing = standings.Rows[at]
	card.Scorecard, err = view.ScorecardOf(tx, of.Tournament, of.Player)
	return card, err
}
