package pages

import (
	"encoding/binary"
	"time"

	"cardroom.example/cardroom.git/events"
)

// pack appends an event to b. Its fact stays as the log has it.
func pack(b []byte, e *events.Event) []byte {
	_, zone := e.Time.Zone()
	for _, n := range [...]int64{
		e.Seq, e.Seq - e.Command, e.Time.Unix(), int64(e.Time.Nanosecond()), int64(zone), int64(e.Version),
		int64(e.Tournament), int64(e.Hand.Round), int64(e.Hand.Table), int64(e.Hand.Number), int64(e.Keeper),
	} {
		b = binary.AppendVarint(b, n)
	}
	b = appendSized(b, e.Kind)
	b = appendSized(b, e.By)
	b = appendSized(b, e.Hand.Tournament)
	b = appendSized(b, e.Helper)
	return append(b, e.Data...)
}

func appendSized[Text ~string | []byte](b []byte, text Text) []byte {
	return append(binary.AppendVarint(b, int64(len(text))), text...)
}

// An unpacker is bytes that are still to be read. Past their end it gives zeros.
type unpacker []byte

func (u *unpacker) number() int64 {
	n, size := binary.Varint(*u)
	if size <= 0 {
		size = len(*u)
	}
	*u = (*u)[size:]
	return n
}

func (u *unpacker) sized() []byte {
	size := u.number()
	size = min(max(size, 0), int64(len(*u)))
	text := (*u)[:size:size]
	*u = (*u)[size:]
	return text
}

// unpack reads all of an event but its Fact.
func unpack(packed unpacker) (e events.Event) {
	e.Seq = packed.number()
	e.Command = e.Seq - packed.number()
	e.Time = time.Unix(packed.number(), packed.number()).UTC()
	if zone := packed.number(); zone != 0 {
		e.Time = e.Time.In(time.FixedZone("", int(zone)))
	}
	e.Version, e.Tournament = int(packed.number()), events.TournamentID(packed.number())
	e.Hand.Round, e.Hand.Table, e.Hand.Number = int(packed.number()), int(packed.number()), int(packed.number())
	e.Keeper = events.PlayerID(packed.number())
	e.Kind, e.By, e.Hand.Tournament = string(packed.sized()), events.Actor(packed.sized()), string(packed.sized())
	e.Helper = string(packed.sized())
	e.Data = []byte(packed)
	return e
}

// decode reads events whole.
func decode(packed [][]byte) ([]events.Event, error) {
	if len(packed) == 0 {
		return nil, nil
	}
	decoded := make([]events.Event, len(packed))
	for i := range packed {
		decoded[i] = unpack(packed[i])
		if decoded[i].Decode() != nil {
			// Not Decode's refusal: it is for the log to say whether the event is too new.
			return nil, damaged("event %d cannot be read from its page", decoded[i].Seq)
		}
	}
	return decoded, nil
}

// PackSeqs writes each seq as its distance from the one before.
func PackSeqs(seqs []int64) []byte {
	packed, last := make([]byte, 0, 8+2*len(seqs)), int64(0)
	for _, seq := range seqs {
		packed, last = binary.AppendVarint(packed, seq-last), seq
	}
	return packed
}

// UnpackSeqs reads what PackSeqs wrote.
func UnpackSeqs(packed []byte) (seqs []int64) {
	rest := unpacker(packed)
	for seq := int64(0); len(rest) > 0; {
		seq += rest.number()
		seqs = append(seqs, seq)
	}
	return seqs
}
