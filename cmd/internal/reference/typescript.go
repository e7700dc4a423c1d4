package main

import (
	"fmt"
	"net/http"
	"strings"

	"cardroom.example/cardroom.git/cmd/internal/api"
)

// typeScript declares what the pages send and are sent.
func typeScript() string {
	var file strings.Builder
	s := newShapes()
	file.WriteString(generatedNotice)
	s.declareRoutes(&file, "Questions", http.MethodGet)
	s.declareRoutes(&file, "Actions", http.MethodPost)

	file.WriteString("\nexport type LiveRoute =")
	for _, route := range api.Routes() {
		if route.Live {
			fmt.Fprintf(&file, "\n  | '%s'", route.Name)
		}
	}
	file.WriteString(";\n")

	for _, t := range s.sorted() {
		fmt.Fprintf(&file, "\nexport interface %s {\n", s[t])
		for _, k := range keysOf(t, "json") {
			fmt.Fprintf(&file, "  %s;\n", s.member(k))
		}
		file.WriteString("}\n")
	}
	return file.String()
}

func (s shapes) declareRoutes(file *strings.Builder, name, method string) {
	fmt.Fprintf(file, "\nexport interface %s {\n", name)
	for _, route := range api.Routes() {
		if route.Method == method {
			fmt.Fprintf(file, "  '%s': {\n    request: %s;\n    answer: %s;\n  };\n", route.Name, s.inline(requestKeys(route)), s.spellAnswer(route))
		}
	}
	file.WriteString("}\n")
}

// spellAnswer leaves out an action's null, which [api.Reply] has.
func (s shapes) spellAnswer(route api.Route) string {
	if route.Method == http.MethodGet {
		return s.spellOrNull(route.Answer)
	}
	return s.spell(route.Answer)
}

// untriedScript lists the actions that a page sends without a dry run. It is a script, since a page cannot read types.
func untriedScript() string {
	var file strings.Builder
	file.WriteString(generatedNotice)
	file.WriteString("\n/** The actions that are sent without a dry run first. */\nexport const UNTRIED = new Set([\n")
	for _, route := range api.Routes() {
		if route.Untried() {
			fmt.Fprintf(&file, "  '%s',\n", route.Name)
		}
	}
	file.WriteString("]);\n")
	return file.String()
}
