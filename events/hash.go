package events

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
)

// A Hash is a SHA-256 sum. It is written in hexadecimal.
type Hash [sha256.Size]byte

func (h Hash) String() string { return hex.EncodeToString(h[:]) }

// MarshalText writes the hash in hexadecimal.
func (h Hash) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, h[:]), nil }

// UnmarshalText reads what MarshalText wrote.
func (h *Hash) UnmarshalText(text []byte) error {
	if len(text) != hex.EncodedLen(len(h)) {
		return fmt.Errorf("%d hexadecimal digits are not 256 bits", len(text))
	}
	_, err := hex.Decode(h[:], text)
	return err
}

// A Seed is the 256 bits from which a shuffle or a draw follows.
type Seed [32]byte

// Hash returns what a table is shown before the deal: it binds Cardroom to the
// seed and gives nothing of it away.
func (s Seed) Hash() Hash { return sha256.Sum256(s[:]) }

// MarshalText writes the seed in hexadecimal.
func (s Seed) MarshalText() ([]byte, error) { return Hash(s).MarshalText() }

// UnmarshalText reads what MarshalText wrote.
func (s *Seed) UnmarshalText(text []byte) error { return (*Hash)(s).UnmarshalText(text) }
