package main

import (
	"fmt"
	"net/http"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/cmd/internal/api"
)

const routesIntroduction = "# Routes\n\n" +
	"What each route of [the API](api.md) takes and answers, gathered by `go run ./cmd/internal/reference`. Types are written as in TypeScript.\n" +
	"Any key of a request may be left out, and so may an answer's key that is marked `?`. A list is never `null`.\n" +
	"In a query, a list is its key repeated. A Blob is a file, and not JSON.\n" +
	"An action's answer is the `result` of a [Reply](#reply). Any status but 200 comes with a [Failure](#failure).\n" +
	"The `screen/…` routes are [the pages' own](api.md#the-pages-own-routes), and are not listed.\n"

// promisedRoutes leaves out the pages' own routes, whose keys change with the pages.
func promisedRoutes() []api.Route {
	return slices.DeleteFunc(api.Routes(), func(route api.Route) bool { return strings.HasPrefix(route.Name, "screen/") })
}

// routesPage is the manual's page of requests and answers.
func routesPage() string {
	var page strings.Builder
	s := newShapes().usedBy(promisedRoutes())
	page.WriteString(routesIntroduction)
	s.listRoutes(&page, "Questions", http.MethodGet)
	s.listRoutes(&page, "Actions", http.MethodPost)
	page.WriteString("\n## Types\n")
	for _, t := range s.sorted() {
		s.describe(&page, t)
	}
	return page.String()
}

func (s shapes) listRoutes(page *strings.Builder, heading, method string) {
	fmt.Fprintf(page, "\n## %s\n\n| %s | request | answer |\n|---|---|---|\n", heading, method)
	for _, route := range promisedRoutes() {
		if route.Method != method {
			continue
		}
		var request []string
		for _, k := range requestKeys(route) {
			request = append(request, "`"+k.name+"` "+s.link(s.spell(k.field.Type)))
		}
		answer := s.link(s.spellAnswer(route))
		if route.Live {
			answer += ", live"
		}
		fmt.Fprintf(page, "| `%s` | %s | %s |\n", route.Name, strings.Join(request, ", "), answer)
	}
}

func (s shapes) describe(page *strings.Builder, t reflect.Type) {
	name, _, _ := strings.Cut(s[t], "<")
	fmt.Fprintf(page, "\n### %s\n", name)
	keys := keysOf(t, "json")
	if len(keys) == 0 {
		page.WriteString("\nAn empty object.\n")
	}
	for field := range t.Fields() {
		if field.Anonymous && s[field.Type] != "" {
			var found bool
			if keys, found = without(keys, keysOf(field.Type, "json")); found {
				fmt.Fprintf(page, "\nIt has the keys of %s.\n", s.link(s[field.Type]))
			}
		}
	}
	if len(keys) > 0 {
		page.WriteString("\n| key | type | |\n|---|---|---|\n")
	}
	for _, k := range keys {
		name, spelt, _ := strings.Cut(s.member(k), ": ")
		fmt.Fprintf(page, "| `%s` | %s | %s |\n", name, s.link(spelt), strings.ReplaceAll(remark(k), "|", `\|`))
	}
}

// without takes an embedded struct's keys out, and reports whether any was there.
func without(keys, embedded []key) ([]key, bool) {
	before := len(keys)
	keys = slices.DeleteFunc(keys, func(k key) bool {
		return slices.ContainsFunc(embedded, func(e key) bool { return e.name == k.name && e.owner == k.owner })
	})
	return keys, len(keys) < before
}

var typeName = regexp.MustCompile(`\b[A-Z]\w+`)

// link turns a type into Markdown for a table's cell.
func (s shapes) link(spelt string) string {
	spelt = strings.ReplaceAll(spelt, orNull, " or null")
	return typeName.ReplaceAllStringFunc(spelt, func(name string) string {
		for _, described := range s {
			if described == name {
				return "[" + name + "](#" + strings.ToLower(name) + ")"
			}
		}
		return name
	})
}
