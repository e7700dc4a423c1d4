// Package stats works out what takes many hands or many nights to know: ratings,
// players' records, a night's report and the director's review.
//
// Most are functions of one [projections.Tx], as views are. Those that go through
// the whole club take the DB, and let other readers have a turn between their reads.
package stats
