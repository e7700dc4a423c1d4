package importer

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/internal/names"
	"cardroom.example/cardroom.git/league/sheet"
)

const maxNearWarnings = 20

// An intake matches the names in a file with the club's, and numbers the new ones.
type intake struct {
	club   *league.Club
	typed  map[string]events.PlayerID // spares working out the key of a name in every row
	byKey  map[string]events.PlayerID
	added  []string
	faults sheet.Faults
}

func newIntake(club *league.Club) *intake {
	return &intake{club: club, typed: map[string]events.PlayerID{}, byKey: map[string]events.PlayerID{}}
}

// player returns the id that a name has, or will have. A merged name keeps its
// own, so that unmerging gives its results back. For a bad name it returns 0.
func (in *intake) player(row int, typed string) events.PlayerID {
	if id, seen := in.typed[typed]; seen {
		return id
	}
	name, err := names.Tidy("player", typed)
	if refused, ok := refusal.From(err); ok {
		in.fault(row, "%s %s", refused.Cause, refused.Advice)
		return 0
	}
	id, known := in.club.Lookup(name)
	if !known {
		if id, known = in.byKey[names.Key(name)]; !known {
			id = in.club.NextPlayerID() + events.PlayerID(len(in.added))
			in.byKey[names.Key(name)], in.added = id, append(in.added, name)
		}
	}
	in.typed[typed] = id
	return id
}

func (in *intake) isNew(id events.PlayerID) bool { return id >= in.club.NextPlayerID() }

func (in *intake) person(id events.PlayerID) events.PlayerID {
	if id == 0 || in.isNew(id) {
		return id
	}
	return in.club.Person(id)
}

func (in *intake) name(id events.PlayerID) string {
	if in.isNew(id) {
		return in.added[id-in.club.NextPlayerID()]
	}
	return in.club.Name(id)
}

func (in *intake) fault(row int, format string, args ...any) {
	in.faults = append(in.faults, sheet.Fault{Row: row, Text: fmt.Sprintf(format, args...)})
}

// withFaults returns why a file cannot be imported: the reader's refusal, or else its faults and those of the intake.
func (in *intake) withFaults(readErr error) error {
	faults, isFaulty := errors.AsType[sheet.Faults](readErr)
	if readErr != nil && !isFaulty {
		return readErr
	}
	if faults = append(faults, in.faults...); len(faults) > 0 {
		return faults
	}
	return nil
}

// addPlayers decides to add the file's new players.
func (in *intake) addPlayers(env league.Env) ([]events.Event, error) {
	warnOfSlips(env, in.added)
	return env.AddListed(in.added)
}

// A Report says how a file was understood.
type Report struct {
	Reading *sheet.Reading
	Notes   []remedy.Text
}

// report begins a Report, and warns of what in the file was taken in doubt.
func report(env league.Env, reading sheet.Reading) Report {
	for _, warning := range reading.Warnings {
		env.Warn("%s", warning)
	}
	return Report{Reading: &reading}
}

// warnOfSlips warns of new names that are one slip of the finger from another.
// Two such names are the same once a letter is struck from one or both, so that
// is what it looks up, and ten thousand names need no comparing in pairs.
func warnOfSlips(env league.Env, added []string) {
	if len(added) == 0 {
		return
	}
	all, seen, warned := slices.Concat(env.Club.PlayerNames(), added), map[string]string{}, 0
	for i, name := range all {
		var near string
		for _, form := range slipForms(name) {
			if other, had := seen[form]; !had {
				seen[form] = name
			} else if names.Bare(names.Key(other)) != names.Bare(names.Key(name)) {
				near = other
			}
		}
		if isNew := i >= len(all)-len(added); isNew && near != "" {
			if warned++; warned <= maxNearWarnings {
				env.Advise("%s is new, and much like %s. If they are one person, join them{ with %s}.",
					name, near, remedy.Do("player/merge", name, near).Brief().Called("Merge %s into %s", name, near))
			}
		}
	}
	if warned > maxNearWarnings {
		env.Warn("So are %d more of the new names like others.", warned-maxNearWarnings)
	}
}

// slipForms returns a name with its words sorted, and with each letter struck out
// in turn. Digits and short names differ on purpose.
func slipForms(name string) []string {
	words := strings.Fields(strings.ReplaceAll(names.Bare(names.Key(name)), ",", " "))
	letters := []rune(strings.Join(words, " "))
	forms := []string{string(letters), strings.Join(slices.Sorted(slices.Values(words)), " ")}
	for i, letter := range letters {
		if len(letters) >= 5 && !unicode.IsDigit(letter) {
			forms = append(forms, string(letters[:i])+string(letters[i+1:]))
		}
	}
	return forms
}
