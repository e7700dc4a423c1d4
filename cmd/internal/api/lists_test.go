package api

import (
	"encoding/json"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

// nullLists returns the path of each null in some decoded JSON where its Go type has a list.
func nullLists(path string, value any, t reflect.Type) (paths []string) {
	if t.Kind() == reflect.Pointer {
		if value == nil {
			return nil
		}
		t = t.Elem()
	}
	switch value := value.(type) {
	case nil:
		if t.Kind() == reflect.Slice && t != reflect.TypeFor[json.RawMessage]() {
			return []string{path}
		}
	case []any:
		for i, item := range value {
			paths = append(paths, nullLists(fmt.Sprintf("%s[%d]", path, i), item, typeAt(t, ""))...)
		}
	case map[string]any:
		for key, item := range value {
			paths = append(paths, nullLists(path+"."+key, item, typeAt(t, key))...)
		}
	}
	return paths
}

// typeAt returns the type of what a list, a map or a struct holds under a key.
func typeAt(t reflect.Type, key string) reflect.Type {
	switch t.Kind() {
	case reflect.Slice, reflect.Array, reflect.Map:
		return t.Elem()
	case reflect.Struct:
		if field := fieldTypes(t)[key]; field != nil {
			return field
		}
	}
	return reflect.TypeFor[any]()
}

// knownFields remembers fieldTypes, which would otherwise take longer than the tests that it checks.
var knownFields sync.Map

// fieldTypes returns the type of each of a struct's fields, by its JSON key.
func fieldTypes(t reflect.Type) map[string]reflect.Type {
	if known, ok := knownFields.Load(t); ok {
		return known.(map[string]reflect.Type)
	}
	types := map[string]reflect.Type{}
	for _, field := range slices.Backward(reflect.VisibleFields(t)) {
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		types[key] = field.Type
	}
	knownFields.Store(t, types)
	return types
}

// wantNoNullList checks a route's answer. Every request that a hall sends as it is comes by here.
func (h hall) wantNoNullList(route Route, answer string) {
	h.t.Helper()
	var value any
	if route.Answer == reflect.TypeFor[File]() || !strings.Contains(answer, "null") || json.Unmarshal([]byte(answer), &value) != nil {
		return
	}
	if reply, ok := value.(map[string]any); ok && route.Method == http.MethodPost {
		if value = reply["result"]; value == nil { // A dry run has no result.
			return
		}
	}
	for _, path := range nullLists("answer", value, route.Answer) {
		h.t.Errorf("%s has null for the list %s", route, path)
	}
}

// Lists are at their emptiest in a new club, and before anything has been played.
func TestNoRouteHasNullForAList(t *testing.T) {
	t.Parallel()
	h := emptyHall(t, time.Now)
	h.open(room.Options{})
	s := sweep{h, map[string]string{"public": h.Site().URL, "director": h.desk}, map[string]bool{}, map[string]bool{}, marker}
	s.everything()

	h.want(http.StatusOK, h.desk, "POST league/create", `{"name":"season"}`)
	h.begin(tournament.Founding{Game: "deadfall"}, settings.Plan{Cards: "real", League: new("season")}, "Ann", "Bo", "Cy")
	s.links["player"] = h.link("Ann", 0)
	s.links["scorekeeper"] = h.link("", 1)
	s.everything()

	watchers := map[string]string{"screen/phone": "player", "screen/sheet": "scorekeeper", "screen/display": "public", "screen/desk": "director"}
	for name, role := range watchers {
		h.wantNoNullList(routes["GET "+name], h.watch(s.links[role], name).all()[0])
	}
}
