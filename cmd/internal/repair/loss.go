package repair

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/backup"
	"cardroom.example/cardroom.git/cmd/internal/disk"
	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// A Loss is the end of a log that no copy holds whole.
type Loss struct {
	FirstMessage uint64   `json:"first_message"`
	LastMessage  uint64   `json:"last_message"`
	FirstEvent   int64    `json:"first_event"`
	LastEvent    int64    `json:"last_event,omitzero"` // 0 if nothing that is left says
	What         []string `json:"what"`                // as far as it is known
	File         string   `json:"file,omitzero"`       // that lists the events which can still be read

	PlainWhat []string `json:"plain_what"` // the same as a page shows it

	events []events.Event
	loose  []backup.Record
}

// loss asks every witness how far the log once went, and what they remember of the part after head.
func (r *repair) loss(ctx context.Context, chain, loose []*backup.Piece, head events.Head) *Loss {
	l := &Loss{FirstMessage: head.Position + 1, FirstEvent: head.Seq + 1}
	remembered := map[int64]events.Event{}
	witness := func(end events.Head) {
		if end.Position > l.LastMessage || end.Position == l.LastMessage && end.Seq > 0 {
			l.LastMessage, l.LastEvent = end.Position, end.Seq
		}
	}
	witness(events.Head{Position: r.claimed})
	journalEnd := backup.EndOf(filepath.Join(r.opts.Dir, folder.JournalFile))
	witness(journalEnd)
	for _, piece := range loose {
		m, err := piece.Message()
		if err != nil || !r.ours[piece.Hash] {
			continue
		}
		end := events.Head{Position: piece.Position}
		for e := range m.Events() {
			end.Seq = e.Seq
			if e.Seq > head.Seq {
				remembered[e.Seq] = *e
			}
		}
		if end.Seq > head.Seq {
			witness(end)
			l.loose = append(l.loose, backup.Record{Position: piece.Position, Hash: m.Hash, JSON: m.JSON})
		}
	}
	end, first, later := projections.Remains(ctx, filepath.Join(r.opts.Dir, folder.DatabaseFile), head.Seq)
	if len(chain) == 0 || founds(chain[0], first) {
		witness(end)
		for _, e := range later {
			remembered[e.Seq] = e
		}
		// The projections may have folded a message that has since lost its place to another.
		r.staleRows = end.Position > 0 && (end.Position > head.Position || chain[end.Position-1].Hash != end.Hash)
	}
	if l.LastMessage <= head.Position {
		return nil // no witness says that the log went further
	}
	// A journal's last line that claims more than there is, with its hash still right, has itself been changed.
	onlyJournalClaimsMore := len(remembered) == 0 && r.claimed <= head.Position
	if onlyJournalClaimsMore && journalEnd.Hash == head.Hash {
		return nil
	}
	for _, seq := range slices.Sorted(maps.Keys(remembered)) {
		l.events = append(l.events, remembered[seq])
	}
	l.describe(chain)
	return l
}

func founds(first *backup.Piece, founding events.Event) bool {
	m, err := first.Message()
	return err == nil && m.Commands[0].Events[0].Fact == founding.Fact
}

// describe counts the lost events of each tournament by kind, and leaves out the insides of hands.
func (l *Loss) describe(chain []*backup.Piece) {
	names := map[events.TournamentID]string{0: "the club"}
	name := func(e *events.Event) {
		if created, ok := e.Fact.(events.TournamentCreated); ok {
			names[e.Tournament] = created.Name
		}
	}
	for _, piece := range chain {
		m, _ := piece.Message() // it has just been verified
		for e := range m.Events() {
			name(e)
		}
	}
	of := map[events.TournamentID][]events.Event{}
	for _, e := range l.events {
		name(&e)
		of[e.Tournament] = append(of[e.Tournament], e)
	}
	for _, id := range slices.Sorted(maps.Keys(of)) {
		lost, kinds := of[id], map[string]int{}
		for _, e := range lost {
			if _, ended := e.Fact.(events.HandEnded); ended || e.Hand.IsZero() {
				kinds[e.Kind]++
			}
		}
		owner := remedy.Say("tournament %d", id)
		if names[id] != "" {
			owner = remedy.Say("%s", names[id])
		}
		what := remedy.Say("%s: %s, from %s to %s", owner, phrase.Count(len(lost), "event"), moment(lost[0].Time), moment(lost[len(lost)-1].Time))
		for _, kind := range slices.Sorted(maps.Keys(kinds)) {
			what = remedy.Say("%s; %d × %s", what, kinds[kind], kindInWords(kind))
		}
		l.What = append(l.What, what.Terminal)
		l.PlainWhat = append(l.PlainWhat, what.Plain)
	}
}

// moment is a time, which a terminal gives to its second.
func moment(t time.Time) phrase.Worded {
	return phrase.Either(t.Format(time.DateTime), phrase.Moment(t).InWords())
}

var spaced = strings.NewReplacer(".", " ", "-", " ")

// kindInWords has a page say "season renamed" for "league.renamed".
func kindInWords(kind string) phrase.Worded {
	return phrase.Either(kind, phrase.ForPage(spaced.Replace(kind)))
}

// save lists the lost events in a folder, so that results can be entered again from them.
func (l *Loss) save(dir string) error {
	if l == nil || l.events == nil {
		return nil
	}
	var lines, messages bytes.Buffer
	for _, e := range l.events {
		if err := json.NewEncoder(&lines).Encode(withoutPrivate(e)); err != nil {
			return err
		}
	}
	w := backup.NewWriter(&messages)
	for _, record := range l.loose {
		_ = w.Add(record) // a buffer takes everything
	}
	l.File = disk.Resolve(filepath.Join(dir, "lost.jsonl")) // a later command may be run from another folder
	return errors.Join(w.End(events.Head{}), os.WriteFile(l.File, lines.Bytes(), 0o600), os.WriteFile(filepath.Join(dir, looseFile), messages.Bytes(), 0o600))
}

// withoutPrivate seals what was said in confidence, as an export of the log does.
func withoutPrivate(e events.Event) view.Entry {
	entry := view.Entry{Event: e, Sealed: e.Fact.Kind().Secrecy == events.Private}
	if entry.Sealed {
		entry.Data = nil
	}
	return entry
}
