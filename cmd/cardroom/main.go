// Cardroom runs a card club's tournaments and league. Try "cardroom demo".
package main

import (
	"os"

	"cardroom.example/cardroom.git/cmd/internal/cli"
)

func main() { os.Exit(cli.Main()) }
