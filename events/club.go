package events

func init() {
	Register[ClubFounded]()
	Register[PlayerAdded]()
	Register[PlayerRenamed]()
	Register[PlayerMerged]()
	Register[PlayerUnmerged]()
	Register[PlayerRetired]()
	Register[GuestSet]()
	Register[PlayerAnonymised]()
	Register[SiteSet]()
}

// ClubFounded is the first event of every log.
type ClubFounded struct {
	ID string `json:"id"` // random, so that one club's files are not taken for another's
}

// Kind implements Fact.
func (ClubFounded) Kind() Kind { return Kind{Name: "club.founded", Version: 1} }

// PlayerAdded makes someone a member of the club.
type PlayerAdded struct {
	Player PlayerID `json:"player"`
	Name   string   `json:"name" text:"name"`
}

// Kind implements Fact.
func (PlayerAdded) Kind() Kind { return Kind{Name: "player.added", Version: 1} }

// PlayerRenamed changes what a player is called everywhere, the past included.
type PlayerRenamed struct {
	Player PlayerID `json:"player"`
	Name   string   `json:"name" text:"name"`
}

// Kind implements Fact.
func (PlayerRenamed) Kind() Kind { return Kind{Name: "player.renamed", Version: 1} }

// PlayerMerged says that two players are one person. Other events keep the id
// that they were written with, and this is applied on reading.
type PlayerMerged struct {
	Player PlayerID `json:"player"`
	Into   PlayerID `json:"into"`
}

// Kind implements Fact.
func (PlayerMerged) Kind() Kind { return Kind{Name: "player.merged", Version: 1} }

// PlayerUnmerged gives a merged player their own results back.
type PlayerUnmerged struct {
	Player PlayerID `json:"player"`
}

// Kind implements Fact.
func (PlayerUnmerged) Kind() Kind { return Kind{Name: "player.unmerged", Version: 1} }

// PlayerRetired leaves a player out when everyone is registered, or with Back includes them again.
type PlayerRetired struct {
	Player PlayerID `json:"player"`
	Back   bool     `json:"back,omitzero"`
}

// Kind implements Fact.
func (PlayerRetired) Kind() Kind { return Kind{Name: "player.retired", Version: 1} }

// GuestSet makes a player a guest, or else a member, in every event or in those from a day on.
type GuestSet struct {
	Player PlayerID `json:"player"`
	Guest  bool     `json:"guest"`
	From   string   `json:"from,omitzero"`
}

// Kind implements Fact.
func (GuestSet) Kind() Kind { return Kind{Name: "player.guest-set", Version: 1} }

// PlayerAnonymised hides a player's names wherever they would be shown, the past included, or with Back shows them again.
type PlayerAnonymised struct {
	Player PlayerID `json:"player"`
	Back   bool     `json:"back,omitzero"`
}

// Kind implements Fact.
func (PlayerAnonymised) Kind() Kind { return Kind{Name: "player.anonymised", Version: 1} }

// SiteSet is how the club's site is published from now on.
type SiteSet struct {
	ShortNames bool `json:"short_names"`
}

// Kind implements Fact.
func (SiteSet) Kind() Kind { return Kind{Name: "club.site-set", Version: 1} }
