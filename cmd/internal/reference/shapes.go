package main

import (
	"cmp"
	"encoding"
	"encoding/json"
	"net/http"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
)

// A key is a struct's field, as it is on the wire.
type key struct {
	name     string
	optional bool
	field    reflect.StructField
	owner    reflect.Type // the struct that declares the field
	depth    int          // how many structs it is embedded in
}

// keysOf flattens embedded structs as encoding/json does: of two keys with one name, the shallower hides the other.
func keysOf(t reflect.Type, tag string) []key {
	all := allKeys(t, tag)
	return slices.DeleteFunc(slices.Clone(all), func(k key) bool {
		return slices.ContainsFunc(all, func(other key) bool { return other.name == k.name && other.depth < k.depth })
	})
}

func allKeys(t reflect.Type, tag string) (keys []key) {
	for field := range t.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get(tag), ",")
		switch inner := pointee(field.Type); {
		case name == "-":
		case name == "" && field.Anonymous && inner.Kind() == reflect.Struct:
			for _, k := range allKeys(inner, tag) {
				k.depth++
				k.optional = k.optional || inner != field.Type
				keys = append(keys, k)
			}
		case field.IsExported():
			keys = append(keys, key{name: cmp.Or(name, field.Name), optional: strings.Contains(options, "omit"), field: field, owner: t})
		}
	}
	return keys
}

// requestKeys are all optional, since the server takes a missing key for its zero value.
func requestKeys(route api.Route) []key {
	tag := "json"
	if route.Method == http.MethodGet {
		tag = "schema"
	}
	keys := keysOf(route.Request, tag)
	if route.Previews {
		keys = append(keys, keysOf(reflect.TypeFor[api.PreviewKey](), tag)...)
	}
	for i := range keys {
		keys[i].optional = true
	}
	return keys
}

func pointee(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}

// result stands for the type that a reply holds.
type result struct{}

var (
	replyType   = reflect.TypeFor[api.Reply[*result]]()
	failureType = reflect.TypeFor[api.Failure]()
)

// leaves are the types whose Go definitions say nothing of what is sent.
var leaves = map[reflect.Type]string{
	reflect.TypeFor[result]():            "Result",
	reflect.TypeFor[api.File]():          "Blob",
	reflect.TypeFor[events.Hundredths](): "number",
	reflect.TypeFor[json.RawMessage]():   "unknown",
}

// leaf returns the TypeScript for a type that holds no other, or else "".
func leaf(t reflect.Type) string {
	switch kind := t.Kind(); {
	case leaves[t] != "":
		return leaves[t]
	case kind == reflect.Pointer:
		return ""
	case kind == reflect.Interface:
		return "unknown"
	case kind == reflect.String, t.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		return "string"
	case t.Implements(reflect.TypeFor[json.Marshaler]()):
		panic(t.String() + " writes its own JSON: add it to leaves")
	case kind == reflect.Slice && t.Elem() == reflect.TypeFor[byte]():
		return "string"
	case kind == reflect.Bool:
		return "boolean"
	case kind >= reflect.Int && kind <= reflect.Float64:
		return "number"
	}
	return ""
}

// shapes holds a name for each struct that the API sends or takes.
type shapes map[reflect.Type]string

// renamed are the structs that the manual knows by another name than Go does.
var renamed = map[string]string{
	"api.refused":      "Refusal",
	"export.Column":    "GridColumn",
	"export.Part":      "PointsPart",
	"api.Offer":        "Remedy",
	"backup.Check":     "BackupCheck",
	"backup.Saved":     "Backup",
	replyType.String(): "Reply<Result>",
}

// typeArgument finds the end of a name such as Shift[path/view.Standing].
var typeArgument = regexp.MustCompile(`\[.*\.(\w+)\]`)

// newShapes names the structs of every route.
func newShapes() shapes {
	s := shapesOf(api.Routes())
	s.qualify()
	return s
}

// usedBy keeps the structs of some routes, under the names that they have among all.
func (s shapes) usedBy(routes []api.Route) shapes {
	used := shapesOf(routes)
	for t := range used {
		used[t] = s[t]
	}
	return used
}

func shapesOf(routes []api.Route) shapes {
	s := shapes{}
	s.add(replyType)
	s.add(failureType)
	for _, route := range routes {
		s.add(route.Answer)
		for _, k := range requestKeys(route) {
			s.add(k.field.Type)
		}
	}
	return s
}

func (s shapes) add(t reflect.Type) {
	switch {
	case leaf(t) != "" || s[t] != "":
	case t.Kind() != reflect.Struct:
		s.add(t.Elem())
	default:
		if t.Name() != "" {
			s[t] = cmp.Or(renamed[t.String()], phrase.Capital(typeArgument.ReplaceAllString(t.Name(), "Of$1")))
		}
		for _, k := range keysOf(t, "json") {
			s.add(k.field.Type)
		}
	}
}

// qualify puts the package before a name that several structs have. The API's own keeps it bare.
func (s shapes) qualify() {
	uses := map[string]int{}
	for _, name := range s {
		uses[name]++
	}
	for t, name := range s {
		if uses[name] > 1 && t.PkgPath() != failureType.PkgPath() {
			s[t] = phrase.Capital(path.Base(t.PkgPath())) + name
		}
	}
}

func (s shapes) sorted() (types []reflect.Type) {
	for t := range s {
		types = append(types, t)
	}
	slices.SortFunc(types, func(a, b reflect.Type) int { return cmp.Compare(s[a], s[b]) })
	return types
}

// spell writes the type of a value that is not nil.
func (s shapes) spell(t reflect.Type) string {
	if name := cmp.Or(leaf(t), s[t]); name != "" {
		return name
	}
	switch t.Kind() {
	case reflect.Pointer:
		return s.spell(t.Elem())
	case reflect.Map:
		return "{ [key: string]: " + s.spellOrNull(t.Elem()) + " }"
	case reflect.Struct:
		return s.inline(keysOf(t, "json"))
	}
	element := s.spellOrNull(t.Elem())
	if strings.HasSuffix(element, orNull) {
		return "(" + element + ")[]"
	}
	return element + "[]"
}

const orNull = " | null"

// spellOrNull writes the type of a value that may be nil. A nil list is sent as an empty one.
func (s shapes) spellOrNull(t reflect.Type) string {
	if kind := t.Kind(); leaves[t] == "" && (kind == reflect.Pointer || kind == reflect.Map) {
		return s.spell(t) + orNull
	}
	return s.spell(t)
}

// member writes a key and its type. An optional one is left out sooner than sent as null.
func (s shapes) member(k key) string {
	if k.optional {
		return k.name + "?: " + s.spell(k.field.Type)
	}
	return k.name + ": " + s.spellOrNull(k.field.Type)
}

func (s shapes) inline(keys []key) string {
	if len(keys) == 0 {
		return "{ [key: string]: never }"
	}
	var members []string
	for _, k := range keys {
		members = append(members, s.member(k))
	}
	return "{ " + strings.Join(members, "; ") + " }"
}
