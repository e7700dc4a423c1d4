package api

import (
	"crypto/rand"
	"encoding/json"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
)

var nextWeek = tournament.In{Tournament: "next week"}

// A handset is a phone's browser, which keeps its cookies.
type handset struct {
	*evening
	client *http.Client
	ticket string
}

func (e *evening) handset() *handset {
	jar, err := cookiejar.New(nil)
	must(e.t, err)
	return &handset{evening: e, client: &http.Client{Jar: jar}}
}

func (p *handset) send(method, route, body string, answer any) {
	p.t.Helper()
	request, err := http.NewRequestWithContext(p.t.Context(), method, p.public()+prefix+route, strings.NewReader(body))
	must(p.t, err)
	response, err := p.client.Do(request)
	must(p.t, err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		p.t.Fatalf("%s: %s", route, response.Status)
	}
	must(p.t, json.NewDecoder(response.Body).Decode(answer))
}

// asks knocks with a new ticket, and returns how that stands.
func (p *handset) asks(in tournament.In, name string) ownKnock {
	p.t.Helper()
	p.ticket = rand.Text()
	return p.asksAgain(in, name)
}

func (p *handset) asksAgain(in tournament.In, name string) ownKnock {
	p.t.Helper()
	body, _ := json.Marshal(knocking{in, withTicket{p.ticket}, name})
	p.send(http.MethodPost, "door/knock", string(body), new(any))
	return p.answerTo(p.ticket)
}

// letIn has the director answer the phone's knock.
func (p *handset) letIn(in tournament.In, name string) *handset {
	p.t.Helper()
	if own := p.asks(in, name); own.Answer != room.Waiting {
		p.t.Fatalf("%s is not asked about: %+v", name, own)
	}
	knocks := p.knocks()
	click := admitting(knocks[len(knocks)-1])
	click.In = in
	act(p.hall, admit, click)
	return p
}

func (p *handset) known() (known knownPhone) {
	p.t.Helper()
	p.send(http.MethodGet, "door/known", "", &known)
	return known
}

// wantTap checks whether a name enters next week at once, and that the phone was told so beforehand.
func (p *handset) wantTap(name string, want bool) {
	p.t.Helper()
	known, before := p.known(), len(p.log())
	if offered := known.Player == name && slices.Contains(known.Doors, nextWeek.Tournament); offered != want {
		p.t.Errorf("for %s, the phone is told %+v", name, known)
	}
	own := p.asks(nextWeek, name)
	switch {
	case !want && (own.Answer != room.Waiting || len(p.log()) != before):
		p.t.Errorf("%s does not wait for the desk: %+v", name, own)
	case want && (own.Answer != room.Admitted || p.phone(p.public()+own.Page).Player != name):
		p.t.Errorf("%s is not in: %+v", name, own)
	}
	p.Room.Withdraw(p.ticket)
}

// twoNights has Ann's phone let in on one night, and the next one's door open.
func twoNights(t *testing.T) *handset {
	t.Helper()
	e := arriving(t)
	ann := e.handset().letIn(night, "Ann")
	act(e.hall, CreateTournament, club.CreateTournament{Founding: tournament.Founding{Name: nextWeek.Tournament, Like: night.Tournament}})
	act(e.hall, setDoor, doorSetting{nextWeek, true})
	return ann
}

func (p *handset) enter(in tournament.In, arrivals tournament.Arrivals) {
	p.t.Helper()
	act(p.hall, Register, club.Register{In: in, Arrivals: arrivals})
}

func (p *handset) tappedIn() []string {
	p.t.Helper()
	var d struct {
		TappedIn []string `json:"tapped_in"`
	}
	must(p.t, json.Unmarshal([]byte(p.want(http.StatusOK, p.desk, "GET screen/desk?tournament=next+week", "")), &d))
	return d.TappedIn
}

