package wording

import (
	"cmp"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/sentence"
)

// ofEntries words who is in a tournament, and who is out of it.
var ofEntries = []row{
	worded(func(f events.PlayerRegistered, c Context) words {
		return words{
			undone: say("the entry of %s", c.player(f.Player)),
			about:  entryOf(f.Player),
		}
	}),
	worded(func(f events.PlayerSeeded, c Context) words {
		return words{undone: say("the change of seed for %s", c.player(f.Player))}
	}),
	worded(func(f events.TeamJoined, c Context) words {
		player := c.player(f.Player)
		return words{
			news:   say("%s <plays|play> for %s", player, cmp.Or(f.Team, "no team")),
			undone: say("the choice of team for %s", player),
		}
	}),
	worded(func(f events.PlayerReplaced, c Context) words {
		wrong, right := c.player(f.Wrong), c.player(f.Right)
		return words{
			news:   say("The entry of %s now belongs to %s", wrong, right),
			reason: f.Reason,
			undone: say("giving the entry of %s to %s", wrong, right),
			about:  entryOf(f.Right),
			ends:   []topic{seatOf(f.Wrong), entryOf(f.Wrong)},
		}
	}),
	worded(func(f events.PlayerDropped, c Context) words {
		player := c.player(f.Player)
		w := words{about: entryOf(f.Player), ends: []topic{seatOf(f.Player)}}
		if f.Disqualified { // the disqualification is told in its place
			return w
		}
		w.undone = say("the drop of %s", player)
		switch {
		case c.EnteredOtherwise(f.Player): // it would read as news of the entry that is playing
		case f.NoShow:
			w.news = say("%s <has|have> nothing recorded, and <is|are> taken off the list as a no-show", player)
		default:
			w.news = say("%s <has|have> dropped out", player)
		}
		return w
	}),
	worded(func(f events.PlayerDisqualified, c Context) words {
		player := c.player(f.Player)
		return words{
			news:   say("%s <is|are> disqualified", player),
			reason: f.Reason,
			undone: say("the disqualification of %s", player),
			about:  conductOf(f.Player),
		}
	}),
	worded(func(f events.PlayerRequalified, c Context) words {
		player := c.player(f.Player)
		w := words{
			news:   say("%s <is|are> no longer disqualified%s", player, playingOn(f.Rejoins)),
			reason: f.Reason,
			undone: say("lifting the disqualification of %s", player),
			about:  conductOf(f.Player),
		}
		if f.Rejoins {
			w.ends = []topic{entryOf(f.Player)}
		}
		return w
	}),
	worded(func(f events.NoShowMarked, c Context) words {
		player := c.player(f.Player)
		w := words{reason: f.Reason, about: entryOf(f.Player)}
		if f.Why == events.Declared { // any other comes with a drop or the finish
			w.undone = say("calling %s a no-show", player)
		}
		switch {
		case c.EnteredOtherwise(f.Player): // it would read as news of the entry that is playing
		case f.Why == events.Unseen:
			w.news = say("%s never made a move, and <is|are> a no-show", player)
		case f.Why == events.Unseated:
			w.news = say("%s never had a game, and <is|are> a no-show", player)
		default:
			w.news = say("%s <is|are> a no-show", player)
		}
		return w
	}),
	worded(func(f events.NoShowLifted, c Context) words {
		player := c.player(f.Player)
		return words{
			news:   say("%s <is|are> not a no-show after all%s", player, playingOn(f.Rejoins)),
			reason: f.Reason,
			undone: say("saying that %s <is|are> not a no-show", player),
			about:  entryOf(f.Player),
		}
	}),
	worded(func(f events.PlayerOut, c Context) words {
		player := c.player(f.Player)
		return words{
			news:   say("%s <is|are> out", player),
			undone: say("%s going out", player),
			about:  entryOf(f.Player),
			ends:   []topic{seatOf(f.Player)},
			shared: true,
		}
	}),
	worded(func(f events.BustCredited, c Context) words {
		player := c.player(f.Player)
		return words{
			news:    say("%s <was|were> put out by %s", player, sentence.And(c.players(f.By))),
			undone:  say("saying who put %s out", player),
			follows: true,
			about:   bountyOn(f.Player),
			restsOn: []topic{bountyOn(f.Player), entryOf(f.Player)},
		}
	}),
	worded(func(f events.PlayerReinstated, c Context) words {
		return words{
			news:  say("%s <is|are> back in", c.player(f.Player)),
			about: entryOf(f.Player),
		}
	}),
	worded(func(f events.PlayerUnbusted, c Context) words {
		player := c.player(f.Player)
		return words{
			news:   say("%s <was|were> put out by mistake, and <is|are> back in", player),
			reason: f.Reason,
			undone: say("bringing %s back in", player),
			about:  entryOf(f.Player),
			ends:   []topic{placeOf(f.Player)},
		}
	}),
	worded(func(f events.PlayerRebought, c Context) words {
		player := c.player(f.Player)
		return words{
			news:   say("%s <rebuys|rebuy>, for %s", player, phrase.Count(f.Coins, "coin")),
			gains:  []Gain{{To: c.Name(f.Player), Amount: whole(f.Coins), Unit: "coin"}},
			undone: say("the rebuy of %s", player),
			shared: true,
			about:  entryOf(f.Player),
		}
	}),
	worded(func(f events.PlayerAddedOn, c Context) words {
		player := c.player(f.Player)
		return words{
			news:   say("%s <takes|take> the add-on of %s", player, phrase.Count(f.Coins, "coin")),
			gains:  []Gain{{To: c.Name(f.Player), Amount: whole(f.Coins), Unit: "coin"}},
			undone: say("the add-on of %s", player),
			about:  addOnOf(f.Player),
			shared: true,
		}
	}),

	// These are private to a player and the director.
	silent[events.LinkOpened](),
	silent[events.LinkReplaced](),
	silent[events.LinkGranted](),
	silent[events.PlayerAway](),
	silent[events.PlayerPaid](),
}

// playingOn ends the news that a player is no longer barred.
func playingOn(rejoins bool) sentence.Parts {
	if !rejoins {
		return nil
	}
	return say(", and <plays|play> on")
}
