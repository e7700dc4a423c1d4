package host

import (
	"time"

	"cardroom.example/cardroom.git/cmd/internal/awake"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// awakePace is how soon the laptop is held awake once a night begins, and let go once it ends.
const awakePace = time.Second

// keepAwake keeps the laptop from sleeping whenever phones need it, until the host stops.
func (h *Host) keepAwake() {
	for h.waitUntilPhonesNeedIt(true) {
		release, err := awake.Hold(h.ctx)
		if err != nil && h.ctx.Err() == nil {
			h.opts.Club.Warn("This laptop cannot be kept awake (%v). Phones stop if it sleeps, so turn sleep off in its settings for tonight.", err)
		}
		h.waitUntilPhonesNeedIt(false)
		if err == nil {
			release()
		}
	}
}

// waitUntilPhonesNeedIt waits until phones need the laptop, or until they do not. It returns false if the host stops first.
func (h *Host) waitUntilPhonesNeedIt(needed bool) bool {
	for h.phonesNeedIt() != needed {
		select {
		case <-time.After(awakePace):
		case <-h.ctx.Done():
			return false
		}
	}
	return h.ctx.Err() == nil
}

// phonesNeedIt reports whether a night is running with phones let in.
func (h *Host) phonesNeedIt() bool { return h.Site().LAN && h.nightIsRunning() }

func (h *Host) nightIsRunning() bool {
	open, release := h.hold()
	defer release()
	if open == nil {
		return false
	}
	running, _ := projections.Read(open.ctx, open.server.DB, view.Running) // the room reports a club that cannot be read
	return len(running) > 0
}