func TestAKnownPhoneEntersWithOneTap(t *testing.T) {
	t.Parallel()
	ann := twoNights(t)
	ann.restart(7 * 24 * time.Hour)
	if known := ann.known(); known.Player != "Ann" || known.Doors != nil {
		t.Errorf("at a closed door, the phone is told %+v", known)
	}
	act(ann.hall, setDoor, doorSetting{nextWeek, true})
	stranger := ann.handset()
	stranger.wantTap("Ann", false)
	ann.wantTap("Bo", false)

	first := ann.asks(nextWeek, "ann")
	if again := ann.asksAgain(nextWeek, "ann"); first.Answer != room.Admitted || first.Name != "Ann" || again != first {
		t.Errorf("the phone is told %+v, and then %+v", first, again)
	}
	log := ann.log()
	if entry := log[len(log)-2]; entry.Kind != "player.registered" || entry.By != events.ByPlayer || len(ann.knocks()) != 0 {
		t.Errorf("the log has %+v, and the desk %v", entry, ann.knocks())
	}
	ann.restart(time.Minute)
	act(ann.hall, setDoor, doorSetting{nextWeek, true})
	if again := ann.asksAgain(nextWeek, "ann"); again != first || ann.public()+again.Page != ann.linkIn(nextWeek.Tournament, "Ann", 0) {
		t.Errorf("after a restart, the phone is told %+v", again)
	}
	ann.enter(nextWeek, tournament.Arrivals{Players: []string{"Bo"}})
	if got := ann.tappedIn(); !slices.Equal(got, []string{"Ann"}) {
		t.Errorf("the desk shows %v", got)
	}

	act(ann.hall, Undo, club.Undo{In: nextWeek})
	act(ann.hall, Undo, club.Undo{In: nextWeek})
	ann.enter(nextWeek, tournament.Arrivals{Players: []string{"Ann"}})
	if got := ann.tappedIn(); len(got) != 0 || ann.known().Player != "Ann" {
		t.Errorf("once the director has entered her, the desk shows %v and the phone is %+v", got, ann.known())
	}
}

func TestTheLogDoesNotHoldAPhonesSecret(t *testing.T) {
	t.Parallel()
	ann := twoNights(t)
	site, err := url.Parse(ann.public())
	must(t, err)
	secret := ann.client.Jar.Cookies(site)[0].Value
	log, err := json.Marshal(ann.log())
	must(t, err)
	hash := hashOfSecret(secret).String()
	if strings.Contains(string(log), secret) || !strings.Contains(string(log), hash) {
		t.Errorf("the log is %s", log)
	}
	reader := ann.handset()
	reader.client.Jar.SetCookies(site, []*http.Cookie{{Name: phoneCookie, Value: hash}})
	reader.wantTap("Ann", false)
}

