package events

import "fmt"

// A Fact is something that happened. It holds outcomes, such as the cards
// dealt or the coins paid, so that no change to a rule can rewrite the past.
type Fact interface {
	Kind() Kind
}

// A Kind is the stable name of a type of fact.
type Kind struct {
	Name    string
	Version int
	Secrecy Secrecy
	Aside   bool // is noted beside the play: it changes no result, and undo passes over it
}

// Secrecy says how long a kind of fact is kept even from the director.
type Secrecy uint8

// The degrees of secrecy.
const (
	Public      Secrecy = iota
	SecretCards         // until the hand ends
	SecretSeed          // until the tournament ends
	SecretKey           // for good: only a backup holds it
)

type kindKey struct {
	name    string
	version int
}

var decoders = map[kindKey]func([]byte) (Fact, error){}

// Register lets events of F's kind be decoded. Call it from init. It panics if
// the name and version are taken.
func Register[F Fact]() {
	var zero F
	key := kindKey{zero.Kind().Name, zero.Kind().Version}
	if _, taken := decoders[key]; taken {
		panic(fmt.Sprintf("events: %s version %d is registered twice", key.name, key.version))
	}
	decoders[key] = func(data []byte) (Fact, error) {
		var fact F
		err := unmarshalStrictly(data, &fact)
		return fact, err
	}
}
