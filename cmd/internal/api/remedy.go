package api

import (
	"encoding/json"
	"net/http"
	"reflect"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// An Offer is a remedy, as a page needs it to draw a control.
type Offer struct {
	Kind    remedy.Kind `json:"kind"`
	Label   string      `json:"label"`
	Route   string      `json:"route"`
	Setting string      `json:"setting,omitzero"`

	Values  map[string]json.RawMessage `json:"values"`           // to send, or in a retry to lay over the refused request
	Needs   []string                   `json:"needs,omitzero"`   // the keys whose values are still to be asked
	Without []string                   `json:"without,omitzero"` // the keys that a retry leaves out
}

// A Warning is one of a reply's warnings, as a page shows it.
type Warning struct {
	Text     string  `json:"text"`
	Remedies []Offer `json:"remedies,omitzero"`
}

// refused is a refusal, and beside it how a page shows it.
type refused struct {
	*refusal.Error
	PlainCause  string  `json:"plain_cause"`
	PlainAdvice string  `json:"plain_advice,omitzero"`
	Remedies    []Offer `json:"remedies,omitzero"`
}

// An asking is who asked what. It decides which remedies are offered, and the zero one is offered none.
type asking struct {
	role       Role
	isHelper   bool
	route      Route
	tournament string // that the request is about, if any
}

func (c caller) asking(in any) asking {
	a := asking{role: c.role, isHelper: c.isHelper(), route: c.route}
	if command, ok := in.(interface{ About() (string, bool) }); ok {
		a.tournament, _ = command.About()
	}
	return a
}

func (a asking) refused(e *refusal.Error) *refused {
	cause, advice := e.Texts()
	return &refused{e, cause.Plain, advice.Plain, a.offers(slices.Concat(cause.Remedies, advice.Remedies))}
}

func (a asking) warning(text remedy.Text) Warning {
	return Warning{text.Plain, a.offers(text.Remedies)}
}

func (a asking) offers(remedies []remedy.Remedy) (offers []Offer) {
	for _, r := range remedies {
		offer, ok := a.offer(r)
		if ok && !slices.ContainsFunc(offers, func(o Offer) bool { return reflect.DeepEqual(o, offer) }) {
			offers = append(offers, offer)
		}
	}
	return offers
}

// offer reports false for a remedy that this link could not use: by its route, or by a
// key that is tagged only:"director".
func (a asking) offer(r remedy.Remedy) (Offer, bool) {
	route := a.routeOf(r)
	if !mayUse(route, a.role, a.isHelper) {
		return Offer{}, false
	}
	if a.tournament != "" && slices.Contains(r.Needs(), "tournament") {
		r = r.With("tournament", a.tournament)
	}
	offer := Offer{Kind: r.Kind, Label: r.Label(), Route: route.Name, Values: map[string]json.RawMessage{}, Needs: r.Needs()}
	for _, key := range r.Keys {
		field, ok := route.Field(key.Name)
		value, err := json.Marshal(key.Value)
		switch {
		case !ok || err != nil || field.Tag.Get("only") == "director" && a.role != Director:
			return Offer{}, false
		case key.Omit:
			offer.Without = append(offer.Without, key.Name)
		case key.Value != nil:
			offer.Values[key.Name] = value
		}
		if r.Kind == remedy.Setting && key.Name != "tournament" {
			offer.Setting = key.Name
		}
	}
	return offer, true
}

// routeOf returns the zero Route for a remedy that only a terminal has.
func (a asking) routeOf(r remedy.Remedy) Route {
	switch r.Kind {
	case remedy.Action, remedy.Setting:
		return routes[http.MethodPost+" "+r.Route]
	case remedy.Look:
		return routes[http.MethodGet+" "+r.Route]
	case remedy.Retry:
		return a.route
	}
	return Route{}
}

// Field returns the field of the route's request that has a key.
func (r Route) Field(key string) (reflect.StructField, bool) {
	tag := "json"
	if r.Method == http.MethodGet {
		tag = "schema"
	}
	for _, field := range reflect.VisibleFields(r.Request) {
		if name, _, _ := strings.Cut(field.Tag.Get(tag), ","); name != "" && name == key {
			return field, true
		}
	}
	return reflect.StructField{}, false
}
