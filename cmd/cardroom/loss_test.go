package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// threePlayers returns a club that has added Annabel, Boris and Cyril in turn, and the backup that was made after each.
func threePlayers(t *testing.T) (f folder, backupAfter map[string]string) {
	t.Helper()
	f, backupAfter = newFolder(t), map[string]string{}
	for _, name := range []string{"Annabel", "Boris", "Cyril"} {
		backupAfter[name] = filepath.Join(t.TempDir(), "club.backup")
		f.run("player add", name)
		f.run("backup", backupAfter[name])
	}
	return f, backupAfter
}

// lose damages the message that added a player, in both the log and the journal.
func (f folder) lose(player string) {
	f.edit(f.messages(), flipIn(player))
	f.edit(journal, flipIn(player))
}

// loseAllButTheDatabase leaves the projections as the only witness of a club.
func (f folder) loseAllButTheDatabase() {
	check(f.t, os.RemoveAll(filepath.Join(f.dir, "jetstream")))
	f.edit(journal, deleted)
}

func strangersBackup(t *testing.T) string {
	t.Helper()
	stranger, file := on(t), filepath.Join(t.TempDir(), "theirs.backup")
	stranger.run("player add Stranger")
	stranger.run("backup", file)
	return file
}

func TestALossStaysInViewUntilItIsAccepted(t *testing.T) {
	f, _ := threePlayers(t)
	f.lose("Boris")
	first := read[repaired](f, "repair").Lost

	again := read[repaired](f, "repair").Lost
	if again == nil || again.FirstEvent != first.FirstEvent || again.File != first.File {
		t.Fatalf("the loss was %+v, and is now %+v", first, again)
	}
	if status := f.run("status"); !strings.Contains(status, "is missing") || !strings.Contains(status, "Next: cardroom repair") {
		t.Error(status)
	}
	if said, err := f.command("player", "list").CombinedOutput(); err != nil || !strings.Contains(string(said), "Annabel") || !strings.Contains(string(said), "were lost") {
		t.Errorf("%v: %s", err, said)
	}
	for _, line := range []string{"log verify", "player add Di", "serve --listen 127.0.0.1:0"} {
		f.refuses("--accept-loss", line)
	}

	f.run("repair --accept-loss")
	f.run("player add Di")
	f.run("log verify")
	if done := read[repaired](f, "repair"); done.Lost != nil {
		t.Errorf("once accepted, the loss is %+v", done.Lost)
	}
}

func TestAnOlderBackupLeavesTheRestOfALossInView(t *testing.T) {
	f, backupAfter := threePlayers(t)
	f.loseAllButTheDatabase()
	all := read[repaired](f, "repair").Lost
	f.refuses("holds a club already", "restore", backupAfter["Boris"])

	rest := read[repaired](f, "repair --from", backupAfter["Boris"]).Lost
	if rest == nil || rest.FirstEvent != all.LastEvent || rest.LastEvent != all.LastEvent {
		t.Fatalf("of %+v, only Cyril is still lost, and it says %+v", all, rest)
	}
	f.refuses("--accept-loss", "player add Di")

	if done := read[repaired](f, "repair --from", backupAfter["Cyril"]); done.Lost != nil {
		t.Errorf("with the whole backup, it says %+v", done.Lost)
	}
	f.run("player add Di")
}

func TestARepairStopsAtAnotherClubsBackup(t *testing.T) {
	sound, backupAfter := threePlayers(t)
	theirs, players := strangersBackup(t), sound.run("player list")
	for name, harm := range map[string]func(folder){
		"none":                   func(folder) {},
		"in the middle":          func(f folder) { f.lose("Boris") },
		"in the first message":   func(f folder) { f.lose("Annabel"); f.edit(database, deleted) },
		"to all but a database":  folder.loseAllButTheDatabase,
		"that has been repaired": func(f folder) { f.loseAllButTheDatabase(); f.run("repair") },
	} {
		t.Run("with damage "+name, func(t *testing.T) {
			f := sound.copied(t)
			harm(f)
			f.refuses("a backup of another club", "repair --from", theirs)
			f.run("repair --from", backupAfter["Cyril"])
			if got := f.run("player list"); got != players {
				t.Errorf("the club has:\n%s", got)
			}
		})
	}
}

func TestARepairNeverTradesNewPlayForALongerBackup(t *testing.T) {
	f, backupAfter := threePlayers(t)
	stick := backupAfter["Cyril"]
	f.run("backup --auto", stick)
	check(t, os.Rename(stick, stick+" in a pocket"))
	f.lose("Boris")
	f.run("repair --accept-loss")
	f.run("player add Di")
	check(t, os.Rename(stick+" in a pocket", stick))

	f.refuses("cannot be joined", "repair --from", stick)
	f.run("repair")
	if players := f.run("player list"); !strings.Contains(players, "Di") {
		t.Errorf("the club has:\n%s", players)
	}
}

func TestALossIsStillOnThePageAfterQuitting(t *testing.T) {
	f, _ := threePlayers(t)
	b := newBrowser(t)
	f.lose("Boris")
	s, address := f.doubleClick()
	b.laptop(address).tap("^Repair$").says("record is missing").quits()
	check(t, s.process.Wait())

	_, address = f.doubleClick()
	page := b.laptop(address).says("record is missing", "player added")
	page.upload("Repair with a backup", strangersBackup(t)).says("That file cannot be used: it is a backup of another club", "record is missing").shot("loss-after-reopening")
	page.tap("Go on without it").says("Set up a night")
	f.run("log verify")
}
