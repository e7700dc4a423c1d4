package clubtest

import (
	"fmt"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/bot"
	"cardroom.example/cardroom.git/engine/notation"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

// Begin creates a tournament, enters some players, adding any who are new, and starts it.
func (c *Club) Begin(founding tournament.Founding, plan settings.Plan, players ...string) {
	c.tb.Helper()
	c.Do(tournament.Create(c.Env, founding, plan))
	c.Register(players...)
	c.Act(tournament.Start{})
}

// Register enters some players in the night, and adds any who are new to the club.
func (c *Club) Register(players ...string) {
	c.tb.Helper()
	c.Do(c.Night.Register(c.Env, tournament.Arrivals{Players: players, New: true}))
}

// Undo takes back the night's last command.
func (c *Club) Undo() {
	c.tb.Helper()
	c.Do(c.Night.Undo())
}

// Bust puts some players out of a freezeout.
func (c *Club) Bust(players ...string) {
	c.tb.Helper()
	f, err := c.Night.FreezeoutFor(tournament.ToPlay)
	c.must(err)
	c.Do(f.Bust(c.Env, players, false, nil))
}

// Seated names the players at a table, in the order of their seats.
func (c *Club) Seated(number int) (names []string) {
	c.tb.Helper()
	table, err := c.Night.Table(c.Env, c.Night.Round(), number)
	c.must(err)
	for _, seat := range table.Seats {
		names = append(names, c.Env.Club.Name(seat.Player))
	}
	return names
}

// Player returns a member's id.
func (c *Club) Player(name string) events.PlayerID {
	c.tb.Helper()
	id, err := c.Env.Club.Player(name)
	c.must(err)
	return id
}

// Total closes a real-card table with scores that add up to 0, and put all its players in the order given.
func (c *Club) Total(table int, order ...string) {
	c.tb.Helper()
	var totals []tournament.Total
	for i, name := range order {
		totals = append(totals, tournament.Total{Who: name, Number: len(order) - 1 - 2*i})
	}
	c.Do(c.Night.Result(c.Env, c.Night.Round(), table, totals, false))
}

// Record reads a hand of Deadfall at table 1, from lines of the notation that are joined by commas.
func (c *Club) Record(lines string) *engine.Hand {
	c.tb.Helper()
	text := "game deadfall\nvariants cherry\n"
	for i, name := range c.Seated(1) {
		text += fmt.Sprintf("seat %c %s\n", 'A'+i, name)
	}
	records, err := notation.Read(c.Env.Games, []byte(text+strings.ReplaceAll(lines, ", ", "\n")))
	c.must(err)
	record := slices.Collect(records)[0]
	if record.Fault != nil {
		c.tb.Fatal(record.Fault)
	}
	return record.Hand
}

// Enter records a real-card hand at table 1, from lines as Record takes them.
func (c *Club) Enter(lines string) {
	c.tb.Helper()
	c.Do(c.Night.Enter(c.Env, 1, c.Record(lines)))
}

// HandID returns the id of a hand at table 1 of the night's first round.
func (c *Club) HandID(number int) events.HandID {
	return events.HandID{Tournament: c.Night.Name, Round: 1, Table: 1, Number: number}
}

// Hand returns the hand that a table is playing.
func (c *Club) Hand(table int) tournament.Hand {
	c.tb.Helper()
	hand, err := c.Night.Hand(c.Env, table)
	c.must(err)
	return hand
}

// Dispute opens a dispute.
func (c *Club) Dispute(complaint tournament.Complaint) {
	c.tb.Helper()
	complaint.Claim = "sample"
	c.Do(c.Night.OpenDispute(c.Env, complaint))
}

// Rule rules on the night's last dispute, and returns the events that follow.
func (c *Club) Rule(ruling tournament.Ruling) []events.Event {
	c.tb.Helper()
	ruling.Reason = "sample"
	ruling.Write = func(hand *engine.Hand) string { return notation.Write(hand) }
	return c.Do(c.Night.Rule(c.Env, len(c.Night.Disputes), ruling))
}

// RuleOn opens a dispute about a hand, numbered as for HandID, and rules on it.
func (c *Club) RuleOn(hand int, ruling tournament.Ruling) []events.Event {
	c.tb.Helper()
	c.Dispute(tournament.Complaint{Hand: c.HandID(hand)})
	return c.Rule(ruling)
}

// PlayOut has bots play a dealt rehearsal in rounds to its finish.
func (c *Club) PlayOut() {
	c.tb.Helper()
	for c.Night.State == tournament.Running {
		table, playing := c.Night.NextToPlay()
		if !playing {
			c.Act(tournament.Next{})
			continue
		}
		hand := c.Hand(table)
		dice := c.Night.BotDice(c.Env, hand)
		c.Do(c.Night.Move(hand, bot.Move(hand.Hand, engine.Pick(dice, hand.ToAct()), dice)))
	}
}
