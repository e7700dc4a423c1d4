package cli

import (
	"context"
	"fmt"
	"path"
	"reflect"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
)

// regular returns an action's command, where there is nothing to do but to send the request and show the answer.
func regular[In club.Command, Out any](a *app, action api.Action[In, Out], show func(Out, error) error) *cobra.Command {
	var request In
	return bind(a, action, &request, func(ctx context.Context, _ []string) error {
		return show(do(ctx, a, action, request))
	})
}

// bind returns the command that an action declares. It fills the request from the declared arguments and flags, and leaves the rest to run.
func bind[In, Out any](a *app, action api.Action[In, Out], request *In, run runner) *cobra.Command {
	help := action.Help
	field := func(key string) any {
		found, ok := action.Field(key)
		if !ok {
			panic(action.Name + " has no key " + key)
		}
		return reflect.ValueOf(request).Elem().FieldByIndex(found.Index).Addr().Interface()
	}
	cmd := a.command(path.Base(action.Name), help.Args, help.Short, help.Example, func(ctx context.Context, args []string) error {
		for i, arg := range help.Args {
			if arg.Key == "" {
				continue
			}
			if err := readArg(field(arg.Key), arg, args[i:]); err != nil {
				return err
			}
		}
		return run(ctx, args)
	})
	cmd.Long = help.Long
	for _, flag := range help.Flags {
		addFlag(cmd, field(flag.Key), flag)
	}
	if help.DryRun != "" {
		cmd.Flags().BoolVar(&a.dryRun, "dry-run", false, help.DryRun)
	}
	return cmd
}

// readArg sets a request's field from the first of some words, or for an argument that repeats from them all.
func readArg(field any, arg usage.Arg, words []string) (err error) {
	if !arg.Repeats {
		words = words[:min(len(words), 1)]
	}
	switch field := field.(type) {
	case *string:
		*field = strings.Join(words, " ")
	case *int:
		*field, err = readNumber(arg, words[0])
	case *[]string:
		*field = words
	case *[]league.Amount:
		*field, err = parseAmounts(words)
	case *[]tournament.Total:
		*field, err = parseTotals(words)
	default:
		return fmt.Errorf("%s cannot be read as a %T", arg.Word, field)
	}
	return err
}

func readNumber(arg usage.Arg, typed string) (int, error) {
	n, err := strconv.Atoi(typed)
	switch {
	case err == nil:
		return n, nil
	case arg.NotANumber != "":
		return 0, misused("%s", arg.NotANumber)
	}
	return 0, misused("%s is a number, and not %s", arg.Word, phrase.Quote(typed))
}

// addFlag adds a declared flag, which sets a request's field.
func addFlag(cmd *cobra.Command, field any, flag usage.Flag) {
	flags, name := cmd.Flags(), flag.Name()
	switch field := field.(type) {
	case *bool:
		flags.BoolVar(field, name, false, flag.Help)
	case *int:
		flags.IntVar(field, name, 0, flag.Help)
	case **int:
		flags.Var(number(field), name, flag.Help)
	case **string:
		flags.Var(optional(field, "text", asTyped), name, flag.Help)
	case *[]string:
		if flag.Commas {
			flags.Var(words(field), name, flag.Help)
		} else {
			flags.StringArrayVar(field, name, nil, flag.Help)
		}
	case *string:
		if flag.NonEmpty {
			flags.Var(nonEmpty(field), name, flag.Help)
		} else {
			flags.StringVar(field, name, "", flag.Help)
		}
	default:
		panic(fmt.Sprintf("--%s cannot be read as a %T", name, field))
	}
	if flag.Required {
		cobra.CheckErr(cmd.MarkFlagRequired(name))
	}
	takes(cmd, name, flag.Takes)
}
