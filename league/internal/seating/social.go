package seating

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
)

// The steps that each stage of Social may take.
const (
	quickSteps    = 500_000
	rotationSteps = 8_000_000
	finalSteps    = 6_000_000 // for each allowance
	maxAllowances = 3
	stepsPerSeat  = 5_000 // so that a small plan is not searched for longer than it deserves
)

// maxRotated is the largest field for which rotations are tried.
const maxRotated = 200

// What Social would give to avoid each thing.
const (
	shortTablePrice = 1 // for each that the player has had before
	repeatPrice     = 6
	excessPrice     = 60 // for each meeting by which a pair is past the limit
)

// Social plans some rounds: first so that no pair meets more often than it must,
// and then for the fewest repeats. Only the first round's bye is settled, since
// the others go by standings that nobody knows yet. The later rounds allow for the
// needs, and are numbered for them by [Needs.Meet] when their turn comes.
func Social(field Field, rounds int, dice *engine.Dice) []events.Lineup {
	players, bye := field.draw(dice)
	// Players who are numbered together share a row of the grid, and so are at different tables.
	byTeam(players, func(p Player) string { return field.Needs.Team[p.ID] })
	past, seated := field.Past, tableSizes(len(players), field.Size)
	if bye != 0 {
		// A bye is a table with Nobody, whose ID is 0, and whom nobody should meet twice.
		players = append(players, Player{ID: bye}, Player{})
		for _, p := range field.Players {
			past = append(slices.Clip(past), slices.Repeat([][]events.PlayerID{{p.ID, 0}}, p.Byes)...)
		}
	}
	s, sizes := newSearch(dice), tableSizes(len(players), field.Size)
	m := mixer{search: s, players: players, past: indexed(players, past), sizes: sizes, bye: bye != 0}
	m.needs = field.Needs.of(players, seated)
	lineups := make([]events.Lineup, rounds)
	for r, round := range m.mix(rounds) {
		lineups[r] = withoutNobody(seat(players, round, sizes))
	}
	lineups[0].Tables, _ = field.Needs.Meet(lineups[0].Tables)
	return lineups
}

func withoutNobody(tables [][]events.PlayerID) (lineup events.Lineup) {
	for _, table := range tables {
		if slices.Contains(table, 0) {
			lineup.Bye = slices.Max(table)
		} else {
			lineup.Tables = append(lineup.Tables, table)
		}
	}
	return lineup
}

// A mixer plans social rounds for one field.
type mixer struct {
	*search
	players []Player
	past    [][]int
	sizes   []int
	needs   *needs
	bye     bool // the last two players must share a table in the first round
}

func (m mixer) mix(rounds int) []order {
	if len(m.sizes) == 1 {
		return gridRounds(m.sizes, rounds)
	}
	seats := len(m.players) * rounds
	p, fair := m.begin(gridRounds(m.sizes, rounds))
	if p.cost > fair {
		// In a large fresh field, needs spoil too little of the grid for a draw to be worth tallying.
		if m.needs == nil || len(m.past) > 0 || len(m.players) <= maxRotated {
			if drawn, _ := m.begin(m.drawn(rounds)); drawn.cost < p.cost {
				p = drawn
			}
		}
		m.polish(p, fair, quickSteps)
	}
	if p.cost > fair {
		if design := m.design(rounds); design != nil {
			// It has no repeat that can be helped, unless it had to be changed for the needs.
			if designed, _ := m.begin(design); m.needs == nil || designed.cost < p.cost {
				p = designed
			}
		}
	}
	// Allow each pair as few meetings as arithmetic does, and one more whenever
	// the search cannot keep to that.
	for least, more := m.leastMeetings(rounds), 0; p.cost > fair && more < maxAllowances; more++ {
		m.limit(p, least+more)
		if m.polish(p, fair, min(finalSteps, stepsPerSeat*seats)); m.within(p, least+more) {
			break
		}
	}
	return p.rounds
}

func (m mixer) drawn(rounds int) []order {
	drawn := make([]order, rounds)
	for r := range drawn {
		drawn[r] = m.rand.Perm(len(m.players))
	}
	return drawn
}

func (m mixer) polish(p *plan, enough int64, steps int) {
	m.steps = steps
	m.descend(p, false)
	m.tabu(p, enough, steps)
}

