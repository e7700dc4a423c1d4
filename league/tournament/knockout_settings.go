package tournament

import (
	"cmp"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
)

func knockoutSettings(s events.Settings) []Setting {
	return []Setting{
		{Key: "hands", Label: "Hands a round", Type: NumberSetting, Value: valueOf(s.Hands)},
		{Key: "advance", Label: "Going on from each table", Type: NumberSetting, Value: valueOf(s.Knockout.Advance), Otherwise: "half of them"},
		{Key: "draw", Label: "The draw", Type: ChoiceSetting, Value: valueOf(s.Knockout.Draw), Fixed: true, Choices: []Choice{
			{string(events.RandomDraw), "By lot"},
			{string(events.RankedDraw), "Ranked in the order entered"},
		}},
	}
}

func configureKnockout(env league.Env, s *events.Settings, was events.Settings, rules *engine.Rules, plan settings.Plan) error {
	own := &s.Knockout
	s.Hands, own.Draw = cmp.Or(s.Hands, rules.Defaults.Hands), cmp.Or(own.Draw, events.RandomDraw)
	if own.Advance == 0 || own.Advance == was.TableSize/2 { // the default follows the size of the tables
		own.Advance = s.TableSize / 2
	}
	err := cmp.Or(
		league.Within(&s.Hands, "hands", plan.Hands, 1, maxHands),
		league.Within(&own.Advance, "advance", plan.Advance, 1, rules.MaxSeats),
		league.Choose(&own.Draw, "draw", plan.Draw, events.RandomDraw, events.RankedDraw),
	)
	if own.Advance >= s.TableSize && (plan.Advance != nil || plan.TableSize != nil) {
		env.Warn("A whole table never goes on, so from one of %d only %d will.", s.TableSize, s.TableSize-1)
	}
	return err
}
