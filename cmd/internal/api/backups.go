package api

import (
	"context"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/backup"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/disk"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

const backupExtension = ".backup"

// The routes for backups on the machine that has the club.
var (
	_          = question("backup/places", Director, listPlaces)
	saveBackup = post("backup/save", Director, saveOnce)
	StopBackup = post("backup/stop", Director, func(_ *http.Request, c caller, _ None) (Reply[*backup.Saved], error) {
		if c.mode != club.ForReal {
			return Reply[*backup.Saved]{DryRun: true}, nil
		}
		was, err := c.Backups.StopAuto()
		return Reply[*backup.Saved]{Result: &was}, err
	})
)

func datedBackup() string { return "cardroom-" + time.Now().Format(time.DateOnly) + backupExtension }

// backupPlaces is what a browser needs to offer somewhere, since it cannot name a folder for itself.
type backupPlaces struct {
	Drives []disk.Drive `json:"drives"`
	Home   string       `json:"home,omitzero"` // the folder of whoever runs Cardroom
	Name   string       `json:"name"`          // for a backup that is made today
}

func listPlaces(context.Context, caller, None) (backupPlaces, error) {
	home, _ := os.UserHomeDir() // it is only a suggestion
	return backupPlaces{disk.Removable(), home, datedBackup() + backup.CompressedExtension}, nil
}

type destination struct {
	Folder string `json:"folder"`
	Name   string `json:"name"`
	Auto   bool   `json:"auto,omitzero"` // keep it up to date from now on
}

func (d destination) path() (string, error) {
	folder := strings.Trim(strings.TrimSpace(d.Folder), `"`) // Windows copies a path with quotes around it
	if !filepath.IsAbs(folder) {
		return "", refusal.New(refusal.Invalid, "%s is not the whole path of a folder.", phrase.Quote(folder)).
			Advise("Copy the path from the window that shows the folder.")
	}
	// It is not made: a stick that is out would become a folder on the laptop's own disk.
	if found, err := os.Stat(folder); err != nil || !found.IsDir() {
		return "", refusal.New(refusal.NotFound, "This laptop has no folder %s.", phrase.Quote(folder)).
			Advise("Check the path, and that the stick is plugged in.")
	}
	plain := filepath.IsLocal(d.Name) && filepath.Base(d.Name) == d.Name && !strings.ContainsFunc(d.Name, phrase.Unprintable)
	extension := filepath.Ext(strings.TrimSuffix(strings.ToLower(d.Name), backup.CompressedExtension))
	if !plain || extension != backupExtension {
		return "", refusal.New(refusal.Invalid, "%s cannot be a backup's name.", phrase.Quote(d.Name)).
			Advise("Give one with no folder in it that ends in %s, or in %s to compress it.", backupExtension, backupExtension+backup.CompressedExtension)
	}
	return filepath.Join(folder, d.Name), nil
}

// lastSave lets a page that has tired of a slow stick ask again, and be answered without the work being done twice.
type lastSave struct {
	mu    sync.Mutex
	id    string
	to    destination
	reply Reply[*backup.Saved]
	err   error
}

func saveOnce(r *http.Request, c caller, to destination) (Reply[*backup.Saved], error) {
	if c.mode != club.ForReal {
		_, err := vacantPath(c, to)
		return Reply[*backup.Saved]{DryRun: true}, err
	}
	last, id := &c.saving, r.Header.Get(idHeader)
	last.mu.Lock()
	defer last.mu.Unlock()
	if id != "" && id == last.id && to == last.to {
		last.reply.Repeat = true
		return last.reply, last.err
	}
	last.reply, last.err = saveTo(context.WithoutCancel(r.Context()), c, to)
	last.id, last.to = id, to
	return last.reply, last.err
}

func vacantPath(c caller, to destination) (string, error) {
	path, err := to.path()
	if err != nil {
		return "", err
	}
	return path, c.Backups.MustHoldNothingElse(path, to.Auto)
}

func saveTo(ctx context.Context, c caller, to destination) (reply Reply[*backup.Saved], _ error) {
	path, err := vacantPath(c, to)
	if err != nil {
		return reply, err
	}
	saved, err := c.Backups.Save(ctx, path, to.Auto)
	reply.Result = &saved
	if unnoted, ok := errors.AsType[backup.Unnoted](err); ok {
		reply.warn(c.asking(to), remedy.Say("The backup is saved, but will not show as the last one, since %s.", unnoted.Error()))
		return reply, nil
	}
	return reply, err
}

type backupState struct {
	Auto backup.AutoState `json:"auto"`          // off, kept, missing, damaged, ahead or failing
	Why  string           `json:"why,omitzero"`  // it is failing
	Owed bool             `json:"owed,omitzero"` // the tournament has finished, and the last backup does not hold it

	LastDamaged bool `json:"last_damaged,omitzero"` // the last backup is the automatic one, and would not restore
}

// showBackups is given how far a backup must reach to hold a night that has finished, or 0.
func showBackups(c caller, kept Kept, needed int64) (state backupState) {
	state.Auto, state.Why = c.Backups.AutoState(kept.Auto)
	state.LastDamaged = state.Auto == backup.AutoDamaged && kept.Last.File == kept.Auto.File
	// One that is being kept will have it within a second.
	if needed != 0 && state.Auto != backup.AutoKept {
		state.Owed = state.LastDamaged || kept.Last.Events < needed
	}
	return state
}
