package api

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

const firstHand = "night/r1t1h1"

// A sending is what a seat was sent, or with no seat the public, before the log had more than some events.
type sending struct {
	to   events.Seat
	text string
	seq  int64
}

// eavesdrop plays a hand at random from the phones, and returns all that they and the public could get hold of.
func (h hall) eavesdrop(seed int) (sent []sending, hand []events.Event) {
	links, screens := map[events.Seat]string{events.NoSeat: h.Site().URL}, map[*recording]events.Seat{}
	for _, seat := range h.table().Seats {
		links[seat.Seat] = h.seat(seat.Seat)
		screens[h.watch(links[seat.Seat], "screen/phone")] = seat.Seat
	}
	for seat, link := range links {
		screens[h.watch(link, "screen/display")] = seat
		screens[h.watch(link, "hand/replay?layouts=true&id="+firstHand)] = seat
	}
	dice, heard := engine.NewDice(events.Seed{byte(seed)}), map[*recording]int{}
	for over := false; !over; {
		var batch []sending
		if table := h.table(); table.Closed {
			over = true
		} else {
			seat := engine.Pick(dice, table.ToAct)
			reply, err := h.tap(links[seat], "", engine.Pick(dice, h.phone(links[seat]).Table.Legal), table.PromptID)
			must(h.t, err)
			text, _ := json.Marshal(reply)
			batch = append(batch, sending{to: seat, text: string(text)})
		}
		for seat, link := range links {
			for _, route := range []string{
				"screen/phone", "screen/sheet", "screen/standings?tournament=night", "table/show?tournament=night&table=1", "table/show?tournament=night&table=1&as=A", "hand/list?tournament=night",
				"hand/replay?id=" + firstHand, "hand/replay?as=B&id=" + firstHand, "hand/evidence?id=" + firstHand,
			} {
				_, answer := h.call(link, "GET "+route, "")
				batch = append(batch, sending{to: seat, text: answer})
			}
		}
		for screen, seat := range screens {
			for _, text := range screen.all()[heard[screen]:] {
				batch, heard[screen] = append(batch, sending{to: seat, text: text}), heard[screen]+1
			}
		}
		var err error
		hand, err = projections.Read(h.t.Context(), h.DB, func(tx *projections.Tx) ([]events.Event, error) {
			t, err := tx.Tournament(1)
			if err != nil {
				return nil, err
			}
			return tx.HandEvents(t, events.HandID{Tournament: t.Name, Round: 1, Table: 1, Number: 1})
		})
		must(h.t, err)
		for _, s := range batch {
			sent = append(sent, sending{s.to, s.text, hand[len(hand)-1].Seq})
		}
	}
	return sent, hand
}

// A stored fact is read from its JSON, so that the engine's own idea of a secret is not what is tested.
type stored struct {
	Seat, To events.Seat
	Card     card.Card
	Cards    card.Pile
}

var oneHand = settings.RoundsPlan{Hands: new(1)}

func TestNoHiddenCardOfTrickIsSent(t *testing.T) {
	anyCard := regexp.MustCompile(`[" ](([2-9JQKA]|10)[CDHS])\b[^-]`)
	for seed := range 2 {
		h := newHall(t, tournament.Founding{Game: "trick", Seed: fmt.Sprint(seed)}, settings.Plan{RoundsPlan: oneHand}, "Ann", "Bo", "Cy")
		sent, hand := h.eavesdrop(seed)
		known := map[events.Seat]map[string]int64{events.NoSeat: {}, 'A': {}, 'B': {}, 'C': {}} // since which seq
		for _, e := range slices.Backward(hand) {
			var f stored
			must(t, json.Unmarshal(e.Data, &f))
			for seat := range known {
				if e.Kind == "trick.play" || e.Kind == "trick.turned" || seat != events.NoSeat && (seat == f.Seat || seat == f.To) {
					for _, c := range append(f.Cards, f.Card) {
						known[seat][c.String()] = e.Seq
					}
				}
			}
		}
		found := 0
		for _, s := range sent {
			for _, match := range anyCard.FindAllStringSubmatch(s.text, -1) {
				if found++; known[s.to][match[1]] == 0 || known[s.to][match[1]] > s.seq {
					t.Fatalf("by event %d, seat %q has been sent %s in %s", s.seq, s.to, match[1], s.text)
				}
			}
			if strings.Contains(s.text, `"seed"`) {
				t.Fatalf("seat %q has been sent the seed in %s", s.to, s.text)
			}
		}
		if found < 1000 {
			t.Errorf("only %d cards were sent at all", found)
		}

		act(h, Finish, tournament.Finish{In: night})
		if open := h.want(http.StatusOK, h.Site().URL, "GET hand/replay?id="+firstHand, ""); strings.Contains(open, "discards a card") {
			t.Errorf("after the end, the public sees %s", open)
		}
		h.want(http.StatusOK, h.Site().URL, "GET hand/evidence?id="+firstHand, "")
	}
}

