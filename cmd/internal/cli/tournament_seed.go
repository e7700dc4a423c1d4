package cli

import (
	"fmt"
	"strings"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/projections/view"
)

func (a *app) printSeeds(changed api.Changed, err error) error {
	if err != nil {
		return err
	}
	return a.print(changed, "%s", drawSeeds(changed.Tournament))
}

// drawSeeds returns a line that lists a tournament's seeds, or "" if it has none to show.
func drawSeeds(t view.Tournament) string {
	if len(t.Outline.Seeds) == 0 {
		return ""
	}
	return "Seeds: " + listSeeds(t) + ".\n"
}

func listSeeds(t view.Tournament) string {
	numbered := make([]string, len(t.Outline.Seeds))
	for i, name := range t.Outline.Seeds {
		numbered[i] = fmt.Sprint(i+1, ". ", name)
	}
	return strings.Join(numbered, ", ")
}
