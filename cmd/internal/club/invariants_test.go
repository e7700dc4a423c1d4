package club

import (
	gocmp "cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math/big"
	"slices"

	"github.com/google/go-cmp/cmp"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
)

// This file is what must be true of a simulated night after every step.

// A picture is all that can be seen of a tournament.
type picture struct {
	State     tournament.State
	Standings []tournament.Standing
	Rounds    [][]tournament.Table
	Byes      [][]events.PlayerID
	Clock     tournament.Clock
	Hands     map[int]events.HandStarted // in progress or under way, by table
	Waiting   map[int]string
	Finish    tournament.FinishPreview
}

func (s *simulation) picture(of *state) picture {
	night, desk := of.tournaments[1], s.desk()
	p := picture{State: night.State, Standings: night.Standings(), Clock: night.Clock(desk), Hands: map[int]events.HandStarted{}, Waiting: map[int]string{}}
	p.Finish = night.PreviewFinish(desk)
	for round := range night.Round() {
		tables, byes, err := night.Seating(round + 1)
		check(s.t, err)
		p.Rounds, p.Byes = append(p.Rounds, tables), append(p.Byes, byes)
	}
	for _, number := range night.OpenTables() {
		table, err := night.Table(desk, night.Round(), number)
		check(s.t, err)
		if p.Waiting[number] = table.Waiting; table.Waiting != "" {
			continue
		}
		hand, err := night.Hand(desk, number)
		check(s.t, err)
		if broke := func(s events.Sitter) bool { return s.Coins == 0 }; night.Settings.Coins > 0 && slices.ContainsFunc(hand.Start().Seats, broke) {
			s.t.Fatalf("%s is offered to someone with no coins", hand.ID)
		}
		if night.HandSoFar(hand.ID) != nil || night.UnderWay(number) {
			p.Hands[number] = hand.Start()
		}
	}
	return p
}

func (s *simulation) checkInvariants() {
	p := s.picture(s.state)
	if live, rebuilt := s.written(p), s.written(s.picture(s.fold(true))); live != rebuilt {
		s.t.Fatalf("a rebuild differs from the live state:\n%s", cmp.Diff(live, rebuilt))
	}
	s.seen[int64(len(s.log))] = summary(p)
	if last := s.lastDeed(); last.Tournament == 1 && last.Kind != "command.undone" && s.night().Overdue(s.desk()) {
		s.t.Fatal("a table is ready, and has not been dealt")
	}
	if twice := s.state.club.EnteredTwice(nightName, s.night().Players()); twice != nil && p.State != tournament.Cancelled {
		s.t.Fatal(twice)
	}
	s.checkSeats(p)
	s.checkNeeds(p)
	s.checkPlaces(p)
	s.checkMoney(p)
	s.checkTeams(p)
	s.checkAllowed()
	switch outline := s.outline(); {
	case shows(outline, "points"):
		s.checkPoints(p)
	case p.State == tournament.Registering:
	case shows(outline, "coins"):
		s.checkCoins(p)
		s.checkDebts()
		s.checkBalance(p)
	case outline.Bracket:
		s.checkBracket(p)
	}
}

func (s *simulation) written(p picture) string {
	text, err := json.Marshal(p)
	check(s.t, err)
	return string(text)
}

// summary is the part of a picture that does not change with the time.
func summary(p picture) string {
	text := fmt.Sprint(p.State, p.Byes)
	for _, number := range slices.Sorted(maps.Keys(p.Hands)) {
		start := p.Hands[number]
		text += fmt.Sprint(number, start.Stake, start.First, start.SeedHash)
		for _, sitter := range start.Seats { // whose name an undo does not reach
			text += fmt.Sprint(sitter.Seat, sitter.Player, sitter.Coins)
		}
	}
	for _, standing := range p.Standings {
		text += fmt.Sprintln(standing.Place, standing.Player, standing.Points, standing.Score, *gocmp.Or(standing.Coins, new(-1)), standing.Prize, standing.Bounty, standing.Rebuys)
	}
	for _, table := range slices.Concat(p.Rounds...) {
		for _, seat := range table.Seats {
			text += fmt.Sprint(table.Closed, table.Played, seat.Chair, seat.Score)
		}
	}
	return text
}

