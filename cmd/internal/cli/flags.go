package cli

import (
	"errors"
	"strings"
	"unicode"
)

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
	return setter{"list", func(text string) error {
		given := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
		if len(given) == 0 {
			return errors.New("it cannot be empty")
		}
		*into = append(*into, given...)
		return nil
	}}
}
