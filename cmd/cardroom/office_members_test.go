package main

import "testing"

func TestAMemberIsAnonymisedAndShownAgain(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	f.run("player add", "Ann Quill", "Bo Sample")
	f.run("league create", "Ann Quill Trophy")
	p := b.laptop(f.serve("127.0.0.1:0").Desk+"/office").tap("^Ann Quill$", "^More$", "^Anonymise")
	p.says("They will be Former member 1", "Former member 1 Trophy", "backups still hold the name").shot("member-anonymise")
	p.tap("^Anonymise them").says("Anonymised").stopsSaying("Quill").shot("member-anonymised")
	p.tap("^Show their name again").tap("^Show their name$").says("Former member 1 is Ann Quill again")
}

func TestAPageWhoseNightHasLostItsNameLeadsOn(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	f.run("player add", "Ann Quill")
	f.run("tournament create --game trick", "Ann Quill Cup")
	f.run("player anonymise", "Ann Quill")
	p := b.laptop(f.serve("127.0.0.1:0").Desk + "?tournament=Former+member+1+Cup").says("Former member 1 Cup")
	f.run("player anonymise --back", "Former member 1")
	p.says("The club has no night called").tap("^Show another night").says("Ann Quill Cup", "0 here")
}