// checkUndo checks that the night is again just as it was before the command that was taken back.
func (s *simulation) checkUndo(undone events.Undone) {
	before := undone.First - 1
	for s.seen[before] == "" { // it came in one message with the pause of an idle clock, or with a new member
		before--
	}
	if got, want := summary(s.picture(s.state)), s.seen[before]; got != want {
		s.t.Fatalf("an undo gives\n%s\nwhere before there was\n%s", got, want)
	}
}

// shows reports whether a format's standings have the column with that key.
func shows(o tournament.Outline, key string) bool {
	return slices.ContainsFunc(o.Columns, func(c tournament.Column) bool { return c.Key == key })
}

// freezeout returns the night, or nil if it has another format.
func (s *simulation) freezeout() *tournament.Freezeout {
	f, _ := s.night().Freezeout()
	return f
}

func (s *simulation) checkSeats(p picture) {
	continuous := s.outline().Continuous
	for round, tables := range p.Rounds {
		seated := slices.Clone(p.Byes[round])
		for _, table := range tables {
			for i, seat := range table.Seats {
				if slices.Contains(seated, seat.Player) || i > 0 && seat.Seat <= table.Seats[i-1].Seat {
					s.t.Fatalf("round %d gives a player or a seat twice: %+v", round+1, tables)
				}
				seated = append(seated, seat.Player)
			}
		}
		for _, standing := range p.Standings {
			if in := slices.Contains(seated, standing.Player); continuous && in == standing.Out {
				s.t.Fatalf("player %d: out is %t, and seated is %t", standing.Player, standing.Out, in)
			}
		}
	}
}

func (s *simulation) checkPlaces(p picture) {
	var prizes events.Hundredths
	placed := placedOf(p.Standings)
	for _, standing := range p.Standings[len(placed):] {
		if !standing.Disqualified || standing.Place != 0 || standing.Prize != 0 {
			s.t.Fatalf("the disqualified are not last, with nothing: %+v", p.Standings)
		}
	}
	anyOrder := happened[events.TournamentFinished](s) && happened[events.PlayerReordered](s)
	for i, standing := range placed {
		shared := i > 0 && standing.Place == p.Standings[i-1].Place
		if standing.Place != i+1 && !shared || i > 0 && p.Standings[i-1].Out && !standing.Out && !anyOrder {
			s.t.Fatalf("row %d has place %d: %+v", i+1, standing.Place, p.Standings)
		}
		prizes += standing.Prize
	}
	if len(p.Standings) != len(s.night().Players()) || prizes != s.night().Pool() && len(placed) > 0 {
		s.t.Fatalf("%d places win %s of %s", len(p.Standings), prizes, s.night().Pool())
	}
}

func placedOf(standings []tournament.Standing) []tournament.Standing {
	return slices.DeleteFunc(slices.Clone(standings), func(s tournament.Standing) bool { return s.Disqualified })
}

// happened reports whether the night has such a fact, which has not been undone.
func happened[F events.Fact](s *simulation) bool {
	return slices.ContainsFunc(s.standing(), func(e events.Event) bool {
		_, ok := e.Fact.(F)
		return ok
	})
}

