package tournament

import (
	"math"
)

func (*Freezeout) handsLeft(*table) int { return math.MaxInt }
