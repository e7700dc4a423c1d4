package events

func init() {
	Register[ClubKeyed]()
	Register[LinkOpened]()
	Register[LinkReplaced]()
	Register[LinkGranted]()
	Register[PlayerAway]()
	Register[SeatUsed]()
	Register[MoveLate]()
}

// ClubKeyed holds the secret from which the key of every private link is made.
type ClubKeyed struct {
	Secret Seed `json:"secret"`
}

// Kind implements Fact.
func (ClubKeyed) Kind() Kind { return Kind{Name: "club.keyed", Version: 1, Secrecy: SecretKey} }

// LinkOpened is a player's link being used from a device for the first time.
type LinkOpened struct {
	Player PlayerID `json:"player"`
	Device string   `json:"device"` // tells one browser from another, and no more
}

// Kind implements Fact.
func (LinkOpened) Kind() Kind { return Kind{Name: "link.opened", Version: 1, Aside: true} }

// LinkReplaced ends the link of a player, of a table's scorekeeper, or with
// neither of the director.
type LinkReplaced struct {
	Player PlayerID `json:"player,omitzero"`
	Table  int      `json:"table,omitzero"`
}

// Kind implements Fact.
func (LinkReplaced) Kind() Kind { return Kind{Name: "link.replaced", Version: 1, Aside: true} }

// LinkGranted says which request at the door a player's new link is for, so that
// the phone can still fetch that link after a restart.
type LinkGranted struct {
	Player PlayerID `json:"player"`
	Ticket Hash     `json:"ticket"` // the SHA-256 of the phone's secret ticket
	// Phone is the SHA-256 of the secret by which the phone is known from now on, if the desk let it in.
	Phone Hash `json:"phone,omitzero"`
}

// Kind implements Fact.
func (LinkGranted) Kind() Kind { return Kind{Name: "link.granted", Version: 1, Aside: true} }

// PlayerAway says that nobody is to wait for a player, or with Back that they are there again.
type PlayerAway struct {
	Player PlayerID `json:"player"`
	Back   bool     `json:"back,omitzero"`
}

// Kind implements Fact.
func (PlayerAway) Kind() Kind { return Kind{Name: "player.away", Version: 1, Aside: true} }

// SeatUsed is the director looking through a seat whose player has a phone, or moving for it.
type SeatUsed struct {
	Hand  HandID `json:"hand"`
	Seat  Seat   `json:"seat"`
	Moved bool   `json:"moved,omitzero"`
}

// Kind implements Fact.
func (SeatUsed) Kind() Kind { return Kind{Name: "hand.seat-used", Version: 1, Aside: true} }

// MoveLate is a move that seats race to make, such as a challenge, which came
// after its chance had gone. It was refused, and is no part of the hand.
type MoveLate struct {
	Hand   HandID `json:"hand"`
	Seat   Seat   `json:"seat"`
	Verb   string `json:"verb"`
	Chance int64  `json:"chance"` // the seq of the event that gave it
}

// Kind implements Fact.
func (MoveLate) Kind() Kind { return Kind{Name: "hand.late", Version: 1, Aside: true} }
