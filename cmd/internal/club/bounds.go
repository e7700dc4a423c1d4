package club

import (
	"cmp"
	"math"
	"reflect"
	"strings"

	"cardroom.example/cardroom.git/events/refusal"
)

// No command has a use for anything past these. Within them no sum overflows, so
// each rule need only refuse what is wrong for it, and a new field is safe by default.
const (
	maxNumber     = math.MaxInt32
	maxWideNumber = 1 << 53 // a length of time, an amount of money, or a seq
	maxText       = 64 << 10
	maxListed     = 100_000
)

// checkBounds refuses a command that holds an extreme value, at any depth. The
// key is the one that its JSON has for the value.
func checkBounds(key string, v reflect.Value) error {
	switch v.Kind() {
	case reflect.Int:
		return checkNumber(key, v, maxNumber)
	case reflect.Int64:
		return checkNumber(key, v, maxWideNumber)
	case reflect.String:
		return checkLength(key, v, maxText, "bytes")
	case reflect.Pointer:
		return checkBounds(key, v.Elem())
	case reflect.Slice, reflect.Array:
		return checkItems(key, v)
	case reflect.Struct:
		for field, value := range v.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if err := checkBounds(cmp.Or(name, key), value); err != nil {
				return err
			}
		}
	}
	return nil
}

func checkItems(key string, list reflect.Value) error {
	if list.Type().Elem().Kind() == reflect.Uint8 {
		return nil // a file, whose reader has its own limit
	}
	err := checkLength(key, list, maxListed, "items")
	for i := 0; i < list.Len() && err == nil; i++ {
		err = checkBounds(key, list.Index(i))
	}
	return err
}

func checkNumber(key string, number reflect.Value, most int64) error {
	if n := number.Int(); -most <= n && n <= most {
		return nil
	}
	return refusal.New(refusal.Invalid, "%v is far out of range for %q.", number, key).Advise("Check it, and try again.")
}

func checkLength(key string, v reflect.Value, most int, unit string) error {
	if v.Len() <= most {
		return nil
	}
	return refusal.New(refusal.Invalid, "What is given for %q has %d %s, and the limit is %d.", key, v.Len(), unit, most).Advise("Send less at a time.")
}
