package site

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"cardroom.example/cardroom.git/cmd/internal/disk"
	"cardroom.example/cardroom.git/events/refusal"
)

// A Folder is where a site is published.
type Folder struct {
	dir  string
	ours manifest
}

// OpenFolder refuses one that has files and was never published to. It need not exist yet.
func OpenFolder(dir string) (Folder, error) {
	f := Folder{dir, manifest{}}
	contents, err := disk.Contents(dir)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(contents) == 0 {
		return f, nil
	}
	if err != nil {
		return f, err
	}
	listed, err := fs.ReadFile(os.DirFS(dir), manifestFile)
	if errors.Is(err, fs.ErrNotExist) {
		return f, refusal.New(refusal.Conflict, "%s has files of its own, such as %s, and no site was ever published there.", dir, contents[0]).
			Advise("Name a new or an empty folder. Anything that you add to it afterwards is left alone.")
	}
	f.ours = parseManifest(listed)
	return f, err
}

// Has returns the stamps whose files need not be made again for the folder.
func (f Folder) Has() Stamps {
	root, err := os.OpenRoot(f.dir)
	if err != nil { // It may not exist yet, and Publish reports anything worse.
		return ""
	}
	defer root.Close()
	return joinStamps(f.ours.intact(root))
}

// Changes counts what publishing did to a folder.
type Changes struct {
	Files   int `json:"files"`   // that the site has
	Written int `json:"written"` // of those, that were new or different
	Removed int `json:"removed"` // that an earlier site had
}

// Publish makes the folder hold the site in an archive from Zip. If it is cut short, the next run puts that right.
func (f Folder) Publish(archive *zip.Reader) (changes Changes, _ error) {
	if err := os.MkdirAll(f.dir, 0o777); err != nil {
		return changes, err
	}
	root, err := os.OpenRoot(f.dir) // through which no link can lead out of the folder
	if err != nil {
		return changes, err
	}
	defer root.Close()

	there, err := filesIn(root)
	if err != nil {
		return changes, err
	}
	wanted, sent := f.contentsOf(archive)
	for _, file := range sent {
		if f.ours.has(file.Name) {
			continue
		}
		if there[file.Name] {
			return changes, refusal.New(refusal.Conflict, "The site has a page at %s, where %s has a file that Cardroom did not write.", file.Name, f.dir).
				Advise("Move that file, and publish again.")
		}
		f.ours[file.Name] = stamped{}
	}
	if err := f.ours.save(root); err != nil { // first, so that there is never a page that is not listed
		return changes, err
	}
	changes.Files = len(wanted)
	if changes.Written, err = updateAll(root, sent, there); err != nil {
		return changes, err
	}
	for name := range f.ours {
		if wanted.has(name) || !there[name] {
			continue
		}
		if err := disk.MustNotBeBackup(filepath.Join(f.dir, name)); err != nil {
			return changes, err
		}
		if err := root.Remove(name); err != nil {
			return changes, err
		}
		changes.Removed++
		_ = root.Remove(path.Dir(name)) // which fails unless that was its last file
	}
	return changes, wanted.save(root)
}

// contentsOf returns all that the folder is to hold, and those of its files that an archive has.
func (f Folder) contentsOf(archive *zip.Reader) (wanted manifest, sent []*zip.File) {
	wanted = manifest{}
	leftOut := map[Stamp]bool{}
	for _, file := range archive.File {
		if file.Mode().IsDir() {
			leftOut[Stamp(file.Comment)] = true
			continue
		}
		wanted[file.Name] = stamped{Stamp(file.Comment), file.CRC32}
		sent = append(sent, file)
	}
	for address, file := range f.ours {
		if leftOut[file.stamp] {
			wanted[address] = file
		}
	}
	return wanted, sent
}

// filesIn lists all that is in a folder and its own folders, but for hidden ones such as .git.
func filesIn(root *os.Root) (map[string]bool, error) {
	there := map[string]bool{}
	return there, fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		there[name] = true
		return err
	})
}

func updateAll(root *os.Root, files []*zip.File, there map[string]bool) (written int, _ error) {
	dirs := map[string]bool{}
	for _, file := range files {
		dirs[path.Dir(file.Name)] = true
	}
	for dir := range dirs {
		if err := root.MkdirAll(dir, 0o777); err != nil {
			return 0, err
		}
	}
	err := inOrder(files, func(file *zip.File) (bool, error) {
		return update(root, file, there[file.Name])
	}, func(changed bool) error {
		if changed {
			written++
		}
		return nil
	})
	return written, err
}

// update leaves a file that is right as it is, so that whatever uploads the folder has less to send.
func update(root *os.Root, file *zip.File, exists bool) (written bool, _ error) {
	packed, err := file.Open()
	if err != nil {
		return false, err
	}
	defer packed.Close()
	data, err := io.ReadAll(packed)
	if err != nil {
		return false, err
	}
	if exists {
		if old, err := root.ReadFile(file.Name); err == nil && bytes.Equal(old, data) {
			return false, nil
		}
		if err := disk.MustNotBeBackup(filepath.Join(root.Name(), file.Name)); err != nil {
			return false, err
		}
	}
	return true, root.WriteFile(file.Name, data, 0o666)
}
