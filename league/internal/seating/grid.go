package seating

// gridRounds lays the players in a grid, with a column for each table. Each round
// shifts row i along by i times the round's number, and seats the columns.
//
// If the number of tables is a prime power, and no less than their size, the
// shifts are worked in that finite field, and no two players meet twice in as
// many rounds as there are tables. With as many tables as seats that is the
// affine plane, and the rows themselves make one round more. With other numbers
// it still has no repeat until the shifts wrap around.
func gridRounds(sizes []int, rounds int) []order {
	tables, size := len(sizes), sizes[0]
	shift := shifter(tables)
	cycle, players := tables, 0
	for _, n := range sizes {
		players += n
	}
	if players == tables*size && tables%size == 0 {
		cycle++
	}
	grid := make([]order, rounds)
	for r := range grid {
		if r%cycle == tables {
			grid[r] = inOrder(players)
			continue
		}
		for table, n := range sizes {
			for row := range n {
				// The last row may be short, so it is the one that stays where it is.
				grid[r] = append(grid[r], row*tables+shift(table, (size-1-row)%tables, r%cycle))
			}
		}
	}
	return grid
}

// shifter returns column + row × round, in the field of that order if there is
// one, and otherwise modulo it.
func shifter(order int) func(column, row, round int) int {
	prime := 2
	for prime < order && order%prime != 0 {
		prime++
	}
	// An element is a polynomial, with its coefficients as digits in base prime.
	add := func(a, b int) (sum int) {
		for digit := 1; digit < order; digit *= prime {
			sum += (a/digit + b/digit) % prime * digit
		}
		return sum
	}
	powers := powersOfX(order, prime, add)
	if powers == nil {
		return func(column, row, round int) int { return (column + row*round) % order }
	}
	return func(column, row, round int) int {
		if row == 0 || round == 0 {
			return column
		}
		// Rows and rounds need only be distinct elements, so n stands for xⁿ.
		return add(column, powers[(row+round)%len(powers)])
	}
}

// powersOfX lists the nonzero elements of a field as 1, x, x² and so on. It tries
// each value for the first power of x that overflows, until they all differ. It
// returns nil unless order is a power of prime.
func powersOfX(order, prime int, add func(a, b int) int) []int {
	rest := order
	for rest%prime == 0 {
		rest /= prime
	}
	for overflow := 1; rest == 1 && overflow < order; overflow++ {
		powers := []int{1}
		for len(powers) < order {
			shifted := powers[len(powers)-1] * prime
			next := shifted % order
			for range shifted / order {
				next = add(next, overflow)
			}
			if next == 1 {
				break
			}
			powers = append(powers, next)
		}
		if len(powers) == order-1 {
			return powers
		}
	}
	return nil
}
