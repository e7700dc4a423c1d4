package cli

import (
	"context"
	"errors"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/disk"
	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events/refusal"
)

// written is what a command says of the file that --out names.
type written struct {
	File string `json:"file"`
}

// fileCommand is a command whose output is meant to be kept. Its --out saves the very
// bytes that it would print, which PowerShell's > does not.
func (a *app) fileCommand(name string, wanted usage.Args, short, example string, run runner) *cobra.Command {
	var path string
	cmd := a.command(name, wanted, short, example, func(ctx context.Context, args []string) error {
		if path == "" || path == "-" {
			return run(ctx, args)
		}
		if err := a.redirect(path, func() error { return run(ctx, args) }); err != nil {
			return err
		}
		return a.print(written{path}, "Wrote %s.", path)
	})
	cmd.Flags().Var(nonEmpty(&path), "out", "write it to a `file`; PowerShell's > can garble accents")
	takes(cmd, "out", usage.Files)
	return cmd
}

// redirect saves what run prints, if it succeeds. The file is private, since it may hold everyone's cards.
func (a *app) redirect(path string, run func() error) error {
	if err := a.refuseOwnFile(path); err != nil {
		return err
	}
	stdout := a.stdout
	defer func() { a.stdout = stdout }()
	var ofTheClub error
	err := disk.Replace(path, 0o600, func(file *os.File) error {
		a.stdout = file
		err := run()
		if failed, ok := errors.AsType[*fs.PathError](err); !ok || failed.Path != file.Name() {
			ofTheClub = err
		}
		return err
	})
	if ofTheClub != nil {
		return ofTheClub
	}
	return disk.Unwritable(path, err)
}

// refuseOwnFile keeps --out from writing over the club.
func (a *app) refuseOwnFile(path string) error {
	if folder.Owns(disk.Resolve(a.clubDir()), disk.Resolve(path)) {
		return refusal.New(refusal.Invalid, "%s is one of the club's own files.", path).Advise("Choose another name, or another folder.")
	}
	return nil
}
