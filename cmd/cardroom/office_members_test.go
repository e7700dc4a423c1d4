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
