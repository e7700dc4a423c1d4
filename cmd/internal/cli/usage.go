package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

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

// command returns a command whose use line says what arguments it takes: each
// word after the first is one, [optional] in brackets, and repeated with "…".
func command(use, short, example string, run func(ctx context.Context, args []string) error) *cobra.Command {
	return &cobra.Command{
		Use: use, Short: short,
		Example: "  " + strings.ReplaceAll(example, "\n", "\n  "),
		Args:    checkUsage,
		RunE: func(cmd *cobra.Command, args []string) error {
			err := run(cmd.Context(), args)
			if _, bad := errors.AsType[misuse](err); err == nil || bad {
				return err
			}
			return failure{err}
		},
	}
}

func checkUsage(cmd *cobra.Command, args []string) (err error) {
	switch wanted := strings.Fields(cmd.Use)[1:]; {
	case len(args) < len(wanted) && !strings.HasPrefix(wanted[len(args)], "["):
		return fmt.Errorf("%s is missing", strings.TrimSuffix(wanted[len(args)], "…"))
	case len(args) <= len(wanted) || strings.Contains(cmd.Use, "…"):
	case len(wanted) == 0 && cmd.Flag("tournament") != nil:
		return fmt.Errorf("this takes only flags. Did you mean --tournament %s?", phrase.Arg(args[0]))
	default:
		return fmt.Errorf("%s is one argument too many. Put quotes around one that has spaces", phrase.Quote(args[len(wanted)]))
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if _, usage := pflag.UnquoteUsage(flag); flag.Annotations[cobra.BashCompOneRequiredFlag] != nil && !flag.Changed {
			err = errors.Join(err, fmt.Errorf("--%s is missing: %s", flag.Name, usage))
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
