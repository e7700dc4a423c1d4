package tournament

import (
	"cmp"
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/internal/names"
	"cardroom.example/cardroom.git/league/scoring"
)

// Arrivals says who is to be registered.
type Arrivals struct {
	Players []string `json:"players,omitzero"`
	New     bool     `json:"new,omitzero"` // add the names that the club does not know
	All     bool     `json:"all,omitzero"` // every member who has not been entered
	Except  []string `json:"except,omitzero"`
	Top     int      `json:"top,omitzero"`    // that many, best first, from
	From    string   `json:"from,omitzero"`   // a league or a tournament
	Guests  bool     `json:"guests,omitzero"` // those who are new to the club are its guests

	Team string `json:"team,omitzero"` // that they join, or "none"; then those who are named may have been entered already

	Roster *league.Roster `json:"-"` // as the importer has read it
}

// Register decides to enter players, before the start or late, or to enter them again.
func (t *Tournament) Register(env league.Env, arrivals Arrivals) ([]events.Event, error) {
	if arrivals.Team != "" {
		return t.registerTeam(env, arrivals)
	}
	decided, entered, err := t.register(env, arrivals)
	if err != nil {
		return nil, err
	}
	joins, err := t.rejoinTeams(env, entered)
	return append(decided, joins...), err
}

// register also returns whom it enters.
func (t *Tournament) register(env league.Env, arrivals Arrivals) ([]events.Event, []events.PlayerID, error) {
	if err := t.takesEntries(env); err != nil {
		return nil, nil, err
	}
	decided, players, err := t.arriving(env, arrivals)
	if err != nil {
		return nil, nil, err
	}
	if arrivals.Guests {
		decided = league.AsGuests(decided)
	}
	if len(t.entries)+len(players) > league.MaxEntrants {
		return nil, nil, refusal.New(refusal.Invalid, "A tournament takes at most %d players.", league.MaxEntrants).Advise("Split the field over two.")
	}
	for _, player := range players {
		decided = append(decided, t.events(events.PlayerRegistered{Player: player, Top: arrivals.Top > 0})...)
	}
	if t.State == Running && len(players) > 0 {
		if err := t.format.enter(env, latecomersOf(env.Club, players, decided)); err != nil {
			return nil, nil, err
		}
	}
	return decided, players, nil
}

// A latecomer is someone who is being entered after the start.
type latecomer struct {
	player events.PlayerID
	name   string
}

// latecomersOf names some players, of whom those who are new to the club are only in the events that add them.
func latecomersOf(club *league.Club, players []events.PlayerID, decided []events.Event) []latecomer {
	added := map[events.PlayerID]string{}
	for _, e := range decided {
		if f, ok := e.Fact.(events.PlayerAdded); ok {
			added[f.Player] = f.Name
		}
	}
	latecomers := make([]latecomer, len(players))
	for i, player := range players {
		name, isNew := added[player]
		if !isNew {
			name = club.Name(player)
		}
		latecomers[i] = latecomer{player, name}
	}
	return latecomers
}

func (t *Tournament) takesEntries(env league.Env) error {
	switch {
	case t.State != Running:
		return t.mustNotBeOver()
	case t.InFinal():
		return refusal.New(refusal.Conflict, "The final of %s has begun, so there is no seat left to give.", t.Name)
	}
	return t.format.admit(env)
}

// arriving returns who arrivals means, and the events that add the new ones to the club.
func (t *Tournament) arriving(env league.Env, arrivals Arrivals) (added []events.Event, players []events.PlayerID, err error) {
	if arrivals.Top != 0 || arrivals.From != "" {
		players, err = t.qualifiers(env, arrivals)
		return nil, players, err
	}
	if arrivals.All {
		players, err = t.everyoneElse(env, arrivals.Except)
		return nil, players, err
	}
	if arrivals.Roster != nil {
		return arrivals.Roster.Added, t.notEntered(env.Club, arrivals.Roster.Players), nil
	}
	var unknown []string
	named := map[events.PlayerID]bool{}
	for _, name := range arrivals.Players {
		player, known := env.Club.Known(name)
		switch {
		case !known && !arrivals.New:
			return nil, nil, unknownArrival(env, name)
		case !known:
			player = env.Club.NextPlayerID() + events.PlayerID(len(unknown))
			unknown = append(unknown, name)
		case named[player]:
			return nil, nil, namedTwice(env.Club.Name(player))
		}
		named[player] = true
		if known && t.entryOf(env.Club, player) != nil {
			e := t.entryOf(env.Club, player)
			if err := t.againstReentry(e).refuse(env, e); err != nil {
				return nil, nil, err
			}
			player = e.player
		}
		players = append(players, player)
	}
	for _, name := range unknown[:min(len(unknown), league.TypedAtADoor)] {
		if longer := names.Longer(name, env.Club.PlayerNames()); longer != nil {
			env.Advise("%s is added as someone new. If that is %s, %s, and give the whole name.", phrase.Quote(name), phrase.Or(longer), thinkAgain)
		}
	}
	added, err = league.AddPlayers{Names: unknown}.Decide(env)
	return added, players, err
}

// againstReentry objects to entering a player who has an entry, unless they have dropped or gone out.
func (t *Tournament) againstReentry(e *entry) objection {
	switch {
	case e.disqualified:
		return t.isDisqualified
	case !e.dropped && e.out == nil:
		return t.isRegistered
	}
	return nil
}

func (t *Tournament) isRegistered(env league.Env, e *entry) error {
	return refusal.New(refusal.Conflict, "%s is already registered for %s.", env.Club.Name(e.player), t.Name).Advise("Leave them out, and register the others.")
}

