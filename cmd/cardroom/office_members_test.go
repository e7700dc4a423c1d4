package main

import "testing"

func TestTheOfficeAnonymisesAMemberAndShowsThemAgain(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	f.run("player add", "Ann Quill", "Bo Sample")
	f.run("league create", "Ann Quill League")
	office := b.laptop(f.serve("127.0.0.1:0").Desk + "/office").tap("^Members").tap("^Ann Quill$").tap("^Anonymise")
	office.says("They will be Former member 1", "Former member 1 League", "backups still hold the name").shot("office-anonymise")
	office.tap("^Anonymise them").says("Anonymised").stopsSaying("Quill").shot("office-anonymised")
	office.tap("^Show their name again").tap("^Show their name$").says("Former member 1 is Ann Quill again")
}

func TestADeskWhoseTournamentHasLostItsNameLeadsOn(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	f.run("player add", "Ann Quill")
	f.run("tournament create --game trick", "Ann Quill Cup")
	f.run("player anonymise", "Ann Quill")
	desk := b.laptop(f.serve("127.0.0.1:0").Desk + "?tournament=Former+member+1+Cup").says("Former member 1 Cup")
	f.run("player anonymise --back", "Former member 1")
	desk.says("The club has no tournament called").tap("^Show another tournament").says("New tournament", "Ann Quill Cup")
}
