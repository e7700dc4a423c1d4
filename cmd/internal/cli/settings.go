package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

// addPlanFlags gives a command a flag for each of a tournament's settings.
func (a *app) addPlanFlags(cmd *cobra.Command, plan *settings.Plan) {
	flags := cmd.Flags()
	flags.SortFlags = false
	for row, field := range plan.Fields() {
		name, help := strings.ReplaceAll(row.Key, "_", "-"), a.helpFor(row)
		switch row.Type {
		case settings.OneOf, settings.Format, settings.Date:
			flags.StringVar(field.(*string), name, "", help)
		default:
			flags.Var(setterFor(row.Type, field), name, help)
		}
		if row.Type == settings.League {
			takes(cmd, name, usage.Leagues)
		}
	}
}

func (a *app) helpFor(row *settings.Row) string {
	switch {
	case row.Type == settings.Format:
		return phrase.Or(a.formatNames()) + " (default " + a.formatNames()[0] + ")"
	case row.Formats != nil:
		formats := export.Each(row.Formats, func(format events.Format) string { return string(format) })
		return strings.Join(formats, ", ") + ": " + row.Help
	}
	return row.Help
}

// setterFor returns the flag that reads a type of setting into its field of a plan.
func setterFor(kind settings.Type, field any) setter {
	switch kind {
	case settings.Number, settings.Seats:
		return number(field.(**int))
	case settings.Money:
		return optional(field.(**events.Hundredths), "money", parseMoney)
	case settings.Time:
		return optional(field.(**events.Duration), "time", parseTime)
	case settings.Seconds:
		return optional(field.(**events.Duration), "time", parseLimit)
	case settings.League:
		return optional(field.(**string), "league", asTyped)
	case settings.Variants, settings.Levels, settings.Payout:
		return words(field.(*[]string))
	case settings.TimeOfDay:
		return nonEmpty(field.(*string))
	case settings.Cuts:
		return cuts(field.(*[]events.Cut))
	case settings.MoneyOrPot:
		return moneyOrPot(field.(*string))
	}
	panic(fmt.Sprintf("no flag reads a setting of the type %s", kind))
}

func cuts(into *[]events.Cut) setter {
	return setter{listKind, func(text string) error {
		name, digits, ok := cutLast(text)
		if !ok {
			return errors.New("it must be a name and an amount, as in charity=2.50 or charity=50%")
		}
		if share, isShare := strings.CutSuffix(digits, "%"); isShare {
			percent, ok := events.ParseHundredths(share)
			if !ok {
				return errors.New("its percentage must be a number such as 50 or 12.5")
			}
			*into = append(*into, events.Cut{Name: name, Percent: percent})
			return nil
		}
		amount, err := parseMoney(digits)
		*into = append(*into, events.Cut{Name: name, Amount: amount})
		return err
	}}
}

func moneyOrPot(into *string) setter {
	return setter{"money", func(text string) error {
		*into = text
		if _, isAmount := events.ParseHundredths(text); !isAmount && !strings.EqualFold(text, "pot") {
			return errors.New("it must be pot, or an amount such as 10 or 7.50")
		}
		return nil
	}}
}

// formatNames returns each format that some game can be played in, the default first.
func (a *app) formatNames() (names []string) {
	for _, game := range a.games {
		for _, format := range tournament.Formats(game.Rules()) {
			if !slices.Contains(names, string(format.Name)) {
				names = append(names, string(format.Name))
			}
		}
	}
	return names
}
