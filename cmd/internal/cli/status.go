package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/backup"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/cmd/internal/repair"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

type status struct {
	Club    string        `json:"club"`
	Exists  bool          `json:"exists"`
	Serving string        `json:"serving,omitzero"` // the address
	Players int           `json:"players"`
	Running []running     `json:"running"` // or registering, unless it is only a date in the calendar
	Events  int64         `json:"events"`
	Backup  *backup.Saved `json:"last_backup"`
	Auto    backup.Saved  `json:"auto_backup,omitzero"`
	Lost    *repair.Loss  `json:"lost,omitzero"` // by a repair, and not yet accepted
	NATS    string        `json:"nats,omitzero"`
	Time    api.Time      `json:"time,omitzero"`
	Next    string        `json:"next"`

	ToCome []view.Listing `json:"to_come,omitzero"` // on later days, the next first

	AutoDamaged bool `json:"auto_backup_damaged,omitzero"`
	autoReached bool
}

type running struct {
	view.Tournament
	Clock view.Clock `json:"clock"`
}

func (a *app) statusCommand() *cobra.Command {
	return a.command("status", nil, "Say where the club is, what is running, and what to do next", "cardroom status",
		func(ctx context.Context, _ []string) error {
			dir, err := filepath.Abs(a.clubDir())
			if err != nil {
				return err
			}
			s := status{Club: dir, Exists: folder.Exists(dir), Next: "cardroom player add NAME…"}
			if s.NATS = a.nats.String(); s.Exists || s.NATS != "" {
				err := a.fillStatus(ctx, &s)
				if s.Exists = !refusal.Is(err, refusal.NotFound); s.Exists && err != nil {
					return err
				}
			}
			return a.print(s, "%s", s)
		})
}

func (a *app) fillStatus(ctx context.Context, s *status) error {
	a.warnedOfTime, a.warnedOfLoss = true, true // they are part of the answer
	if pending := repair.PendingLoss(a.clubDir()); pending != nil {
		s.Lost = pending.Lost
	}
	players, err := ask(ctx, a, api.Players, api.None{})
	if err != nil {
		return err
	}
	listings, err := ask(ctx, a, api.Tournaments, api.None{})
	if err != nil {
		return err
	}
	kept, err := ask(ctx, a, api.LogStatus, api.None{})
	if err != nil {
		return err
	}
	s.Serving, s.Events = a.visit.served, kept.Events
	if s.Players = len(players); s.Players > 0 {
		s.Next = "cardroom tournament create NAME --game " + a.games.Names()[0]
	}
	if s.Time, err = ask(ctx, a, api.ClubTime, api.None{}); err != nil {
		return err
	}
	today := s.Time.Now.Format(time.DateOnly)
	s.ToCome = slices.DeleteFunc(view.ToCome(listings, today), func(l view.Listing) bool { return l.IsAtHand(today) })
	urgency := 0
	for _, l := range listings {
		if l.State == tournament.Finished && l.League != "" && urgency == 0 {
			s.Next = "cardroom league standings " + phrase.Arg(l.League)
		}
		if !l.IsAtHand(today) {
			continue
		}
		var r running
		if r.Tournament, err = ask(ctx, a, api.Tournament, api.Of{Tournament: l.Name}); err != nil {
			return err
		}
		if r.Clock, err = ask(ctx, a, api.Clock, api.Of{Tournament: l.Name}); err != nil {
			return err
		}
		s.Running = append(s.Running, r)
		if weight := urgencyOf(l, today); weight >= urgency {
			s.Next, urgency = nextStep(r.Tournament), weight
		}
	}
	if urgency == 0 && len(s.ToCome) > 0 {
		s.Next = "cardroom tournament show " + phrase.Arg(s.ToCome[0].Name)
	}
	if s.Time.Warning != "" {
		s.Next = "cardroom log reset-time"
	}
	return a.fillBackups(s)
}

