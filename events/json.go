package events

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	fastjson "github.com/segmentio/encoding/json"
)

// AppendJSON writes an encoded event as encoding/json does. Every event is written
// twice, in its message and for its hand's receipt, so with encoding/json
// autoplay takes about a quarter longer.
func (e *Event) AppendJSON(b []byte) ([]byte, error) {
	b = strconv.AppendInt(append(b, `{"seq":`...), e.Seq, 10)
	b, err := e.Time.AppendText(append(b, `,"time":"`...))
	b = appendQuoted(append(b, `","kind":`...), e.Kind)
	b = strconv.AppendInt(append(b, `,"v":`...), int64(e.Version), 10)
	if e.Tournament != 0 {
		b = strconv.AppendInt(append(b, `,"tournament":`...), int64(e.Tournament), 10)
	}
	if !e.Hand.IsZero() {
		b = appendQuoted(append(b, `,"hand":`...), e.Hand.Tournament)
		b = append(e.Hand.appendShort(append(b[:len(b)-1], '/')), '"')
	}
	b = appendQuoted(append(b, `,"by":`...), string(e.By))
	if e.Keeper != 0 {
		b = strconv.AppendInt(append(b, `,"keeper":`...), int64(e.Keeper), 10)
	}
	if e.Helper != "" {
		b = appendQuoted(append(b, `,"helper":`...), e.Helper)
	}
	if len(e.Data) > 0 {
		b = append(append(b, `,"data":`...), e.Data...)
	}
	return append(b, '}'), err
}

// appendJSON does the same for a message, and the commands in it.
func (m *Message) appendJSON(b []byte) (_ []byte, err error) {
	b = strconv.AppendInt(append(b, `{"format":`...), int64(m.Format), 10)
	b = appendQuoted(append(b, `,"prev":`...), m.Prev.String())
	if m.Tournament != 0 {
		b = strconv.AppendInt(append(b, `,"tournament":`...), int64(m.Tournament), 10)
	}
	b = append(b, `,"commands":[`...)
	for i, command := range m.Commands {
		b = appendQuoted(append(commaAfter(b, i), `{"id":`...), command.ID)
		b = appendQuoted(append(b, `,"digest":`...), command.Digest)
		b = append(b, `,"events":[`...)
		for i := range command.Events {
			if b, err = command.Events[i].AppendJSON(commaAfter(b, i)); err != nil {
				return nil, err
			}
		}
		b = append(b, "]}"...)
	}
	return append(b, "]}"...), nil
}

func commaAfter(b []byte, items int) []byte {
	if items > 0 {
		return append(b, ',')
	}
	return b
}

func appendQuoted(b []byte, text string) []byte {
	escaped := func(r rune) bool {
		return r < ' ' || r > '~' || r == '"' || r == '\\' || r == '<' || r == '>' || r == '&'
	}
	if !strings.ContainsFunc(text, escaped) {
		return append(append(append(b, '"'), text...), '"')
	}
	quoted, _ := json.Marshal(text) // a string always can be
	return append(b, quoted...)
}

// unmarshalStrictly refuses a key that it does not know. With encoding/json it
// would be most of a rebuild. A json.RawMessage that it sets is a part of data.
func unmarshalStrictly(data []byte, into any) error {
	rest, err := fastjson.Parse(data, into, fastjson.DisallowUnknownFields|fastjson.DontCopyRawMessage)
	if err == nil && len(rest) > 0 {
		return errors.New("something follows the first value")
	}
	return err
}
