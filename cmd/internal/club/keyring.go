package club

import (
	"context"
	"crypto/aes"
	"crypto/cipher"
	"encoding/base32"
	"encoding/binary"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

var keyLetters = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

// A Keyring makes and reads the keys of a club's private links. A key is one AES
// block: whom it is for and how often it has been replaced, enciphered under the
// club's secret. So it is 128 bits that nobody can guess, and needs no list.
type Keyring struct {
	db    *projections.DB
	block cipher.Block
}

// Keyring returns the club's keyring, and makes its secret if this is the first time.
func (c *Club) Keyring(ctx context.Context) (Keyring, error) {
	if _, err := c.Submit(ctx, Request{Command: makeSecret{}}); err != nil {
		return Keyring{}, err
	}
	secret, err := projections.Read(ctx, c.DB, func(tx *projections.Tx) (events.Seed, error) {
		secret, _ := tx.Club().Secret()
		return secret, nil
	})
	if err != nil {
		return Keyring{}, err
	}
	block, err := aes.NewCipher(secret[:])
	return Keyring{c.DB, block}, err
}

// Key returns the key of a link.
func (k Keyring) Key(link view.Issued) string {
	if link.Helper != 0 {
		return k.HelpersKey(link.Holder)
	}
	return k.encipher(uint32(link.Tournament), uint32(link.Player), uint32(link.Table), uint32(link.Replaced))
}

// HelpersKey returns the key of a helper's link. It has no tournament, and so is told from a player's.
func (k Keyring) HelpersKey(helper league.Helper) string {
	return k.encipher(0, uint32(helper.ID), helper.Salt, 0)
}

func (k Keyring) encipher(fields ...uint32) string {
	var key []byte
	for _, field := range fields {
		key = binary.BigEndian.AppendUint32(key, field)
	}
	k.block.Encrypt(key, key)
	return keyLetters.EncodeToString(key)
}

// Read returns the link that a key is for, if it is in force.
func (k Keyring) Read(ctx context.Context, key string) (view.Issued, error) {
	block, err := keyLetters.DecodeString(key)
	if err != nil || len(block) != aes.BlockSize {
		return view.Issued{}, wrongLink()
	}
	k.block.Decrypt(block, block)
	field := func(i int) int { return int(binary.BigEndian.Uint32(block[4*i:])) }
	link := league.Link{Tournament: events.TournamentID(field(0)), Player: events.PlayerID(field(1)), Table: field(2)}
	if link.Tournament == 0 {
		link = league.Link{Helper: events.HelperID(field(1))}
	}
	issued, err := projections.ReadWith(ctx, k.db, view.LinkOf, link)
	switch {
	case err != nil:
		return view.Issued{}, err
	case issued == nil || k.Key(*issued) != key:
		return view.Issued{}, k.whyNot(ctx, link, key)
	case issued.Holder.Removed:
		return view.Issued{}, helperRemoved()
	}
	return *issued, nil
}

// whyNot tells a no-show that they are one, but only if the key is the very one that they were last given.
func (k Keyring) whyNot(ctx context.Context, link league.Link, key string) error {
	was, err := projections.ReadWith(ctx, k.db, view.LinkOfNoShow, link)
	switch {
	case err != nil:
		return err
	case was == nil || k.Key(*was) != key:
		return wrongLink()
	}
	return refusal.New(refusal.NotFound, "%s has been taken off the list for %s, as a no-show.", was.Name, was.Night).
		Advise("If you are here, tell the director. This link works again once you are entered.")
}

func wrongLink() error {
	return refusal.New(refusal.NotFound, "This link is wrong, or has been replaced.").Advise("Ask the director for yours.")
}

func helperRemoved() error {
	return refusal.New(refusal.NotFound, "This helper's link has ended.").Advise("If you are still helping, ask the director for a new one.")
}

type makeSecret struct{ league.ClubWide }

func (makeSecret) decide(t *turn) error {
	if secret, _ := t.env.Club.Secret(); secret != (events.Seed{}) {
		return nil
	}
	return t.do([]events.Event{{Fact: events.ClubKeyed{Secret: entropy()}}}, nil)
}
