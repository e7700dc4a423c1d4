package club

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

const (
	startingCoins = 15 // enough that nobody goes out of a first hand, before any table is known to keep score
	bountyEach    = events.Hundredths(2_00)
)

// TestRealTablesEndWithTheirTrueCoins plays freezeouts in a model of the hall, where the coins really
// are. Its tables enter their summaries late and in any order, and do only what Cardroom tells them.
func TestRealTablesEndWithTheirTrueCoins(t *testing.T) {
	t.Parallel()
	met := map[string]bool{}
	for seed := range max(*nights/10, 1) {
		h := newTrueHall(t, seed, met)
		for steps := 0; h.night().State == tournament.Running; steps++ {
			if steps == 5000 {
				t.Fatalf("seed %d: the night does not end", seed)
			}
			h.step()
		}
		h.compare()
	}
	for _, hazard := range []string{"a late stake", "a break", "a rebuy", "hand for hand", "a cut line", "a broken table", "a move foretold", "a table that had not dealt"} {
		if !met[hazard] {
			t.Errorf("no night had %s", hazard)
		}
	}
}

// A trueHall is what is really happening in the room, beside the simulation that records it.
type trueHall struct {
	*simulation
	met map[string]bool

	heard    int // how much of the log the room has been told
	coins    map[events.PlayerID]int
	spots    map[events.PlayerID]events.Spot
	bounties map[events.PlayerID]events.Hundredths
	unsent   map[int][]trueHand // by table, those that have been dealt and not entered

	broke []trueFall   // who have no coins, and are still to be placed
	waves [][]trueFall // those who are out, the first first
}

// A trueHand is one that has been dealt. Its outcome is drawn at once, and is known to Cardroom only when it is entered.
type trueHand struct {
	stake   int
	players []events.PlayerID
	lines   []string
	falls   []trueFall
}

type trueFall struct {
	player, by events.PlayerID
	began      int
}

func newTrueHall(t *testing.T, seed int, met map[string]bool) *trueHall {
	t.Helper()
	h := &trueHall{
		simulation: newSimulation(t, seed), met: met, coins: map[events.PlayerID]int{}, spots: map[events.PlayerID]events.Spot{},
		bounties: map[events.PlayerID]events.Hundredths{}, unsent: map[int][]trueHand{},
	}
	plan := settings.Plan{
		Format: "freezeout", Cards: "real", TableSize: new(4), Variants: []string{},
		BuyIn: new(events.Hundredths(10_00)), Payout: []string{"30", "20", "20", "10", "10", "10"},
		FreezeoutPlan: settings.FreezeoutPlan{Coins: new(startingCoins), Levels: []string{"1", "2", "break:4m", "3"}, LevelTime: new(events.Duration(6 * time.Minute))},
		CashPlan:      settings.CashPlan{Bounty: new(bountyEach), Rebuy: new(events.Hundredths(5_00)), Rebuys: new(1)},
	}
	var names []string
	for i := range 11 + seed%6 {
		names = append(names, fmt.Sprint("Sample ", i+1))
		h.coins[events.PlayerID(i+1)] = startingCoins
	}
	h.must(CreateTournament{Founding: tournament.Founding{Name: nightName, Game: "deadfall", Seed: fmt.Sprint(seed)}, Plan: plan})
	h.must(Register{In: inNight, Arrivals: tournament.Arrivals{Players: names, New: true}})
	h.do(tournament.Start{In: inNight})
	for _, table := range h.night().OpenTables() {
		h.dealIfAble(table)
	}
	return h
}

