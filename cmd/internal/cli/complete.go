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
	"cardroom.example/cardroom.git/league/tournament"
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

// addCompletions teaches a shell every argument and flag, from the word that help shows for it.
func (a *app) addCompletions(cmd *cobra.Command) {
	for _, child := range cmd.Commands() {
		a.addCompletions(child)
	}
	words := strings.Fields(cmd.Use)[1:]
	if !cmd.HasSubCommands() {
		cmd.ValidArgsFunction = func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			if len(args) >= len(words) && !strings.Contains(cmd.Use, "…") {
				return nil, cobra.ShellCompDirectiveNoFileComp
			}
			return a.complete(cmd, strings.Trim(words[min(len(args), len(words)-1)], "[]…"), args, typed)
		}
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		word, _ := pflag.UnquoteUsage(flag)
		cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag.Name, func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			if choices := a.choices(cmd, flag.Name); choices != nil {
				return choices, cobra.ShellCompDirectiveNoFileComp
			}
			return a.complete(cmd, strings.ToUpper(word), args, typed)
		}))
	})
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
	for _, format := range a.formats() {
		for _, setting := range format.Settings {
			if setting.Choices != nil && setting.Key == strings.ReplaceAll(flag, "-", "_") {
				return export.Each(setting.Choices, func(c tournament.Choice) string { return c.Value })
			}
		}
	}
	return map[string][]string{
		"game":    a.games.Names(),
		"format":  a.formatNames(),
		"cards":   {"dealt", "real"},
		"guests":  {"close-up", "count"},
		"cells":   {"places", "points"},
		"dates":   {"dmy", "mdy"},
		"decimal": {"point", "comma"},
	}[flag]
}

// complete offers what a word such as PLAYER can stand for, less what has been given already.
func (a *app) complete(cmd *cobra.Command, word string, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	ctx, cancel := context.WithTimeout(cmd.Context(), tabWait)
	defer cancel()
	a.warnedOfTime = true                                              // a warning would land in the middle of what is being typed
	typed = strings.ReplaceAll(strings.TrimLeft(typed, `"'`), `\`, "") // fish passes it on as it was typed
	if word == "FILE" || word == "ROSTER" || word == "FOLDER" || strings.HasPrefix(word, "FILE|") && slices.Contains(args, "correct") {
		return nil, cobra.ShellCompDirectiveDefault
	}
	offers, directive := a.offers(ctx, cmd, word, args, typed), cobra.ShellCompDirectiveNoFileComp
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

func (a *app) offers(ctx context.Context, cmd *cobra.Command, word string, args []string, typed string) []string {
	switch word {
	case "TOURNAMENT":
		all, err := ask(ctx, a, api.Tournaments, api.None{})
		return namesOf(all, err, func(t view.Listing) string { return t.Name })
	case "LEAGUE":
		all, err := ask(ctx, a, api.Leagues, api.None{})
		return namesOf(all, err, func(l view.League) string { return l.Name })
	case "EVENT":
		table, err := ask(ctx, a, api.LeagueStandings, api.Named{Name: args[0]})
		l := table.League
		return namesOf(slices.Concat(l.Events, l.ToCome, l.Removed), err, func(e view.Event) string { return e.Name })
	case "DISPUTE":
		all, err := ask(ctx, a, api.Disputes, api.None{})
		return namesOf(all, err, func(d view.Dispute) string { return d.ID })
	case "HAND", "HAND|TABLE|TOURNAMENT":
		if slash := strings.LastIndexByte(typed, '/'); slash > 0 {
			if all, err := ask(ctx, a, api.Hands, api.HandsOf{Tournament: typed[:slash]}); err == nil {
				return export.Each(all, func(h view.Hand) string { return h.ID.String() })
			}
		}
		return export.Each(a.offers(ctx, cmd, "TOURNAMENT", args, typed), func(name string) string { return name + "/" })
	case "PLAYER", "OTHER", "OLD", "FROM", "INTO", "WRONG", "RIGHT", "SEAT":
		return a.playersFor(ctx, cmd, word, args)
	case "PLAYER=±N", "PLAYER=SCORE", "PLAYER=AMOUNT", "FILE|PLAYER=N":
		return export.Each(a.playersFor(ctx, cmd, word, args), func(name string) string { return name + "=" })
	case "RULING":
		return []string{"stand", "void", "correct", "adjust"}
	case "CHANGE":
		return []string{"pause", "resume", "set", "next", "back"}
	case "on|off":
		return strings.Split(word, "|")
	}
	return nil
}

// playersFor returns those at the table that has been named, or else in the tournament, or else in the club.
func (a *app) playersFor(ctx context.Context, cmd *cobra.Command, word string, args []string) []string {
	words, newcomer := strings.Fields(cmd.Use)[1:], cmd.Name() == "register" || word == "RIGHT"
	if len(args) == 0 || len(words) == 0 || words[0] != "TOURNAMENT" || newcomer {
		all, err := ask(ctx, a, api.Players, api.None{})
		return namesOf(all, err, func(p view.Player) string { return p.Name })
	}
	of := api.Of{Tournament: args[0]}
	if len(args) > 1 && len(words) > 1 && words[1] == "TABLE" {
		number, _ := parseNumber(args[1]) // no table has the number 0
		table, err := ask(ctx, a, api.Table, api.TableOf{RoundOf: api.RoundOf{Of: of}, Table: number})
		return namesOf(table.Seats, err, func(s view.Seat) string { return s.Player })
	}
	standings, err := ask(ctx, a, api.Standings, api.AsOf{Of: of})
	return namesOf(standings.Rows, err, func(s view.Standing) string { return s.Player })
}

// namesOf offers nothing after a failure, which the command itself will explain.
func namesOf[T any](items []T, err error, name func(T) string) []string {
	if err != nil {
		return nil
	}
	return export.Each(items, name)
}
