package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// BenchmarkImport imports a season of 50 events and exports its standings, with
// 100,000 results and, as its baseline, with 10,000. Each is whole processes on a new club.
func BenchmarkImport(b *testing.B) {
	program := released(b)
	for _, format := range []string{"csv", "xlsx", "html"} {
		b.Run(format, func(b *testing.B) {
			var small, large time.Duration
			for b.Loop() {
				small += importAndExport(b, program.another(b), 10_000, format)
				large += importAndExport(b, program.another(b), 100_000, format)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(large.Seconds()/float64(b.N), "s/100k")
			b.ReportMetric(float64(large)/float64(small), "×10k")
		})
	}
}

func importAndExport(b *testing.B, f folder, results int, format string) time.Duration {
	b.Helper()
	const held = 50
	var csv strings.Builder
	csv.WriteString("Event,Date,Player,Place\n")
	for event := range held {
		date := time.Date(2027, 1, 1+7*event, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		for place := range results / held { // from a club five times the size of a night
			fmt.Fprintf(&csv, "Week %d,%s,Sample %d,%d\n", event+1, date, (place*7+event*131)%(5*results/held), place+1)
		}
	}
	dir := b.TempDir()
	file := filepath.Join(dir, "results.csv")
	if err := os.WriteFile(file, []byte(csv.String()), 0o600); err != nil {
		b.Fatal(err)
	}
	f.run("league create season --best 20")
	began := time.Now()
	f.run("league import season", file)
	f.run("league standings season --out", filepath.Join(dir, "standings."+format))
	return time.Since(began)
}
