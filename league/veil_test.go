package league_test

import (
	"slices"
	"testing"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

func (c *club) create(titles ...string) {
	for _, title := range titles {
		id, name, err := c.Club.NewTournament(title)
		c.do([]events.Event{c.Club.Veil().Lift(events.Event{Tournament: id, Fact: events.TournamentCreated{Name: name}})}, err)
	}
}

func titlesIn(club *league.Club) (titles []string) {
	for id := events.TournamentID(1); club.Has(id); id++ {
		titles = append(titles, club.TournamentName(id))
	}
	return titles
}

func TestTitlesThatDifferAreNeverShownAlike(t *testing.T) {
	c := newClub(t, "Ann Lee", "Ann Lee-Hart")
	c.do(league.Rename{Player: "Ann Lee", Name: "Ann Quill"}.Decide(c.Env))
	typed := []string{"Ann Lee Cup", "Ann Quill Cup", "Ann Q. Cup", "Ann Lee-Hart Cup"}
	c.create(typed...)
	short := c.Club.WithShortNames()
	c.do(league.Anonymise{Player: "Ann Quill"}.Decide(c.Env))

	for club, want := range map[*league.Club][]string{
		short:  {"Ann Q. Cup (2)", "Ann Q. Cup (3)", "Ann Q. Cup", "Ann L. Cup"},
		c.Club: {"Former member 1 Cup", "Former member 1 Cup (2)", "Ann Q. Cup", "Ann Lee-Hart Cup"},
	} {
		if got := titlesIn(club); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
		for i, title := range want {
			if id, err := club.Tournament(title); int(id) != i+1 {
				t.Errorf("%s finds tournament %d: %v", title, id, err)
			}
		}
	}
	_, _, err := c.Club.NewTournament(typed[0])
	refused(t, "already has a tournament")(nil, err)
}

func TestOnlyAReasonThatMayNameAnAnonymisedMemberIsWithheld(t *testing.T) {
	c := newClub(t, "Ann Quill", "Ann Other", "Bo Quill")
	c.do(league.Anonymise{Player: "Ann Quill"}.Decide(c.Env))
	for reason, withheld := range map[string]bool{
		"ann quill was late": true, "rude to Ann": true, "Mrs QUILL": true, "Ann Other and Ann": true,
		"Ann Other was late": false, "Bo Quill’s phone": false, "annoyed the table": false,
	} {
		shown := c.Club.Veil().Over(events.Event{Seq: 99, Fact: events.PlayerAdjusted{Reason: reason}})
		if got := shown.Fact.(events.PlayerAdjusted).Reason == events.Withheld; got != withheld || shown.Veiled != withheld {
			t.Errorf("%q: withheld is %t, and veiled %t", reason, got, shown.Veiled)
		}
	}
}

func TestThePastAndADryRunLeaveANameHidden(t *testing.T) {
	c := newClub(t, "Ann Quill")
	c.do(league.Anonymise{Player: "Ann Quill"}.Decide(c.Env))
	then := c.Club.Until(1)
	then.Apply(events.Event{Seq: 3, Fact: events.PlayerAdded{Player: 2, Name: "Ann Quill"}})
	if name := then.Name(1); name != "Former member 1" {
		t.Errorf("looking back, they are %s", name)
	}
	c.seq++
	c.create("Ann Quill Cup")
	if titles := titlesIn(c.Club); titles[0] != "Former member 1 Cup" {
		t.Errorf("after a namesake who never joined, there is %q", titles)
	}
}

func TestANameIsFoundAsPeopleTypeIt(t *testing.T) {
	c := newClub(t, "Zoë Müller", "Seán O'Brien", "Wright, Tom")
	c.create("Zoe Mueller Cup", "Zoe Muller Shield")
	for _, name := range c.Club.PlayerNames() {
		c.do(league.Anonymise{Player: name}.Decide(c.Env))
	}
	if got, want := titlesIn(c.Club), []string{"Former member 1 Cup", "Former member 1 Shield"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for _, reason := range []string{"took the Obriens' chair", "and Toms", "Frau Mueller"} {
		if !c.Club.Veil().Over(events.Event{Seq: 99, Fact: events.PlayerAdjusted{Reason: reason}}).Veiled {
			t.Errorf("%q is shown", reason)
		}
	}
}

func TestMergedEntriesAreAnonymisedAsOnePerson(t *testing.T) {
	c := newClub(t, "Ann Lee", "Anne Lea", "Bo Quill")
	c.create("Ann Lee Cup", "Anne Lea Shield")
	c.do(league.Anonymise{Player: "Ann Lee"}.Decide(c.Env))
	refused(t, "would put the name Bo Quill on their results")(league.Merge{Player: "Former member 1", Into: "Bo Quill"}.Decide(c.Env))

	c.do(league.Anonymise{Player: "Anne Lea"}.Decide(c.Env))
	c.do([]events.Event{{Fact: events.PlayerMerged{Player: 2, Into: 1}}}, nil)
	if got, want := titlesIn(c.Club), []string{"Former member 1 Cup", "Former member 1 Shield"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	c.do(league.Anonymise{Player: "Former member 1", Back: true}.Decide(c.Env))
	if got := c.Club.OtherNames(1); !slices.Equal(got, []string{"Anne Lea"}) {
		t.Errorf("once it is taken back, she is also known as %q", got)
	}
}
