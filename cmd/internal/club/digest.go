package club

import (
	"cmp"
	"crypto/sha256"
	"encoding"
	"encoding/hex"
	"encoding/json"
	"reflect"
	"strings"
)

// digest is stored with a command, and tells a retry of it from another use of its id.
// It covers only the keys that have a value, in the order of their names. So a request
// keeps its digest when a later version adds a field to its type, or moves one.
func (r Request) digest() (string, error) {
	if move, ok := r.Command.(Move); ok {
		move.PlaysOn = false // which can come true between one try and the next
		r.Command = move
	}
	sum := sha256.New()
	sum.Write([]byte(r.Name))
	err := json.NewEncoder(sum).Encode(canonical(reflect.ValueOf(r.Command)))
	return hex.EncodeToString(sum.Sum(nil)[:8]), err
}

// canonical returns a value with each struct in it turned into a map, whose keys JSON sorts.
func canonical(v reflect.Value) any {
	switch value := v.Interface().(type) {
	case encoding.TextMarshaler, []byte:
		return value
	}
	switch v.Kind() {
	case reflect.Pointer:
		return canonical(v.Elem())
	case reflect.Struct:
		keys := map[string]any{}
		addKeys(keys, v)
		return keys
	case reflect.Slice, reflect.Array:
		items := make([]any, v.Len())
		for i := range items {
			items[i] = canonical(v.Index(i))
		}
		return items
	}
	return v.Interface()
}

// addKeys adds those of a struct's JSON keys that have a value.
func addKeys(keys map[string]any, v reflect.Value) {
	for field, value := range v.Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case value.IsZero() || key == "-":
		case key == "" && field.Anonymous:
			addKeys(keys, value)
		case field.IsExported():
			keys[cmp.Or(key, field.Name)] = canonical(value)
		}
	}
}