// urgencyOf ranks a night that is at hand: one that is running, then today's, and then any other.
func urgencyOf(l view.Listing, today string) int {
	switch {
	case l.State == tournament.Running:
		return 3
	case l.Date == today:
		return 2
	}
	return 1
}

// fillBackups first leaves the club, which catches the automatic backup up.
func (a *app) fillBackups(s *status) error {
	err := a.leave()
	backups := backup.HistoryOf(a.clubDir())
	if s.Auto = backups.Auto; backups.Last.File != "" {
		s.Backup = &backups.Last
	}
	end := backup.EndOf(s.Auto.File)
	s.autoReached = end.Position > 0
	s.AutoDamaged = backup.AutoIsDamaged(a.clubDir())
	switch {
	case s.Lost != nil, end.Seq > s.Events && s.Serving == "" && s.NATS == "":
		s.Next = "cardroom repair"
	case s.AutoDamaged:
		s.Next = "cardroom log verify"
	}
	return err
}

func (s status) String() string {
	if !s.Exists {
		return fmt.Sprintf("There is no club in %s yet.\n\nNext: %s   (or, to look around, cardroom demo)", s.Club, s.Next)
	}
	var b strings.Builder
	fmt.Fprintf(&b, "The club is in %s, and has %s.\n\n", s.Club, phrase.Count(s.Players, "player"))
	if s.Lost != nil {
		fmt.Fprintf(&b, "  The end of its record is missing, from event %d on, so nothing new can be recorded yet.\n", s.Lost.FirstEvent)
	}
	if s.Time.Warning != "" {
		fmt.Fprintf(&b, "  %s\n", wrap(s.Time.Warning, 2))
	}
	if s.NATS != "" {
		fmt.Fprintf(&b, "  Its log is on NATS at %s\n", s.NATS)
	}
	if s.Serving != "" {
		fmt.Fprintf(&b, "  It is being served at %s\n", s.Serving)
	}
	for _, r := range s.Running {
		fmt.Fprintf(&b, "  %s\n", export.Heading(r.Tournament))
		if r.State == tournament.Running && (r.Clock.Timed || r.Clock.Level > 0 || r.Clock.EndBy != "") {
			fmt.Fprintf(&b, "    %s\n", drawClock(r.Clock))
		}
	}
	if len(s.Running) == 0 {
		b.WriteString("  Nothing is running.\n")
	}
	if len(s.ToCome) > 0 {
		fmt.Fprintf(&b, "  %s to come, starting with %s on %s.\n", phrase.Count(len(s.ToCome), "night"), s.ToCome[0].Name, s.ToCome[0].When())
	}
	return b.String() + "\n" + s.backups() + "\nNext: " + s.Next
}

func (s status) backups() string {
	if s.Backup == nil {
		return "There has been no backup yet. Make one with `cardroom backup FILE`."
	}
	since := "Nothing has happened since."
	if behind := int(s.Events - s.Backup.Events); behind > 0 {
		since = fmt.Sprintf("%s %s newer.", phrase.Count(behind, "event"), phrase.Agree(behind, "is", "are"))
	} else if behind < 0 {
		since = fmt.Sprintf("It holds %s that the club does not.", phrase.Count(-behind, "event"))
	}
	if s.AutoDamaged && s.Backup.File == s.Auto.File {
		since = ""
	}
	text := strings.TrimSpace(fmt.Sprintf("Last backup: %s, to %s. %s", s.Backup.Time.Format(time.DateTime), s.Backup.File, since))
	switch {
	case s.AutoDamaged:
		text += fmt.Sprintf("\n%s is damaged, and would not restore. `cardroom log verify` mends it.", s.Auto.File)
	case s.Auto.File != "":
		text += fmt.Sprintf("\n%s is kept up to date whenever it can be reached%s.", s.Auto.File, export.Mark(!s.autoReached, ", which now it cannot"))
	}
	return text
}