// do sends a command, and has the room follow what is announced. Nobody may be moved while they hold cards.
func (h *trueHall) do(command Command) {
	h.must(command)
	for ; h.heard < len(h.log); h.heard++ {
		switch f := h.log[h.heard].Fact.(type) {
		case events.TableSeated:
			for _, chair := range f.Seats {
				h.spots[chair.Player] = events.Spot{Table: f.Table, Seat: chair.Seat}
			}
		case events.PlayerMoved:
			if slices.ContainsFunc(h.unsent[f.From.Table], func(hand trueHand) bool { return slices.Contains(hand.players, f.Player) }) {
				h.t.Fatalf("seed %d: player %d is moved out of a hand at table %d", h.seed, f.Player, f.From.Table)
			}
			h.spots[f.Player] = f.To
			h.met["a broken table"] = h.met["a broken table"] || f.Why == events.Breaking
		}
	}
}

func (h *trueHall) step() {
	h.now = h.now.Add(time.Duration(h.dice.Below(40)) * time.Second)
	h.do(Wake{inNight})
	table := oneOf(h.simulation, h.night().OpenTables()...)
	switch {
	case len(h.unsent[table]) == 0:
		h.dealIfAble(table)
	case h.dice.Below(8) == 0 && h.mayPlayOutOfTouch(table):
		h.met["a cut line"] = true
		h.deal(table, h.unsent[table][0].stake, h.unsent[table][0].players)
	default:
		h.enter(table)
	}
	if h.freezeout().HandForHand() { // in which nobody dawdles, since the room is waiting
		for _, table := range h.night().OpenTables() {
			h.dealIfAble(table)
		}
	}
}

// mayPlayOutOfTouch reports whether a table whose line is cut has no reason to stop, or to change anything.
func (h *trueHall) mayPlayOutOfTouch(table int) bool {
	hands := h.unsent[table]
	farFromThePrizes := h.night().Active() > 9
	return farFromThePrizes && len(hands) < 3 && hands[len(hands)-1].falls == nil && h.freezeout().AfterHand(h.desk(), table) == nil
}

// dealIfAble has a table look at its sheet, and deal to whoever sits there, at the stake on the wall.
func (h *trueHall) dealIfAble(table int) {
	if len(h.unsent[table]) > 0 || !slices.Contains(h.night().OpenTables(), table) {
		return
	}
	if h.freezeout().AfterHand(h.desk(), table) != nil {
		h.met["a table that had not dealt"] = true
		h.do(DropHand{In: inNight, Table: table})
	}
	clock := h.night().Clock(h.desk())
	h.met["a break"] = h.met["a break"] || clock.Break
	if _, waits := h.night().Hand(h.desk(), table); waits != nil || clock.Break {
		return
	}
	var players []events.PlayerID
	for _, player := range slices.Sorted(maps.Keys(h.spots)) {
		if h.spots[player].Table == table && h.coins[player] > 0 {
			players = append(players, player)
		}
	}
	h.deal(table, clock.Stake, players)
	if sheet, _ := h.night().Table(h.desk(), 1, table); sheet.Played == 0 {
		h.enter(table) // since until then, nothing says that this table keeps score
	}
}

// deal moves the true coins by the rules, for a call that is right: D3, D9 and D10.
func (h *trueHall) deal(table, stake int, players []events.PlayerID) {
	at := h.dice.Below(len(players))
	winner, loser := players[at], players[(at+1+h.dice.Below(len(players)-1))%len(players)]
	rank := 1 + h.dice.Below(10)
	hand := trueHand{stake: stake, players: players}
	hand.lines = []string{fmt.Sprint(h.spots[winner].Seat, " call ", h.spots[loser].Seat, " ", rank), "held none"}
	for _, player := range players {
		if player == winner {
			continue
		}
		owed, began := stake, h.coins[player]
		if player == loser {
			owed += rank * stake
		}
		paid := min(owed, began)
		h.coins[player] -= paid
		h.coins[winner] += paid
		if paid == began {
			hand.falls = append(hand.falls, trueFall{player: player, by: winner, began: began})
		}
	}
	h.unsent[table] = append(h.unsent[table], hand)
}

