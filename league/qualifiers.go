package league

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/scoring"
)

// qualifiers returns the top of a league or of another tournament, best first.
func (t *Tournament) qualifiers(env Env, arrivals Arrivals) ([]events.PlayerID, error) {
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

func tiedAcrossCut(club *Club, ranked []scoring.Finish, top int, source string) error {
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
