package api

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cardroom.example/cardroom.git/projections/view"
)

// noise returns a picture that no format can make much smaller.
func noise(width, height int) image.Image {
	picture := image.NewGray(image.Rect(0, 0, width, height))
	_, _ = rand.NewChaCha8([32]byte{}).Read(picture.Pix)
	return picture
}

func encoded(t *testing.T, encode func(io.Writer, image.Image) error, picture image.Image) string {
	t.Helper()
	var file bytes.Buffer
	must(t, encode(&file, picture))
	return file.String()
}

func asJPEG(w io.Writer, picture image.Image) error { return jpeg.Encode(w, picture, nil) }

func asGIF(w io.Writer, picture image.Image) error { return gif.Encode(w, picture, nil) }

func TestALogoIsServedToAnyoneAndIsInNoScreensUpdate(t *testing.T) {
	t.Parallel()
	h := realCards(t, "rounds")
	h.want(http.StatusNotFound, h.public(), "GET club/logo", "")
	for kind, file := range map[string]string{"image/png": encoded(t, png.Encode, noise(700, 700)), "image/jpeg": encoded(t, asJPEG, noise(40, 30))} {
		h.direct("club/set", `{"logo":%q}`, asFile(file))
		h.direct("club/set", `{"name":%q}`, kind)
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, h.public()+look(h, Identity, Naming{}).Logo, nil)
		must(t, err)
		answer, err := http.DefaultClient.Do(request)
		must(t, err)
		served, err := io.ReadAll(answer.Body)
		must(t, err)
		must(t, answer.Body.Close())
		if string(served) != file || answer.Header.Get("Content-Type") != kind || !strings.Contains(answer.Header.Get("Cache-Control"), "immutable") {
			t.Errorf("%d bytes of %s are served as %d, with %v", len(file), kind, len(served), answer.Header)
		}
		for _, route := range []string{"screen/desk", "screen/display", "screen/lobby", "screen/standings?tournament=night"} {
			if update := h.want(http.StatusOK, h.desk, "GET "+route, ""); !strings.Contains(update, view.LogoPath) || strings.Contains(update, "base64") {
				t.Errorf("%s should only link to the logo", route)
			}
		}
		if sheet := h.want(http.StatusOK, h.desk, "GET export/seating?tournament=night", ""); !strings.Contains(sheet, base64.StdEncoding.EncodeToString([]byte(file))) {
			t.Error("the sheet to print does not hold the logo")
		}
		before := len(h.log())
		h.direct("club/set", `{"logo":%q,"name":%q}`, asFile(file), kind)
		if len(h.log()) != before {
			t.Error("the same logo was stored again")
		}
	}
	h.direct("club/set", `{"logo":""}`)
	h.want(http.StatusNotFound, h.public(), "GET club/logo", "")
}

func TestABadLogoIsRefusedWithAllThatCameWithIt(t *testing.T) {
	t.Parallel()
	h := realCards(t, "rounds")
	whole := encoded(t, png.Encode, noise(50, 50))
	for file, want := range map[string]string{
		"<svg></svg>":                           "not a PNG or JPEG",
		encoded(t, asGIF, noise(5, 5)):          "not a PNG or JPEG",
		whole[:len(whole)/2]:                    "cut short",
		encoded(t, png.Encode, noise(720, 720)): "500 KB",
		encoded(t, png.Encode, noise(4097, 1)):  "4097 by 1 pixels",
	} {
		if _, answer := h.call(h.desk, "POST club/set", `{"name":"Crown","logo":"`+asFile(file)+`"}`); !strings.Contains(answer, want) {
			t.Errorf("got %s, want a refusal that says %q", answer, want)
		}
	}
	if diff := cmp.Diff(view.Identity{}, look(h, Identity, Naming{})); diff != "" {
		t.Error(diff)
	}
}

func TestAContactIsShownWholeOrNotAtAll(t *testing.T) {
	t.Parallel()
	h := realCards(t, "rounds")
	h.direct("player/add", `{"names":["Nell Quarzby"]}`)
	shown := func(contact string, naming Naming) bool {
		h.direct("club/set", `{"contact":%q}`, contact)
		got := look(h, Identity, naming)
		if got.Contact != contact && (got.Contact != "" || len(got.Withheld) != 1) {
			t.Errorf("%s is garbled: %+v", contact, got)
		}
		return got.Contact == contact
	}
	inFull := []string{"Nell Quarzby, 0123", "nell.quarzby@example.org", "nellquarzby77@example.org", "ask thequarzbynell"}
	for _, contact := range inFull {
		if !shown(contact, Naming{}) || shown(contact, Naming{ShortNames: true}) {
			t.Errorf("%s should be left out with short names, and only then", contact)
		}
	}
	if !shown("Nell, 0123", Naming{ShortNames: true}) {
		t.Error("short names leave out a first name")
	}

	h.direct("player/anonymise", `{"player":"Nell Quarzby"}`)
	for _, contact := range append(inFull, "Nell, 0123") {
		if shown(contact, Naming{}) || shown(contact, Naming{ShortNames: true}) {
			t.Errorf("%s names a former member", contact)
		}
	}
	h.direct("club/set", `{"venue":"The Crown"}`)
	for _, member := range look(h, Players, None{}) {
		if strings.HasPrefix(member.Name, "Former") {
			h.direct("player/anonymise", `{"player":%q,"back":true}`, member.Name)
		}
	}
	if diff := cmp.Diff(view.Identity{Venue: "The Crown", Contact: "Nell, 0123"}, look(h, Identity, Naming{})); diff != "" {
		t.Errorf("a change to another detail has lost what was withheld:\n%s", diff)
	}
}
