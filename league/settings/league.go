package settings

import (
	"strings"

	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

func setLeague(d *Draft, _ *Row) error {
	name := *d.Plan.League
	id, err := d.Env.Club.League(name)
	if err != nil && name != "" && !strings.EqualFold(name, "none") {
		return err
	}
	d.League = id
	if id == 0 || id == d.Was.League {
		return nil
	}
	return d.Env.Club.MayJoin(id)
}

var outOfLeague = remedy.Say("{Give %s|Leave it out of the league}, or create another league for it.", remedy.Give("league", "none").Called("Leave it out of the league"))

// keepRehearsalsApart keeps bots' results out of a real season, and people's out of a rehearsed one.
func keepRehearsalsApart(d *Draft) error {
	if d.League == 0 {
		return nil
	}
	club := d.Env.Club
	if season := club.Season(d.League); d.Rehearsal && len(season.Imported) > 0 {
		return refusal.New(refusal.Conflict, "%s holds real results, and this is a rehearsal.", season.Name).Advise("%s", outOfLeague)
	}
	for _, id := range club.Tournaments(d.League) {
		other := club.Settings(id)
		if other.Rehearsal == d.Rehearsal {
			continue
		}
		holds, is := remedy.Say("real {events|nights}"), remedy.Say("a rehearsal")
		if other.Rehearsal {
			holds, is = remedy.Say("rehearsals"), remedy.Say("a real {event|night}")
		}
		return refusal.New(refusal.Conflict, "%s holds %s, and this is %s.", club.LeagueName(d.League), holds, is).Advise("%s", outOfLeague)
	}
	return nil
}
