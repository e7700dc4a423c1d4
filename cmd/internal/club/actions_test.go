package club_test

import (
	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
)

func init() {
	for _, route := range api.Routes() {
		if route.Submits {
			club.DeclaredActions = append(club.DeclaredActions, route.Request)
		}
	}
}
