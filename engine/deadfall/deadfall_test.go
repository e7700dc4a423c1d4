package deadfall_test

import (
	_ "embed"
	"testing"

	"cardroom.example/cardroom.git/engine/deadfall"
	"cardroom.example/cardroom.git/engine/enginetest"
)

//go:embed testdata/rules.hand
var rules string

func TestRules(t *testing.T) { enginetest.Records(t, deadfall.Game{}, rules) }

func TestContract(t *testing.T) { enginetest.Run(t, deadfall.Game{}) }
