package backup

import (
	"errors"
	"io"
	"math"
	"slices"

	"cardroom.example/cardroom.git/events"
)

// A Heap is every whole message in some damaged backups, in no order. It holds
// only where each one lies. The zero Heap is empty.
type Heap struct {
	pieces []*Piece // those that were added first are trusted most
	known  map[events.Hash]bool
}

// A Piece is one message of a heap.
type Piece struct {
	Position   uint64
	Hash, Prev events.Hash

	line *io.SectionReader
}

// Pieces returns the messages that are whole in a file, which must stay open.
func Pieces(file io.ReaderAt) (pieces []*Piece, err error) {
	err = Salvage(io.NewSectionReader(file, 0, math.MaxInt64), func(r Record, from, to int64) {
		pieces = append(pieces, &Piece{r.Position, r.Hash, r.Prev(), io.NewSectionReader(file, from, to-from)})
	})
	return pieces, err
}

// Add takes in those pieces that the heap does not have yet.
func (h *Heap) Add(pieces []*Piece) {
	if h.known == nil {
		h.known = map[events.Hash]bool{}
	}
	for _, piece := range pieces {
		if !h.known[piece.Hash] {
			h.known[piece.Hash] = true
			h.pieces = append(h.pieces, piece)
		}
	}
}

// Longest returns the longest run of messages that each hold the hash of the
// one before. It begins with the first message that was added and can begin a
// log, so another club's is never taken. What is left over comes second.
func (h *Heap) Longest(unsound map[events.Hash]bool) (chain, loose []*Piece) {
	after := map[events.Hash][]*Piece{}
	for _, piece := range h.pieces {
		if !unsound[piece.Hash] {
			after[piece.Prev] = append(after[piece.Prev], piece)
		}
	}
	// Walk out from the start a step at a time. Whatever is reached last ends the longest.
	reached, before := after[events.Hash{}], map[*Piece]*Piece{}
	var end *Piece
	for reached = reached[:min(len(reached), 1)]; len(reached) > 0; {
		var next []*Piece
		for _, piece := range reached {
			for _, following := range after[piece.Hash] {
				next, before[following] = append(next, following), piece
			}
		}
		end, reached = reached[0], next
	}
	used := map[*Piece]bool{}
	for ; end != nil; end = before[end] {
		chain, used[end] = append(chain, end), true
	}
	slices.Reverse(chain)
	return chain, slices.DeleteFunc(slices.Clone(h.pieces), func(p *Piece) bool { return used[p] })
}

// Message reads and decodes a piece.
func (p *Piece) Message() (events.Message, error) {
	line := make([]byte, p.line.Size())
	if _, err := p.line.ReadAt(line, 0); err != nil {
		return events.Message{}, err
	}
	record, ok := parseRecord(line)
	if !ok {
		return events.Message{}, errors.New("a backup has changed while it was being read")
	}
	return events.DecodeMessage(record.JSON)
}
