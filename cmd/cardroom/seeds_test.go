package main

import "testing"

func TestSeedsAreKeptAndReordered(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("tournament create Cup --game deadfall --format knockout --draw ranked")
	f.run("tournament register Cup --new Ann Bo Cy")

	desk := b.laptop(s.Desk).says("1\nAnn", "3\nCy")
	desk.tap("^Ann is here$").says("2 here", "1\nBo")
	desk.tap("^Up: Cy$").says("1\nCy", "2\nBo")
	desk.tap("^Ann is here$").says("3 here", "1\nAnn", "2\nCy").shot("desk-seeds")
	desk.tap("^Start$").stopsSaying("Seeds")
}
