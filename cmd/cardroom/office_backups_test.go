package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

// allowDownloads returns the folder that the tab saves them in.
func (p tab) allowDownloads() string {
	dir := p.t.TempDir()
	_, err := chromedp.Call(p.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: dir, BrowserContextID: chromedp.FromContext(p.ctx).BrowserContextID, EventsEnabled: new(true),
	})
	check(p.t, err)
	return dir
}

func TestTheBrowserKeepsNoBackupThatFailedMidway(t *testing.T) {
	_, s := damagedLate(t)
	desk := newBrowser(t).laptop(s.Desk + "?section=backups")
	desk.allowDownloads()
	ctx, stop := context.WithTimeout(desk.ctx, *pagePatience)
	defer stop()
	reports := chromedp.Events(ctx, cdpbrowser.DownloadProgress)
	desk.tap("^Back up now$")
	for report, err := range reports {
		check(t, err)
		switch report.State {
		case cdpbrowser.DownloadProgressStateCanceled:
			return
		case cdpbrowser.DownloadProgressStateCompleted:
			t.Fatal("the browser takes it for whole")
		}
	}
	t.Fatal("the download never ended")
}

func TestBackupsInTheBrowser(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	play := func(night string) {
		f.run("tournament create " + night + " --game deadfall --cards real --rounds 1")
		f.run("tournament register " + night + " --new Ann Bo Cy")
		f.run("tournament start " + night)
		f.run("table result " + night + " 1 A=2 B=-2 C=0")
		f.run("tournament finish " + night)
	}
	const asks = "This night is in no backup yet"
	play("week-1")
	club := b.laptop(s.Desk+"/office?section=backups").says("There has been none yet", "Off")
	desk := b.laptop(s.Desk).says(asks).shot("backups-owed")
	downloads := desk.allowDownloads()
	desk.tap("^Back up now$").stopsSaying(asks)
	club.says("Made just now", "Nothing has happened since")
	var saved []string
	desk.until("the download", func() bool {
		saved, _ = filepath.Glob(filepath.Join(downloads, "*.backup.gz")) // the pattern is well formed
		return len(saved) == 1
	})
	if string(gunzipped(t, bytesOf(t, saved[0]))) != f.run("backup -") {
		t.Error("the download does not unpack to the backup")
	}
	f.run("player add Di")
	club.says("More has happened since")
	club.tap("^Save to a stick").fill("^Where", "A folder").fill("whole path", t.TempDir()).tap("^Save$").says(".backup.gz", "Nothing has happened since").settled()

	stick := filepath.Join(t.TempDir(), "stick")
	club.tap("^Turn on").fill("^Where", "A folder").fill("whole path", stick).tap("^Save$").says("has no folder").namesNoCommand().shot("backups-where")
	check(t, os.Mkdir(stick, 0o700))
	// No drive can be plugged in here, so the page is told that this folder is one.
	evaluate[bool](club, fmt.Sprintf(`(real => !!(window.fetch = (url, options) => url.endsWith('backup/places')
		? Promise.resolve(Response.json({drives: [{name: 'CLUB', folder: %q}]})) : real(url, options)))(fetch)`, stick))
	club.fill("whole path", "elsewhere").tap("^Look again$").says("Is your stick not listed?").fill("^Where", "CLUB").stopsSaying("The folder’s whole path")
	club.tap("^Save$").says("cardroom.backup is being kept up to date", "Nothing has happened since").settled()

	// The stick is out while a night is played, and comes back damaged.
	check(t, os.Rename(stick, stick+".out"))
	play("week-2")
	desk.goTo(s.Desk).says("week-2", asks, "Plug its stick in").shot("backups-out")
	file, err := os.OpenFile(filepath.Join(stick+".out", "cardroom.backup"), os.O_WRONLY, 0)
	check(t, err)
	_, err = file.WriteAt([]byte("rot"), 200)
	check(t, err)
	check(t, file.Close())
	check(t, os.Rename(stick+".out", stick))
	desk.says("would not restore", asks)
	club.says("It is damaged.").namesNoCommand().fitsEverySize("backups").tap("^Check the record$").says("The record is whole", "has been written again", "being kept up to date")
	desk.stopsSaying(asks)

	club.shot("backups-mended").tap("^Close$", "^Turn off$").says("is left as it is", "Turn on")
	restored := f
	restored.dir = filepath.Join(t.TempDir(), "club")
	restored.run("restore", filepath.Join(stick, "cardroom.backup"))
	if rows := read[[]struct{ Player string }](restored, "tournament standings week-2"); len(rows) != 3 {
		t.Errorf("the stick holds %v", rows)
	}
}
