package tournament

import (
	"cmp"
	"reflect"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/settings"
)

func configureRounds(d *settings.Draft) error {
	if !reflect.ValueOf(d.Plan.FreezeoutPlan).IsZero() {
		return refusal.New(refusal.Invalid, "Coins, levels and re-entry belong to a freezeout, and this is played in rounds.").
			Advise("Leave those {flags|settings} out, or {give %s|make it a freezeout}.", remedy.Give("format", events.Freezeout))
	}
	rules := d.Rules
	final := *cmp.Or(d.Plan.Final, &d.Final)
	if final != 0 && (final < rules.MinSeats || final > rules.MaxSeats) {
		return refusal.ByRule(rules.SeatsRule, "A final is one table, and %s cannot be played at a table of %d.", rules.Title, final).
			Advise("Choose a %s from %d to %d, or 0 for none.", remedy.Change("final"), rules.MinSeats, rules.MaxSeats)
	}
	d.Rounds = cmp.Or(d.Rounds, rules.Defaults.Rounds)
	d.Hands = cmp.Or(d.Hands, rules.Defaults.Hands)
	d.Pairing = cmp.Or(d.Pairing, events.SocialPairing)
	d.RankBy = cmp.Or(d.RankBy, events.RankByPoints)
	return d.LayOwn()
}