// design returns rounds made by rotation, for a fresh field at full tables. If
// more are wanted than can be had without a repeat, they go round again.
func (m mixer) design(rounds int) []order {
	n, size := len(m.players), m.sizes[0]
	if len(m.past) > 0 || n > maxRotated || n%size != 0 || len(m.sizes) < size {
		return nil
	}
	m.steps = rotationSteps
	found := m.rotate(m.sizes, min(rounds, (n-1)/(size-1)))
	if found == nil {
		return nil
	}
	return copyOf(slices.Repeat(found, rounds/len(found)+1)[:rounds])
}

// begin returns the plan of some rounds, and the least that any plan can cost:
// that of its short tables, when they are shared out.
func (m mixer) begin(rounds []order) (p *plan, fair int64) {
	p = newPlan(len(m.players), m.sizes, rounds)
	if m.bye {
		pinBye(p)
	}
	m.meetNeeds(p)
	for _, table := range m.past {
		p.remember(table)
	}
	had := make([]int64, len(m.players))
	for i, player := range m.players {
		had[i] = int64(player.ShortTables)
	}
	copy(p.shortTables, had)
	p.shortPrice = shortTablePrice
	for range rounds {
		slices.Sort(had)
		for i := range len(had) - longSeats(m.sizes) {
			fair += p.shortPrice * had[i]
			had[i]++
			p.fairShare = max(p.fairShare, had[i])
		}
	}
	p.tally(+1)
	m.limit(p, m.leastMeetings(len(rounds)))
	return p, fair
}

// pinBye renames two players throughout, which spoils no design, so that the
// last two meet in the first round. Then it keeps them there.
func pinBye(p *plan) {
	first := p.rounds[0]
	nobody, bye := len(first)-1, len(first)-2
	at := slices.Index(first, nobody)
	partner := first[at^1] // tables are pairs
	for _, round := range p.rounds {
		a, b := slices.Index(round, partner), slices.Index(round, bye)
		round[a], round[b] = round[b], round[a]
	}
	p.pinned = p.table[at]
}

// meetNeeds changes a plan whose cost has not been tallied yet.
func (m mixer) meetNeeds(p *plan) {
	if m.needs == nil {
		return
	}
	p.needs = m.needs
	if len(m.players) <= maxRotated && len(m.players)*len(p.rounds) <= maxTabuSeats {
		m.recast(p)
	}
	for r, round := range p.rounds {
		tables := split(round, m.sizes)
		if r == 0 && m.bye {
			at := p.pinned.from / 2
			tables = slices.Delete(tables, at, at+1)
		}
		m.needs.settle(tables)
	}
}

// recast renames two players throughout, which spoils no design, for as long as that suits the needs better.
func (m mixer) recast(p *plan) {
	cast := len(m.players)
	if m.bye {
		cast -= 2
	}
	seatOf := make([][]int, len(p.rounds))
	for r, round := range p.rounds {
		seatOf[r] = make([]int, len(round))
		for seat, player := range round {
			seatOf[r][player] = seat
		}
	}
	added := func(a, b int) (strain int) {
		for r, seats := range seatOf {
			if !p.table[seats[a]].has(seats[b]) {
				strain += p.strainIfSwapped(p.rounds[r], seats[a], seats[b])
			}
		}
		return strain
	}
	for renamed := true; renamed; {
		renamed = false
		for a := range cast {
			for b := range a {
				if added(a, b) >= 0 {
					continue
				}
				for r, seats := range seatOf {
					seats[a], seats[b] = seats[b], seats[a]
					p.rounds[r][seats[a]], p.rounds[r][seats[b]] = a, b
				}
				renamed = true
			}
		}
	}
}

// leastMeetings returns how often the average pair must meet, rounded up.
func (m mixer) leastMeetings(rounds int) int {
	meetings := 0
	for _, n := range m.sizes {
		meetings += rounds * triangle(n, 0)
	}
	for _, table := range m.past {
		meetings += triangle(len(table), 0)
	}
	pairs := triangle(len(m.players), 0)
	return (meetings + pairs - 1) / pairs
}

// limit prices every repeat, and far more a meeting past the most.
func (m mixer) limit(p *plan, most int) {
	p.tally(-1)
	for met := 1; met < len(p.price); met++ {
		if p.price[met] = repeatPrice; met >= most && most > 1 {
			p.price[met] = excessPrice * int64(met-most+1)
		}
	}
	p.tally(+1)
}

// within reports whether no pair that is yet to meet will have met more than most times.
func (m mixer) within(p *plan, most int) bool {
	for _, round := range p.rounds {
		for seat, a := range round {
			for _, b := range round[p.table[seat].from:seat] {
				if p.meets(a, b) && int(p.met[p.pair(a, b)]) > most {
					return false
				}
			}
		}
	}
	return true
}