func TestWhatAKnownPhoneMayStillDoWithOneTap(t *testing.T) {
	t.Parallel()
	justAnn := tournament.Arrivals{Players: []string{"Ann"}}
	others := tournament.Arrivals{Players: []string{"Bo", "José García"}}
	enterTop := func(p *handset) {
		p.enter(night, others)
		act(p.hall, Start, tournament.Start{In: night})
		p.enter(nextWeek, tournament.Arrivals{Top: 2, From: night.Tournament, Except: justAnn.Players})
	}
	undo := func(p *handset, in tournament.In) { act(p.hall, Undo, club.Undo{In: in}) }
	do := func(p *handset, route, body string) { p.want(http.StatusOK, p.desk, "POST "+route, body) }
	for name, c := range map[string]struct {
		meanwhile func(*handset)
		as        string
		enters    bool
	}{
		"others are ticked": {func(p *handset) { p.enter(nextWeek, others) }, "Ann", true},
		"she is ticked":     {func(p *handset) { p.enter(nextWeek, justAnn) }, "Ann", false},
		"she has tapped in": {func(p *handset) { p.wantTap("Ann", true) }, "Ann", false},
		"her tap is undone": {func(p *handset) { p.wantTap("Ann", true); undo(p, nextWeek) }, "Ann", false},
		"she is unticked": {func(p *handset) {
			p.wantTap("Ann", true)
			do(p, "tournament/drop", `{"tournament":"next week","player":"Ann"}`)
		}, "Ann", false},
		"it has started": {func(p *handset) {
			p.enter(nextWeek, others)
			act(p.hall, Start, tournament.Start{In: nextWeek})
		}, "Ann", false},
		"the top is entered":          {enterTop, "Ann", false},
		"entering the top is undone":  {func(p *handset) { enterTop(p); undo(p, nextWeek) }, "Ann", true},
		"letting her in is undone":    {func(p *handset) { undo(p, night) }, "Ann", false},
		"a later entry is undone":     {func(p *handset) { p.enter(night, others); undo(p, night) }, "Ann", true},
		"her link is replaced":        {func(p *handset) { act(p.hall, ReplaceLink, tournament.ReplaceLink{In: night, Player: "Ann"}) }, "Ann", false},
		"another phone has her link":  {func(p *handset) { p.handset().letIn(night, "Ann") }, "Ann", false},
		"the phone is given it again": {func(p *handset) { p.letIn(night, "Ann") }, "Ann", true},
		"another phone is let in":     {func(p *handset) { p.handset().letIn(night, "Bo") }, "Ann", true},
		"it is let in as Bo":          {func(p *handset) { p.handset().letIn(night, "Bo"); p.letIn(night, "Bo"); p.wantTap("Ann", false) }, "Bo", true},
		"her entry was Bo's": {func(p *handset) {
			do(p, "tournament/replace", `{"tournament":"night","wrong":"Ann","right":"Bo","reason":"a slip"}`)
			p.wantTap("Bo", false)
		}, "Ann", false},
		"she retires, and comes back": {func(p *handset) {
			do(p, "player/retire", `{"player":"Ann"}`)
			p.wantTap("Ann", false)
			do(p, "player/retire", `{"player":"Ann","back":true}`)
		}, "Ann", false},
		"she is anonymised, and named again": {func(p *handset) {
			act(p.hall, Anonymise, league.Anonymise{Player: "Ann"})
			p.wantTap("Former member 1", false)
			act(p.hall, Anonymise, league.Anonymise{Player: "Former member 1", Back: true})
		}, "Ann", false},
		"another takes her old name": {func(p *handset) {
			do(p, "player/rename", `{"player":"Ann","name":"Ann Lee"}`)
			act(p.hall, AddPlayers, league.AddPlayers{Names: []string{"Ann"}})
			p.wantTap("Ann", false)
		}, "Ann Lee", true},
		"she is merged": {func(p *handset) { do(p, "player/merge", `{"player":"Ann","into":"Bo"}`) }, "Bo", true},
		"she is merged, and parted": {func(p *handset) {
			do(p, "player/merge", `{"player":"Ann","into":"Bo"}`)
			do(p, "player/unmerge", `{"player":"Ann"}`)
			p.wantTap("Bo", false)
		}, "Ann", true},
		"it is let in while she is merged": {func(p *handset) {
			do(p, "player/merge", `{"player":"Bo","into":"Ann"}`)
			p.letIn(night, "Bo")
			do(p, "player/unmerge", `{"player":"Bo"}`)
			p.wantTap("Bo", false)
		}, "Ann", false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			ann := twoNights(t)
			c.meanwhile(ann)
			ann.wantTap(c.as, c.enters)
		})
	}
}

func TestWhoeverComesInByTheDoorJoinsTheirUsualTeam(t *testing.T) {
	t.Parallel()
	ann := twoNights(t)
	ann.enter(night, tournament.Arrivals{Players: []string{"Ann"}, Team: "Owls"})
	ann.enter(night, tournament.Arrivals{Players: []string{"Bo"}, Team: "Larks"})
	ann.wantTap("Ann", true)
	ann.handset().letIn(nextWeek, "Bo")
	var teams []string
	for _, row := range look(ann.hall, Standings, AsOf{Of: Of{nextWeek.Tournament}}).Rows {
		teams = append(teams, row.Player+" "+row.Team)
	}
	if slices.Sort(teams); !slices.Equal(teams, []string{"Ann Owls", "Bo Larks"}) {
		t.Errorf("the teams are %q", teams)
	}
}
