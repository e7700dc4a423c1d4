package main

import (
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"
)

type helperLink struct{ Name, Role, URL string }

func TestAHelpersLinkOutlastsARestartAndNeverReachesTheLaptop(t *testing.T) {
	f := newFolder(t)
	unserved := read[helperLink](f, "helper add", "Sam Ortiz")
	served := f.serve("127.0.0.1:0")
	priya := read[helperLink](f, "helper add Priya --role director")
	sam := helperLink{"Sam Ortiz", "assistant", served.URL + "/k/" + path.Base(unserved.URL)}
	if listed := read[[]helperLink](f, "helper list"); !slices.Equal(listed, []helperLink{sam, priya}) || priya.Role != "director" {
		t.Fatalf("the helpers are %+v, want %+v and %+v", listed, sam, priya)
	}
	want := func(status int, method, address string) {
		t.Helper()
		request, err := http.NewRequestWithContext(t.Context(), method, address, strings.NewReader("{}"))
		check(t, err)
		response, err := http.DefaultClient.Do(request)
		check(t, err)
		check(t, response.Body.Close())
		if response.StatusCode != status {
			t.Errorf("%s %s: got %d, want %d", method, address, response.StatusCode, status)
		}
	}
	for _, route := range []string{"ticket", "replace-desk", "reopen", "repair", "quit"} {
		want(http.StatusForbidden, http.MethodPost, sam.URL+"/api/laptop/"+route)
		want(http.StatusForbidden, http.MethodPost, priya.URL+"/api/laptop/"+route)
	}
	want(http.StatusOK, http.MethodGet, priya.URL+"/api/laptop/health")
	want(http.StatusNotFound, http.MethodGet, sam.URL+"/slips")

	f.run("helper remove priya")
	served.kill()
	f.serve(served.address())
	want(http.StatusOK, http.MethodGet, sam.URL)
	want(http.StatusNotFound, http.MethodGet, priya.URL)
}
