package api

import (
	"maps"
	"net/http"
	"reflect"
	"slices"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/usage"
)

// A Route is one method at one path, and who may use it.
type Route struct {
	Method string
	Name   string // such as "table/show"
	Who    Role
	Help   usage.Help
	Live   bool // it can be watched

	Submits  bool // its request is a command for the write loop
	Previews bool // it takes a [PreviewKey] too

	// Request is a GET's query, keyed by its schema tags, or a POST's JSON body.
	Request reflect.Type
	// Answer is what a GET answers with, or the result in a POST's [Reply].
	Answer reflect.Type

	signals bool // it tells the room something, and logs nothing
	serve   handler
}

type handler func(http.ResponseWriter, *http.Request, caller)

// String returns the route as a request would name it: "GET table/show".
func (r Route) String() string { return r.Method + " " + r.Name }

// Untried reports whether an action is sent without a dry run first. A move has none, and a signal's tells nothing.
func (r Route) Untried() bool { return r.signals || r.Request == reflect.TypeFor[club.Move]() }

// routes is filled as each is declared, under its String.
var routes = map[string]Route{}

func declare[In, Out any](r Route) Route {
	if _, taken := routes[r.String()]; taken {
		panic("two routes are declared as " + r.String())
	}
	r.Request, r.Answer = reflect.TypeFor[In](), reflect.TypeFor[Out]()
	routes[r.String()] = r
	return r
}

// Routes returns every route, by method and then by name.
func Routes() []Route {
	var all []Route
	for _, name := range slices.Sorted(maps.Keys(routes)) {
		all = append(all, routes[name])
	}
	return all
}