// checkPoints checks that every round played is worth 6 points on average, and
// that Deadfall's scores add up to nothing, as long as its rulings do.
func (s *simulation) checkPoints(p picture) {
	points, score := new(big.Rat), 0
	if len(s.night().NoShows()) > 0 { // whose points their opponents' do not make up
		return
	}
	for _, standing := range p.Standings {
		points.Add(points, standing.Points).Sub(points, big.NewRat(int64(6*standing.Rounds), 1))
		score += standing.Score
	}
	adjusted, ruled := map[events.PlayerID]events.Hundredths{}, map[int64]int{}
	awarded := map[int]map[events.PlayerID]events.Hundredths{} // by each dispute's last ruling
	for _, e := range s.standing() {
		switch f := e.Fact.(type) {
		case events.DisputeSettled:
			awarded[f.Dispute] = map[events.PlayerID]events.Hundredths{}
			for _, award := range f.Awards {
				awarded[f.Dispute][award.Player] = award.By
			}
			for _, by := range f.Scores {
				ruled[e.Seq] += by
			}
		case events.DisputeRuled:
			for _, by := range f.Scores {
				ruled[e.Seq] += by
			}
		case events.PlayerAdjusted:
			adjusted[f.Player] += f.By
		case events.PlayerReplaced:
			swap(adjusted, f.Wrong, f.Right)
			for _, awards := range awarded {
				swap(awards, f.Wrong, f.Right)
			}
		case events.PlayerDropped:
			if f.NoShow {
				adjusted[f.Player] = 0
				for _, awards := range awarded {
					delete(awards, f.Player)
				}
			}
		}
	}
	for _, awards := range awarded {
		for player, by := range awards {
			adjusted[player] += by
		}
	}
	for _, by := range adjusted {
		points.Sub(points, big.NewRat(int64(by), 100))
	}
	balanced := !slices.ContainsFunc(slices.Collect(maps.Values(ruled)), func(sum int) bool { return sum != 0 })
	if points.Sign() != 0 || s.night().Settings.Game == "deadfall" && balanced && score != 0 {
		s.t.Fatalf("points are out by %s, and scores by %d", points, score)
	}
}

// checkCoins keeps its own books from the log, in which coins are only issued,
// won, moved by the director, or taken away by someone who drops.
func (s *simulation) checkCoins(p picture) {
	books, dropped, sitters := map[events.PlayerID]int{}, map[events.PlayerID]bool{}, map[events.HandID][]events.Sitter{}
	leftWith, out := map[events.PlayerID]int{}, map[events.PlayerID]bool{}
	rejoin := func(player events.PlayerID, rejoins bool) {
		if rejoins {
			books[player] += leftWith[player]
			dropped[player], leftWith[player], out[player] = false, 0, false
		}
	}
	for _, e := range s.standing() {
		switch f := e.Fact.(type) {
		case events.PlayerRegistered:
			books[f.Player], dropped[f.Player], leftWith[f.Player] = s.night().Settings.Coins, false, 0
			out[f.Player] = false
		case events.PlayerReplaced:
			swap(books, f.Wrong, f.Right)
			swap(dropped, f.Wrong, f.Right)
			swap(leftWith, f.Wrong, f.Right)
			swap(out, f.Wrong, f.Right)
			other := map[events.PlayerID]events.PlayerID{f.Wrong: f.Right, f.Right: f.Wrong}
			for id, seats := range sitters {
				sitters[id] = slices.Clone(seats)
				for at, sitter := range seats {
					sitters[id][at].Player = gocmp.Or(other[sitter.Player], sitter.Player)
				}
			}
		case events.PlayerDropped:
			dropped[f.Player] = true
		case events.PlayerRebought:
			if out[f.Player] { // to anyone else they are moved
				books[f.Player], out[f.Player] = f.Coins, false
			}
		case events.PlayerReinstated:
			out[f.Player] = false
		case events.CoinsMoved:
			books[f.From], books[f.To] = books[f.From]-f.Coins, books[f.To]+f.Coins
			if wasShown := f.Owed != 0 && f.Owed < e.Command; wasShown && f.Short > 0 && books[f.From] > 1 && !s.hadLeft(f.To, e) {
				s.t.Fatalf("a debt was shown, and was not paid by someone who has %d coins: %+v", books[f.From], f)
			}
		case events.PlayerRequalified:
			rejoin(f.Player, f.Rejoins)
		case events.NoShowLifted:
			rejoin(f.Player, f.Rejoins)
		case events.CoinsCounted, events.PlayerUnbusted:
			return // the books are only as good as the count
		case events.HandStarted:
			sitters[e.Hand] = f.Seats
			for _, sitter := range f.Seats {
				if sitter.Coins != books[sitter.Player] || sitter.Coins < 1 {
					s.t.Fatalf("%s gives %s %d coins, and they have %d", e.Hand, sitter.Name, sitter.Coins, books[sitter.Player])
				}
			}
		case events.HandEnded:
			for _, sitter := range sitters[e.Hand] {
				books[sitter.Player] += f.Scores[sitter.Seat]
			}
			delete(sitters, e.Hand)
		case events.PlayerOut:
			if f.Busted {
				return
			}
			if books[f.Player] != 0 && !dropped[f.Player] {
				s.t.Fatalf("player %d goes out with %d coins", f.Player, books[f.Player])
			}
			books[f.Player], leftWith[f.Player] = 0, books[f.Player]
			out[f.Player] = true
		}
	}
	for _, standing := range p.Standings {
		if coins := standing.Coins; coins != nil && *coins != books[standing.Player] || books[standing.Player] < 0 {
			s.t.Fatalf("player %d has %d coins, and should have %d", standing.Player, *coins, books[standing.Player])
		}
	}
}

