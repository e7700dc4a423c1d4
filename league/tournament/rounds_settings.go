package tournament

import (
	"cmp"
	"reflect"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
)

const maxRounds = 100

func roundsSettings(s events.Settings) []Setting {
	return []Setting{
		{Key: "rounds", Label: "Rounds", Type: NumberSetting, Value: valueOf(s.Rounds)},
		{Key: "hands", Label: "Hands a round", Type: NumberSetting, Value: valueOf(s.Hands)},
		{Key: "round_time", Label: "Time for a round", Type: TimeSetting, Value: valueOf(s.RoundTime)},
		{Key: "final", Label: "Players in a final", Type: NumberSetting, Value: valueOf(s.Final)},
		{Key: "pairing", Label: "Pairing", Type: ChoiceSetting, Value: valueOf(s.Pairing), Choices: []Choice{
			{string(events.SocialPairing), "Social: meet everyone"},
			{string(events.SwissPairing), "Swiss: by standings"},
			{string(events.RandomPairing), "Random"},
		}},
		{Key: "rank_by", Label: "Places go by", Type: ChoiceSetting, Value: valueOf(s.RankBy), Fixed: true, Choices: []Choice{
			{string(events.RankByPoints), "Points for each round"},
			{string(events.RankByScore), "Total score"},
		}},
		{Key: "team_best", Label: "Players who count for a team", Type: NumberSetting, Value: valueOf(s.TeamBest), Group: "Teams"},
	}
}

func configureRounds(_ league.Env, s *events.Settings, _ events.Settings, rules *engine.Rules, plan settings.Plan) error {
	if !reflect.ValueOf(plan.FreezeoutPlan).IsZero() {
		return refusal.New(refusal.Invalid, "Coins, levels and re-entry belong to a freezeout, and this is played in rounds.").
			Advise("Leave those {flags|settings} out, or {give %s|make it a freezeout}.", remedy.Give("format", events.Freezeout))
	}
	s.Rounds, s.Hands = cmp.Or(s.Rounds, rules.Defaults.Rounds), cmp.Or(s.Hands, rules.Defaults.Hands)
	s.Pairing, s.RankBy = cmp.Or(s.Pairing, events.SocialPairing), cmp.Or(s.RankBy, events.RankByPoints)
	s.Final = *cmp.Or(plan.Final, &s.Final)
	if s.Final != 0 && (s.Final < rules.MinSeats || s.Final > rules.MaxSeats) {
		return refusal.ByRule(rules.SeatsRule, "A final is one table, and %s cannot be played at a table of %d.", rules.Title, s.Final).
			Advise("Choose a %s from %d to %d, or 0 for none.", remedy.Change("final"), rules.MinSeats, rules.MaxSeats)
	}
	return cmp.Or(
		league.Choose(&s.Pairing, "pairing", plan.Pairing, events.SocialPairing, events.SwissPairing, events.RandomPairing),
		league.Choose(&s.RankBy, "rank_by", plan.RankBy, events.RankByPoints, events.RankByScore),
		league.Within(&s.Rounds, "rounds", plan.Rounds, 1, maxRounds),
		league.Within(&s.TeamBest, "team_best", plan.TeamBest, 0, league.MaxEntrants),
		league.Within(&s.Hands, "hands", plan.Hands, 1, maxHands),
		league.Within(&s.RoundTime, "round_time", plan.RoundTime, 0, events.Duration(maxDuration)),
	)
}