// enter sends all that a table has played, and sells a rebuy to some of those who have gone out.
func (h *trueHall) enter(table int) {
	for len(h.unsent[table]) > 0 {
		hand := h.unsent[table][0]
		h.unsent[table] = h.unsent[table][1:]
		playsOn, handForHand := len(h.unsent[table]) > 0, h.freezeout().HandForHand()
		h.met["a late stake"] = h.met["a late stake"] || hand.stake != h.night().Clock(h.desk()).Stake
		h.met["hand for hand"] = h.met["hand for hand"] || handForHand
		foretold := h.freezeout().AfterHand(h.desk(), table)
		dealIsOver := !slices.ContainsFunc(slices.Collect(maps.Values(h.unsent)), func(hands []trueHand) bool { return len(hands) > 0 })

		move := Move{In: inNight, Table: table, Move: hand.lines[0], Then: hand.lines[1:], PlaysOn: playsOn}
		h.do(byLink{move, league.Link{Tournament: 1, Table: table}})
		if hand.falls == nil && !playsOn && !handForHand {
			h.checkForetold(hand, table, foretold)
		}
		h.broke = append(h.broke, hand.falls...)
		if len(h.broke) > 0 && (!handForHand || dealIsOver) {
			h.place()
		}
	}
	h.checkStacks()
}

// checkStacks holds the record to the true coins of everyone whose hands have all been entered.
func (h *trueHall) checkStacks() {
	for _, got := range h.night().Standings() {
		if got.Coins != nil && len(h.unsent[h.spots[got.Player].Table]) == 0 && *got.Coins != h.coins[got.Player] {
			h.t.Fatalf("seed %d: player %d has %d coins on record, and truly %d", h.seed, got.Player, *got.Coins, h.coins[got.Player])
		}
	}
}

// checkForetold checks that whoever the sheet said would move has gone where it said.
func (h *trueHall) checkForetold(hand trueHand, table int, foretold []string) {
	for _, player := range hand.players {
		for to := range 5 {
			move := fmt.Sprintf("After this hand, %s moves to table %d", h.state.club.Name(player), to)
			if !slices.ContainsFunc(foretold, func(sentence string) bool { return strings.HasPrefix(sentence, move) }) {
				continue
			}
			h.met["a move foretold"] = true
			if h.spots[player].Table != to {
				h.t.Fatalf("seed %d: table %d was told %q, and they are at %v", h.seed, table, foretold, h.spots[player])
			}
		}
	}
}

// place puts out those who are broke, as one wave, and pays their bounties. A rebuy takes that back.
func (h *trueHall) place() {
	var wave []trueFall
	for _, fall := range h.broke {
		delete(h.spots, fall.player)
	}
	for _, fall := range h.broke {
		wantsMore := h.dice.Below(2) == 0 && h.night().Active() > 8
		if wantsMore && h.try(tournament.Rebuy{In: inNight, Player: h.state.club.Name(fall.player)}) {
			h.met["a rebuy"] = true
			h.coins[fall.player] = startingCoins
			h.do(Wake{inNight})
			continue
		}
		wave = append(wave, fall)
		h.bounties[fall.by] += bountyEach
	}
	h.waves, h.broke = append(h.waves, wave), nil
}

// compare holds the finished standings to the true coins, places and bounties.
func (h *trueHall) compare() {
	places, left := map[events.PlayerID]int{}, len(h.coins)
	for _, wave := range h.waves {
		left -= len(wave)
		for _, fall := range wave {
			ahead := slices.DeleteFunc(slices.Clone(wave), func(other trueFall) bool { return other.began <= fall.began })
			places[fall.player] = left + len(ahead) + 1
		}
	}
	for _, got := range h.night().Standings() {
		place, bounty := cmp.Or(places[got.Player], 1), h.bounties[got.Player]
		if place == 1 {
			bounty += bountyEach // their own
		}
		if got.Place != place || *got.Coins != h.coins[got.Player] || got.Bounty != bounty {
			h.t.Errorf("seed %d: player %d is placed %d with %d coins and %s, and truly %d with %d and %s",
				h.seed, got.Player, got.Place, *got.Coins, got.Bounty, place, h.coins[got.Player], bounty)
		}
	}
}
