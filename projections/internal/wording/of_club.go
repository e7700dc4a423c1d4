package wording

import "cardroom.example/cardroom.git/events"

// ofTheClub lists the kinds that belong to no tournament. No room is told of them, and no undo reaches them.
var ofTheClub = []row{
	worded(func(f events.LeagueAdjusted, c Context) words {
		return words{
			news:   say("%s <is|are> adjusted by %s", c.player(f.Player), signed(f.By)),
			reason: f.Reason,
			gains:  []Gain{{To: c.Name(f.Player), Amount: f.By, Unit: "point"}},
		}
	}),

	silent[events.ClubFounded](),
	silent[events.ClubKeyed](),
	silent[events.TimeReset](),
	silent[events.PlayerAdded](),
	silent[events.PlayerRenamed](),
	silent[events.PlayerMerged](),
	silent[events.PlayerUnmerged](),
	silent[events.PlayerRetired](),
	silent[events.PlayerAnonymised](),
	silent[events.SiteSet](),
	silent[events.ClubDescribed](),
	silent[events.LogoStored](),
	silent[events.HelperAdded](),
	silent[events.HelperRemoved](),
	silent[events.TableNeeded](),
	silent[events.KeptApart](),
	silent[events.LeagueCreated](),
	silent[events.LeagueChanged](),
	silent[events.LeagueTermsSet](),
	silent[events.LeagueEventSet](),
	silent[events.LeagueCombined](),
	silent[events.LeagueRenamed](),
	silent[events.LeagueClosed](),
	silent[events.PlayoffNamed](),
	silent[events.PotPaidOut](),
	silent[events.PotCarried](),
	silent[events.LeagueRemoved](),
	silent[events.GuestSet](),
	silent[events.AdjustmentWithdrawn](),
	silent[events.EventImported](),
	silent[events.ImportUndone](),
}
