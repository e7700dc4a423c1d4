package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jedib0t/go-pretty/v6/text"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/projections/view"
)

func drawReplay(r view.Replay) string {
	var b strings.Builder
	b.WriteString(r.ID.String() + gap + withStake(r.Title, r.Stake))
	if r.Receipt != "" {
		b.WriteString(gap + "receipt " + string(r.Receipt))
	}
	b.WriteString(export.RehearsalMark(r.Rehearsal) + "\n\n")

	nameWidth := 0
	for _, seat := range r.Seats {
		nameWidth = max(nameWidth, text.StringWidth(seat.Player))
	}
	indent := strings.Repeat(" ", len("123  19:42:07  ")+nameWidth+2)
	for _, step := range r.Steps {
		if step.Move > 0 {
			when := export.Mark(!step.Time.IsZero(), step.Time.Format(time.TimeOnly)) // a corrected record has no times
			fmt.Fprintf(&b, "%3d  %8s  %s  %s%s\n", step.Move, when, text.Pad(step.Player, nameWidth, ' '), step.Did, enteredBy(step))
		}
		for _, note := range step.Notes {
			b.WriteString(indent + foldList(note, indent) + "\n")
		}
		for _, sentence := range step.Odds {
			b.WriteString(indent + wrap(sentence, len(indent)) + "\n")
		}
	}
	b.WriteString(drawKeepers(r.Steps))
	if r.Void != "" {
		b.WriteString("\n  This hand is void: " + r.Void + ".\n")
	} else if r.Winners != nil {
		b.WriteString("\n  " + drawScores(r.Seats, r.Stake > 0) + "\n")
	}
	return b.String()
}

// drawWholeReplay adds the table where the replay stops, and all that has been said of the hand.
func drawWholeReplay(r view.Replay) string {
	parts := []string{drawReplay(r)}
	if r.Prompt != "" {
		var sheet export.Sheet
		addSeats(&sheet, view.Table{Seats: r.Seats, Layout: r.Layout}, false)
		parts = append(parts, sheet.String(), r.Prompt+"\n")
	}
	for _, aside := range r.Asides {
		parts = append(parts, drawAside(aside)+"\n")
	}
	for _, dispute := range r.Disputes {
		parts = append(parts, drawDispute(dispute))
	}
	if r.Corrected != nil {
		parts = append(parts, "As corrected: "+drawReplay(*r.Corrected))
	}
	if r.Counts != nil {
		parts = append(parts, "It now counts as: "+drawScores(r.Counts, r.Stake > 0))
	}
	return strings.Join(parts, "\n")
}

func drawAside(a view.Aside) string { return a.Time.Format(time.TimeOnly) + "  " + a.Says }

// enteredBy marks a move that was made for a player, and not by them or by
// whoever keeps their table's record.
func enteredBy(step view.Step) string {
	return export.Mark(step.By == events.ByTimeout || step.By == events.ByDirector, " ("+cmp.Or(step.Helper, string(step.By))+")")
}

// drawKeepers says who entered which moves, if a player with the sheet entered any.
func drawKeepers(steps []view.Step) string {
	moves := slices.DeleteFunc(slices.Clone(steps), func(s view.Step) bool { return s.Move == 0 })
	if !slices.ContainsFunc(moves, func(s view.Step) bool { return s.Keeper != "" }) {
		return ""
	}
	var runs []string
	for i, step := range moves {
		who := authorOf(step)
		if i == 0 {
			runs = append(runs, who)
		} else if who != authorOf(moves[i-1]) {
			runs = append(runs, fmt.Sprintf("from move %d by %s", step.Move, who))
		}
	}
	return "\n  Entered by " + strings.Join(runs, ", and ") + ".\n"
}

func authorOf(step view.Step) string { return cmp.Or(step.Keeper, step.By.Author(step.Helper)) }

func drawScores(seats []view.Seat, coins bool) string {
	scores := make([]string, len(seats))
	for i, seat := range seats {
		if scores[i] = seat.Player + " " + strconv.Itoa(seat.Score); coins {
			scores[i] = seat.Player + " " + phrase.Signed(seat.Score)
		}
	}
	return strings.Join(scores, gap)
}
