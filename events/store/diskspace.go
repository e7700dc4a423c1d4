package store

import "cardroom.example/cardroom.git/events/refusal"

const (
	spaceToOpen = 256 << 10
	// reserve is left free for what follows an append, so that its answer can be shown.
	reserve = 4 << 20
	// copies is how many times over a message is written: in the log, the journal, and the projections with their own log.
	copies = 5
)

// needSpace refuses a disk with less than that free. One that will not say is given the benefit of the doubt.
func needSpace(dir string, bytes uint64) error {
	if free, known := freeSpace(dir); known && free < bytes {
		return refusal.New(refusal.Full, "The disk that holds %s is full: it has %.1f MB free, and this needs %.1f MB.", dir, float64(free)/(1<<20), float64(bytes)/(1<<20)).
			Advise("Make some room, and try again. Nothing has been lost.")
	}
	return nil
}
