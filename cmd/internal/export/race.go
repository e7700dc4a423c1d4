package export

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/projections/view"
)

// The plot, in the units of the page's viewBox.
const plotLeft, plotRight, plotTop, plotBottom = 56, 624, 14, 296

// A race is the chart of the leaders' totals through a season.
type race struct {
	Levels, Events []tick
	Lines          []line
}

type tick struct {
	At    float64
	Label string
}

type line struct{ Player, Points string }

func newRace(standings view.LeagueStandings) *race {
	totals, held := standings.Race[:min(len(standings.Race), len(standings.Rows))], len(standings.League.Events)
	if held == 0 || len(totals) == 0 {
		return nil
	}
	all := append(slices.Concat(totals...), 0, 1)
	step := roundStep((slices.Max(all) - slices.Min(all)) / 5)
	low, high := math.Floor(slices.Min(all)/step)*step, math.Ceil(slices.Max(all)/step)*step
	x := func(event int) float64 {
		return math.Round(plotLeft + float64(event)*(plotRight-plotLeft)/float64(held))
	}
	y := func(points float64) float64 {
		return math.Round(plotBottom - (points-low)*(plotBottom-plotTop)/(high-low))
	}

	r := &race{}
	for level := low; level < high+step/2; level += step {
		r.Levels = append(r.Levels, tick{y(level), phrase.Decimal(level, 2)})
	}
	for event := held; event > 0; event -= (held + 11) / 12 {
		r.Events = append(r.Events, tick{x(event), strconv.Itoa(event)})
	}
	for i, after := range totals {
		points := []string{fmt.Sprint(x(0), ",", y(0))}
		for event, total := range after {
			points = append(points, fmt.Sprint(x(event+1), ",", y(total)))
		}
		r.Lines = append(r.Lines, line{standings.Rows[i].Player, strings.Join(points, " ")})
	}
	return r
}

// roundStep returns the least of 1, 2, 5, 10, 20… or their tenths that is at least so much.
func roundStep(least float64) float64 {
	unit := math.Pow(10, math.Floor(math.Log10(least)))
	for _, times := range []float64{1, 2, 5} {
		if times*unit >= least {
			return times * unit
		}
	}
	return 10 * unit
}
