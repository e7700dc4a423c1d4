package wire

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"cardroom.example/cardroom.git/events"
)

func TestAListIsNeverNull(t *testing.T) {
	type row struct {
		Names []string `json:"names"`
	}
	answer := struct {
		row
		Rows   []row            `json:"rows"`
		Nested [][]int          `json:"nested"`
		ByName map[string][]int `json:"by_name"`
		Any    any              `json:"any"`
		Zero   []int            `json:"zero,omitzero"`
		Empty  []int            `json:"empty,omitempty"`
		None   *row             `json:"none"`
	}{Rows: []row{{}}, Nested: [][]int{nil}, ByName: map[string][]int{"Ann": nil}, Any: []int(nil), Empty: []int{}}

	const want = `{"names":[],"rows":[{"names":[]}],"nested":[[]],"by_name":{"Ann":[]},"any":[],"none":null}`
	if got, err := Marshal(answer); string(got) != want {
		t.Errorf("got  %s (%v)\nwant %s", got, err, want)
	}
}

func TestAllElseIsWrittenAsEncodingJSONWritesIt(t *testing.T) {
	answer := map[string]any{
		"text":  "<Zoë> & \u2028",
		"money": events.Hundredths(8936),
		"times": []any{time.Date(2027, 1, 2, 19, 30, 0, 0, time.UTC), time.Minute},
		"seats": map[events.Seat]float64{'C': 1e21, 'A': 10.5, 'B': 1.0 / 3},
		"raw":   json.RawMessage(`{"a": [1, {}]}`),
		"file":  []byte("sample"),
		"empty": []any{[]int{}, struct{}{}, map[string]int(nil)},
	}
	want, err := json.MarshalIndent(answer, "", "  ")
	if err != nil {
		t.Fatal(err)
	}
	var got strings.Builder
	if err := WriteIndented(&got, answer); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(want)+"\n", got.String()); diff != "" {
		t.Error(diff)
	}
}
