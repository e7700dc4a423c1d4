package cli

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/cmd/internal/api"
)

// A flag is bound when its command is made, and an argument only when it is run.
func TestEveryDeclaredCommandExistsAndCanReadItsArguments(t *testing.T) {
	root := Commands()
	for _, route := range api.Routes() {
		if route.Help.Short == "" {
			continue
		}
		if cmd := commandAt(root, strings.Split(route.Name, "/")); cmd == nil || cmd.Short != route.Help.Short {
			t.Errorf("%s has help, and no command is bound to it", route.Name)
		}
		for _, arg := range route.Help.Args {
			if arg.Key == "" {
				continue
			}
			field, ok := route.Field(arg.Key)
			if !ok {
				t.Errorf("%s has no key %s", route.Name, arg.Key)
				continue
			}
			err := readArg(reflect.New(field.Type).Interface(), arg, []string{"1"})
			if _, mistyped := errors.AsType[misuse](err); err != nil && !mistyped {
				t.Errorf("%s: %v", route.Name, err)
			}
		}
	}
}