// checkBalance checks that the tables are as few and as even as they can be,
// but for what must wait until a hand has ended.
func (s *simulation) checkBalance(p picture) {
	if p.State != tournament.Running || s.freezeout().HandForHand() {
		return
	}
	tables, size, seated := p.Rounds[0], s.night().Settings.TableSize, 0
	bySeats := func(a, b tournament.Table) int { return len(a.Seats) - len(b.Seats) }
	longest, shortest := len(slices.MaxFunc(tables, bySeats).Seats), len(slices.MinFunc(tables, bySeats).Seats)
	for _, table := range tables {
		seated += len(table.Seats)
	}
	playing := func(table tournament.Table) bool { return p.Hands[table.Number].Seats != nil }
	var excused bool
	switch needed := (seated + size - 1) / size; {
	case needed == 1 && len(tables) > 1:
		excused = slices.ContainsFunc(tables, playing)
	case needed < len(tables):
		excused = playing(tables[len(tables)-1])
	default:
		excused = longest-shortest < 2 || !slices.ContainsFunc(tables, func(t tournament.Table) bool { return len(t.Seats) == longest && !playing(t) })
	}
	broughtBack := happened[events.PlayerUnbusted](s) || happened[events.PlayerRequalified](s) || happened[events.NoShowLifted](s)
	if !excused && !s.needsExcuse(p) || longest > size && !broughtBack || len(tables) != len(s.night().OpenTables()) {
		s.t.Fatalf("the tables are out of balance: %+v", tables)
	}
}

// checkBracket checks that each round has just those who came through the one before,
// that a closed table has lost somebody, and that nobody ranks above one who got further.
func (s *simulation) checkBracket(p picture) {
	var through []events.PlayerID
	for round, tables := range p.Rounds {
		came, next := slices.Clone(p.Byes[round]), slices.Clone(p.Byes[round])
		for _, table := range tables {
			fates := map[tournament.Fate]int{}
			for _, seat := range table.Seats {
				came = append(came, seat.Player)
				if fates[seat.Fate]++; seat.Fate == tournament.Through {
					next = append(next, seat.Player)
				}
			}
			decided := table.Closed && p.State == tournament.Running
			if decided && (fates[tournament.Tied]+fates[""] > 0 || len(table.Seats) > 1 && fates[tournament.KnockedOut] == 0) {
				s.t.Fatalf("round %d has closed a table that is not decided: %+v", round+1, table)
			}
		}
		for _, player := range came {
			if round > 0 && !slices.Contains(through, player) {
				s.t.Fatalf("player %d is in round %d, and did not come through", player, round+1)
			}
		}
		through = next
	}
	placed := placedOf(p.Standings)
	for i, standing := range placed[min(1, len(placed)):] {
		above := placed[i]
		if above.Out && (standing.Reached > above.Reached || (standing.Reached == above.Reached) != (standing.Place == above.Place)) {
			s.t.Fatalf("%+v ranks above %+v", above, standing)
		}
	}
}
