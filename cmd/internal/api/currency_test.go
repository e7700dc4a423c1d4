package api

import (
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
	"testing"
)

// Every amount in the sweep is whole thousands, from 10,000 up. No coin, point, port or year is.
var (
	anAmount   = regexp.MustCompile(`(?:^|.{0,40}[^\w.])\d{2,}000(?:\.00)?(?:\W|$)`)
	withItsOwn = regexp.MustCompile(`Zq¤\d+\.\d\d`)
	asTyped    = regexp.MustCompile(`^\d+$`)
)

// textsIn returns what people may read of an answer: a file whole, or the strings in JSON.
func textsIn(answer string) (texts []string) {
	if !json.Valid([]byte(answer)) {
		return []string{answer}
	}
	tokens := json.NewDecoder(strings.NewReader(answer))
	for token, err := tokens.Token(); err == nil; token, err = tokens.Token() {
		text, isText := token.(string)
		switch {
		case !isText || asTyped.MatchString(text): // as a form's field holds it
		case strings.HasPrefix(text, "{"): // as a report's file may be
			texts = append(texts, textsIn(text)...)
		default:
			texts = append(texts, text)
		}
	}
	return texts
}

func TestNoRouteWritesAnAmountWithoutTheCurrency(t *testing.T) {
	t.Parallel()
	h := realCards(t, "rounds")
	sam := h.as(h.helper("Sam", "assistant"))
	answers := map[string]string{}
	send := func(route, body string) {
		_, answers[route+" "+body] = h.call(h.desk, "POST "+route, body)
	}
	do := func(route, body string) { answers[route+" "+body] = h.direct(route, "%s", body) }
	do("club/set", `{"currency":"Zq¤"}`)
	do("league/create", `{"name":"winter"}`)
	do("league/create", `{"name":"autumn"}`)
	const prices = `"game":"deadfall","format":"freezeout","cards":"real","buy_in":400000,"fee":20000,"bounty":40000,` +
		`"rebuy":200000,"add_on":100000,"round_to":10000,"payout":["70","30"],"cut":[{"name":"pot","amount":60000}]`
	for name, season := range map[string]string{"cup": "winter", "plate": "winter", "vase": "autumn"} {
		in := `{"tournament":"` + name + `"`
		do("tournament/create", `{"name":"`+name+`","league":"`+season+`","added":"80000",`+prices+`}`)
		do("tournament/register", in+`,"players":["May","Nell","Otto","Pia"],"new":true}`)
		sam.direct("tournament/paid", "%s", in+`,"players":["May"]}`)
		do("tournament/start", in+`}`)
		do("tournament/add-on", in+`,"players":["May"]}`)
		do("tournament/paid", in+`,"players":["May","Nell"]}`)
		do("tournament/bust", in+`,"players":["Pia"],"by":["May"]}`)
	}
	send("tournament/finish", `{"tournament":"cup","order":["May","Nell","Otto"],"deal":[{"who":"May","number":10000},{"who":"Nell","number":10000},{"who":"Otto","number":10000}]}`)
	send("tournament/set", `{"tournament":"cup","fee":500000}`)
	send("tournament/set", `{"tournament":"cup","buy_in":2000000}`)
	do("tournament/finish", `{"tournament":"cup","order":["May","Nell","Otto"]}`)
	do("tournament/reorder", `{"tournament":"cup","player":"Nell","place":1,"reason":"a slip"}`)
	do("tournament/finish", `{"tournament":"vase","order":["May","Nell","Otto"]}`)
	do("league/close?dry_run=1", `{"name":"autumn"}`)
	do("league/close", `{"name":"autumn","payout":["75","25"]}`)
	do("tournament/reorder", `{"tournament":"vase","player":"Nell","place":1,"reason":"a slip"}`)
	do("tournament/set", `{"tournament":"plate","added":"pot","buy_in":500000}`)
	do("tournament/paid", `{"tournament":"plate","players":["Nell"],"back":true}`)
	do("tournament/drop", `{"tournament":"plate","player":"Otto","no_show":true,"reason":"never came"}`)

	for address, answer := range h.everyAnswer(h.desk, nil, func(route Route) bool { return route.Name != "log/backup" }) {
		answers[address] = answer
	}
	for _, name := range []string{"cup", "plate"} {
		answers["the phone in "+name] = h.want(http.StatusOK, h.linkIn(name, "May", 0), "GET screen/phone", "")
	}
	h.findEach(answers, "Zq¤400000.00 to enter", "cannot be Zq¤2000000.00", "The deal adds up to Zq¤30000.00", "Sam Zq¤400000.00", "pot holds Zq¤")
	told := map[string]bool{}
	for address, answer := range answers {
		if strings.Contains(address, "format=xlsx") || strings.Contains(address, "format=csv") {
			continue
		}
		for _, text := range textsIn(answer) {
			for _, bare := range anAmount.FindAllString(withItsOwn.ReplaceAllString(text, "…"), 5) {
				if !told[bare] {
					t.Errorf("%s has a bare amount: %s", address, bare)
				}
				told[bare] = true
			}
		}
	}
}
