package api

import (
	"net/http"
	"testing"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
)

func TestAnOpenPhoneIsToldWhatBefallsItsPlayer(t *testing.T) {
	t.Parallel()
	plan := settings.Plan{Format: "freezeout", Cards: "real", TableSize: new(3), BuyIn: new(events.Hundredths(1000))}
	plan.Bounty, plan.Rebuy = new(events.Hundredths(200)), new(events.Hundredths(1000))
	e := newEvening(t, "7", plan, "Ann", "Bo", "Cy", "Di")
	for _, step := range []struct{ route, body, told string }{
		{"adjust", `"amounts":[{"who":"Ann","number":-2}],"reason":"late"`, `"adjustments":[{"by":-2,"unit":"coin","reason":"late"`},
		{"rebuy", `"player":"Ann"`, `"rebuys":1}`},
		{"bust", `"players":["Bo"],"by":["Ann"]`, `"put_out":["Bo"],"bounty":2,"rebuys":1,"final_table":true`},
	} {
		e.want(http.StatusOK, e.desk, "POST tournament/"+step.route, `{"tournament":"night",`+step.body+`}`)
		e.until(step.told, func() bool {
			e.settle()
			return e.phones["Ann"].has(step.told)
		})
	}
	if news := e.phone(e.links["Bo"]).News; news.FinalTable || news.Adjustments != nil || news.PutOut != nil {
		t.Errorf("Bo, who is out, is told %+v", news)
	}
}
