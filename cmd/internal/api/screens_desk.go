package api

import (
	"context"

	"cardroom.example/cardroom.git/cmd/internal/backup"
	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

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
