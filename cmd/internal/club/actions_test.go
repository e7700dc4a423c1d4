package club_test

import (
	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
)

func init() {
	for _, route := range api.Routes() {
		if !route.Submits {
			continue
		}
		club.DeclaredActions = append(club.DeclaredActions, route.Request)
		if route.Who&api.Director != 0 {
			club.DirectorsActions = append(club.DirectorsActions, route.Request)
		}
		if route.Who&api.Assistant != 0 {
			club.AssistantsActions = append(club.AssistantsActions, route.Request)
		}
	}
}
