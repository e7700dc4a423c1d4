package club

// Seed gives a player another seed, before a ranked draw is made.
type Seed struct {
	In
	Player string `json:"player"`
	Seed   int    `json:"seed"`
}

func (c Seed) decide(t *turn) error { return t.do(t.night.Seed(t.env, c.Player, c.Seed)) }
