package cli

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/projections/view"
)

// tabWait is as long as anyone will wait after pressing Tab.
const tabWait = 2 * time.Second

func addCompletionCommand(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	cmd, _, err := root.Find([]string{"completion"})
	cobra.CheckErr(err)
	cmd.Short = "Have Tab complete commands, players, tournaments and leagues"
	cmd.Long = "Prints a script for bash, zsh, fish or powershell. The help for each shell says where to put it."
	cmd.Example = "  cardroom completion bash --help"
	for _, shell := range cmd.Commands() {
		shell.Example = "  cardroom completion " + shell.Name()
	}
}

// takesKey is the annotation in which a flag keeps its [usage.Kind].
const takesKey = "cardroom_takes"

// takes says what Tab is to offer for one of a command's flags.
func takes(cmd *cobra.Command, flag string, kind usage.Kind) {
	found := cmd.Flag(flag)
	if found.Annotations == nil {
		found.Annotations = map[string][]string{}
	}
	found.Annotations[takesKey] = []string{string(kind)}
}

// addCompletions teaches a shell the flags of a command, and of all that are under it.
func (a *app) addCompletions(cmd *cobra.Command) {
	for _, child := range cmd.Commands() {
		a.addCompletions(child)
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag.Name, a.flagCompleter(flag)))
	})
}

func (a *app) flagCompleter(flag *pflag.Flag) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if kind := flag.Annotations[takesKey]; kind != nil && usage.Kind(kind[0]) != usage.Anything {
			return a.complete(cmd.Context(), usage.Arg{Takes: usage.Kind(kind[0])}, args, typed)
		}
		return a.choices(cmd, flag.Name), cobra.ShellCompDirectiveNoFileComp
	}
}

func (a *app) argCompleter(wanted usage.Args) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		next, _ := wanted.At(len(args)) // past the last, there is nothing to offer
		return a.complete(cmd.Context(), next, args, typed)
	}
}

// choices returns the values of a flag that has only a few.
func (a *app) choices(cmd *cobra.Command, flag string) []string {
	if flag == "format" && cmd.Flag("out") != nil {
		formats := export.Formats()
		if cmd.Name() == "report" {
			formats = export.ReportFormats()
		}
		return export.Each(formats, func(f export.Format) string { return string(f) })
	}
	if row := settings.Find(strings.ReplaceAll(flag, "-", "_")); row != nil && row.Choices != nil {
		return row.Values()
	}
	return map[string][]string{
		"game":    a.games.Names(),
		"format":  a.formatNames(),
		"guests":  {"close-up", "count"},
		"role":    {"assistant", "director"},
		"cells":   {"places", "points"},
		"dates":   {"dmy", "mdy"},
		"decimal": {"point", "comma"},
	}[flag]
}

// complete offers what an argument can be, less what has been given already.
func (a *app) complete(ctx context.Context, arg usage.Arg, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if arg.Takes == usage.Files || arg.Takes == usage.RulingDetails && slices.Contains(args, "correct") {
		return nil, cobra.ShellCompDirectiveDefault
	}
	ctx, cancel := context.WithTimeout(ctx, tabWait)
	defer cancel()
	a.warnedOfTime = true                                              // a warning would land in the middle of what is being typed
	typed = strings.ReplaceAll(strings.TrimLeft(typed, `"'`), `\`, "") // fish passes it on as it was typed
	offers := slices.Concat(arg.Choices, a.offers(ctx, arg.Takes, args, typed))
	directive := cobra.ShellCompDirectiveNoFileComp
	offers = slices.DeleteFunc(offers, func(offer string) bool {
		given := func(arg string) bool {
			return arg == offer || strings.HasSuffix(offer, "=") && strings.HasPrefix(arg, offer)
		}
		return !strings.HasPrefix(strings.ToLower(offer), strings.ToLower(typed)) || slices.ContainsFunc(args, given)
	})
	if len(offers) > 0 && strings.ContainsAny(offers[0][len(offers[0])-1:], "=/") {
		directive |= cobra.ShellCompDirectiveNoSpace
	}
	return offers, directive
}

func (a *app) offers(ctx context.Context, kind usage.Kind, args []string, typed string) []string {
	switch kind {
	case usage.Tournaments:
		all, err := ask(ctx, a, api.Tournaments, api.None{})
		return namesOf(all, err, func(t view.Listing) string { return t.Name })
	case usage.Leagues:
		all, err := ask(ctx, a, api.Leagues, api.None{})
		return namesOf(all, err, func(l view.League) string { return l.Name })
	case usage.Events:
		table, err := ask(ctx, a, api.LeagueStandings, api.Named{Name: args[0]})
		l := table.League
		return namesOf(slices.Concat(l.Events, l.ToCome, l.Removed), err, func(e view.Event) string { return e.Name })
	case usage.Disputes:
		all, err := ask(ctx, a, api.Disputes, api.None{})
		return namesOf(all, err, func(d view.Dispute) string { return d.ID })
	case usage.Hands:
		if slash := strings.LastIndexByte(typed, '/'); slash > 0 {
			if all, err := ask(ctx, a, api.Hands, api.HandsOf{Tournament: typed[:slash]}); err == nil {
				return export.Each(all, func(h view.Hand) string { return h.ID.String() })
			}
		}
		return withSuffix(a.offers(ctx, usage.Tournaments, args, typed), "/")
	case usage.Helpers:
		all, err := ask(ctx, a, api.Helpers, api.None{})
		return namesOf(all, err, func(h api.Helper) string { return h.Name })
	case usage.Members:
		return a.playersIn(ctx, nil)
	case usage.Entrants:
		return a.playersIn(ctx, args[:min(len(args), 1)])
	case usage.Seated:
		return a.playersIn(ctx, args[:min(len(args), 2)])
	case usage.MemberAmounts, usage.RulingDetails:
		return withSuffix(a.offers(ctx, usage.Members, args, typed), "=")
	case usage.EntrantAmounts:
		return withSuffix(a.offers(ctx, usage.Entrants, args, typed), "=")
	case usage.SeatedAmounts:
		return withSuffix(a.offers(ctx, usage.Seated, args, typed), "=")
	}
	return nil
}

func withSuffix(names []string, suffix string) []string {
	return export.Each(names, func(name string) string { return name + suffix })
}

// playersIn returns those in a place, which is a tournament and one of its tables, or a tournament, or else the whole club.
func (a *app) playersIn(ctx context.Context, place []string) []string {
	if len(place) == 0 {
		all, err := ask(ctx, a, api.Players, api.None{})
		return namesOf(all, err, func(p view.Player) string { return p.Name })
	}
	of := api.Of{Tournament: place[0]}
	if len(place) == 1 {
		standings, err := ask(ctx, a, api.Standings, api.AsOf{Of: of})
		return namesOf(standings.Rows, err, func(s view.Standing) string { return s.Player })
	}
	number, _ := parseNumber(place[1]) // no table has the number 0
	table, err := ask(ctx, a, api.Table, api.TableOf{RoundOf: api.RoundOf{Of: of}, Table: number})
	return namesOf(table.Seats, err, func(s view.Seat) string { return s.Player })
}

// namesOf offers nothing after a failure, which the command itself will explain.
func namesOf[T any](items []T, err error, name func(T) string) []string {
	if err != nil {
		return nil
	}
	return export.Each(items, name)
}
