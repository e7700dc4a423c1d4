package names

import (
	"slices"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// A Roll is a list of names, numbered from 1, in which no two are the same.
// Most commands look up no player, so it is indexed only once one does.
type Roll[ID ~int] struct {
	names   []string
	namings []naming[ID] // that the index has yet to take in
	byKey   map[string]ID
	byBare  map[string][]string
	gone    map[ID]bool // those that no name finds
}

type naming[ID any] struct {
	id        ID
	name, was string
}

// Next returns the id that the next name will have.
func (r *Roll[ID]) Next() ID { return ID(len(r.names) + 1) }

// Name returns what an id is called now.
func (r *Roll[ID]) Name(id ID) string { return r.names[id-1] }

// Has reports whether an id is on the roll, and has not been removed.
func (r *Roll[ID]) Has(id ID) bool { return id >= 1 && id < r.Next() && !r.gone[id] }

// IDs returns those that have not been removed, in order.
func (r *Roll[ID]) IDs() []ID {
	ids := make([]ID, len(r.names))
	for i := range ids {
		ids[i] = ID(i + 1)
	}
	return slices.DeleteFunc(ids, func(id ID) bool { return r.gone[id] })
}

// Add gives a name the next id.
func (r *Roll[ID]) Add(name string) {
	r.namings = append(r.namings, naming[ID]{id: r.Next(), name: name})
	r.names = append(r.names, name)
}

// Rename leaves the old name finding the same thing, until another takes it.
func (r *Roll[ID]) Rename(id ID, name string) {
	r.namings = append(r.namings, naming[ID]{id, name, r.Name(id)})
	r.names[id-1] = name
}

// Free has a thing's name find nothing, so that another can take it.
func (r *Roll[ID]) Free(id ID) {
	r.index()
	k := Key(r.Name(id))
	delete(r.byKey, k)
	r.byBare[Bare(k)] = slices.DeleteFunc(slices.Clone(r.byBare[Bare(k)]), func(name string) bool { return name == r.Name(id) })
}

// Remove keeps a thing's number and its name, for the events that speak of it.
func (r *Roll[ID]) Remove(id ID) {
	r.Free(id)
	if r.gone == nil {
		r.gone = map[ID]bool{}
	}
	r.gone[id] = true
}

// Listed returns the names of all that have not been removed.
func (r *Roll[ID]) Listed() (names []string) {
	for _, id := range r.IDs() {
		names = append(names, r.Name(id))
	}
	return names
}

func (r *Roll[ID]) index() {
	if r.byKey == nil {
		r.byKey, r.byBare = make(map[string]ID, len(r.names)), make(map[string][]string, len(r.names))
	}
	for _, n := range r.namings {
		if n.was != "" {
			old := Bare(Key(n.was))
			r.byBare[old] = slices.DeleteFunc(slices.Clone(r.byBare[old]), func(name string) bool { return name == n.was })
		}
		k := Key(n.name)
		b := Bare(k)
		r.byKey[k], r.byBare[b] = n.id, append(r.byBare[b], n.name)
	}
	r.namings = nil
}

// Lookup returns the id that has a name, or had it last.
func (r *Roll[ID]) Lookup(typed string) (ID, bool) {
	r.index()
	id, ok := r.byKey[Key(typed)]
	return id, ok
}

// Alike returns the names that differ from one only by accents.
func (r *Roll[ID]) Alike(name string) []string {
	r.index()
	return slices.Clip(r.byBare[Bare(Key(name))])
}

// Find is Lookup that refuses a name which finds nothing. Of is the noun for what is on the roll, such as "player".
func (r *Roll[ID]) Find(typed, of string, advice remedy.Text) (ID, error) {
	if id, ok := r.Lookup(typed); ok {
		return id, nil
	}
	return 0, r.Missing(typed, of, advice)
}

// Missing is the refusal of a name that finds nothing.
func (r *Roll[ID]) Missing(typed, of string, advice remedy.Text) error {
	if near := Near(typed, r.Listed()); len(near) > 0 {
		advice = remedy.Say("Did you mean %s? %s", phrase.Or(near), advice)
	}
	return refusal.New(refusal.NotFound, "The club has no %s called %s.", phrase.Own(of), phrase.Quote(typed)).Advise("%s", advice)
}

// Vacant returns a new name, unless it is taken.
func (r *Roll[ID]) Vacant(of, typed string) (string, error) {
	if id, taken := r.Lookup(typed); taken {
		return "", refusal.New(refusal.Conflict, "The club already has a %s called %s.", phrase.Own(of), r.Name(id)).Advise("Choose another name.")
	}
	return Tidy(of, typed)
}