// Deadfall's cards repeat, so here it is where a number stands that matters.
func TestNoHiddenCardOfDeadfallIsSent(t *testing.T) {
	place := regexp.MustCompile(`\{"seat":"(.)","hand":\[(.*?)\].*?"face down","cards":(null|\[.*?\])`)
	choice := regexp.MustCompile(`"seat":"(.)","verb":"(?:pass|door)",(?:"card"|"did":"(?:passes \d|picks door card \d))`)
	hands := regexp.MustCompile(`"(?:Dealt|After the pass[^:]*): ([^"]+)"`)
	inParts := regexp.MustCompile(`"parts":\[\{"text":"(?:Dealt|After the pass)[^\]]*`)
	holder := regexp.MustCompile(`"seat":"(.)"`)
	for seed, variant := range []string{"double-devil", "red-devil"} {
		h := newHall(t, tournament.Founding{Game: "deadfall", Seed: variant}, settings.Plan{Variants: []string{variant}, RoundsPlan: oneHand}, "Ann", "Bo", "Cy")
		seats := h.table().Seats
		sent, hand := h.eavesdrop(seed)
		own := map[*regexp.Regexp]int{} // how often each search found a seat's own cards
		for _, s := range sent {
			showdown := s.seq == hand[len(hand)-1].Seq
			for _, match := range place.FindAllStringSubmatch(s.text, -1) {
				if match[1] == s.to.String() {
					own[place]++
				} else if strings.ContainsAny(match[3], "0123456789") || strings.ContainsAny(match[2], "0123456789") && !showdown {
					t.Fatalf("seat %q has been sent %s", s.to, match[0])
				}
			}
			for _, match := range choice.FindAllStringSubmatch(s.text, -1) {
				own[choice]++
				if match[1] != s.to.String() {
					t.Fatalf("seat %q has been sent %s", s.to, match[0])
				}
			}
			for _, match := range hands.FindAllStringSubmatch(s.text, -1) {
				own[hands]++
				if s.to == events.NoSeat || strings.TrimRight(match[1], " 0123456789") != seats[s.to-'A'].Player {
					t.Fatalf("seat %q has been sent %s", s.to, match[0])
				}
			}
			for _, note := range inParts.FindAllString(s.text, -1) {
				for _, match := range holder.FindAllStringSubmatch(note, -1) {
					own[inParts]++
					if match[1] != s.to.String() {
						t.Fatalf("seat %q has been sent %s", s.to, note)
					}
				}
			}
		}
		for _, search := range []*regexp.Regexp{place, choice, hands, inParts} {
			if own[search] == 0 {
				t.Errorf("no seat was sent its own cards as %s, so that search proves nothing", search)
			}
		}
	}
}

func TestTheDirectorsUseOfASeatIsLoggedOnceItsLinkIsOpened(t *testing.T) {
	h := trick(t, settings.Plan{})
	asA := TableOf{RoundOf: RoundOf{Of: Of(night)}, Table: 1, As: "A"}
	act(h, Move, club.Move{In: night, Table: 1, Move: look(h, Table, asA).Legal[0]})
	if n := h.count("hand.seat-used"); n != 0 {
		t.Fatalf("%d uses are logged before the link is opened", n)
	}
	name := h.phone(h.seat('A')).Player
	if _, err := projections.Read(t.Context(), h.DB, func(tx *projections.Tx) (view.Table, error) {
		return view.TableOf(tx, "night", nil, 1, view.Watcher{Director: true, As: "A"})
	}); err == nil {
		t.Error("the read side shows the seat with no look in the log")
	}
	act(h, ReplaceLink, tournament.ReplaceLink{In: night, Player: name}) // which is no way round it

	legal := look(h, Table, asA).Legal
	look(h, Replay, HandAs{ID: firstHand, As: "A"})
	passed := look(h, Replay, HandAs{ID: firstHand, As: "B"}).Steps[1].Did
	_, err := h.tap(h.desk, "", "A discard "+strings.Fields(passed)[1], tournament.PromptID{})
	wantRefusal(t, err, refusal.Illegal)
	moved := act(h, Move, club.Move{In: night, Table: 1, Move: legal[0]})
	if n := h.count("hand.seat-used"); n != 4 || moved.Replay.Steps[0].By != events.ByDirector {
		t.Errorf("two looks, a guess and a move by %s are logged as %d", moved.Replay.Steps[0].By, n)
	}
	want := []string{"Hand 1: The director looked at " + name + "'s cards.", "Hand 1: The director moved for " + name + "."}
	var told []string
	for _, notice := range h.phone(h.seat('C')).Notices {
		told = append(told, notice.Says)
	}
	if !slices.Equal(told, want) {
		t.Errorf("the table is told %q", told)
	}
}
