package site

import (
	"fmt"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/projections/stats"
)

const (
	firstRating = 1000 // everyone's, before they have played
	ratingStep  = 50   // that the plot's top and bottom are multiples of
)

// A chart is a player's rating at one game, from before their first night to after their last.
// It is plotted in hundredths of its width and its height, so that it stretches to any screen and its labels do not.
type chart struct {
	Low, High int
	Points    string
	End       string // how far down the last of those is
	Last      string // its date
	Change    string // that their last night made
	Fell      bool
}

func ratingChart(career *stats.Career, game string) *chart {
	c, ratings := &chart{}, []int{firstRating}
	for _, outing := range career.Outings {
		if outing.Game == game && outing.Rating != 0 {
			ratings = append(ratings, outing.Rating)
			c.Last = day(outing.Date)
		}
	}
	if len(ratings) == 1 {
		return nil
	}
	c.Low = slices.Min(ratings) / ratingStep * ratingStep
	c.High = (slices.Max(ratings)/ratingStep + 1) * ratingStep
	points := make([]string, len(ratings))
	for i, rating := range ratings {
		c.End = hundredths(c.High-rating, c.High-c.Low)
		points[i] = hundredths(i, len(ratings)-1) + "," + c.End
	}
	switch change := ratings[len(ratings)-1] - ratings[len(ratings)-2]; {
	case change > 0:
		c.Change = fmt.Sprint("▲", change)
	case change < 0:
		c.Change, c.Fell = fmt.Sprint("▼", -change), true
	}
	c.Points = strings.Join(points, " ")
	return c
}

func hundredths(part, whole int) string { return fmt.Sprintf("%.1f", 100*float64(part)/float64(whole)) }
