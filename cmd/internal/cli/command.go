package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events/phrase"
)

// group returns a command that only holds others. Its examples are their first.
func group(name, short string, commands ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{
		Use: name + " COMMAND", Short: short, DisableFlagsInUseLine: true, SuggestionsMinimumDistance: 2,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return nil
			}
			if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
				return fmt.Errorf("there is no command %s. Did you mean %s?", phrase.Quote(args[0]), phrase.Or(near))
			}
			return fmt.Errorf("there is no command %s", phrase.Quote(args[0]))
		},
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	var examples []string
	for _, command := range commands[:min(len(commands), 4)] {
		first, _, _ := strings.Cut(command.Example, "\n")
		examples = append(examples, first)
	}
	cmd.Example = strings.Join(examples, "\n")
	cmd.AddCommand(commands...)
	return cmd
}

// A failure is an error from running a command that was well formed. Every
// other error is bad usage.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// A misuse is bad usage that a command finds for itself.
type misuse struct{ error }

func misused(format string, args ...any) error { return misuse{fmt.Errorf(format, args...)} }

// A runner is what a command does, once its arguments have been counted.
type runner func(ctx context.Context, args []string) error

// command returns a command that takes some arguments.
func (a *app) command(name string, wanted usage.Args, short, example string, run runner) *cobra.Command {
	use := name
	for _, arg := range wanted {
		use += " " + arg.String()
	}
	return &cobra.Command{
		Use: use, Short: short,
		Example: "  " + strings.ReplaceAll(example, "\n", "\n  "),
		Args: func(cmd *cobra.Command, args []string) error {
			return cmp.Or(checkArgs(cmd, wanted, args), checkRequiredFlags(cmd))
		},
		ValidArgsFunction: a.argCompleter(wanted),
		RunE: func(cmd *cobra.Command, args []string) error {
			err := run(cmd.Context(), args)
			if _, bad := errors.AsType[misuse](err); err == nil || bad {
				return err
			}
			return failure{err}
		},
	}
}

func checkArgs(cmd *cobra.Command, wanted usage.Args, args []string) error {
	if len(args) < len(wanted) && !wanted[len(args)].Optional {
		return fmt.Errorf("%s is missing", wanted[len(args)].Word)
	}
	if _, takesMore := wanted.At(len(wanted)); takesMore || len(args) <= len(wanted) {
		return nil
	}
	if len(wanted) == 0 && cmd.Flag("tournament") != nil {
		return fmt.Errorf("this takes only flags. Did you mean --tournament %s?", phrase.Arg(args[0]))
	}
	return fmt.Errorf("%s is one argument too many. Put quotes around one that has spaces", phrase.Quote(args[len(wanted)]))
}

func checkRequiredFlags(cmd *cobra.Command) (err error) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if flag.Annotations[cobra.BashCompOneRequiredFlag] != nil && !flag.Changed {
			_, help := pflag.UnquoteUsage(flag)
			err = errors.Join(err, fmt.Errorf("--%s is missing: %s", flag.Name, help))
		}
	})
	return err
}

// explainFlag knows a number with a space before it for what it is.
func explainFlag(_ *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && negative.MatchString("-"+unknown.GetSpecifiedShortnames()) {
		return fmt.Errorf("-%s is not a flag. Join a number to its name with = and no spaces, as in Ann=-%[1]s", unknown.GetSpecifiedShortnames())
	}
	return err
}
