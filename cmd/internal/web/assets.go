package web

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"sync"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"cardroom.example/cardroom.git/cmd/internal/theme"
	"cardroom.example/cardroom.git/cmd/internal/web/static"
)

// The assets are the pages' scripts and styles. Their addresses hold one digest of them all, so
// a browser can keep them for good: a page is never kept, and after an upgrade it names others.

// parts are the files in static/parts that every page is built from. A later one may override an earlier.
var parts = []string{"base", "button", "field", "panel", "table", "notice", "amendments", "live", "dialog", "menu", "logo", "card", "felt"}

// style is the theme and then the parts, joined so that a phone fetches them as one file.
var style = sync.OnceValue(func() []byte { return []byte(theme.CSS + static.Parts(parts...)) })

// digest changes whenever any asset does.
var digest = sync.OnceValue(func() string {
	sum := sha256.New()
	sum.Write(style())
	err := fs.WalkDir(files, "static", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := files.ReadFile(name)
		sum.Write(fmt.Appendf(nil, "%s %d\n", name, len(data)))
		sum.Write(data)
		return err
	})
	if err != nil {
		panic(err) // They are embedded, so the program is built wrongly.
	}
	return fmt.Sprintf("%.6x", sum.Sum(nil))
})

// showAsset has nothing for another version's digest. That is how a page that has stayed open learns of an upgrade.
func showAsset(w http.ResponseWriter, r *http.Request) {
	if r.PathValue("digest") != digest() {
		http.NotFound(w, r)
		return
	}
	sendAsset(w, r, r.PathValue("name"))
}

func showIcon(w http.ResponseWriter, r *http.Request) { sendAsset(w, r, "icon.svg") }

func sendAsset(w http.ResponseWriter, r *http.Request, name string) {
	data, err := readAsset(name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	sendUnlessHeld(w, r, name, data)
}

func readAsset(name string) ([]byte, error) {
	if name == "style.css" {
		return style(), nil
	}
	return files.ReadFile("static/" + name)
}

// sendUnlessHeld sends a file, or tells a browser which has it already that it has not changed.
func sendUnlessHeld(w http.ResponseWriter, r *http.Request, name string, data []byte) {
	sum := sha256.Sum256(data)
	w.Header().Set("ETag", fmt.Sprintf(`W/"%.8x"`, sum[:])) // weak, since the file may or may not go compressed
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}

// compressed is only for what anyone may read. Where an answer holds both a secret
// and somebody else's words, its compressed length tells how alike the two are.
func compressed(handler http.HandlerFunc) http.Handler {
	// Files as small as these come out smaller with gzip than with zstd.
	wrap, err := gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.MinSize(256))
	if err != nil {
		panic(err) // The options are constant, so they are wrong.
	}
	return wrap(handler)
}
