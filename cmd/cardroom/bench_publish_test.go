package main

import (
	"fmt"
	"testing"
)

// BenchmarkPublish publishes a season of 20 nights and 5,000 hands into an empty folder, and then one ten times
// as long, with the first as its baseline. Every fourth night is of Trick, whose hands are the longer.
func BenchmarkPublish(b *testing.B) {
	f := released(b)
	f.run("league create Season")
	f.run("player add", sampleNames(25)...)
	played := 0
	publish := func(nights int) (seconds float64) {
		for ; played < nights; played++ {
			name, game := fmt.Sprint("week-", played+1), "deadfall"
			if played%4 == 3 {
				game = "trick"
			}
			f.run("tournament create " + name + " --league Season --table-size 5 --rounds 5 --hands 10 --game " + game + " --seed " + name)
			f.run("tournament register " + name + " --all")
			f.run("tournament autoplay " + name)
		}
		var done struct{ Files int }
		took := timed(func() { done = read[struct{ Files int }](f, "publish "+b.TempDir()) })
		if rounds := nights * 5; done.Files < rounds {
			b.Fatalf("%d rounds make only %d files", rounds, done.Files)
		}
		return took.Seconds()
	}
	for b.Loop() {
		season := publish(20)
		compare(b, "s", publish(200), season)
	}
}
