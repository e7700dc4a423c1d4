package tournament

import "cardroom.example/cardroom.git/events"

// A past is what a tournament remembers even of events that have been undone, since people saw them happen.
type past struct {
	firstFinish int64          // its seq
	starts      []int64        // the seq of each, whether or not it still stands
	redraws     []events.Event // the events.Undone of each start that has been taken back
}

// remember is given every event, including those that have been undone.
func (p *past) remember(e events.Event) {
	switch f := e.Fact.(type) {
	case events.TournamentStarted:
		p.starts = append(p.starts, e.Seq)
	case events.TournamentFinished:
		if p.firstFinish == 0 {
			p.firstFinish = e.Seq
		}
	case events.Undone:
		if n := len(p.starts); n > 0 && f.Covers(p.starts[n-1]) {
			p.redraws = append(p.redraws, e)
		}
	}
}

// EverFinished reports whether the tournament has given out a result, even if its finish has since been undone.
func (t *Tournament) EverFinished() bool { return t.past.firstFinish != 0 }

// FirstFinish returns the seq at which the tournament first finished, even if that was undone, or 0.
func (t *Tournament) FirstFinish() int64 { return t.past.firstFinish }

// FinishedSince returns the seq at which the tournament first finished, or 0 unless it is finished now.
func (t *Tournament) FinishedSince() int64 {
	if t.State != Finished {
		return 0
	}
	return t.past.firstFinish
}

// Redraws returns each undo of the start after which the seats have been drawn again, oldest first.
func (t *Tournament) Redraws() []events.Event {
	return t.past.redraws[:max(len(t.past.starts)-1, 0)]
}
