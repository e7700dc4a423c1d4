package events

import (
	"bytes"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"strings"
)

// A Receipt is 80 bits of a hash, fit to copy by hand: "7KQ2-M9XD-4TRB-H3VN".
type Receipt string

// Crockford's alphabet has no I, L, O or U, which are easily misread.
var receiptDigits = base32.NewEncoding("0123456789ABCDEFGHJKMNPQRSTVWXYZ")

const receiptBytes = 10

// Receipt returns the receipt made of h's first 80 bits.
func (h Hash) Receipt() Receipt {
	digits := receiptDigits.EncodeToString(h[:receiptBytes])
	return Receipt(digits[:4] + "-" + digits[4:8] + "-" + digits[8:12] + "-" + digits[12:])
}

// ParseReceipt reads a receipt as someone copied it down: in either case, with
// or without dashes, and with O for 0, or I or L for 1.
func ParseReceipt(text string) (Receipt, bool) {
	mend := strings.NewReplacer("-", "", " ", "", "O", "0", "I", "1", "L", "1")
	bits, err := receiptDigits.DecodeString(mend.Replace(strings.ToUpper(text)))
	if err != nil || len(bits) != receiptBytes {
		return "", false
	}
	var h Hash
	copy(h[:], bits)
	return h.Receipt(), true
}

// HandReceipt hashes a hand's encoded events, from hand.started to hand.ended:
// each one's stored JSON and a newline, less the receipt itself.
func HandReceipt(hand []Event) (_ Receipt, err error) {
	sum, line := sha256.New(), make([]byte, 0, 512)
	for _, e := range hand {
		if ended, ok := e.Fact.(HandEnded); ok {
			e.Data = bytes.Replace(e.Data, []byte(`,"receipt":"`+ended.Receipt+`"`), nil, 1)
		}
		if line, err = e.AppendJSON(line[:0]); err != nil {
			return "", fmt.Errorf("hash event %d: %w", e.Seq, err)
		}
		sum.Write(append(line, '\n'))
	}
	return Hash(sum.Sum(nil)).Receipt(), nil
}
