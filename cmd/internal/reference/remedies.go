package main

import (
	"bytes"
	"fmt"
	"go/format"

	"cardroom.example/cardroom.git/cmd/internal/api"
)

// remedyTable writes out how each route is offered as a remedy.
func remedyTable() string {
	var file bytes.Buffer
	file.WriteString(generatedNotice + "\npackage remedy\n\nvar commands = map[string]command{\n")
	for _, route := range api.Routes() {
		if route.Help.Label == "" {
			continue
		}
		args, needs := route.Help.RemedyKeys()
		fmt.Fprintf(&file, "%q: {label: %q%s%s},\n", route.Name, route.Help.Label, listField("args", args), listField("required", needs))
	}
	file.WriteString("}\n")
	formatted, err := format.Source(file.Bytes())
	if err != nil {
		panic(err)
	}
	return string(formatted)
}

func listField(name string, keys []string) string {
	if len(keys) == 0 {
		return ""
	}
	return fmt.Sprintf(", %s: %#v", name, keys)
}
