package club

import (
	"crypto/sha256"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
)

// doorWork lets a member's phone in at another night's door, and has it tap in at this one's, perhaps under another name.
func (s *simulation) doorWork() {
	earlier := tournament.In{Tournament: "earlier"}
	s.try(CreateTournament{Founding: tournament.Founding{Name: earlier.Tournament, Game: "deadfall"}})
	name := s.anyone()
	phone := sha256.Sum256([]byte(name))
	s.try(Admit{In: earlier, Player: name}.ForPhone(events.Hash{}, phone))
	s.try(tournament.Drop{In: earlier, Player: name}) // or no two of them could be merged

	owner, _ := s.state.club.PhoneOwner(phone)
	night := s.night()
	mayNot := night.State != tournament.Registering || slices.Contains(night.Players(), owner)
	tap := TapIn{In: inNight, Name: oneOf(s, name, name, s.anyone()), Phone: phone}
	if !s.try(byLink{tap, league.Link{Tournament: night.ID, Player: owner}}) {
		return
	}
	if named, _ := s.state.club.Known(tap.Name); mayNot || named != owner || !slices.Contains(s.night().TappedIn(), owner) {
		s.t.Fatalf("the phone of %s has tapped in as %s", name, tap.Name)
	}
}
