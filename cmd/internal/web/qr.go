package web

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/skip2/go-qrcode"

	"cardroom.example/cardroom.git/cmd/internal/api"
)

// drawQR draws the code of an address on this site, and of no other.
func drawQR(w http.ResponseWriter, r *http.Request, site api.Site) {
	const longestPath = 100
	address := r.FormValue("url")
	path, ours := strings.CutPrefix(address+"/", site.URL+"/")
	if !ours || len(path) > longestPath {
		http.Error(w, "That is not an address of this club's.", http.StatusBadRequest)
		return
	}
	code, err := qrcode.New(address, qrcode.Medium)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	var squares strings.Builder
	rows := code.Bitmap()
	for y, row := range rows {
		for x, dark := range row {
			if dark {
				fmt.Fprintf(&squares, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	w.Header().Set("Content-Type", "image/svg+xml")
	_, _ = fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges"><path fill="#fff" d="M0 0h%[1]dv%[1]dH0z"/><path d="%s"/></svg>`,
		len(rows), &squares)
}
