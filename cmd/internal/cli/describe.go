package cli

import (
	"fmt"
	"strings"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

func describe(t view.Tournament) string {
	var b strings.Builder
	b.WriteString(export.Heading(t) + "\n\n")
	field := func(name, value string) {
		if value != "" {
			fmt.Fprintf(&b, "  %-9s%s\n", name, wrap(value, 11))
		}
	}
	for _, line := range t.Outline.Summary {
		field(line.Subject, line.Says)
	}
	field("Cards", string(t.Cards)+export.Mark(t.Cards == events.DealtCards && t.ShotClock > 0, fmt.Sprintf(", with %s a move under serve", t.ShotClock)))
	field("Prizes", t.Money)
	field("League", t.League)
	field("Date", t.When())
	field("Players", strings.TrimSuffix(fmt.Sprintf("%d: %s", t.Players, strings.Join(t.Entrants, ", ")), ": "))
	field("Seeds", listSeeds(t))
	field("Receipt", string(t.Receipt))
	for _, note := range t.Notes {
		field("Note", note)
	}
	for _, amendment := range t.All() {
		field("Note", amendment.Says)
	}
	for _, debt := range t.Owed {
		field("Owed", debt.Says)
	}
	fmt.Fprintf(&b, "\nNext: %s", nextStep(t))
	return b.String()
}

// nextStep returns the command that the director most likely wants now.
func nextStep(t view.Tournament) string {
	name := phrase.Arg(t.Name)
	switch {
	case len(t.OpenDisputes) > 0:
		return "cardroom dispute show " + phrase.Arg(t.OpenDisputes[0])
	case t.State == tournament.Registering && t.Players < 2:
		return "cardroom tournament register " + name + " --all"
	case t.State == tournament.Registering:
		return "cardroom tournament start " + name
	case t.State != tournament.Running:
		return "cardroom tournament standings " + name
	case len(t.Outline.LastHands) > 0:
		return fmt.Sprintf("cardroom table show %s %d", name, t.Outline.LastHands[0])
	case t.Outline.TimeCalled && (t.Cards == events.DealtCards || t.Outline.Continuous || len(t.OpenTables) == 0):
		return "cardroom tournament finish " + name
	case len(t.OpenTables) == 0 && t.Outline.Stuck:
		return "cardroom tournament finish " + name
	case len(t.OpenTables) == 0:
		return "cardroom tournament next " + name
	case t.Cards == events.DealtCards:
		return fmt.Sprintf("cardroom table show %s %d", name, t.OpenTables[0])
	case t.Outline.Offers(tournament.ActionBust):
		return "cardroom tournament bust " + name + " PLAYER"
	}
	return fmt.Sprintf("cardroom table result %s %d PLAYER=SCORE…", name, t.OpenTables[0])
}
