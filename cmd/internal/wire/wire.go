// Package wire writes the JSON that Cardroom answers with, whether by a route,
// with --json or in an export. It is the JSON of encoding/json, but that an
// empty list is never null, so no view has to remember to make one.
package wire

import (
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

var (
	withLists = json.JoinOptions(jsonv1.DefaultOptionsV1(), json.FormatNilSliceAsNull(false))
	indented  = json.JoinOptions(withLists, jsontext.WithIndent("  "))
	// No answer is put inside a page, and escaping its angle brackets would double the size of one that holds HTML.
	compact = json.JoinOptions(withLists, jsontext.EscapeForHTML(false))
)

// Marshal returns an answer as JSON.
func Marshal(answer any) ([]byte, error) { return json.Marshal(answer, compact) }

// WriteLine writes an answer as one line of JSON.
func WriteLine(w io.Writer, answer any) error { return write(w, answer, compact) }

// WriteIndented writes an answer as JSON that is laid out for a person to read.
func WriteIndented(w io.Writer, answer any) error { return write(w, answer, indented) }

// write writes nothing of an answer that cannot be encoded.
func write(w io.Writer, answer any, layout json.Options) error {
	encoded, err := json.Marshal(answer, layout)
	if err != nil {
		return err
	}
	_, err = w.Write(append(encoded, '\n'))
	return err
}
