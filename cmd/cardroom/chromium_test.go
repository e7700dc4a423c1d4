package main

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"sync"

	"github.com/chromedp/chromedp"
)

// Chromium costs more to start than most tests do to run, so the first test that needs it starts it for all.
// Each page has a context of its own, and shares no cookie, storage or connection with another.
var sharedChromium = sync.OnceValues(startChromium)

// stopChromium is for TestMain, once every test has ended.
var stopChromium = func() {}

var errNoChromium = errors.New("the pages are not tested, because there is no chromium or google-chrome on the PATH")

func findChromium() (string, error) {
	// The shell is Chromium with no windows, which are slow to open.
	for _, name := range []string{"chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errNoChromium
}

func startChromium() (context.Context, error) {
	path, err := findChromium()
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true),
		// These save processes, which is about a sixth of the work of loading a page.
		chromedp.Flag("enable-features", "NetworkServiceInProcess2"),
		chromedp.Flag("disable-features", "Translate,SpareRendererForSitePerProcess,RenderDocument,BackForwardCache"),
	)
	if os.Geteuid() == 0 { // it will not start as root otherwise
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stopProcess := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeFirstTab := chromedp.NewContext(ctx)
	stopChromium = func() {
		closeFirstTab()
		stopProcess()
	}
	return ctx, chromedp.Do(ctx)
}
