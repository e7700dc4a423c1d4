package host

import (
	"io"
	"net/http"
	"os"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/engine/games"
	"cardroom.example/cardroom.git/league"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// serve starts a host on a new club, and stops it when the test ends.
func serve(t *testing.T, where Listen) *Host {
	t.Helper()
	h, err := Start(t.Context(), Options{Club: folder.Options{Dir: t.TempDir(), Create: true, Games: games.All(), Warn: t.Errorf}, Listen: where})
	must(t, err)
	t.Cleanup(func() { must(t, h.Wait()) })
	return h
}

func do[In, Out any](t *testing.T, h *Host, action api.Action[In, Out], in In) {
	t.Helper()
	_, err := action.Do(t.Context(), api.Remote(h.Desk()), "", in)
	must(t, err)
}

func TestOnlyTheLaptopsOwnNamesAreAnswered(t *testing.T) {
	hostname, err := os.Hostname()
	must(t, err)
	short, _, _ := strings.Cut(hostname, ".")
	where := Listen{Address: "desk.lan:2273", URL: "https://Skat-München.example:8443"}
	for name, want := range map[string]bool{
		"127.0.0.1:2273": true, "192.168.1.20": true, "[::1]:2273": true, "[::1]": true,
		"localhost:2273": true, "LocalHost.": true, hostname: true, short + ".local:2273": true,
		"desk.lan:2273": true, "xn--skat-mnchen-yhb.example": true,

		"": false, "stranger.example:2273": false, "127.0.0.1.stranger.example": false, "localhost.stranger.example": false,
		short + ".stranger.example": false, "www.desk.lan": false,
	} {
		if got := where.answersTo(name); got != want {
			t.Errorf("%q is answered: %v", name, got)
		}
	}
	if (Listen{Address: ":2273"}).answersTo("") {
		t.Error("a request with no name is answered")
	}
}

func TestAnotherSitesNameReadsNothing(t *testing.T) {
	h := serve(t, Listen{Address: anyPort, URL: "https://cards.example"})
	do(t, h, api.AddPlayers, league.AddPlayers{Names: []string{"Annabel"}})
	get := func(name, url string) (status int, body string) {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
		must(t, err)
		request.Host = name
		response, err := http.DefaultClient.Do(request)
		must(t, err)
		defer response.Body.Close()
		text, err := io.ReadAll(response.Body)
		must(t, err)
		return response.StatusCode, string(text)
	}

	home := h.network.local().URL
	for _, url := range []string{home + "/club/", home + "/api/screen/lobby", h.Desk() + "/api/player/list", h.Desk() + "/api/laptop/health", h.Ticket()} {
		if status, body := get("stranger.example", url); status != http.StatusMisdirectedRequest || strings.Contains(body, "Annabel") {
			t.Errorf("by a stranger's name, %s gives %d: %s", url, status, body)
		}
		if status, body := get("cards.example", url); status != http.StatusOK {
			t.Errorf("by the proxy's name, %s gives %d: %s", url, status, body)
		}
	}
}