// notEntered passes over a roster's players who have been entered, so that a sign-up sheet can be read again as it grows.
func (t *Tournament) notEntered(club *league.Club, listed []events.PlayerID) []events.PlayerID {
	return slices.DeleteFunc(slices.Clone(listed), func(id events.PlayerID) bool {
		return id < club.NextPlayerID() && t.entryOf(club, id) != nil
	})
}

func unknownArrival(env league.Env, name string) error {
	addThem := remedy.Give("new", true).Called("Add as someone new")
	return env.Club.NoSuchPlayer(name, remedy.Say("{For someone who is new to the club, add %s|They can be added as someone new}.", addThem))
}

func (t *Tournament) everyoneElse(env league.Env, except []string) ([]events.PlayerID, error) {
	absent, err := env.Club.PlayersCalled(except)
	if err != nil {
		return nil, err
	}
	day := cmp.Or(t.Settings.Date, env.Now.Format(time.DateOnly))
	var players []events.PlayerID
	for _, player := range env.Club.Players() {
		regular := !env.Club.Retired(player) && !env.Club.Guest(player, day)
		if regular && t.entryOf(env.Club, player) == nil && !slices.Contains(absent, player) {
			players = append(players, player)
		}
	}
	if len(env.Club.Players()) == 0 {
		return nil, refusal.New(refusal.Conflict, "The club has no players yet.").Advise("Add them{ with %s}.", remedy.Do("player/add"))
	}
	if players == nil {
		env.Warn("There is nobody left to register.")
	}
	return players, nil
}

// Replace gives an entry to the right player.
type Replace struct {
	In
	Wrong  string `json:"wrong"`
	Right  string `json:"right"`
	New    bool   `json:"new,omitzero"`
	Reason string `json:"reason"`
}

// Decide returns the events that give an entry made under the wrong name to the right player.
func (r Replace) Decide(t *Tournament, env league.Env) ([]events.Event, error) {
	if err := t.mustNotBeCancelled(); err != nil {
		return nil, err
	}
	reason, err := league.TidyWords("reason", r.Reason)
	if err != nil {
		return nil, err
	}
	e, err := t.entry(env, r.Wrong)
	if err != nil {
		return nil, err
	}
	switch own := t.entryNamed(env.Club, r.Right); {
	case own == nil:
	case own.noShow:
		return t.events(events.PlayerReplaced{Wrong: e.player, Right: own.player, Reason: reason}), nil
	default:
		name := env.Club.Name(own.player)
		mark := remedy.Do("tournament/drop", t.Name, name).With("no_show", true).Asking("reason").Called("Mark that entry as a no-show")
		return nil, refusal.New(refusal.Conflict, "%s has an entry of their own in %s.", name, t.Name).
			Advise("If they never played under it, mark that entry as a no-show first{, with %s}.", mark)
	}
	added, players, err := t.arriving(env, Arrivals{Players: []string{r.Right}, New: r.New})
	if err != nil {
		return nil, err
	}
	return append(added, t.events(events.PlayerReplaced{Wrong: e.player, Right: players[0], Reason: reason})...), nil
}

// qualifiers returns the top of a league or of another tournament, best first.
func (t *Tournament) qualifiers(env league.Env, arrivals Arrivals) ([]events.PlayerID, error) {
	if arrivals.Top < 1 || arrivals.From == "" || arrivals.All || arrivals.Roster != nil || len(arrivals.Players) > 0 {
		return nil, refusal.New(refusal.Invalid, "Entering the top of a table takes how many, which is at least 1, and which table, and no other players.").
			Advise("Give {%s and %s|those two}, and register any others afterwards.",
				remedy.Change("top").Called("Say how many"), remedy.Change("from").Called("Say which table"))
	}
	from, name, err := env.Club.SourceFor(t.ID, arrivals.From)
	if err != nil {
		return nil, err
	}
	absent, err := env.Club.PlayersCalled(arrivals.Except)
	if err != nil {
		return nil, err
	}
	ranked, err := env.Archive.Places(from)
	if err != nil {
		return nil, err
	}
	seen := map[events.PlayerID]bool{}
	ranked = slices.DeleteFunc(ranked, func(f scoring.Finish) bool {
		person := env.Club.Person(f.Player)
		passOver := seen[person] || slices.Contains(absent, person)
		seen[person] = true
		return passOver
	})

	top := min(arrivals.Top, len(ranked))
	switch {
	case top == 0:
		return nil, refusal.New(refusal.Conflict, "%s has nobody to enter.", name).Advise("Name a league or a tournament that has results.")
	case top < arrivals.Top:
		env.Warn("%s has only %s to enter.", name, phrase.Count(top, "player"))
	case top < len(ranked) && ranked[top-1].Place == ranked[top].Place:
		return nil, tiedAcrossCut(env.Club, ranked, top, name)
	}
	var players []events.PlayerID
	for _, finish := range ranked[:top] {
		person := env.Club.Person(finish.Player)
		if t.entryOf(env.Club, person) != nil {
			env.Warn("%s is among them, and has been entered already.", env.Club.Name(person))
			continue
		}
		players = append(players, person)
	}
	return players, nil
}

func tiedAcrossCut(club *league.Club, ranked []scoring.Finish, top int, source string) error {
	var tied []string
	places := 0
	for i, finish := range ranked {
		if finish.Place == ranked[top].Place {
			tied = append(tied, club.Name(finish.Player))
		}
		if i < top {
			places = len(tied)
		}
	}
	return refusal.New(refusal.Conflict, "%s share place %d in %s, and the top %d has room for only %d of them.", phrase.And(phrase.Some(tied)), ranked[top].Place, source, top, places).
		Advise("Settle it between them, and leave the others out{ with %s}. Or choose another {%s|number}.",
			remedy.Change("except").Called("Leave some out"), remedy.Change("top").Called("Choose another number"))
}
