package cli

import (
	"errors"
	"io"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// listKind is the type of a flag that may be repeated, and keeps every value.
const listKind = "list"

// A setter is a flag that stays unset unless it is given, so that a default can
// be told from a 0, and the API can supply it.
type setter struct {
	kind string
	set  func(string) error
}

func (s setter) Set(text string) error { return s.set(text) }
func (s setter) Type() string          { return s.kind }
func (setter) String() string          { return "" }

func optional[T any](into **T, kind string, parse func(string) (T, error)) setter {
	return setter{kind, func(text string) error {
		value, err := parse(text)
		*into = &value
		return err
	}}
}

func number(into **int) setter { return optional(into, "number", parseNumber) }

// nonEmpty is for a flag where an empty value would quietly mean something
// else, as when a script's variable is not set.
func nonEmpty(into *string) setter {
	return setter{"text", func(text string) error {
		if *into = text; text == "" {
			return errors.New("it cannot be empty")
		}
		return nil
	}}
}

func words(into *[]string) setter {
	return setter{listKind, func(text string) error {
		given := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
		if len(given) == 0 {
			return errors.New("it cannot be empty")
		}
		*into = append(*into, given...)
		return nil
	}}
}

// lines is a flag whose values are gathered into one text, each on a line of its own.
func lines(into *string) setter {
	return setter{listKind, func(text string) error {
		*into += strings.Join(strings.Fields(text), " ") + "\n"
		return nil
	}}
}

// warnOfRepeats says when a flag's last value takes the place of another. It
// shows no value, since one may hold a password.
func (a *app) warnOfRepeats(root *cobra.Command, args []string) {
	cmd, rest, err := root.Find(args)
	if err != nil {
		return
	}
	flags := pflag.NewFlagSet(cmd.Name(), pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.AddFlagSet(cmd.LocalFlags())
	flags.AddFlagSet(cmd.InheritedFlags())
	given := map[*pflag.Flag]int{}
	// This sets nothing, and cobra reports whatever cannot be parsed.
	_ = flags.ParseAll(rest, func(flag *pflag.Flag, _ string) error {
		given[flag]++
		if given[flag] == 2 && !keepsEveryValue(flag) {
			a.warn("--%s is given more than once, and only the last counts.", flag.Name)
		}
		return nil
	})
}

func keepsEveryValue(flag *pflag.Flag) bool {
	_, slice := flag.Value.(pflag.SliceValue)
	return slice || flag.Value.Type() == listKind
}
