// Package games is the one list of the games that Cardroom knows. Importing it
// also lets their events be decoded.
package games

import (
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/deadfall"
	"cardroom.example/cardroom.git/engine/trick"
)

// All returns every game.
func All() engine.Games { return engine.Games{deadfall.Game{}, trick.Game{}} }
